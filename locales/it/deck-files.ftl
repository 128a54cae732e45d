deck-at-row = riga { $row }: { $message }
deck-at-cell = riga { $row }, colonna { $column }: { $message }

deck-too-large = supera il limite di { $kB } kB
deck-unpacks = decompresso è molto più grande di quanto serva a un mazzo: copia le carte in una nuova cartella di lavoro
deck-not-xlsx = non è una cartella di lavoro leggibile: salvala come .xlsx, senza password
deck-no-header = { $any ->
    [yes] manca una riga di intestazione con le colonne name, kind, suit, number e points: la prima riga contiene { $found }
   *[no] non c’è una riga di intestazione, né alcun’altra
}
deck-two-sheets = i fogli { $sheets } contengono entrambi carte: tienile in un solo foglio
deck-too-many-lines = ci sono più di { $most } righe, comprese le vuote
deck-too-wide = ci sono più di { $most } colonne
deck-too-many-rows = ci sono { $rows } righe, e un mazzo ha al massimo { $most } carte
deck-size = il mazzo deve avere da { $least } a { $most } carte, non { $cards }
deck-short-suit = il mazzo deve avere almeno { $least } carte del seme { $suit }, non { $cards }

deck-open-quote = una cella apre le virgolette e non le chiude
deck-second-header = questa intestazione è diversa dalla prima: tieni le carte sotto una sola
deck-columns-ignored = queste colonne vengono ignorate: { $ignored }

deck-column-twice = compare due volte nell’intestazione, come { $headings }: tienine una
deck-column-missing = manca nell’intestazione, che contiene { $headings }
deck-column-unknown = forse sta per una che manca nell’intestazione ({ $meant }): dalle quel titolo, o aggiungi quella colonna e lasciala vuota
deck-garbled = non è testo UTF-8: salva il file come .xlsx o come "CSV UTF-8"
deck-missing = manca
deck-long-name = deve avere al massimo { $most } caratteri
deck-no-value = è una data, una cella unita o una formula senza risultato ({ $found }): scrivi un valore semplice in ogni riga
deck-bad-word = deve essere uno tra { $words }, non { $found }
deck-bad-number = deve essere un numero intero da { $least } a { $most }, non { $found }
deck-bad-id = deve avere da 1 a { $most } caratteri tra a-z, 0-9 e "-", esclusi draw, stop e take, non { $found }
deck-id-taken = è già quello della riga { $row }
deck-no-kind = manca: deve essere uno tra { $words }
deck-kind-needs = manca: il tipo { $kind } lo richiede
deck-kind-has-none = deve restare vuota, perché il tipo { $kind } non lo prevede
deck-no-points = manca: il regolamento non ha una regola per i punti delle creature di Lyssa
deck-unknown-icon = { $found } non è un’icona di game-icons.net, quindi la carta riceve la solita
deck-stale-name = { $found } traduce ancora il vecchio nome, { $ours }: cambialo, o lascia la cella vuota
