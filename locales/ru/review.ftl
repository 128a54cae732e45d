review-button = Разбор
review-working = ⏳ Разбираю решения…
refusal-review-not-ready = Разбор ещё не готов. Повторите чуть позже.
refusal-nothing-to-review = Разбор доступен тем, кто доиграл эту игру до конца.

review-share = { $share }% от лучшего
review-share-of = { $share }% от лучшего результата ({ $best })
review-fell = Гибель на карте { $card } из { $cards }
review-perfect = 🏆 Идеальный поход: 100% от лучшего!
review-move = { $choice ->
    [attack] атака ({ $card })
    [flee] бегство ({ $card })
   *[none] встреча ({ $card })
}
review-turning-cost = { $unlucky ->
    [yes] На переломной карте { $number } не повезло:
   *[no] Переломной оказалась карта { $number }:
} лучший ход — не { $played }, а { $better }. Разница — { $relics }.
review-turning-lost = { $unlucky ->
    [yes] На переломной карте { $number } не повезло:
   *[no] Переломной оказалась карта { $number }:
} { $played } ведёт к гибели, а { $better } даёт шанс дойти.
review-picture-title = Лучший возможный счёт
review-alt = Лучший счёт, ещё достижимый после каждой карты. В начале это было { $best }.
review-title = Разбор вашего похода
review-costly = **Карта { $number }**: минус { $relics }
review-lost = **Карта { $number }** погубила поход
review-unlucky = Не повезло: всё решили закрытые карты.
review-waits-for = Карту { $card } стоило придержать: сначала { $other }.
review-legend = ❌ — ваш выбор, ✅ — лучший для того, кто знает всю колоду.
review-sealed = Другие ещё могут идти по этой тропе, поэтому разбор откроется после её закрытия, { $when }. Его предложит ваша следующая тропа дня.
review-comes-later = Разбор будет на следующей тропе дня.
review-last-trail = Разбор прошлой тропы
review-share-streak = 🔥 { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}

review-board-share = **{ $share }%**
review-week-title = Неделя с { $date }
review-week-total = **{ $total }** за { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}

review-table-title = Ваши главные промахи
review-table-none = Придраться не к чему
review-table-none-why = Сложный компьютер не нашёл у вас решений, которые явно стоили очков.
review-table-note = Очки относительно соперников по оценке сложного компьютера, знающего лишь то, что видели вы. Ходы, сделанные за вас, не оцениваются.
review-table-mark = **Раунд { $round }** · цена: примерно **{ $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}**
review-table-hand = { $cards ->
    [1] Ваша карта
   *[other] Ваши карты, всего { $cards }
} (у соперников { $rivals }):
review-table-played = ❌ Вы: { $move }
review-table-better = ✅ Сложный: { $move }
review-table-naming = { $card }, заказ масти { $suit }
review-table-take = взять из сброса: { $card }
review-table-draw = взять карту
review-table-stop = без второй карты
