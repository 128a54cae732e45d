scores-button = Счёт
scores-total = всего { $total }
scores-own-cards = Ваши карты: { $sum }
scores-floor = Выходит { $sum }, но меньше 0 за раунд не бывает.
scores-alt = Карты, оставшиеся на руках. { $hands }
scores-next-round = Новый раунд
scores-dealing = Сейчас начнётся следующий раунд.
scores-waiting = Сейчас раздача…
scores-begun = Раунд { $round } начался.
scores-see-result = К итогам
scores-all-moves = Все ходы
scores-no-moves = Ещё не сыграно ни одной карты.
scores-earlier = ‹ Раньше
scores-later = Позже ›
scores-back = Назад
scores-standings = Итоговые места
scores-finale-alt = Партия по раундам. Очки игроков, от первого места до последнего: { $rounds }
scores-rematch = Реванш
scores-play-again = Ещё раз
scores-try-solo = Сыграйте и вы: `/onepath solo`

result-won = { $winners ->
    [1] { $names } побеждает
   *[other] { $names } делят победу
}
result-stand-in = 🤖 Замена ({ $name })
result-hands-decide = Время вышло, решают очки на руках
result-no-score = Не сыграно ни одного раунда, победителя нет
result-no-winner = Никто не доиграл до конца, победителя нет
result-void = Партия прервана, победителя нет
result-humans-out = В игре остались только компьютеры, поэтому решают набранные очки.
result-left = { $name } выходит из игры, и партия кончается досрочно.
result-ended-early-deserted = Все игроки ушли, и партия кончилась досрочно.
result-ended-early-stopped = Партию закончили досрочно.
result-ended-early-idle = Партия закрыта после недели без ходов.
result-ended-early-channel-gone = Партия закрыта вместе с каналом.
result-ended-early-endless = Число ходов в раунде превысило { NUMBER($mostMoves, useGrouping: "always") }, и он мог не кончиться никогда, поэтому партия остановлена.
result-ended-early-time-called = Время вышло, поэтому решают набранные очки.
result-out-after = вылет после раунда { $round }
result-reason-left = выход из игры: ниже всех оставшихся
result-reason-away = нет на месте: ниже всех оставшихся
result-reason-removed = удаление из-за стола: доигрывал компьютер
result-reason-never-came = неявка
result-reason-newcomer = поздний вход, без сыгранных раундов

careers-rating = рейтинг { $rating } ({ $change })
careers-no-gain = Рейтинг растёт, только если обойти другого человека, остаться до конца и никого не удалять. Техническая победа засчитывается раз в день.
careers-tally = { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[many] { $games } партий
}, { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[many] { $wins } побед
}
careers-games = { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[many] { $games } партий
}
careers-nobody-rated = Здесь пока ни у кого нет рейтинга. `/onepath join` откроет стол.
careers-not-in-dms = Рейтинг ведётся на серверах. `/onepath stats` покажет ваши партии здесь.
careers-what-is-rated = В рейтинг идут партии на сервере, где играют хотя бы двое людей. Считаются места среди людей.
careers-no-games = Здесь пока нет законченных партий. `/onepath join` откроет стол.
careers-mean-points = Очков за раунд в среднем: **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
careers-rated = Рейтинг: **{ $rating }** (место { $place })
careers-unrated = Рейтинга пока нет: нужна партия на сервере против другого человека, сыгранная с первого раунда.
careers-rating-cleared = Сейчас рейтинга нет: следующая рейтинговая партия начнёт новый.
careers-best-human = Первое место среди людей в { $wins } из { $games ->
    [one] { $games } рейтинговой партии
    [few] { $games } рейтинговых партий
   *[many] { $games } рейтинговых партий
}
careers-ahead-of = Победы над компьютерами ({ $level } уровень): { $wins } из { $games }
