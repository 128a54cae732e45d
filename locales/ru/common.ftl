common-rules = Правила
common-leaderboard = Лидеры
common-record = Запись
common-share = Поделиться
common-cancel = Отмена
common-cancelled = Ничего не изменилось.
common-previous = Назад
common-next = Далее
common-page = Страница { $page } из { $pages }
common-your-place = Ваше место: **{ $place }**
common-not-placed = Вас пока нет в этой таблице.
common-record-help = Вот вся игра, карта за картой. `viajero replay { $file }` перескажет её.
common-missing = Для этого мне нужны права в этом канале: { $permissions }. Попросите модератора или сыграйте в другом канале либо в ЛС со мной.
common-too-fast = Больше { $limit ->
    [one] { $limit } команды
    [few] { $limit } команд
   *[many] { $limit } команд
} в минуту нельзя. Повторите через минуту.
permission-ViewChannel = Просмотр канала
permission-SendMessages = Отправлять сообщения
permission-SendMessagesInThreads = Отправлять сообщения в ветках
permission-AttachFiles = Прикреплять файлы
permission-Connect = Подключаться
common-not-in-server = Меня нет на этом сервере: добавлены только мои команды. Администратор может [добавить меня](<{ $link }>).
common-answer-refused = Discord отклонил мой ответ. Если больше ничего не появится, попробуйте ещё раз.
common-file-refused = Discord отклонил файл. Возможно, на сервере ограничена загрузка.
common-unknown = Я не знаю такой кнопки или команды. Список есть в `/viajero help`.
common-not-saved = Извините, сохранить не удалось, и действие не засчитано. Игра цела: повторите чуть позже.
common-sorry = Извините, у меня что-то пошло не так. Ничего не изменилось: попробуйте ещё раз.
common-set-aside = Извините, я больше не могу прочитать эту игру. Она сохранена для оператора бота, а вы можете начать новую.

help-sendero-title = ### El Sendero del Norte
    -# Выживите в одиночку на тропе из карт
help-sendero-start = выйти в путь или продолжить
help-sendero-daily = тропа дня, одна попытка
help-onepath-title = ### One Path Ends
    -# Сбросьте карты раньше всех
help-onepath-join = играть с друзьями
help-onepath-solo = играть с компьютерами
help-onepath-hand = ваши карты
help-onepath-night = провести турнир
help-viajero-title = ### Viajero
help-viajero-settings = для администраторов сервера
help-viajero-forget = стереть ваши данные

about-sendero = **El Sendero del Norte** — игра Рональда Ройбала (Ronald Roybal). Здешние сцены и истории, Распутье и тропа дня — дополнения Viajero.
about-onepath = **One Path Ends** — игра cocodragon.7916. Эта колода восстановлена по правилам и является неофициальной фанатской работой. Домашние правила и игровые вечера — дополнения Viajero. Guild Wars 2 принадлежит ArenaNet и NCSOFT, которые к этому не причастны.
about-icons = **Значки** нарисовали Lorc, Delapouite и другие художники [game-icons.net](<https://game-icons.net>), лицензия [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>). Мы их перекрасили и обвели.
about-fonts = **Шрифты:** Cinzel (Natanael Gama), Alegreya и Alegreya Sans (Juan Pablo del Peral), лицензия SIL Open Font License 1.1.
about-licence = -# Код Viajero распространяется по лицензии MIT. Авторы игр лицензию не указали. Истории и переводы написаны языковой моделью: чтобы исправить текст, измените его файл в `locales/` и отправьте в проект. `/viajero forget` стирает всё, что бот хранит о вас.
viajero-forget-question = **Стереть всё, что Viajero хранит о вас?**
    Вы покинете свои столы и игровые вечера, а ваши имя, походы, серии, очки и рейтинги исчезнут со всех серверов. Уже опубликованные результаты останутся в каналах. Отменить это нельзя.
viajero-elsewhere = На этом сервере игры начинают в { $channels }
viajero-ask-admin = Канала больше нет? Администратор может выбрать другой в `/viajero settings`.
viajero-change-channels = Это можно изменить в `/viajero settings`.
viajero-forget = Забыть меня
viajero-forgotten = Готово. Ваши имя, походы, серии, очки и рейтинги стёрты.

refusal-game-gone = Этой игры больше нет: законченные хранятся { $keptDays ->
    [one] { $keptDays } день
    [few] { $keptDays } дня
   *[many] { $keptDays } дней
}. Начните новую: `/sendero start` или `/onepath join`.
refusal-record-unfinished = В записи видны все карты, поэтому она есть только у законченной игры.
refusal-illegal-move = Сейчас так ходить нельзя, поэтому ничего не изменилось.
refusal-too-many-openings = Вы достигли предела новых игр и сообщений в минуту ({ $openings }). Повторите через минуту.
