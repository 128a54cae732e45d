table-setting = На Пристані Сирени прокидаються п’ять Релікваріїв.
table-round = Раунд { $round }
table-round-of = Раунд { $round } з { $rounds }
table-round-to = Раунд { $round }, виліт на { $limit }
table-turn-of = Ходить { $name }
table-ends = кінець { $time }
table-paused = ⏸️ Пауза
table-any-card-opens = Почати можна з будь-якої карти
table-call-card = Верхня карта: { $card }
table-match = { $or ->
    [number] Треба: **{ $suit }** або **{ $number }**
    [dirge] Треба: **{ $suit }** або **будь-який Плач**
    [ally] Треба: **{ $suit }** або **будь-який союзник** (медаль)
   *[nothing] Треба: **{ $suit }**
}
table-call-alt = Верхня карта — { $card }, потрібна масть — { $suit }
table-cards = { $cards ->
    [one] { $cards } карта
    [few] { $cards } карти
   *[many] { $cards } карт
}
table-points = { $points } оч.
table-last-card = остання!
table-out = виліт
table-host = ведучий
table-clockwise = ⬇️ Хід іде вниз за списком
table-anticlockwise = ⬆️ Хід іде вгору за списком
table-draw-pile = Колода { $cards }
table-next-round-joins = З наступного раунду: { $names }
dirge-effect-resurrection = Ви мусите взяти карту з відбою.
dirge-effect-good-fortune = Можна докласти будь-яку другу карту.
dirge-effect-quickness = Наступний гравець пропускає хід.
dirge-effect-confusion = Напрямок гри змінюється.
dirge-effect-destruction = Усі інші беруть по карті.
table-no-confusion = Удвох без ефекту
table-wild = Джокер: замовте масть
table-abaddon = Лягає на будь-яку карту, і ви замовляєте масть.
table-ally = Союзник. Якщо лишиться на руці до кінця раунду, відніме { $medal ->
    [one] { $medal } очко
    [few] { $medal } очки
   *[many] { $medal } очок
}.
table-my-hand = Мої карти
table-im-back = Я тут
table-resume = Продовжити
table-making-thread = Відкриваю гілку…
table-playing-in = Гра триває в { $thread }
table-arrival = { $mentions } { $table }: карти роздано.
table-reminder = { $mention }, ваш хід в One Path Ends
table-paused-notice = ⏸️ Нікого немає на місці, тож партія One Path Ends на паузі. Продовжити її може кожен, хто має в ній карти.
table-resume-later = Ви вступите в наступному раунді. Продовжити партію може лише той, хто має карти.
table-no-table = У цьому каналі немає столу. `/onepath join` відкриє його.

hand-you = Ви
hand-your-turn = Ваш хід
hand-no-match = Ходити нічим: беремо…
hand-playing-drawn = Підходить: кладемо…
hand-only-move = Робимо єдиний хід…
hand-holding = На руці { $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
}
hand-goal = 🎯 Позбудьтеся карт раніше за всіх. Очки на решті карт — штраф: що менше, то краще.
hand-name-suit = Замовте масть
hand-question-second-card = Ще карту чи досить?
hand-question-take = Що взяти з відбою?
hand-question-suit = Яку масть замовити?
hand-pick-to-play = Виберіть карту для ходу
hand-pick-to-take = Виберіть карту з відбою
hand-draw = Взяти
hand-pass = Пас
hand-stop = Досить
hand-back = Назад
hand-hint = Порада
hand-more = Ще
hand-refresh = Оновити
hand-alt = У вас { $cards ->
    [one] { $cards } карта
    [few] { $cards } карти
   *[many] { $cards } карт
}. Карта коштує своє число, якщо не вказано інше. { $list }
hand-cost = Якби раунд скінчився зараз, ви отримали б **{ $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
}**.
hand-away = За вас грає комп’ютер.
hand-last-to-stay = Інші вийшли, за них грають комп’ютери. Дограйте, щоб посісти вище місце.
hand-plays-in = Цей стіл переїхав у { $thread }
hand-no-seat = У вас більше немає місця за цим столом. `/onepath join` знайде інший.
hand-left = Ви вийшли з цієї партії.
hand-removed = Вас вилучено з-за цього столу.
hand-out-on-points = **Ви досягли межі очок і вибуваєте.** Інші грають далі.
hand-game-over = **Партію завершено.**
hand-overridden = Ви вже були в цій партії, тож діють її налаштування, а не нові. Вийти з неї: `/onepath leave`.

log-played = { $you ->
    [yes] Ви кладете
   *[no] { $name } кладе
}: { $card }
log-suit-is = масть — { $suit }
log-others-draw = інші беруть по карті
log-took = { $you ->
    [yes] Ви берете
   *[no] { $name } бере
} з відбою: { $card }
log-drew = { $you ->
    [yes] Ви берете карту
   *[no] { $name } бере карту
}
log-drew-card = Ви берете: { $card }
log-passed = { $you ->
    [yes] Ви пасуєте
   *[no] { $name } пасує
}: ходити нічим і брати нічого
log-stopped = { $you ->
    [yes] Ви не кладете
   *[no] { $name } не кладе
} другої карти
log-skipped = { $you ->
    [yes] Ви пропускаєте хід
   *[no] { $name } пропускає хід
}
log-went-out = { $you ->
    [yes] Ви позбуваєтеся
   *[no] { $name } позбувається
} останньої карти
log-reversed = Напрямок гри змінюється
log-refilled = Відбій стає новою колодою
log-timed-out = час вийшов
log-brief-took = { $you ->
    [yes] Ви берете
   *[no] { $name } бере
} { $card }
log-brief-drew = { $name } бере
log-brief-passed = { $you ->
    [yes] Ви пасуєте
   *[no] { $name } пасує
}
log-brief-skipped = { $you ->
    [yes] Ви без ходу
   *[no] { $name } без ходу
}

refusal-not-your-turn = Зараз не ваш хід.
refusal-only-watching = У вас немає місця за цим столом ігрового вечора, але стежити за грою можна.
refusal-no-hints = Поради є лише в партіях, до яких долучилася одна людина.
