page-players = Гравці
page-you = ви
page-moderator = модератор
page-name = Ваше ім’я
page-language = Ваша мова
page-channels = Канали
page-back = Назад до каналу
page-mentioned = Вас згадали в
page-scripted = Автогравці
page-sign-up = Записати
page-how-many = Скільки
page-done = Готово
page-unknown-channel = невідомо
page-add-player = Додати гравця
page-welcome = Вітаємо в пісочниці
page-intro = Це справжній бот, а замість Discord — імітація на вашому комп’ютері. Кожна вкладка — один гравець.
page-messages = Повідомлення
page-command = Команда
page-command-prompt = Введіть / для команд
page-completions = Підказки
page-send = Надіслати
page-attach = Прикріпити файл
page-clock = Перевести годинник уперед
page-apps = Застосунки
page-used = використовує
page-only-you = Це бачите лише ви
page-dismiss = Прибрати повідомлення
page-choose = Зробіть вибір
page-close = Закрити
page-unknown-user = невідомий-користувач
page-offline = Пісочницю не запущено. Сторінка оживе, щойно вона запрацює.
playground-replies = { $plural ->
    [one] повідомлення
    [few] повідомлення
   *[many] повідомлень
}
playground-player = Гравець { $number }

playground-unknown-id = Тут немає нічого з id { $id }.
playground-channel-gone = Цього каналу вже немає.
playground-other-dm = Це чужі особисті повідомлення.
playground-bot-away = Бот недоступний на цьому сервері.
playground-thread-locked = Гілку заблоковано.
playground-message-gone = Цього повідомлення вже немає.
playground-message-changed = Повідомлення щойно змінилося. Спробуйте ще раз.
playground-not-shown = Цього повідомлення вам не видно.
playground-not-yours = Прибирати можна тільки повідомлення, які бачите лише ви.
playground-no-button = У повідомленні немає кнопки «{ $id }».
playground-no-menu = У повідомленні немає меню «{ $id }».
playground-disabled = «{ $id }» вимкнено.
playground-not-offered = У меню немає такого варіанта.
playground-no-command = Тут немає команди { $name }.
playground-needs-one-of = Для { $command } потрібне одне з: { $names }.
playground-not-an-option = «{ $text }» — не параметр. Пишіть параметри як назва:значення.
playground-no-option = Ця команда не має параметра «{ $name }».
playground-given-twice = { $name } вказано двічі.
playground-needs-option = Цій команді потрібен параметр { $name }.
playground-not-one-of = Для { $name } можливі лише: { $values }.
playground-not-member = У { $name } має бути учасник цього сервера.
playground-which-member = Ім’я { $name } мають кілька людей. Напишіть одне з: { $handles }.
playground-not-whole = У { $name } має бути ціле число.
playground-out-of-range = У { $name } має бути число від { $min } до { $max }.
playground-wrong-length = Символів у { $name } має бути від { $min } до { $max }.
playground-no-response = Застосунок не відповів.
playground-failed = Помилка взаємодії.
playground-bad-name = Символів в імені має бути від 1 до { $max }.
playground-too-long = Задовго: межа — { $max ->
    [one] { $max } символ
    [few] { $max } символи
   *[many] { $max } символів
}.
playground-file-too-big = Файл завеликий: межа — { $max } МБ.
playground-file-needs-command = Файл надсилають разом із командою. Введіть /, щоб вибрати її.
playground-unreadable = Пісочниця не змогла прочитати запит. Перезавантажте сторінку.
playground-broke = Збій пісочниці. { $reason }
playground-full = Гравців може бути щонайбільше { $max }. Грайте за когось із них:
playground-no-sign-up = У цьому каналі немає реєстрації на ігровий вечір.
playground-too-many-scripted = Автогравців має бути від 1 до { $left }.
playground-all-scripted-joined = Усі автогравці вже долучилися.
playground-refused = Discord відхилив би це ({ $code }). { $reason }
playground-risky = Discord може показати це неправильно: { $reason }.
playground-damaged = Збережені канали пошкоджено, тож усе почато заново. Старий файл: { $path }.
playground-not-saved = Канали не збережено. { $reason }
