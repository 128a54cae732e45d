### What is wrong with a deck's file. The names of columns, kinds, suits and effects stay in English, as in the file.

deck-at-row = row { $row }: { $message }
deck-at-cell = row { $row }, column { $column }: { $message }

## The whole file

deck-too-large = it is over the limit of { $kB } kB
deck-unpacks = it unpacks to far more than a deck needs: copy the cards into a new workbook
deck-not-xlsx = it is not a workbook that can be read: save it as .xlsx, with no password
deck-no-header = { $any ->
    [yes] there is no header row with the columns name, kind, suit, number and points: the first row has { $found }
   *[no] there is no header row, nor any other
}
deck-two-sheets = the sheets { $sheets } both hold cards: keep them in one sheet
deck-too-many-lines = there are over { $most } rows, empty ones included
deck-too-wide = there are over { $most } columns
deck-too-many-rows = there are { $rows } rows, and a deck has at most { $most } cards
deck-size = the deck must have { $least } to { $most } cards, not { $cards }
deck-short-suit = the deck must have at least { $least } cards of the suit { $suit }, not { $cards }

## A row

deck-open-quote = a cell opens with a quotation mark, and does not end with one
deck-second-header = this header differs from the first: keep the cards under one header
deck-columns-ignored = these columns are ignored: { $ignored }

## A column or a cell

deck-column-twice = is in the header twice, as { $headings }: keep one
deck-column-missing = is missing from the header, which has { $headings }
deck-column-unknown = may be meant as one that the header lacks ({ $meant }): give it that heading, or add that column and leave it empty
deck-garbled = is not UTF-8 text: save the file as .xlsx, or as "CSV UTF-8"
deck-missing = is missing
deck-long-name = must have at most { $most } characters
deck-no-value = is a date, a merged cell or a formula with no result ({ $found }): type a plain value in each row
deck-bad-word = must be one of { $words }, not { $found }
deck-bad-number = must be a whole number from { $least } to { $most }, not { $found }
deck-bad-id = must be 1 to { $most } of a-z, 0-9 and "-", other than draw, stop and take, not { $found }
deck-id-taken = is already that of row { $row }
deck-no-kind = is missing: it must be one of { $words }
deck-kind-needs = is missing: the kind { $kind } needs one
deck-kind-has-none = must be left empty, as the kind { $kind } has none
deck-no-points = is missing: the rulebook has no rule for the points of Lyssa’s creatures
deck-unknown-icon = { $found } is not an icon of game-icons.net, so the card gets the usual one
deck-stale-name = { $found } still translates the old name, { $ours }: change it, or leave it empty
