night-title = Игровой вечер
night-heat = Группа { $number }
night-final = Финал
night-only-table = Игровой вечер
night-starts-at = **Начало { $countdown }**
night-starts-on-tap = Вечер начнётся, когда организатор нажмёт **Начать**.
night-players = **Игроки: { $players } из { $most }**
night-learn = Играете впервые? Загляните в `/onepath rules`.
night-nobody-yet = Нажмите **Записаться**, и список начнётся с вас.
night-one-table = За одним столом играет до { $heatSize ->
    [one] { $heatSize } человека
    [few] { $heatSize } человек
   *[many] { $heatSize } человек
}. Если придёт больше, будут группы по жребию и финал.
night-heats = Получается { $heats ->
    [one] { $heats } группа
    [few] { $heats } группы
   *[many] { $heats } групп
}.
night-through = { $places ->
    [1] Победитель каждой группы выходит в финал.
   *[other] Двое лучших из каждой группы выходят в финал.
}
night-ties = При равенстве решает меньший счёт последнего раунда, затем жребий.
night-time-limit = Время выйдет не позже чем { $countdown }.
night-went-through = В финале: { $names }
night-nobody-through = В финал никто не вышел.
night-join = Записаться
night-leave = Выйти
night-start = Начать
night-cancel = Отменить
night-remove = Удалить…
night-remove-question = **Кого убрать из списка?** Снова записаться на этот вечер будет нельзя.
night-nobody-to-remove = Пока никто не записался.
night-removed = Игрок убран из списка.
night-call = { $when ->
    [none] Открыта запись на игровой вечер.
   *[other] Открыта запись на игровой вечер: { $when }.
}
night-count-me-in = Я в игре
night-entered = ✅ Вы в списке.
night-check-in = Отметиться
night-check-in-planned = Отметиться нужно за { $minutes ->
    [one] { $minutes } минуту
    [few] { $minutes } минуты
   *[many] { $minutes } минут
} до начала. Я вас упомяну.
night-check-in-open = Карты получат только отметившиеся. Запись сейчас считается отметкой.
night-check-in-call = Игровой вечер вот-вот начнётся. Отметьтесь, чтобы получить карты.
night-checked-in = ✅ Вы отметились. Я упомяну вас за вашим столом.
night-drop = Сняться
night-drop-question = **Отказаться от места в финале?** Его займёт следующий игрок вашей группы.
night-give-up-place = Отказаться
night-ending-channel-busy = На этой неделе игрового вечера не будет: канал был занят другим вечером, и время прошло.
night-my-table = Мой стол
night-what-next = Что дальше?
night-call-time = Стоп игра
night-champions = { $champions ->
    [1] { $names } завоёвывает титул
   *[other] { $names } делят титул
}
night-summary = Игровой вечер One Path Ends, { $players ->
    [one] { $players } участник
    [few] { $players } участника
   *[many] { $players } участников
}
night-lone-qualifier = Больше из групп никто не вышел, поэтому финала не было.
night-trophy = Кубок { $champions ->
    [1] чемпиона
   *[other] чемпионов
} игрового вечера с { $players ->
    [one] { $players } участником
    [few] { $players } участниками
   *[many] { $players } участниками
}.
night-no-champion = Вечер закончился без чемпиона: никто не доиграл до конца.
night-ending-cancelled = Игровой вечер отменён.
night-ending-too-few = Игрового вечера не будет: пришло меньше { $minSeats ->
    [one] { $minSeats } игрока
    [few] { $minSeats } игроков
   *[many] { $minSeats } игроков
}.
night-ending-missed = Игрового вечера не будет: в час начала меня не было на связи. `/onepath night` откроет новый.
night-ending-never-started = Игрового вечера не будет: за { $hours ->
    [one] { $hours } час
    [few] { $hours } часа
   *[many] { $hours } часов
} его никто не начал.
night-own-in-thread = Перейдите в { $link } и нажмите **Мои карты**.
night-own-in-place = **{ $table }**: `/onepath hand` покажет ваши карты.
night-own-through = Вы в финале. Я упомяну вас, когда он начнётся.
night-own-out = Для вас вечер окончен, но за любым столом можно следить в его ветке.
night-own-watching = Сегодня вы не играете, но за любым столом можно следить в его ветке.
night-time-question = **Остановить все столы, где ещё играют?**
    Партии закончатся сейчас, и решат набранные очки. Где не сыграно ни одного раунда, решат очки на руках.
night-time-cost = Вы тоже играете, поэтому ваша партия тогда не принесёт вам ни победы, ни роста рейтинга.
night-end-now = Закончить сейчас
night-time-called = Время вышло.
night-cancel-question = **Отменить этот игровой вечер?**
    Все партии закончатся, и чемпиона не будет.
