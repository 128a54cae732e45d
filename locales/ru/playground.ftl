page-players = Игроки
page-you = вы
page-moderator = модератор
page-name = Ваше имя
page-language = Ваш язык
page-channels = Каналы
page-back = Назад в канал
page-mentioned = Вас упомянули в
page-scripted = Автоигроки
page-sign-up = Записать
page-how-many = Сколько
page-done = Готово
page-unknown-channel = неизвестно
page-add-player = Добавить игрока
page-welcome = Добро пожаловать в песочницу
page-intro = Это настоящий бот, а вместо Discord — имитация на вашем компьютере. Каждая вкладка — один игрок.
page-messages = Сообщения
page-command = Команда
page-command-prompt = Введите / для команд
page-completions = Подсказки
page-send = Отправить
page-attach = Прикрепить файл
page-clock = Перевести часы вперёд
page-apps = Приложения
page-used = использует
page-only-you = Только вы видите это сообщение
page-dismiss = Убрать сообщение
page-choose = Выберите вариант
page-close = Закрыть
page-unknown-user = неизвестный-пользователь
page-offline = Песочница не запущена. Страница оживёт, когда она заработает.
playground-replies = { $plural ->
    [one] сообщение
    [few] сообщения
   *[many] сообщений
}
playground-player = Игрок { $number }

playground-unknown-id = Здесь нет ничего с id { $id }.
playground-channel-gone = Этого канала больше нет.
playground-other-dm = Это чужие ЛС.
playground-bot-away = Бот недоступен на этом сервере.
playground-thread-locked = Ветка заблокирована.
playground-message-gone = Этого сообщения больше нет.
playground-message-changed = Сообщение только что изменилось. Попробуйте ещё раз.
playground-not-shown = Это сообщение вам не видно.
playground-not-yours = Убирать можно только сообщения, видимые только вам.
playground-no-button = В сообщении нет кнопки «{ $id }».
playground-no-menu = В сообщении нет меню «{ $id }».
playground-disabled = Элемент «{ $id }» отключён.
playground-not-offered = В меню нет такого варианта.
playground-no-command = Здесь нет команды { $name }.
playground-needs-one-of = Для { $command } нужно одно из: { $names }.
playground-not-an-option = «{ $text }» — не параметр. Пишите параметры как имя:значение.
playground-no-option = У этой команды нет параметра «{ $name }».
playground-given-twice = Параметр { $name } указан дважды.
playground-needs-option = Этой команде нужен параметр { $name }.
playground-not-one-of = Для { $name } допустимы только: { $values }.
playground-not-member = В { $name } нужен участник этого сервера.
playground-which-member = Имя { $name } носят несколько человек. Напишите одно из: { $handles }.
playground-not-whole = В { $name } нужно целое число.
playground-out-of-range = В { $name } нужно число от { $min } до { $max }.
playground-wrong-length = Символов в { $name } должно быть от { $min } до { $max }.
playground-no-response = Приложение не отвечает.
playground-failed = Ошибка взаимодействия.
playground-bad-name = Символов в имени должно быть от 1 до { $max }.
playground-too-long = Слишком длинно: предел — { $max ->
    [one] { $max } символ
    [few] { $max } символа
   *[many] { $max } символов
}.
playground-file-too-big = Файл слишком большой: предел — { $max } МБ.
playground-file-needs-command = Файл отправляется с командой. Введите /, чтобы выбрать её.
playground-unreadable = Песочница не смогла прочитать запрос. Перезагрузите страницу.
playground-broke = Сбой песочницы. { $reason }
playground-full = Игроков может быть не больше { $max }. Играйте за одного из них:
playground-no-sign-up = В этом канале нет записи на игровой вечер.
playground-too-many-scripted = Автоигроков должно быть от 1 до { $left }.
playground-all-scripted-joined = Все автоигроки уже записаны.
playground-refused = Discord отклонил бы это ({ $code }). { $reason }
playground-risky = Discord может показать это неверно: { $reason }.
playground-damaged = Сохранённые каналы повреждены, поэтому всё начато заново. Старый файл: { $path }.
playground-not-saved = Каналы не сохранены. { $reason }
