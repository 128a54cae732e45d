night-title = Ігровий вечір
night-heat = Група { $number }
night-final = Фінал
night-only-table = Ігровий вечір
night-starts-at = **Початок { $countdown }**
night-starts-on-tap = Вечір почнеться, коли організатор натисне **Почати**.
night-players = **Гравці: { $players } з { $most }**
night-learn = Граєте вперше? Загляньте в `/onepath rules`.
night-nobody-yet = Натисніть **Долучитися**, і список почнеться з вас.
night-one-table = За одним столом грає до { $heatSize ->
    [one] { $heatSize } особи
    [few] { $heatSize } осіб
   *[many] { $heatSize } осіб
}. Якщо прийде більше, будуть групи за жеребом і фінал.
night-heats = Виходить { $heats ->
    [one] { $heats } група
    [few] { $heats } групи
   *[many] { $heats } груп
}.
night-through = { $places ->
    [1] Переможець кожної групи виходить у фінал.
   *[other] Двоє найкращих із кожної групи виходять у фінал.
}
night-ties = За рівності вирішує менший рахунок останнього раунду, далі жереб.
night-time-limit = Час вийде щонайпізніше { $countdown }.
night-went-through = У фіналі: { $names }
night-nobody-through = У фінал ніхто не вийшов.
night-join = Долучитися
night-leave = Вийти
night-start = Почати
night-cancel = Скасувати
night-remove = Вилучити…
night-remove-question = **Кого вилучити зі списку?** Знову долучитися до цього вечора буде неможливо.
night-nobody-to-remove = Ще ніхто не долучився.
night-removed = Гравця вилучено зі списку.
night-call = { $when ->
    [none] Відкрито реєстрацію на ігровий вечір.
   *[other] Відкрито реєстрацію на ігровий вечір: { $when }.
}
night-count-me-in = Я в грі
night-entered = ✅ Ви у списку.
night-check-in = Підтвердити
night-check-in-planned = Участь треба підтвердити за { $minutes ->
    [one] { $minutes } хвилину
    [few] { $minutes } хвилини
   *[many] { $minutes } хвилин
} до початку. Я вас згадаю.
night-check-in-open = Карти отримають лише ті, хто підтвердить участь. Долучитися зараз — теж підтвердження.
night-check-in-call = Ігровий вечір ось-ось почнеться. Підтвердьте участь, щоб отримати карти.
night-checked-in = ✅ Участь підтверджено. Я згадаю вас за вашим столом.
night-drop = Знятися
night-drop-question = **Відмовитися від місця у фіналі?** Його займе наступний гравець вашої групи.
night-give-up-place = Відмовитися
night-ending-channel-busy = Цього тижня ігрового вечора не буде: канал займав інший вечір, аж доки час минув.
night-my-table = Мій стіл
night-what-next = Що далі?
night-call-time = Зупинити гру
night-champions = { $champions ->
    [1] { $names } здобуває титул
   *[other] { $names } ділять титул
}
night-summary = Ігровий вечір One Path Ends, { $players ->
    [one] { $players } учасник
    [few] { $players } учасники
   *[many] { $players } учасників
}
night-lone-qualifier = Більше з груп ніхто не вийшов, тож фіналу не було.
night-trophy = Кубок { $champions ->
    [1] чемпіона
   *[other] чемпіонів
} ігрового вечора з { $players ->
    [one] { $players } учасником
    [few] { $players } учасниками
   *[many] { $players } учасниками
}.
night-no-champion = Вечір скінчився без чемпіона: ніхто не дограв до кінця.
night-ending-cancelled = Ігровий вечір скасовано.
night-ending-too-few = Ігрового вечора не буде: гравців прийшло менше ніж { $minSeats }.
night-ending-missed = Ігрового вечора не буде: коли він мав початися, мене не було на зв’язку. `/onepath night` відкриє новий.
night-ending-never-started = Ігрового вечора не буде: за { $hours ->
    [one] { $hours } годину
    [few] { $hours } години
   *[many] { $hours } годин
} його ніхто не почав.
night-own-in-thread = Перейдіть у { $link } і натисніть **Мої карти**.
night-own-in-place = **{ $table }**: `/onepath hand` покаже ваші карти.
night-own-through = Ви у фіналі. Я згадаю вас, коли він почнеться.
night-own-out = Ваш вечір скінчився, але за будь-яким столом можна стежити в його гілці.
night-own-watching = Сьогодні ви не граєте, але за будь-яким столом можна стежити в його гілці.
night-time-question = **Зупинити всі столи, де ще грають?**
    Партії скінчаться зараз, і вирішать набрані очки. Де не зіграно жодного раунду, вирішать очки на руках.
night-time-cost = Ви теж граєте, тож ваша партія тоді не дасть вам ні перемоги, ні вищого рейтингу.
night-end-now = Завершити зараз
night-time-called = Час вийшов.
night-cancel-question = **Скасувати цей ігровий вечір?**
    Усі партії скінчаться, і чемпіона не буде.
