crossroads-aim = **Оберіть одну з двох карт.** Інша зачекає. Переживіть усі { $cards } й зберіть якнайбільше реліквій. Vida — ваше життя, Fuerza — сила для бою.
crossroads-practice = Гра Рональда Ройбала в нашому варіанті. Це тренування, до таблиць воно не йде.
crossroads-alt = { $ways ->
    [1] Лишився один шлях: { $left }
   *[other] Стежка розходиться: ліворуч { $left }, праворуч { $right }
}
crossroads-go = Іти
crossroads-no-effect = зараз без ефекту
crossroads-joker = ⚠️ Цієї зустрічі не оминути. Що ви бідніші, то менше вона коштує.
crossroads-in-full = На карті: { $effect }
crossroads-stakes = Шанси рівні: +{ $prize ->
    [one] { $prize } реліквія
    [few] { $prize } реліквії
   *[many] { $prize } реліквій
} або { $loss }
crossroads-show-unseen = Решта карт
crossroads-show-picture = Малюнок
crossroads-unseen = Ще не відкрито { $cards ->
    [one] { $cards } карту
    [few] { $cards } карти
   *[many] { $cards } карт
}

daily-title = Стежка дня, { $date }
daily-aim = Гра Рональда Ройбала в нашому варіанті. Одна спроба, колода в усіх однакова.
daily-boards = Стежка дня
daily-closed = Цю стежку закрито, тож мандрівка вже не рахується. `/sendero daily` відкриє сьогоднішню.
daily-finish-yesterday = Завершити вчорашню
daily-place-today = Місце сьогодні: **{ $place }** з { $of }
daily-place-yesterday = Місце у вчорашній таблиці: **{ $place }** з { $of }
daily-streak = 🔥 Серія: **{ $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}**
daily-streaks = Серія: **{ $current ->
    [one] { $current } день
    [few] { $current } дні
   *[many] { $current } днів
}** · Найдовша: **{ $longest }**
daily-too-late = Завершено після закриття стежки, тому не йде ні до таблиці, ні до серії.
daily-second-try = Це друга спроба, тому в таблицях її немає.
daily-next-opens = Наступна стежка: { $when }
daily-next-is-open = Наступну стежку відкрито: `/sendero daily`.
daily-walk = Пройти стежку дня
daily-tab-today = Сьогодні
daily-tab-yesterday = Учора
daily-tab-streaks = Серії
daily-longest-streaks = Найдовші серії на стежці дня
daily-other-boards = Класика
daily-empty-today = У сьогоднішній таблиці ще нікого. `/sendero daily` відкриє стежку.
daily-empty-yesterday = У вчорашній таблиці нікого. `/sendero daily` відкриє сьогоднішню стежку.
daily-empty-streaks = Серій ще немає. Щоб почати свою, завершіть `/sendero daily` перемогою чи поразкою.
daily-fell-at = карта { $card }
daily-days = **{ $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}**
daily-note-streaks = Дні поспіль із завершеною мандрівкою. 🔥 — серія триває.
daily-note-week = Сума щоденних часток від найкращого результату, з понеділка. Загибель чи пропуск не дають нічого.
daily-tab-week = Тиждень
daily-empty-week = Цього тижня на стежці ще ніхто не вижив. `/sendero daily` відкриє сьогоднішню.
