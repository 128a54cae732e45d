deck-at-row = wiersz { $row }: { $message }
deck-at-cell = wiersz { $row }, kolumna { $column }: { $message }

deck-too-large = plik przekracza limit { $kB } kB
deck-unpacks = po rozpakowaniu plik jest o wiele za duży jak na talię: skopiuj karty do nowego skoroszytu
deck-not-xlsx = tego skoroszytu nie da się odczytać: zapisz go jako .xlsx, bez hasła
deck-no-header = { $any ->
    [yes] brak nagłówka z kolumnami name, kind, suit, number i points: pierwszy wiersz zawiera { $found }
   *[no] brak nagłówka i jakichkolwiek wierszy
}
deck-two-sheets = arkusze { $sheets } zawierają karty: trzymaj je w jednym arkuszu
deck-too-many-lines = liczba wierszy, razem z pustymi, przekracza { $most }
deck-too-wide = liczba kolumn przekracza { $most }
deck-too-many-rows = liczba wierszy to { $rows }, a limit kart w talii to { $most }
deck-size = talia musi mieć od { $least } do { $most } kart, a ma { $cards }
deck-short-suit = liczba kart w kolorze { $suit } musi wynosić co najmniej { $least }, a wynosi { $cards }

deck-open-quote = komórka zaczyna się cudzysłowem, ale się nim nie kończy
deck-second-header = ten nagłówek różni się od pierwszego: trzymaj karty pod jednym nagłówkiem
deck-columns-ignored = te kolumny są pomijane: { $ignored }

deck-column-twice = występuje w nagłówku dwa razy, jako { $headings }: zostaw jedną
deck-column-missing = brak jej w nagłówku, który zawiera { $headings }
deck-column-unknown = może to jedna z brakujących ({ $meant }): nadaj jej tę nazwę albo dodaj tamtą kolumnę i zostaw ją pustą
deck-garbled = to nie tekst UTF-8: zapisz plik jako .xlsx lub „CSV UTF-8”
deck-missing = brak wartości
deck-long-name = przekracza limit znaków ({ $most })
deck-no-value = to data, scalona komórka lub formuła bez wyniku ({ $found }): wpisz w każdym wierszu zwykłą wartość
deck-bad-word = dozwolone wartości to { $words }, a nie { $found }
deck-bad-number = wymagana liczba całkowita od { $least } do { $most }, a nie { $found }
deck-bad-id = wymagane od 1 do { $most } znaków spośród a-z, 0-9 i „-”, poza draw, stop i take, a nie { $found }
deck-id-taken = ta wartość jest już w wierszu { $row }
deck-no-kind = brak wartości: dozwolone są { $words }
deck-kind-needs = brak wartości: rodzaj { $kind } jej wymaga
deck-kind-has-none = musi zostać pusta, bo rodzaj { $kind } nie ma tej wartości
deck-no-points = brak wartości: oryginalne zasady nie określają punktów stworów w kolorze Lyssa
deck-unknown-icon = { $found } nie jest ikoną z game-icons.net, więc karta dostanie zwykłą
deck-stale-name = { $found } to wciąż tłumaczenie starej nazwy, { $ours }: zmień je lub zostaw puste