night-call-off = Отменить вечер
night-keep = Оставить
night-already-open = В этом канале уже есть игровой вечер, поэтому я публикую его снова. Отмените его или выберите другой канал.

refusal-manage-events = Провести игровой вечер может только участник с правом **Управлять событиями** или **Управлять сообщениями**.
refusal-night-needs-channel = Каждый стол игрового вечера играет в своей ветке, а здесь их создать нельзя. Выберите обычный текстовый канал.
refusal-night-needs-threads = Каждый стол игрового вечера играет в своей ветке. Для этого мне нужны в этом канале права **Создать публичные ветки** и **Отправлять сообщения в ветках**.
refusal-night-deck-too-small = В финале может быть { $finalSize ->
    [one] { $finalSize } игрок
    [few] { $finalSize } игрока
   *[many] { $finalSize } игроков
}, а этой колоды на стольких не хватит. Уменьшите раздачу или выберите другую колоду в `/viajero settings`.
refusal-night-full = Все места ({ $maxEntrants }) заняты. Место освободится, если кто-нибудь выйдет.
refusal-night-started = Этот игровой вечер уже начался. **Мой стол** покажет, где вы играете.
refusal-night-over = Этот игровой вечер закончился. `/onepath join` откроет стол.
refusal-night-too-few = Для игрового вечера нужно хотя бы { $minSeats ->
    [one] { $minSeats } игрок
    [few] { $minSeats } игрока
   *[many] { $minSeats } игроков
}.
refusal-night-moved-on = Эти столы уже доиграли, поэтому ничего не изменилось.
refusal-organiser-only = Это может только организатор либо участник с правом **Управлять событиями** или **Управлять сообщениями**.
refusal-already-entered = Вы в списке. Когда вечер начнётся, я упомяну вас за вашим столом.
refusal-not-entered = Вас нет в списке. Нажмите **Записаться**.
refusal-night-removed = Вас убрали из списка этого вечера.
refusal-night-too-few-checked-in = Игроки уже отмечаются, но отметившихся пока меньше { $minSeats }.
refusal-night-no-place = Вы не ждёте финала. Когда в нём сдадут карты, место можно освободить через `/onepath leave`.
refusal-night-two-times = Укажите что-то одно: либо **starts_in**, либо **time** вместе с **day** и **weekly**.
refusal-night-needs-time = Укажите ещё и **time**, например `20:00`.
refusal-night-clashes = До этого времени откроется запись на еженедельный вечер, а в канале может быть только один вечер сразу. Пропустите ту неделю или выберите другой канал.
refusal-time-unreadable = Не могу разобрать время. Напишите его как `20:00`, `8pm`, `8:30 PM` или `20h30`.
refusal-time-ambiguous = Это может быть и утро, и вечер. Напишите время как `20:00` или `08:00`.
refusal-time-passed = Сегодня это время уже прошло по часовому поясу сервера. Он указан в `/viajero settings`.
refusal-weekly-over = Этот еженедельный вечер больше не проводится. `/onepath night` начнёт новый.
refusal-too-many-weeklies = На сервере может быть { $maxWeeklies ->
    [one] { $maxWeeklies } еженедельный вечер
    [few] { $maxWeeklies } еженедельных вечера
   *[many] { $maxWeeklies } еженедельных вечеров
}. Сначала завершите один в `/viajero settings`.

weekly-title = Еженедельный игровой вечер
weekly-every = Каждую неделю: { $day }, { $time }
weekly-next = Следующий: { $when }
weekly-sign-up = { $role ->
    [none] Запись открывается здесь за день.
   *[other] Запись открывается здесь за день, с упоминанием { $role }.
}
weekly-how = Чтобы завести такой, вызовите `/onepath night` с днём, временем и **weekly**.
weekly-skip = Пропустить неделю
weekly-skip-question = **Пропустить этот вечер: { $when }?**
weekly-skip-it = Пропустить
weekly-skipped = Вечер пропущен. Следующий: { $when }.
weekly-end = Завершить
weekly-end-question = **Больше не проводить этот вечер?** Открытая запись тоже отменится.
weekly-end-it = Завершить
weekly-goes-on = На следующей неделе вечер состоится.
weekly-ending-ended = Еженедельный игровой вечер больше не проводится.
weekly-ending-thin = Еженедельный игровой вечер остановлен: { $nights ->
    [one] { $nights } раз
    [few] { $nights } раза
   *[many] { $nights } раз
} подряд не хватило игроков. `/onepath night` запустит его снова.
weekly-already-open = В этом канале уже есть еженедельный вечер, поэтому я публикую его снова. Завершите его или выберите другой канал.
