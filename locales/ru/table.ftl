table-setting = На Причале Сирены пробуждаются пять Реликвариев.
table-round = Раунд { $round }
table-round-of = Раунд { $round }/{ $rounds }
table-round-to = Раунд { $round }, вылет при { $limit }
table-turn-of = Ходит { $name }
table-ends = { $time }
table-paused = ⏸️ Пауза
table-any-card-opens = Начать можно с любой карты
table-call-card = Верхняя карта: { $card }
table-match = { $or ->
    [number] Нужно: **{ $suit }** или **{ $number }**
    [dirge] Нужно: **{ $suit }** или **любой Плач**
    [ally] Нужно: **{ $suit }** или **любой союзник** (медаль)
   *[nothing] Нужно: **{ $suit }**
}
table-call-alt = Верхняя карта — { $card }, нужная масть — { $suit }
table-cards = { $cards ->
    [one] { $cards } карта
    [few] { $cards } карты
   *[many] { $cards } карт
}
table-points = { $points } оч.
table-last-card = последняя!
table-out = вылет
table-host = ведущий
table-clockwise = ⬇️ Ход идёт вниз по списку
table-anticlockwise = ⬆️ Ход идёт вверх по списку
table-draw-pile = Колода { $cards }
table-next-round-joins = Со следующего раунда: { $names }
dirge-effect-resurrection = Вы обязаны взять карту из сброса.
dirge-effect-good-fortune = Можно положить любую вторую карту.
dirge-effect-quickness = Следующий игрок пропускает ход.
dirge-effect-confusion = Направление игры меняется.
dirge-effect-destruction = Все остальные берут по карте.
table-no-confusion = Вдвоём без эффекта
table-wild = Любая масть
table-abaddon = Ложится на любую карту, и вы заказываете масть.
table-ally = Союзник. Если останется на руке к концу раунда, снимет { $medal ->
    [one] { $medal } очко
    [few] { $medal } очка
   *[many] { $medal } очков
}.
table-my-hand = Мои карты
table-im-back = Я здесь
table-resume = Продолжить
table-making-thread = Открываю ветку…
table-playing-in = Игра идёт в { $thread }
table-arrival = { $mentions } { $table }: карты сданы.
table-reminder = { $mention }, ваш ход в One Path Ends
table-paused-notice = ⏸️ Никого нет на месте, и партия One Path Ends на паузе. Продолжить её может любой, у кого в ней есть карты.
table-resume-later = Вы вступите в следующем раунде. Продолжить партию может только тот, у кого есть карты.
table-no-table = В этом канале нет стола. `/onepath join` откроет его.

hand-you = Вы
hand-your-turn = Ваш ход
hand-no-match = Ходить нечем: берём…
hand-playing-drawn = Подходит: кладём…
hand-only-move = Делаем единственный ход…
hand-holding = На руке { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
hand-goal = 🎯 Сбросьте карты раньше всех. Очки на оставшихся картах — штраф: чем меньше, тем лучше.
hand-name-suit = Закажите масть
hand-question-second-card = Ещё карту или хватит?
hand-question-take = Что взять из сброса?
hand-question-suit = Какую масть заказать?
hand-pick-to-play = Выберите карту для хода
hand-pick-to-take = Выберите карту из сброса
hand-draw = Взять
hand-pass = Пас
hand-stop = Хватит
hand-back = Назад
hand-hint = Совет
hand-more = Ещё
hand-refresh = Обновить
hand-alt = У вас { $cards ->
    [one] { $cards } карта
    [few] { $cards } карты
   *[many] { $cards } карт
}. Карта стоит своё число, если не указано иное. { $list }
hand-cost = Если бы раунд кончился сейчас, вы получили бы **{ $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}**.
hand-away = За вас играет компьютер.
hand-last-to-stay = Остальные вышли, за них играют компьютеры. Доиграйте, чтобы оказаться выше них.
hand-plays-in = Этот стол переехал в { $thread }
hand-no-seat = У вас больше нет места за этим столом. `/onepath join` найдёт другой.
hand-left = Вы вышли из этой партии.
hand-removed = Вас удалили из-за этого стола.
hand-out-on-points = **Вы достигли предела очков и выбываете.** Остальные играют дальше.
hand-game-over = **Партия окончена.**
hand-overridden = Вы уже были в этой партии, поэтому действуют её настройки, а не новые. Выйти из неё: `/onepath leave`.

log-played = { $you ->
    [yes] Вы кладёте
   *[no] { $name } кладёт
}: { $card }
log-suit-is = масть — { $suit }
log-others-draw = остальные берут по карте
log-took = { $you ->
    [yes] Вы берёте
   *[no] { $name } берёт
} из сброса: { $card }
log-drew = { $you ->
    [yes] Вы берёте карту
   *[no] { $name } берёт карту
}
log-drew-card = Вы берёте: { $card }
log-passed = { $you ->
    [yes] Вы пасуете
   *[no] { $name } пасует
}: ходить нечем и брать нечего
log-stopped = { $you ->
    [yes] Вы не кладёте
   *[no] { $name } не кладёт
} вторую карту
log-skipped = { $you ->
    [yes] Вы пропускаете ход
   *[no] { $name } пропускает ход
}
log-went-out = { $you ->
    [yes] Вы сбрасываете
   *[no] { $name } сбрасывает
} последнюю карту
log-reversed = Направление игры меняется
log-refilled = Сброс становится новой колодой
log-timed-out = время вышло
log-brief-took = { $you ->
    [yes] Вы берёте
   *[no] { $name } берёт
} { $card }
log-brief-drew = { $name } берёт
log-brief-passed = { $you ->
    [yes] Вы пасуете
   *[no] { $name } пасует
}
log-brief-skipped = { $you ->
    [yes] Вы без хода
   *[no] { $name } без хода
}

refusal-not-your-turn = Сейчас не ваш ход.
refusal-only-watching = У вас нет места за этим столом игрового вечера, но следить за игрой можно.
refusal-no-hints = Советы доступны в партиях, где участвует только один человек.
