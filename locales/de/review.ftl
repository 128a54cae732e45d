review-button = Analyse
review-working = ⏳ Ich gehe die Entscheidungen durch …
refusal-review-not-ready = Die Analyse ist noch nicht fertig. Versuch es gleich noch einmal.
refusal-nothing-to-review = Eine Analyse bekommt nur, wer hier bis zum Ende gespielt hat.

review-share = { $share } % des Optimums
review-share-of = { $share } % des Optimums von { $best }
review-fell = Gefallen bei Karte { $card } von { $cards }
review-perfect = 🏆 Eine perfekte Reise: 100 % des Optimums!
review-move = { $choice ->
    [attack] der Angriff auf die Karte { $card }
    [flee] die Flucht vor der Karte { $card }
   *[none] die Wahl der Karte { $card }
}
review-turning-cost = { $unlucky ->
    [yes] Der Wendepunkt, Karte { $number }, war Pech:
   *[no] Der Wendepunkt war im Rückblick Karte { $number }:
} Hier hätte { $better } { $relics } mehr gebracht als { $played }.
review-turning-lost = { $unlucky ->
    [yes] Der Wendepunkt, Karte { $number }, war Pech:
   *[no] Der Wendepunkt war im Rückblick Karte { $number }:
} Hier kostete { $played } die Reise, und { $better } hätte sie retten können.
review-picture-title = Noch erreichbar
review-alt = Das beste noch erreichbare Ergebnis nach jeder Karte. Anfangs lag es bei { $best }.
review-title = Deine Reise im Rückblick
review-costly = **Karte { $number }** kostete { $relics }
review-lost = **Karte { $number }** kostete die Reise
review-unlucky = Pech: Es hing an verdeckten Karten.
review-waits-for = Am besten kommt die Karte { $card } erst nach der Karte { $other }.
review-legend = ❌ ist deine Wahl, ✅ die beste für jemanden, der das ganze Deck kennt.
review-sealed = Vielleicht sind andere noch unterwegs, deshalb gibt es die Analyse erst, wenn der Pfad schließt: { $when }. Dein nächster Tagespfad bietet sie an.
review-comes-later = Die Analyse kommt mit dem nächsten Tagespfad.
review-last-trail = Letzte Analyse
review-share-streak = { $days ->
    [one] 🔥 { $days } Tag
   *[other] 🔥 { $days } Tage
}

review-board-share = **{ $share } %**
review-week-title = Die Woche vom { $date }
review-week-total = { $days ->
    [one] **{ $total }** aus { $days } Tag
   *[other] **{ $total }** aus { $days } Tagen
}

review-table-title = Deine teuersten Entscheidungen
review-table-none = Nichts Auffälliges
review-table-none-why = Der Computer (Stufe „schwer“) fand keine Entscheidung, die dich klar Punkte gekostet hat.
review-table-note = Punkte im Vergleich zu den anderen, vom Computer (Stufe „schwer“) geschätzt nach dem, was du sehen konntest. Für dich gemachte Züge zählen nicht.
review-table-mark = { $points ->
    [one] **Runde { $round }** · kostete etwa **{ $points } Punkt**
   *[other] **Runde { $round }** · kostete etwa **{ $points } Punkte**
}
review-table-hand = { $cards ->
    [one] Deine Karte
   *[other] Deine { $cards } Karten
} (bei den anderen: { $rivals }):
review-table-played = ❌ Du: { $move }
review-table-better = ✅ Computer: { $move }
review-table-naming = { $card }, Farbwunsch { $suit }
review-table-take = zurücknehmen: { $card }
review-table-draw = eine Karte ziehen
review-table-stop = keine zweite Karte
