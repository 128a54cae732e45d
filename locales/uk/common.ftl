common-rules = Правила
common-leaderboard = Лідери
common-record = Запис
common-share = Поділитися
common-cancel = Скасувати
common-cancelled = Нічого не змінено.
common-previous = Назад
common-next = Далі
common-page = Сторінка { $page } з { $pages }
common-your-place = Ваше місце: **{ $place }**
common-not-placed = Вас ще немає в цій таблиці.
common-record-help = Ось уся гра, карта за картою. `viajero replay { $file }` перекаже її.
common-missing = Для цього мені потрібні дозволи в цьому каналі: { $permissions }. Попросіть модератора або зіграйте в іншому каналі чи в особистих повідомленнях зі мною.
common-too-fast = Це понад { $limit ->
    [one] { $limit } команду
    [few] { $limit } команди
   *[many] { $limit } команд
} за хвилину. Спробуйте через хвилину.
permission-ViewChannel = Переглядати канал
permission-SendMessages = Надсилати повідомлення
permission-SendMessagesInThreads = Надсилати повідомлення в гілках
permission-AttachFiles = Прикріплювати файли
permission-Connect = Підключатися
common-not-in-server = Мене немає на цьому сервері: додано лише мої команди. Адміністратор може [додати мене](<{ $link }>).
common-answer-refused = Discord відхилив мою відповідь. Якщо більше нічого не з’явиться, спробуйте ще раз.
common-file-refused = Discord відхилив файл. Можливо, сервер обмежує завантаження.
common-unknown = Я не знаю такої кнопки чи команди. Ті, що знаю, є в `/viajero help`.
common-not-saved = Вибачте, зберегти не вдалося, тож дію не зараховано. Гра ціла: спробуйте за мить.
common-sorry = Вибачте, у мене щось пішло не так. Нічого не змінено: спробуйте ще раз.
common-set-aside = Вибачте, я більше не можу прочитати цю гру. Її збережено для оператора бота, а ви можете почати нову.

help-sendero-title = ### El Sendero del Norte
    -# Виживіть наодинці на стежці з карт
help-sendero-start = вирушити або йти далі
help-sendero-daily = стежка дня, одна спроба
help-onepath-title = ### One Path Ends
    -# Позбудьтеся карт раніше за всіх
help-onepath-join = грати з друзями
help-onepath-solo = грати з комп’ютерами
help-onepath-hand = ваші карти
help-onepath-night = провести турнір
help-viajero-title = ### Viajero
help-viajero-settings = для адміністраторів сервера
help-viajero-forget = стерти ваші дані

about-sendero = **El Sendero del Norte** — гра Рональда Ройбала (Ronald Roybal). Тутешні сцени й оповіді, Роздоріжжя та стежка дня — доповнення Viajero.
about-onepath = **One Path Ends** — гра cocodragon.7916. Цю колоду відтворено за правилами, і це неофіційна фанатська робота. Домашні правила та ігрові вечори — доповнення Viajero. Guild Wars 2 належить ArenaNet і NCSOFT, які до цього не причетні.
about-icons = **Значки** створили Lorc, Delapouite та інші художники [game-icons.net](<https://game-icons.net>), ліцензія [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>). Їх перефарбовано й обведено.
about-fonts = **Шрифти:** Cinzel (Natanael Gama), Alegreya та Alegreya Sans (Juan Pablo del Peral), ліцензія SIL Open Font License 1.1.
about-licence = -# Код Viajero має ліцензію MIT. Автори ігор ліцензії не вказали. Оповіді й переклади написала мовна модель: щоб виправити текст, відредагуйте його файл у `locales/` і надішліть до проєкту. `/viajero forget` стирає все, що бот зберігає про вас.
viajero-forget-question = **Стерти все, що Viajero зберігає про вас?**
    Ви залишите свої столи та ігрові вечори, а ваші ім’я, мандрівки, серії, очки й рейтинги зникнуть з усіх серверів. Уже опубліковані результати лишаться в каналах. Скасувати це неможливо.
viajero-elsewhere = На цьому сервері ігри починають у { $channels }
viajero-ask-admin = Канал зник? Адміністратор може вибрати інший у `/viajero settings`.
viajero-change-channels = Це можна змінити в `/viajero settings`.
viajero-forget = Забути мене
viajero-forgotten = Готово. Ваші ім’я, мандрівки, серії, очки й рейтинги стерто.

refusal-game-gone = Цієї гри вже немає: завершені зберігаються { $keptDays ->
    [one] { $keptDays } день
    [few] { $keptDays } дні
   *[many] { $keptDays } днів
}. Почніть нову: `/sendero start` або `/onepath join`.
refusal-record-unfinished = Запис показує всі карти, тому він є лише в завершеної гри.
refusal-illegal-move = Зараз так ходити не можна, тож нічого не змінено.
refusal-too-many-openings = Ви досягли межі нових ігор і повідомлень за хвилину ({ $openings }). Спробуйте через хвилину.
