sendero-kind-rulebook = El Sendero del Norte
sendero-kind-crossroads = Роздоріжжя
sendero-kind-daily = Стежка дня
sendero-stat-vida = Vida
sendero-stat-fuerza = Fuerza
sendero-stat-relics = Реліквії
sendero-change-vida = { $sign }{ $amount } Vida
sendero-change-fuerza = { $sign }{ $amount } Fuerza
sendero-change-relics = { $sign }{ $amount ->
    [one] { $amount } реліквія
    [few] { $amount } реліквії
   *[many] { $amount } реліквій
}
sendero-suit-H = Чирви: зцілення
sendero-suit-D = Бубни: скарби
sendero-suit-C = Трефи: небезпеки
sendero-suit-S = Піки: вороги
sendero-jokers = Джокери
sendero-move-draw = Взяти
sendero-move-walk = Далі
sendero-move-attack = Атака
sendero-move-flee = Втеча
sendero-move-coin = Монета
sendero-move-die = Кубик
sendero-trailhead = Північна стежка
sendero-aim = Переживіть усі { $cards ->
    [one] { $cards } карту
    [few] { $cards } карти
   *[many] { $cards } карт
} та зберіть реліквії. Vida — ваше життя, Fuerza — сила для бою.
sendero-how-to-walk = **Взяти** відкриває одну карту. **Далі** веде до найближчого вибору, фігури чи джокера.
sendero-author = Гра Рональда Ройбала
sendero-on-the-way = Дорогою сюди
sendero-already-full = Vida вже на максимумі
sendero-no-change = Без змін
sendero-becomes = { $stat } = { $value }
sendero-halved = Мінус половина реліквій
sendero-enemy = ОЗ { $hp } · шкода { $damage }
sendero-facing = Ваш ворог: **{ $enemy }**
sendero-choose-in-fight = Будь-який вибір завершить бій.
sendero-too-weak = 🚫 **Атака** потребує { $needed } Fuerza, а у вас { $held }.
sendero-needs = треба { $fuerza } Fuerza
sendero-fatal = { $move ->
    [attack] **Атака** буде смертельною.
   *[flee] **Втеча** буде смертельною.
}
sendero-chose-attack = Ви атакували
sendero-chose-flee = Ви втекли
sendero-stakes = Шанси рівні: +{ $prize ->
    [one] { $prize } реліквія
    [few] { $prize } реліквії
   *[many] { $prize } реліквій
} або −{ $price } Vida
sendero-bargain = Орел чи { $roll } і більше на кубику дає **{ $prize ->
    [one] { $prize } реліквію
    [few] { $prize } реліквії
   *[many] { $prize } реліквій
}**. Усе інше коштує { $fatal ->
    [yes] останніх **{ $left } Vida**, а це ☠️ смерть.
   *[no] **{ $price } Vida**.
} Шанси рівні, і відмовитися не можна.
sendero-rolled = Випало { $number }
sendero-won-bargain = Ви виграли
sendero-lost-bargain = Виграв диявол
sendero-scene-alt = Сцена на стежці в гірській пустелі, у бляшаній рамці: { $scene }
sendero-ending-alt = Графік мандрівки завдовжки { $drawn ->
    [one] { $drawn } карта
    [few] { $drawn } карти
   *[many] { $drawn } карт
}. Наприкінці { $vida } Vida та { $relics ->
    [one] { $relics } реліквія
    [few] { $relics } реліквії
   *[many] { $relics } реліквій
}
sendero-victory = 🌄 Ви здолали стежку
sendero-defeat = 🕯️ Ви полягли на стежці
sendero-score = Рахунок: { $relics ->
    [one] { $relics } реліквія
    [few] { $relics } реліквії
   *[many] { $relics } реліквій
}
sendero-joker-took = { $joker } забирає **{ $relics ->
    [one] { $relics } реліквію
    [few] { $relics } реліквії
   *[many] { $relics } реліквій
}** на карті { $card }.
sendero-hopeless = Цієї мандрівки не врятували б жодні рішення.
sendero-new-best = ⭐ Ваш особистий рекорд!
sendero-best = Особистий рекорд: **{ $relics }**
sendero-rank = Ваше місце на сервері: **{ $place }** з { $of }
sendero-play-again = Ще раз
sendero-summary-victory = 🌄 стежку пройдено
sendero-summary-defeat = 🕯️ загибель на карті { $card }
sendero-summary-abandoned = покинуто на карті { $card }
sendero-one-at-atime = У вас уже є розпочата мандрівка: **{ $game }**, карта { $drawn }. Завершіть її або покиньте через `/sendero abandon`.
sendero-resume = Продовжити її
sendero-abandon = Покинути
sendero-abandon-question = **Покинути мандрівку?**
    Ви на карті { $drawn } і маєте { $relics ->
        [one] { $relics } реліквію
        [few] { $relics } реліквії
       *[many] { $relics } реліквій
    }. Мандрівка лишиться без рахунку і вважатиметься непройденою.
