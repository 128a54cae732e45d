deck-at-row = строка { $row }: { $message }
deck-at-cell = строка { $row }, столбец { $column }: { $message }

deck-too-large = файл больше допустимых { $kB } кБ
deck-unpacks = после распаковки файл намного больше, чем нужно колоде: скопируйте карты в новую книгу
deck-not-xlsx = эту книгу не удаётся прочитать: сохраните её как .xlsx, без пароля
deck-no-header = { $any ->
    [yes] нет строки заголовков со столбцами name, kind, suit, number и points: в первой строке { $found }
   *[no] нет ни строки заголовков, ни других строк
}
deck-two-sheets = карты есть на листах { $sheets }: оставьте их на одном листе
deck-too-many-lines = строк больше { $most }, считая пустые
deck-too-wide = столбцов больше { $most }
deck-too-many-rows = в файле { $rows ->
    [one] { $rows } строка
    [few] { $rows } строки
   *[many] { $rows } строк
}, а карт в колоде не больше { $most }
deck-size = карт в колоде должно быть от { $least } до { $most }, а не { $cards }
deck-short-suit = карт масти { $suit } должно быть не меньше { $least }, а их { $cards }

deck-open-quote = ячейка начинается с кавычки, но не заканчивается ею
deck-second-header = эти заголовки отличаются от первых: оставьте карты под одной строкой заголовков
deck-columns-ignored = эти столбцы не учитываются: { $ignored }

deck-column-twice = встречается в заголовках дважды, как { $headings }: оставьте один
deck-column-missing = отсутствует среди заголовков, там есть { $headings }
deck-column-unknown = возможно, это недостающий столбец ({ $meant }): назовите его так или добавьте такой столбец и оставьте пустым
deck-garbled = текст не в UTF-8: сохраните файл как .xlsx или «CSV UTF-8»
deck-missing = нет значения
deck-long-name = символов должно быть не больше { $most }
deck-no-value = здесь дата, объединённая ячейка или формула без результата ({ $found }): впишите в каждую строку обычное значение
deck-bad-word = допустимы только { $words }, а не { $found }
deck-bad-number = нужно целое число от { $least } до { $most }, а не { $found }
deck-bad-id = нужно от 1 до { $most } знаков из a-z, 0-9 и «-», кроме слов draw, stop и take, а не { $found }
deck-id-taken = такое значение уже есть в строке { $row }
deck-no-kind = нет значения: допустимы { $words }
deck-kind-needs = нет значения: для вида { $kind } оно обязательно
deck-kind-has-none = оставьте пустым: у вида { $kind } этого нет
deck-no-points = нет значения: правила не говорят, как считать очки существ Lyssa
deck-unknown-icon = значка { $found } нет на game-icons.net, поэтому у карты будет обычный
deck-stale-name = { $found } — всё ещё перевод прежнего названия, { $ours }: измените его или оставьте ячейку пустой
