crossroads-aim = **Affronta una delle carte.** L’altra aspetta. Sopravvivi a tutte e { $cards }, con più Reliquie che puoi. La Vida è la tua vita, e la Fuerza vince gli scontri.
crossroads-practice = Un gioco di Ronald Roybal, nella nostra variante. È un allenamento, senza classifica.
crossroads-alt = { $ways ->
    [1] Resta una sola via: { $left }
   *[other] Il sentiero si biforca: a sinistra { $left }, a destra { $right }
}
crossroads-go = Vai
crossroads-no-effect = ora senza effetto
crossroads-joker = ⚠️ Prima o poi va affrontato. Costa meno finché hai poco.
crossroads-in-full = La carta dice: { $effect }
crossroads-stakes = 50 e 50: +{ $prize } Reliquie o { $loss }
crossroads-show-unseen = Carte rimaste
crossroads-show-picture = Immagine
crossroads-unseen = { $cards ->
    [one] { $cards } carta non ancora vista
   *[other] { $cards } carte non ancora viste
}

daily-title = Sentiero del giorno, { $date }
daily-aim = Un gioco di Ronald Roybal, nella nostra variante. Un tentativo, con lo stesso mazzo per tutti.
daily-boards = Sentiero del giorno
daily-closed = Questo sentiero è chiuso, quindi il viaggio non conta più. `/sendero daily` apre quello di oggi.
daily-finish-yesterday = Finisci quello di ieri
daily-place-today = Posto di oggi: **{ $place }** su { $of }
daily-place-yesterday = Posto nella classifica di ieri: **{ $place }** su { $of }
daily-streak = 🔥 Serie: { $days ->
    [one] **{ $days } giorno**
   *[other] **{ $days } giorni**
}
daily-streaks = Serie: { $current ->
    [one] **{ $current } giorno**
   *[other] **{ $current } giorni**
} · Record: **{ $longest }**
daily-too-late = Il viaggio è finito a sentiero già chiuso, quindi non conta per classifiche né serie.
daily-second-try = Era un secondo tentativo, quindi è fuori classifica.
daily-next-opens = Prossimo sentiero: { $when }
daily-next-is-open = Il prossimo sentiero è aperto: `/sendero daily`.
daily-walk = Fai il sentiero di oggi
daily-tab-today = Oggi
daily-tab-yesterday = Ieri
daily-tab-streaks = Serie
daily-longest-streaks = Le serie più lunghe del sentiero del giorno
daily-other-boards = Gioco originale
daily-empty-today = Ancora nessuno nella classifica di oggi. `/sendero daily` apre il sentiero.
daily-empty-yesterday = Nessuno nella classifica di ieri. `/sendero daily` apre il sentiero di oggi.
daily-empty-streaks = Ancora nessuna serie. Finisci `/sendero daily`, vinto o perso, per iniziarne una.
daily-fell-at = carta { $card }
daily-days = { $days ->
    [one] **{ $days } giorno**
   *[other] **{ $days } giorni**
}
daily-note-streaks = Giorni di fila con un viaggio finito. 🔥 indica le serie in corso.
daily-note-week = La percentuale del massimo di ogni giorno, sommata da lunedì. Una caduta o un giorno saltato non aggiungono nulla.
daily-tab-week = Settimana
daily-empty-week = Nessuno è sopravvissuto a un sentiero questa settimana. `/sendero daily` apre quello di oggi.
