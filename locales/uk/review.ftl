review-button = Розбір
review-working = ⏳ Переглядаю рішення…
refusal-review-not-ready = Розбір ще не готовий. Спробуйте за мить.
refusal-nothing-to-review = Розбір є для тих, хто дограв цю гру до кінця.

review-share = { $share }% від найкращого
review-share-of = { $share }% від найкращого результату ({ $best })
review-fell = Загибель на карті { $card } з { $cards }
review-perfect = 🏆 Бездоганна мандрівка: 100% від найкращого!
review-move = { $choice ->
    [attack] атака ({ $card })
    [flee] втеча ({ $card })
   *[none] зустріч ({ $card })
}
review-turning-cost = { $unlucky ->
    [yes] На переломній карті { $number } не пощастило:
   *[no] Переломною виявилася карта { $number }:
} { $better } була вигідніша, ніж { $played }. Різниця — { $relics }.
review-turning-lost = { $unlucky ->
    [yes] На переломній карті { $number } не пощастило:
   *[no] Переломною виявилася карта { $number }:
} { $played } занапастила мандрівку, а { $better } могла її врятувати.
review-picture-title = Найкращий досяжний рахунок
review-alt = Найкращий рахунок, ще досяжний після кожної карти. На початку це було { $best }.
review-title = Розбір вашої мандрівки
review-costly = **Карта { $number }**: мінус { $relics }
review-lost = **Карта { $number }** занапастила мандрівку
review-unlucky = Не пощастило: усе вирішили закриті карти.
review-waits-for = Карту { $card } варто було притримати: спершу { $other }.
review-legend = ❌ — ваш вибір, ✅ — найкращий для того, хто знає всю колоду.
review-sealed = Інші ще можуть іти цією стежкою, тож розбір відкриється після її закриття, { $when }. Його запропонує ваша наступна стежка дня.
review-comes-later = Розбір буде на наступній стежці дня.
review-last-trail = Розбір минулої стежки
review-share-streak = 🔥 { $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}

review-board-share = **{ $share }%**
review-week-title = Тиждень від { $date }
review-week-total = **{ $total }** за { $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}

review-table-title = Ваші головні промахи
review-table-none = Нічого не впадає в око
review-table-none-why = Складний комп’ютер не знайшов у вас рішень, які явно коштували очок.
review-table-note = Очки відносно суперників за оцінкою складного комп’ютера, який знає лише те, що бачили ви. Ходів, зроблених за вас, не оцінено.
review-table-mark = **Раунд { $round }** · ціна: приблизно **{ $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
}**
review-table-hand = { $cards ->
    [1] Ваша карта
   *[other] Ваші карти, усього { $cards }
} (у суперників { $rivals }):
review-table-played = ❌ Ви: { $move }
review-table-better = ✅ Складний: { $move }
review-table-naming = { $card }, замовлено { $suit }
review-table-take = взяти з відбою: { $card }
review-table-draw = взяти карту
review-table-stop = без другої карти