sendero-abandoned = Мандрівку покинуто. `/sendero start` почне нову.
sendero-already-over = Ця мандрівка вже скінчилася, тож нічого не змінено.
sendero-abandon-other = Щоб покинути теперішню мандрівку, скористайтеся `/sendero abandon`.
sendero-turned-back = Ви повернули назад
sendero-no-score = Покинута мандрівка не має рахунку.
sendero-period-all = Увесь час
sendero-period-week = За 7 днів
sendero-period-today = Сьогодні
sendero-survivors-only = Лише вцілілі
sendero-first-run-counts = Тут рахується лише перша мандрівка, яку ви почали сьогодні, якщо вона скінчиться до півночі за часом сервера.
sendero-begun-today = Мандрівки, розпочаті після півночі UTC.
sendero-your-best-runs = Ваші найкращі мандрівки
sendero-no-runs = Тут ще немає завершених мандрівок.
sendero-no-scores-all = У цій таблиці ще немає завершених класичних мандрівок.
sendero-no-scores-week = За останні 7 днів немає завершених класичних мандрівок.
sendero-no-scores-today = Сьогодні ще не зараховано жодної мандрівки.
sendero-no-survivors-all = Тут ще немає вцілілих.
sendero-no-survivors-week = За останні 7 днів уцілілих немає.
sendero-no-survivors-today = У сьогоднішніх мандрівках уцілілих ще немає.
sendero-how-to-begin = `/sendero start` почне мандрівку.
sendero-relics = **{ $relics ->
    [one] { $relics } реліквія
    [few] { $relics } реліквії
   *[many] { $relics } реліквій
}**
sendero-survived = стежку пройдено
sendero-stats-of-rulebook = Класична гра
sendero-stats-of-crossroads = Тренування на Роздоріжжі
sendero-stats-of-daily = Стежка дня
sendero-runs = Мандрівок: **{ $runs }**
sendero-survival-rate = Пройдено: **{ $survived }** ({ $percent }%)
sendero-best-and-mean = Рекорд реліквій: **{ $best }** · У середньому: **{ $mean }**
sendero-deadliest = Найчастіша згуба: **{ $card }** ({ $times ->
    [one] { $times } раз
    [few] { $times } рази
   *[many] { $times } разів
})

refusal-not-your-run = Це чужа мандрівка. `/sendero start` почне вашу.
refusal-no-run = Тут у вас немає розпочатої мандрівки. Почніть: `/sendero start`.
refusal-too-little-fuerza = Для атаки бракує Fuerza. Але можна втекти.
refusal-daily-stays = Ваша єдина розпочата мандрівка — стежка дня, а її покинути не можна. Повернутися до неї: `/sendero daily`.
refusal-trail-open = Запис показує всі карти, тому для стежки дня він з’являється через годину після кінця її дня.
