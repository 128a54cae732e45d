deck-at-row = рядок { $row }: { $message }
deck-at-cell = рядок { $row }, стовпець { $column }: { $message }

deck-too-large = файл перевищує межу в { $kB } кБ
deck-unpacks = розпакований файл значно більший, ніж треба колоді: скопіюйте карти в нову книгу
deck-not-xlsx = цю книгу не вдається прочитати: збережіть її як .xlsx, без пароля
deck-no-header = { $any ->
    [yes] немає рядка заголовків зі стовпцями name, kind, suit, number і points: у першому рядку { $found }
   *[no] немає ні рядка заголовків, ні жодного іншого
}
deck-two-sheets = карти є на аркушах { $sheets }: лишіть їх на одному
deck-too-many-lines = рядків понад { $most }, разом із порожніми
deck-too-wide = стовпців понад { $most }
deck-too-many-rows = у файлі { $rows ->
    [one] { $rows } рядок
    [few] { $rows } рядки
   *[many] { $rows } рядків
}, а карт у колоді щонайбільше { $most }
deck-size = карт у колоді має бути від { $least } до { $most }, а не { $cards }
deck-short-suit = карт масті { $suit } має бути щонайменше { $least }, а не { $cards }

deck-open-quote = клітинка починається з лапок, але не закінчується ними
deck-second-header = ці заголовки відрізняються від перших: тримайте карти під одним рядком заголовків
deck-columns-ignored = ці стовпці не враховано: { $ignored }

deck-column-twice = є в заголовках двічі, як { $headings }: лишіть один
deck-column-missing = його немає серед заголовків, там є { $headings }
deck-column-unknown = можливо, це стовпець, якого бракує ({ $meant }): назвіть його так або додайте такий стовпець і лишіть порожнім
deck-garbled = текст не в UTF-8: збережіть файл як .xlsx або «CSV UTF-8»
deck-missing = немає значення
deck-long-name = символів має бути щонайбільше { $most }
deck-no-value = тут дата, об’єднана клітинка або формула без результату ({ $found }): впишіть у кожен рядок звичайне значення
deck-bad-word = можливі лише { $words }, а не { $found }
deck-bad-number = потрібне ціле число від { $least } до { $most }, а не { $found }
deck-bad-id = потрібно від 1 до { $most } знаків з a-z, 0-9 і «-», крім слів draw, stop і take, а не { $found }
deck-id-taken = таке значення вже є в рядку { $row }
deck-no-kind = немає значення: можливі { $words }
deck-kind-needs = немає значення: для виду { $kind } воно обов’язкове
deck-kind-has-none = лишіть порожнім: вид { $kind } такого не має
deck-no-points = немає значення: правила не кажуть, як рахувати очки істот Lyssa
deck-unknown-icon = значка { $found } немає на game-icons.net, тож карта матиме звичайний
deck-stale-name = { $found } — досі переклад старої назви, { $ours }: змініть його або лишіть клітинку порожньою
