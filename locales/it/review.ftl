review-button = Analisi
review-working = ⏳ Ripercorro le scelte…
refusal-review-not-ready = L’analisi non è ancora pronta. Riprova tra poco.
refusal-nothing-to-review = L’analisi è per chi ha giocato fino alla fine.

review-share = { $share }% del massimo
review-share-of = { $share }% del massimo, che era { $best }
review-fell = Fine alla carta { $card } di { $cards }
review-perfect = 🏆 Un viaggio perfetto: 100% del massimo!
review-move = { $choice ->
    [attack] attaccare { $card }
    [flee] fuggire davanti a “{ $card }”
   *[none] affrontare { $card }
}
review-turning-cost = { $unlucky ->
    [yes] La svolta, alla carta { $number }, è stata sfortuna:
   *[no] Col senno di poi, la svolta è stata la carta { $number }:
} { $better } valeva { $relics } in più che { $played }.
review-turning-lost = { $unlucky ->
    [yes] La svolta, alla carta { $number }, è stata sfortuna:
   *[no] Col senno di poi, la svolta è stata la carta { $number }:
} { $played } è costato il viaggio, e { $better } poteva salvarlo.
review-picture-title = Massimo raggiungibile
review-alt = Il miglior punteggio ancora raggiungibile dopo ogni carta. All’inizio era { $best }.
review-title = Il tuo viaggio, col senno di poi
review-costly = La **carta { $number }** è costata { $relics }
review-lost = La **carta { $number }** è costata il viaggio
review-unlucky = Sfortuna: dipendeva da carte ancora coperte.
review-waits-for = Era meglio tenere { $card } per dopo { $other }.
review-legend = ❌ è la tua scelta, e ✅ la migliore per chi conoscesse tutto il mazzo.
review-sealed = Forse c’è ancora gente su questo sentiero, quindi l’analisi si sblocca alla chiusura, { $when }. Te la proporrà il tuo prossimo sentiero del giorno.
review-comes-later = L’analisi arriva col prossimo sentiero del giorno.
review-last-trail = Analizza il precedente
review-share-streak = { $days ->
    [one] 🔥 { $days } giorno
   *[other] 🔥 { $days } giorni
}

review-board-share = **{ $share }%**
review-week-title = Settimana: { $date }
review-week-total = { $days ->
    [one] **{ $total }** in { $days } giorno
   *[other] **{ $total }** in { $days } giorni
}

review-table-title = Le tue scelte più costose
review-table-none = Niente da segnalare
review-table-none-why = Il computer difficile non ha trovato tue scelte che siano chiaramente costate punti.
review-table-note = Punti rispetto ai rivali, stimati dal computer difficile in base a ciò che potevi vedere. Le mosse fatte al posto tuo non sono giudicate.
review-table-mark = **Round { $round }** · costo di circa { $points ->
    [one] **{ $points } punto**
   *[other] **{ $points } punti**
}
review-table-hand = { $cards ->
    [one] La tua carta
   *[other] Le tue { $cards } carte
} (i rivali ne avevano { $rivals }):
review-table-played = ❌ Tu: { $move }
review-table-better = ✅ Difficile: { $move }
review-table-naming = { $card }, chiamando { $suit }
review-table-take = riprendere { $card }
review-table-draw = pescare una carta
review-table-stop = nessuna seconda carta
