lobby-pitch = Кладите карты в масть или по числу, пока они не кончатся. За оставшиеся дают штрафные очки, побеждает наименьшая сумма.
lobby-rounds = { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
}
lobby-limit = Вылет при { $limit ->
    [one] { $limit } очке
    [few] { $limit } очках
   *[many] { $limit } очках
}
lobby-takes-minutes = { $toLimit ->
    [yes] Около { $minutes } мин, примерно { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
   *[no] Около { $minutes ->
        [one] { $minutes } минуты
        [few] { $minutes } минут
       *[many] { $minutes } минут
    }
}
lobby-takes-days = { $rounds ->
    [1] Несколько дней на раунд
   *[other] По нескольку дней на раунд, всего раундов: { $rounds }
}
lobby-seats = Места: { $taken } из { $seats }
lobby-host = ведущий
lobby-needs-players = Друзьям нужно нажать «Войти». Или добавьте компьютер.
lobby-needs-computer = Добавьте компьютер в соперники.
lobby-host-starts = «Начать» нажимает ведущий. С { $time } это может любой игрок за столом.
lobby-you-start = Можно начинать. Когда человек один, таймера нет.
lobby-join = Войти
lobby-leave = Выйти
lobby-start = Начать
lobby-add-normal = + Компьютер
lobby-add-easy = + Лёгкий
lobby-add-hard = + Сложный
lobby-remove-computer = Убрать компьютер
lobby-settings = Настройки
lobby-settings-help = Каждый выбор сразу виден в лобби.
lobby-settings-for-host = Менять длительность, темп и правила может только ведущий.
lobby-length = Длительность
lobby-pace = Темп
lobby-too-few-cards = Тогда карт хватит не всем: игроков может быть до { $most }, а за столом { $seated }. Сдавайте меньше карт или освободите место.
lobby-closed = Это лобби One Path Ends закрыто. `/onepath join` откроет новое.

waiting-start = **Вы за столом.** Ваши карты появятся здесь, когда начнётся партия.
waiting-next-round = **Вы за столом.** Вы вступите в следующем раунде с наибольшей суммой очков среди оставшихся.
waiting-needs-rival = Дождитесь друга или нажмите в лобби **+ Компьютер**.
waiting-paused = Партия на паузе, пока не вернётся кто-нибудь из игроков.
waiting-overridden = Лобби уже было открыто, поэтому действуют его настройки, а не ваши.
waiting-refresh = Обновить

presence-away = нет на месте
presence-left = вне игры
presence-removed = без права вернуться
seats-former-player = Бывший игрок
seats-lock = Запереть стол
seats-unlock = Отпереть стол
seats-left-lobby = Вы освободили место.
seats-leave-question = **Выйти из партии?**
seats-table = { $name }, в { $channel }
seats-solo-game = Ваша одиночная партия, в { $channel }
seats-leave-cost = Вас заменит компьютер, вы окажетесь ниже всех оставшихся и не сможете вернуться.
seats-leave-ends-game = Партия закончится и будет засчитана как поражение.
seats-leave-game = Выйти из игры
seats-remove-question = **Удалить игрока { $name }?**
    Вернуться за этот стол будет нельзя.
seats-remove-player = Удалить игрока
seats-left-game = Вы вышли из партии.
seats-removed = { $name } больше не за этим столом.
seats-removal-cost = Чтобы удалять не было выгодно, эта партия тогда не принесёт вам ни победы, ни роста рейтинга.
seats-end-question = **Закрыть этот стол для всех?**
    За ним играют { $names }.
seats-end-counts-as-leaving = Для вас это считается выходом: вы окажетесь ниже всех оставшихся, без победы и роста рейтинга.
seats-end-table = Закрыть стол
seats-ended = Стол закрыт.

refusal-rounds-and-limit = Партия кончается по числу раундов (`rounds`) или по пределу очков (`limit`). Укажите что-то одно.
refusal-not-seated = У вас нет места за этим столом. `/onepath join` найдёт его вам.
refusal-no-table-here = В этом канале вы не сидите за столом. Займите место: `/onepath join`.
refusal-table-over = Этот стол закрыт. `/onepath join` откроет новый.
refusal-table-full = Все места за этим столом заняты. `/onepath join` откроет новый.
refusal-table-locked = Этот стол заперт для опоздавших. `/onepath join` откроет новый.
refusal-last-round = Идёт последний раунд, раздач больше не будет. `/onepath join` откроет новый стол.
refusal-had-a-seat = У вас уже было место в этой партии. `/onepath join` откроет новый стол.
refusal-was-removed = Вас удалили из-за этого стола, вернуться нельзя. `/onepath join` найдёт другой.
refusal-seated-elsewhere = Вы уже сидите за другим столом в этом канале. Доиграйте там или используйте `/onepath leave`.
refusal-too-many-seats = Вы уже сидите за { $tablesPerPlayer ->
    [one] { $tablesPerPlayer } столом
    [few] { $tablesPerPlayer } столами
   *[many] { $tablesPerPlayer } столами
}, это предел. Сначала доиграйте или выйдите из-за одного из них.
refusal-too-many-tables = В этом канале уже { $tablesPerChannel ->
    [one] { $tablesPerChannel } стол
    [few] { $tablesPerChannel } стола
   *[many] { $tablesPerChannel } столов
}, это предел. Попробуйте ветку или другой канал.
refusal-already-started = Партия уже началась. `/onepath hand` покажет ваши карты, а `/onepath leave` освободит место.
refusal-too-few-players = Для партии нужно хотя бы { $minSeats ->
    [one] { $minSeats } игрок
    [few] { $minSeats } игрока
   *[many] { $minSeats } игроков
}. Дождитесь друга или нажмите **+ Компьютер**.
refusal-host-starts = Партию начинает ведущий (👑) или модератор. Через две минуты после открытия лобби это может любой игрок за столом.
refusal-host-only = Это может только ведущий, отмеченный 👑.
refusal-host-or-moderator = Это может только ведущий (👑) или участник с правом «Управлять сообщениями».
refusal-slow-in-private-thread = Медленному столу нужны мои напоминания, а писать в эту приватную ветку я не могу. @Упомяните меня здесь, чтобы впустить, и повторите.
refusal-no-computer = В этом лобби нет компьютеров.
refusal-player-not-seated = Этот игрок не сидит за столом в этом канале.
refusal-name-a-player = В этом канале вы не сидите за столом. Чтобы закрыть чужой, укажите одного из его игроков в `player`.
