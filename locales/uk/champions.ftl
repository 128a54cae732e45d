champions-title = Зала слави
champions-none = Поки нікого. Виграйте ігровий вечір, тиждень стежки дня або сезон, і ваше ім’я лишиться тут.
champions-reign = Останні переможці мають за столом позначку { $mark }.
champions-night = Ігровий вечір, { $day }
champions-trail = Тиждень від { $day }
champions-rating = Сезон { $season }, найвищий рейтинг
champions-relics = Сезон { $season }, найкраща мандрівка
champions-streak = Сезон { $season }, найдовша серія
champions-alt = Кубок, компас і вінок над стягами з іменами останніх переможців ігрового вечора, тижня стежки та сезону.
champions-picture-night = Ігровий вечір
champions-picture-trail = Тиждень стежки
champions-picture-season = Сезон
champions-picture-vacant = Чекає героя

champions-titles = **Титули:** { $titles }
champions-count-night = { $count ->
    [one] { $count } ігровий вечір
    [few] { $count } ігрові вечори
   *[many] { $count } ігрових вечорів
}
champions-count-trail = { $count ->
    [one] { $count } тиждень стежки
    [few] { $count } тижні стежки
   *[many] { $count } тижнів стежки
}
champions-count-season = { $count ->
    [one] { $count } таблиця сезону
    [few] { $count } таблиці сезону
   *[many] { $count } таблиць сезону
}