night-call-off = Скасувати вечір
night-keep = Залишити
night-already-open = У цьому каналі вже є ігровий вечір, тож я публікую його знову. Скасуйте його або виберіть інший канал.

refusal-manage-events = Провести ігровий вечір може лише хтось із дозволом **Керувати подіями** або **Керувати повідомленнями**.
refusal-night-needs-channel = Кожен стіл ігрового вечора грає у власній гілці, а тут їх створити не можна. Виберіть звичайний текстовий канал.
refusal-night-needs-threads = Кожен стіл ігрового вечора грає у власній гілці. Для цього мені потрібні в цьому каналі дозволи **Створювати публічні гілки** та **Надсилати повідомлення в гілках**.
refusal-night-deck-too-small = У фіналі може бути { $finalSize ->
    [one] { $finalSize } гравець
    [few] { $finalSize } гравці
   *[many] { $finalSize } гравців
}, а цієї колоди на стількох не вистачить. Зменште роздачу або виберіть іншу колоду в `/viajero settings`.
refusal-night-full = Усі місця ({ $maxEntrants }) зайнято. Місце звільниться, якщо хтось вийде.
refusal-night-started = Цей ігровий вечір уже почався. **Мій стіл** покаже, де ви граєте.
refusal-night-over = Цей ігровий вечір скінчився. `/onepath join` відкриє стіл.
refusal-night-too-few = Для ігрового вечора потрібно щонайменше { $minSeats ->
    [one] { $minSeats } гравець
    [few] { $minSeats } гравці
   *[many] { $minSeats } гравців
}.
refusal-night-moved-on = Ці столи вже дограли, тож нічого не змінено.
refusal-organiser-only = Це може лише організатор або хтось із дозволом **Керувати подіями** чи **Керувати повідомленнями**.
refusal-already-entered = Ви у списку. Коли вечір почнеться, я згадаю вас за вашим столом.
refusal-not-entered = Вас немає у списку. Натисніть **Долучитися**.
refusal-night-removed = Вас вилучено зі списку цього вечора.
refusal-night-too-few-checked-in = Підтвердження участі вже почалося, але підтвердили поки менше ніж { $minSeats }.
refusal-night-no-place = Ви не чекаєте на фінал. Коли в ньому роздадуть карти, місце можна звільнити через `/onepath leave`.
refusal-night-two-times = Укажіть щось одне: або **starts_in**, або **time** разом із **day** і **weekly**.
refusal-night-needs-time = Додайте ще й **time**, наприклад `20:00`.
refusal-night-clashes = До того часу відкриється реєстрація на щотижневий вечір, а в каналі може бути лише один вечір водночас. Пропустіть той тиждень або виберіть інший канал.
refusal-time-unreadable = Не можу розібрати час. Напишіть його як `20:00`, `8pm`, `8:30 PM` або `20h30`.
refusal-time-ambiguous = Це може бути і ранок, і вечір. Напишіть час як `20:00` або `08:00`.
refusal-time-passed = Сьогодні цей час уже минув у поясі сервера, який видно в `/viajero settings`.
refusal-weekly-over = Цей щотижневий вечір припинено. `/onepath night` почне новий.
refusal-too-many-weeklies = Сервер може мати { $maxWeeklies ->
    [one] { $maxWeeklies } щотижневий вечір
    [few] { $maxWeeklies } щотижневі вечори
   *[many] { $maxWeeklies } щотижневих вечорів
}. Спершу припиніть один у `/viajero settings`.

weekly-title = Щотижневий ігровий вечір
weekly-every = Щотижня: { $day }, { $time }
weekly-next = Наступний: { $when }
weekly-sign-up = { $role ->
    [none] Реєстрація відкривається тут за день.
   *[other] Реєстрація відкривається тут за день, зі згадкою { $role }.
}
weekly-how = Щоб започаткувати такий, викличте `/onepath night` із днем, часом і **weekly**.
weekly-skip = Пропустити тиждень
weekly-skip-question = **Пропустити цей вечір: { $when }?**
weekly-skip-it = Пропустити
weekly-skipped = Пропущено. Наступний: { $when }.
weekly-end = Припинити
weekly-end-question = **Припинити цей щотижневий вечір?** Відкриту реєстрацію теж буде скасовано.
weekly-end-it = Припинити
weekly-goes-on = Наступного тижня вечір відбудеться.
weekly-ending-ended = Щотижневий ігровий вечір припинено.
weekly-ending-thin = Щотижневий ігровий вечір зупинено: { $nights ->
    [one] { $nights } раз
    [few] { $nights } рази
   *[many] { $nights } разів
} поспіль бракувало гравців. `/onepath night` відновить його.
weekly-already-open = У цьому каналі вже є щотижневий вечір, тож я публікую його знову. Припиніть його або виберіть інший канал.
