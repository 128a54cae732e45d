deck-standing-ours = One Path Ends · реконструкция Viajero
deck-standing-operator = One Path Ends · от оператора бота
deck-standing-server = One Path Ends · колода сервера
deck-standing-draft = Предпросмотр · ещё не добавлена
deck-summary = **{ $cards ->
    [one] { $cards } карта
    [few] { $cards } карты
   *[many] { $cards } карт
}**, до { $seats ->
    [one] { $seats } игрока
    [few] { $seats } игроков
   *[many] { $seats } игроков
}
deck-counts = Существа { $creatures } · Боссы { $bosses } · Плачи { $dirges } · Союзники { $allies } · Abaddon { $abaddons }
deck-list = Колоды сервера ({ $count } из { $most }): { $names }
deck-how = { $isManager ->
    [yes] Чтобы добавить колоду, измените **Шаблон** и отправьте его через `/onepath deck`.
   *[no] Чтобы создать колоду, измените **Шаблон** и передайте тому, у кого есть право «Управлять сервером».
}
deck-menu-more = Другие колоды
deck-template = Шаблон
deck-template-help = Измените этот файл в любом редакторе таблиц, по строке на карту, и сохраните как .xlsx. Имя файла станет названием колоды. Затем участник с правом «Управлять сервером» отправит его как `file` в `/onepath deck`.
deck-add = Добавить
deck-replace = Заменить старую
deck-remove = Удалить
deck-back = Назад
deck-reading = Читаю колоду и играю пробные раунды…
deck-round = Раунд длится примерно:
deck-round-length = { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[many] { $players } игроков
}: { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}, или { $minutes } мин
deck-endless = Некоторые пробные раунды так и не закончились. Добавьте карты Abaddon или числа, общие для разных мастей.
deck-notes = Обратите внимание:
deck-more-remarks = И ещё { $more }.
deck-faults = В файле **{ $file }** { $faults ->
    [one] { $faults } ошибка
    [few] { $faults } ошибки
   *[many] { $faults } ошибок
}:
deck-faults-help = Ничего не изменилось. В `/onepath deck` без файла есть **Шаблон**, с которого можно начать.
deck-added = ✅ Колода добавлена. Ведущий выберет её в лобби под кнопкой **Ещё**, а в `/viajero settings` её можно сделать основной.
deck-remove-question = Удалить колоду **{ $name }** с сервера? В начатых партиях карты останутся.
deck-removed = Колода **{ $name }** удалена.
refusal-deck-needs-manager = Добавить колоду может только участник с правом **Управлять сервером**. Передайте файл ему.
refusal-deck-gone = Этой колоды больше нет. `/onepath deck` покажет остальные.
refusal-deck-not-fetched = Сейчас не удалось получить и прочитать файл. Отправьте его снова чуть позже.
refusal-five-decks = На сервере уже пять колод, больше нельзя. Удалите одну через `/onepath deck` и снова нажмите **Добавить**.
refusal-busy-making-files = Сейчас не удалось создать файл. Повторите через минуту.

print-button = Печать
print-making = Создаю файл…
print-paper-a4 = A4
print-paper-letter = US Letter
print-low-ink = Экономно
print-full-colour = В цвете
print-deck-help = Карты, правила и лист для счёта, формат { $paper }. Печатайте в масштабе 100%, с двух сторон, с переворотом по длинному краю.
print-trail-help = Одна страница { $paper } для игры с обычной колодой и несколькими монетами.
