champions-title = Зал славы
champions-none = Пока никого. Выиграйте игровой вечер, неделю тропы дня или сезон, и ваше имя останется здесь.
champions-reign = Последние победители носят за столом { $mark }.
champions-night = Игровой вечер, { $day }
champions-trail = Неделя с { $day }
champions-rating = Сезон { $season }, высший рейтинг
champions-relics = Сезон { $season }, лучший поход
champions-streak = Сезон { $season }, самая длинная серия
champions-alt = Кубок, компас и венок, а под ними знамёна с именами последних победителей игрового вечера, недели тропы и сезона.
champions-picture-night = Игровой вечер
champions-picture-trail = Неделя тропы
champions-picture-season = Сезон
champions-picture-vacant = Ждёт героя

champions-titles = **Титулы:** { $titles }
champions-count-night = { $count ->
    [one] { $count } игровой вечер
    [few] { $count } игровых вечера
   *[many] { $count } игровых вечеров
}
champions-count-trail = { $count ->
    [one] { $count } неделя тропы
    [few] { $count } недели тропы
   *[many] { $count } недель тропы
}
champions-count-season = { $count ->
    [one] { $count } таблица сезона
    [few] { $count } таблицы сезона
   *[many] { $count } таблиц сезона
}
