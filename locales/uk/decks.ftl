deck-standing-ours = One Path Ends · реконструкція Viajero
deck-standing-operator = One Path Ends · від оператора бота
deck-standing-server = One Path Ends · колода сервера
deck-standing-draft = Попередній перегляд · ще не додано
deck-summary = **{ $cards ->
    [one] { $cards } карта
    [few] { $cards } карти
   *[many] { $cards } карт
}**, до { $seats ->
    [one] { $seats } гравця
    [few] { $seats } гравців
   *[many] { $seats } гравців
}
deck-counts = Істоти { $creatures } · Боси { $bosses } · Плачі { $dirges } · Союзники { $allies } · Abaddon { $abaddons }
deck-list = Колоди сервера ({ $count } з { $most }): { $names }
deck-how = { $isManager ->
    [yes] Щоб додати колоду, відредагуйте **Шаблон** і надішліть його через `/onepath deck`.
   *[no] Щоб створити колоду, відредагуйте **Шаблон** і передайте комусь із дозволом «Керувати сервером».
}
deck-menu-more = Інші колоди
deck-template = Шаблон
deck-template-help = Відредагуйте це в будь-якому редакторі таблиць, по рядку на карту, і збережіть як .xlsx. Назва файлу стане назвою колоди. Потім хтось із дозволом «Керувати сервером» надішле його як `file` у `/onepath deck`.
deck-add = Додати
deck-replace = Замінити стару
deck-remove = Видалити
deck-back = Назад
deck-reading = Читаю колоду і граю пробні раунди…
deck-round = Раунд триває приблизно:
deck-round-length = { $players ->
    [one] { $players } гравець
    [few] { $players } гравці
   *[many] { $players } гравців
}: { $moves ->
    [one] { $moves } хід
    [few] { $moves } ходи
   *[many] { $moves } ходів
}, або { $minutes } хв
deck-endless = Деякі пробні раунди так і не скінчилися. Додайте карт Abaddon або чисел, спільних для різних мастей.
deck-notes = Варто глянути:
deck-more-remarks = І ще { $more }.
deck-faults = У файлі **{ $file }** { $faults ->
    [one] { $faults } помилка
    [few] { $faults } помилки
   *[many] { $faults } помилок
}:
deck-faults-help = Нічого не змінено. У `/onepath deck` без файлу є **Шаблон**, з якого можна почати.
deck-added = ✅ Додано. Ведучий вибере її в лобі під кнопкою **Ще**, а в `/viajero settings` її можна зробити типовою.
deck-remove-question = Видалити колоду **{ $name }** із сервера? Розпочаті партії збережуть свої карти.
deck-removed = Колоду **{ $name }** видалено.
refusal-deck-needs-manager = Додати колоду може лише хтось із дозволом **Керувати сервером**, тож передайте файл такій людині.
refusal-deck-gone = Цієї колоди вже немає. `/onepath deck` покаже наявні.
refusal-deck-not-fetched = Зараз не вдалося отримати й прочитати файл. Надішліть його ще раз за мить.
refusal-five-decks = На сервері вже п’ять колод, більше не можна. Видаліть одну через `/onepath deck` і знову натисніть **Додати**.
refusal-busy-making-files = Зараз не вдалося створити файл. Спробуйте через хвилину.

print-button = Друк
print-making = Створюю файл…
print-paper-a4 = A4
print-paper-letter = US Letter
print-low-ink = Ощадливо
print-full-colour = У кольорі
print-deck-help = Карти, правила й аркуш для рахунку, формат { $paper }. Друкуйте в масштабі 100%, з обох боків, перевертаючи по довгому краю.
print-trail-help = Одна сторінка { $paper } для гри зі звичайною колодою та кількома монетами.
