lobby-pitch = Кладіть карти в масть або за числом, доки не скінчаться. За решту карт дають штрафні очки, а перемагає найменша сума.
lobby-rounds = { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунди
   *[many] { $rounds } раундів
}
lobby-limit = Виліт на { $limit ->
    [one] { $limit } очку
    [few] { $limit } очках
   *[many] { $limit } очках
}
lobby-takes-minutes = { $toLimit ->
    [yes] Близько { $minutes } хв, десь { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунди
       *[many] { $rounds } раундів
    }
   *[no] Близько { $minutes ->
        [one] { $minutes } хвилини
        [few] { $minutes } хвилин
       *[many] { $minutes } хвилин
    }
}
lobby-takes-days = { $rounds ->
    [1] Кілька днів на раунд
   *[other] По кілька днів на раунд, усього раундів: { $rounds }
}
lobby-seats = Місця: { $taken } з { $seats }
lobby-host = ведучий
lobby-needs-players = Друзям треба натиснути «Сісти». Або додайте комп’ютер.
lobby-needs-computer = Додайте комп’ютер у суперники.
lobby-host-starts = «Почати» тисне ведучий. З { $time } це може будь-хто за столом.
lobby-you-start = Можна починати. Коли людина одна, таймера немає.
lobby-join = Сісти
lobby-leave = Вийти
lobby-start = Почати
lobby-add-normal = + Комп’ютер
lobby-add-easy = + Легкий
lobby-add-hard = + Складний
lobby-remove-computer = Прибрати комп’ютер
lobby-settings = Налаштування
lobby-settings-help = Кожен вибір одразу видно в лобі.
lobby-settings-for-host = Змінювати тривалість, темп і правила може лише ведучий.
lobby-length = Тривалість
lobby-pace = Темп
lobby-too-few-cards = Тоді карт вистачить не всім: гравців може бути до { $most }, а за столом { $seated }. Роздавайте менше карт або звільніть місце.
lobby-closed = Це лобі One Path Ends закрито. `/onepath join` відкриє нове.

waiting-start = **Ви за столом.** Ваші карти з’являться тут, коли почнеться партія.
waiting-next-round = **Ви за столом.** Ви вступите в наступному раунді з найбільшою сумою очок серед тих, хто ще грає.
waiting-needs-rival = Зачекайте на друга або натисніть у лобі **+ Комп’ютер**.
waiting-paused = Партія на паузі, доки не повернеться хтось із гравців.
waiting-overridden = Лобі вже було відкрите, тож діють його налаштування, а не ваші.
waiting-refresh = Оновити

presence-away = немає на місці
presence-left = поза грою
presence-removed = вилучено
seats-former-player = Колишній гравець
seats-lock = Замкнути стіл
seats-unlock = Відімкнути стіл
seats-left-lobby = Ви звільнили місце.
seats-leave-question = **Вийти з партії?**
seats-table = { $name }, у { $channel }
seats-solo-game = Ваша одиночна партія, у { $channel }
seats-leave-cost = Вас замінить комп’ютер, ви будете нижче за всіх, хто лишиться, і не зможете повернутися.
seats-leave-ends-game = Партія на цьому скінчиться й рахуватиметься як поразка.
seats-leave-game = Вийти з гри
seats-remove-question = **Вилучити гравця { $name }?**
    Повернутися за цей стіл буде неможливо.
seats-remove-player = Вилучити гравця
seats-left-game = Ви вийшли з партії.
seats-removed = Гравця { $name } вилучено з-за столу.
seats-removal-cost = Щоб вилучати не було вигідно, ця партія тоді не дасть вам ні перемоги, ні вищого рейтингу.
seats-end-question = **Закрити цей стіл для всіх?**
    За ним грають { $names }.
seats-end-counts-as-leaving = Для вас це рахується як вихід: ви будете нижче за всіх, хто лишився, без перемоги й приросту рейтингу.
seats-end-table = Закрити стіл
seats-ended = Стіл закрито.

refusal-rounds-and-limit = Партія закінчується за кількістю раундів (`rounds`) або за межею очок (`limit`). Укажіть щось одне.
refusal-not-seated = У вас немає місця за цим столом. `/onepath join` знайде його вам.
refusal-no-table-here = У цьому каналі ви не сидите за столом. Займіть місце: `/onepath join`.
refusal-table-over = Цей стіл закрито. `/onepath join` відкриє новий.
refusal-table-full = Усі місця за цим столом зайнято. `/onepath join` відкриє новий.
refusal-table-locked = Цей стіл замкнено для тих, хто спізнився. `/onepath join` відкриє новий.
refusal-last-round = Це останній раунд, роздач більше не буде. `/onepath join` відкриє новий стіл.
refusal-had-a-seat = Ви вже мали місце в цій партії. `/onepath join` відкриє новий стіл.
refusal-was-removed = Вас вилучено з-за цього столу, повернутися не можна. `/onepath join` знайде інший.
refusal-seated-elsewhere = Ви вже сидите за іншим столом у цьому каналі. Дограйте там або скористайтеся `/onepath leave`.
refusal-too-many-seats = Ви вже сидите за { $tablesPerPlayer ->
    [one] { $tablesPerPlayer } столом
    [few] { $tablesPerPlayer } столами
   *[many] { $tablesPerPlayer } столами
}, і це межа. Спершу дограйте або вийдіть з-за одного з них.
refusal-too-many-tables = У цьому каналі вже { $tablesPerChannel ->
    [one] { $tablesPerChannel } стіл
    [few] { $tablesPerChannel } столи
   *[many] { $tablesPerChannel } столів
}, і це межа. Спробуйте гілку або інший канал.
refusal-already-started = Партія вже почалася. `/onepath hand` покаже ваші карти, а `/onepath leave` звільнить місце.
refusal-too-few-players = Для партії потрібно щонайменше { $minSeats ->
    [one] { $minSeats } гравець
    [few] { $minSeats } гравці
   *[many] { $minSeats } гравців
}. Зачекайте на друга або натисніть **+ Комп’ютер**.
refusal-host-starts = Партію починає ведучий (👑) або модератор. Через дві хвилини після відкриття лобі це може будь-хто за столом.
refusal-host-only = Це може лише ведучий, позначений 👑.
refusal-host-or-moderator = Це може лише ведучий (👑) або хтось із дозволом «Керувати повідомленнями».
refusal-slow-in-private-thread = Повільному столу потрібні мої нагадування, а я не можу писати в цю приватну гілку. @Згадайте мене тут, щоб упустити, і спробуйте знову.
refusal-no-computer = У цьому лобі немає комп’ютерів.
refusal-player-not-seated = Цей гравець не сидить за столом у цьому каналі.
refusal-name-a-player = У цьому каналі ви не сидите за столом. Щоб закрити чужий, укажіть когось із його гравців у `player`.
