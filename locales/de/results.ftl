scores-button = Punkte
scores-total = gesamt { $total }
scores-own-cards = Deine Karten: { $sum }
scores-floor = Das ergibt { $sum }, und keine Hand zählt unter 0.
scores-alt = Die übrigen Karten jeder Hand. { $hands }
scores-next-round = Nächste Runde
scores-dealing = Gleich wird die nächste Runde ausgeteilt.
scores-waiting = Gleich wird ausgeteilt …
scores-begun = Runde { $round } hat begonnen.
scores-see-result = Zum Ergebnis
scores-all-moves = Alle Züge
scores-no-moves = Noch wurde keine Karte gelegt.
scores-earlier = ‹ Früher
scores-later = Später ›
scores-back = Zurück
scores-standings = Endstand
scores-finale-alt = Die Partie Runde für Runde. Die Punkte aller, vom ersten bis zum letzten Platz: { $rounds }
scores-rematch = Revanche
scores-play-again = Noch mal
scores-try-solo = Spiel selbst mit `/onepath solo`

result-won = { $winners ->
    [1] { $names } gewinnt
   *[other] { $names } teilen sich den Sieg
}
result-stand-in = 🤖 Vertretung für { $name }
result-hands-decide = Abpfiff: Die Punkte auf der Hand entscheiden
result-no-score = Keine Runde wurde gewertet, also gewinnt niemand
result-no-winner = Niemand hat bis zum Schluss gespielt, also gewinnt niemand
result-void = Die Partie wurde abgebrochen, also gewinnt niemand
result-humans-out = Es waren nur noch Computer im Spiel, also entscheidet der bisherige Stand.
result-left = { $name } ist gegangen, deshalb endete die Partie vorzeitig.
result-ended-early-deserted = Alle waren gegangen, deshalb endete die Partie vorzeitig.
result-ended-early-stopped = Die Partie wurde vorzeitig beendet.
result-ended-early-idle = Die Partie wurde nach einer Woche ohne Zug geschlossen.
result-ended-early-channel-gone = Die Partie endete mit ihrem Kanal.
result-ended-early-endless = Eine Runde dauerte über { NUMBER($mostMoves, useGrouping: "always") } Züge und hätte vielleicht nie geendet, deshalb wurde die Partie abgebrochen.
result-ended-early-time-called = Abpfiff: Der bisherige Stand entscheidet.
result-out-after = raus nach Runde { $round }
result-reason-left = gegangen, daher hinter allen Gebliebenen
result-reason-away = abwesend, daher hinter allen Gebliebenen
result-reason-removed = entfernt: Ein Computer spielte weiter
result-reason-never-came = nicht erschienen
result-reason-newcomer = spät eingestiegen, ohne gewertete Runde

careers-rating = Wertung { $rating } ({ $change })
careers-no-gain = Die Wertung steigt nur, wenn du vor einem anderen Menschen landest, bis zum Ende bleibst und niemanden entfernst. Pro Tag zählt ein kampfloser Sieg.
careers-tally = { $games ->
    [one] { $games } Partie
   *[other] { $games } Partien
}, { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
careers-games = { $games ->
    [one] { $games } Partie
   *[other] { $games } Partien
}
careers-nobody-rated = Hier hat noch niemand eine Wertung. `/onepath join` eröffnet einen Tisch.
careers-not-in-dms = Wertungen gibt es nur auf Servern. `/onepath stats` zeigt deine Partien hier.
careers-what-is-rated = Gewertet werden Partien auf einem Server mit mindestens zwei Menschen, nach deren Reihenfolge untereinander.
careers-no-games = Hier gibt es noch keine beendeten Partien. `/onepath join` eröffnet einen Tisch.
careers-mean-points = Punkte pro Runde im Schnitt: **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
careers-rated = Wertung: **{ $rating }** (Platz { $place })
careers-unrated = Noch keine Wertung: Dafür braucht es eine Partie auf einem Server gegen einen anderen Menschen, von der ersten Runde an.
careers-rating-cleared = Derzeit keine Wertung: Mit der nächsten gewerteten Partie beginnt eine neue.
careers-best-human = { $games ->
    [one] Platz 1 unter den Menschen in { $wins } von { $games } gewerteten Partie
   *[other] Platz 1 unter den Menschen in { $wins } von { $games } gewerteten Partien
}
careers-ahead-of = { $games ->
    [one] Computer ({ $level }) in { $wins } von { $games } Partie geschlagen
   *[other] Computer ({ $level }) in { $wins } von { $games } Partien geschlagen
}
