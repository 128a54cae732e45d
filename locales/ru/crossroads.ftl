crossroads-aim = **Выберите любую из двух карт.** Другая подождёт. Переживите все { $cards } и соберите побольше реликвий. Vida — ваша жизнь, Fuerza — сила для боя.
crossroads-practice = Игра Рональда Ройбала в нашем варианте. Это тренировка, в таблицы она не идёт.
crossroads-alt = { $ways ->
    [1] Остался один путь: { $left }
   *[other] Тропа раздваивается: слева { $left }, справа { $right }
}
crossroads-go = Идти
crossroads-no-effect = сейчас без эффекта
crossroads-joker = ⚠️ Встречи не избежать. Чем вы беднее, тем дешевле она обойдётся.
crossroads-in-full = На карте: { $effect }
crossroads-stakes = Шансы равны: +{ $prize ->
    [one] { $prize } реликвия
    [few] { $prize } реликвии
   *[many] { $prize } реликвий
} или { $loss }
crossroads-show-unseen = Что осталось
crossroads-show-picture = Картинка
crossroads-unseen = { $cards ->
    [one] { $cards } карта ещё не открыта
    [few] { $cards } карты ещё не открыты
   *[many] { $cards } карт ещё не открыто
}

daily-title = Тропа дня, { $date }
daily-aim = Игра Рональда Ройбала в нашем варианте. Одна попытка, колода у всех одна.
daily-boards = Тропа дня
daily-closed = Эта тропа закрылась, и поход уже не засчитывается. `/sendero daily` откроет сегодняшнюю.
daily-finish-yesterday = Закончить вчерашнюю
daily-place-today = Место сегодня: **{ $place }** из { $of }
daily-place-yesterday = Место во вчерашней таблице: **{ $place }** из { $of }
daily-streak = 🔥 Серия: **{ $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}**
daily-streaks = Серия: **{ $current ->
    [one] { $current } день
    [few] { $current } дня
   *[many] { $current } дней
}** · Рекорд: **{ $longest }**
daily-too-late = Поход закончен после закрытия тропы и не идёт ни в таблицу, ни в серию.
daily-second-try = Это вторая попытка, поэтому в таблицы она не идёт.
daily-next-opens = Следующая тропа: { $when }
daily-next-is-open = Следующая тропа открыта: `/sendero daily`.
daily-walk = Пройти тропу дня
daily-tab-today = Сегодня
daily-tab-yesterday = Вчера
daily-tab-streaks = Серии
daily-longest-streaks = Самые длинные серии на тропе дня
daily-other-boards = Классика
daily-empty-today = В сегодняшней таблице пока никого. `/sendero daily` откроет тропу.
daily-empty-yesterday = Во вчерашней таблице никого. `/sendero daily` откроет сегодняшнюю тропу.
daily-empty-streaks = Серий пока нет. Чтобы начать свою, закончите `/sendero daily` с любым исходом.
daily-fell-at = карта { $card }
daily-days = **{ $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}**
daily-note-streaks = Дни подряд с законченным походом. 🔥 — серия продолжается.
daily-note-week = Сумма долей от лучшего результата за каждый день с понедельника. Гибель или пропуск не дают ничего.
daily-tab-week = Неделя
daily-empty-week = На этой неделе на тропе ещё никто не выжил. `/sendero daily` откроет сегодняшнюю.
