scores-button = Рахунок
scores-total = разом { $total }
scores-own-cards = Ваші карти: { $sum }
scores-floor = Виходить { $sum }, але менше за 0 у раунді не буває.
scores-alt = Карти, що лишилися на руках. { $hands }
scores-next-round = Новий раунд
scores-dealing = Зараз почнеться наступний раунд.
scores-waiting = За мить роздача…
scores-begun = Раунд { $round } почався.
scores-see-result = До підсумків
scores-all-moves = Усі ходи
scores-no-moves = Ще не зіграно жодної карти.
scores-earlier = ‹ Раніше
scores-later = Пізніше ›
scores-back = Назад
scores-standings = Підсумкові місця
scores-finale-alt = Партія раунд за раундом. Очки гравців, від першого місця до останнього: { $rounds }
scores-rematch = Реванш
scores-play-again = Ще раз
scores-try-solo = Зіграйте й ви: `/onepath solo`

result-won = { $winners ->
    [1] { $names } перемагає
   *[other] { $names } ділять перемогу
}
result-stand-in = 🤖 Заміна ({ $name })
result-hands-decide = Час вийшов, тож вирішують очки на руках
result-no-score = Не зіграно жодного раунду, переможця немає
result-no-winner = Ніхто не дограв до кінця, переможця немає
result-void = Партію перервано, переможця немає
result-humans-out = У грі лишилися самі комп’ютери, тож вирішують набрані очки.
result-left = { $name } виходить із гри, тож партію завершено достроково.
result-ended-early-deserted = Усі гравці пішли, тож партію завершено достроково.
result-ended-early-stopped = Партію завершено достроково.
result-ended-early-idle = Партію закрито після тижня без ходів.
result-ended-early-channel-gone = Партію закрито разом із каналом.
result-ended-early-endless = Кількість ходів у раунді перевищила { NUMBER($mostMoves, useGrouping: "always") }, і він міг ніколи не скінчитися, тож партію зупинено.
result-ended-early-time-called = Час вийшов, тож вирішують набрані очки.
result-out-after = виліт після раунду { $round }
result-reason-left = вихід із гри: нижче за всіх, хто лишився
result-reason-away = немає на місці: нижче за всіх, хто лишився
result-reason-removed = вилучено: догравав комп’ютер
result-reason-never-came = неявка
result-reason-newcomer = пізній вхід, без зіграних раундів

careers-rating = рейтинг { $rating } ({ $change })
careers-no-gain = Рейтинг зростає, лише якщо випередити іншу людину, лишитися до кінця й нікого не вилучати. Технічна перемога рахується раз на день.
careers-tally = { $games ->
    [one] { $games } партія
    [few] { $games } партії
   *[many] { $games } партій
}, { $wins ->
    [one] { $wins } перемога
    [few] { $wins } перемоги
   *[many] { $wins } перемог
}
careers-games = { $games ->
    [one] { $games } партія
    [few] { $games } партії
   *[many] { $games } партій
}
careers-nobody-rated = Тут ще ніхто не має рейтингу. `/onepath join` відкриє стіл.
careers-not-in-dms = Рейтинг ведеться на серверах. `/onepath stats` покаже ваші партії тут.
careers-what-is-rated = До рейтингу йдуть партії на сервері, де грає принаймні двоє людей. Рахуються місця серед людей.
careers-no-games = Тут ще немає завершених партій. `/onepath join` відкриє стіл.
careers-mean-points = Очок за раунд у середньому: **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
careers-rated = Рейтинг: **{ $rating }** (місце { $place })
careers-unrated = Рейтингу ще немає: потрібна партія на сервері проти іншої людини, зіграна з першого раунду.
careers-rating-cleared = Зараз рейтингу немає: наступна рейтингова партія почне новий.
careers-best-human = Перше місце серед людей у { $wins } з { $games ->
    [one] { $games } рейтингової партії
    [few] { $games } рейтингових партій
   *[many] { $games } рейтингових партій
}
careers-ahead-of = Перемоги над комп’ютерами ({ $level } рівень): { $wins } з { $games }
