table-setting = Fünf Reliquiare regen sich auf der Sirenen-Landung.
table-round = Runde { $round }
table-round-of = Runde { $round } von { $rounds }
table-round-to = Runde { $round }, raus bei { $limit }
table-turn-of = { $name } ist dran
table-ends = endet { $time }
table-paused = ⏸️ Pausiert
table-any-card-opens = Jede Karte darf eröffnen
table-call-card = Rufkarte: { $card }
table-match = { $or ->
    [number] Leg **{ $suit }** oder **{ $number }**
    [dirge] Leg **{ $suit }** oder **ein Klagelied**
    [ally] Leg **{ $suit }** oder **Verbündete** (Medaille)
   *[nothing] Leg **{ $suit }**
}
table-call-alt = Die Rufkarte ist { $card }, die verlangte Farbe ist { $suit }
table-cards = { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
}
table-points = { $points } Pkt.
table-last-card = letzte Karte!
table-out = raus
table-host = Host
table-clockwise = ⬇️ Reihenfolge: abwärts
table-anticlockwise = ⬆️ Reihenfolge: aufwärts
table-draw-pile = Stapel { $cards }
table-next-round-joins = Ab der nächsten Runde dabei: { $names }
dirge-effect-resurrection = Du musst eine Karte aus der Ablage nehmen.
dirge-effect-good-fortune = Du darfst eine beliebige zweite Karte legen.
dirge-effect-quickness = Wer nach dir kommt, setzt aus.
dirge-effect-confusion = Die Richtung wechselt.
dirge-effect-destruction = Alle anderen ziehen eine Karte.
table-no-confusion = Zu zweit wirkungslos
table-wild = Joker: Du wählst die Farbe
table-abaddon = Passt auf jede Karte, und du wählst die Farbe.
table-ally = Mit dir verbündet. Hältst du die Karte am Rundenende, zieht sie { $medal } Punkte von deiner Hand ab.
table-my-hand = Meine Hand
table-im-back = Bin zurück
table-resume = Fortsetzen
table-making-thread = Thread wird geöffnet …
table-playing-in = Gespielt wird in { $thread }
table-arrival = { $mentions } { $table }: Die Karten sind ausgeteilt.
table-reminder = { $mention }, du bist in One Path Ends dran
table-paused-notice = ⏸️ Alle sind abwesend, deshalb pausiert diese Partie One Path Ends. Wer darin Karten hält, kann sie fortsetzen.
table-resume-later = Du steigst zur nächsten Runde ein. Fortsetzen kann diese Partie nur, wer Karten hält.
table-no-table = In diesem Kanal gibt es keinen Tisch. `/onepath join` eröffnet einen.

hand-you = Du
hand-your-turn = Du bist dran
hand-no-match = Nichts passt: Du ziehst …
hand-playing-drawn = Sie passt und wird gelegt …
hand-only-move = Dein einziger Zug wird gespielt …
hand-holding = Hand: { $points } Pkt.
hand-goal = 🎯 Leere deine Hand vor den anderen. Jede übrige Karte kostet ihre Punkte, die wenigsten Punkte gewinnen.
hand-name-suit = Wähle eine Farbe
hand-question-second-card = Noch eine Karte legen oder aufhören?
hand-question-take = Welche Karte nimmst du aus der Ablage?
hand-question-suit = Welche Farbe soll folgen?
hand-pick-to-play = Karte zum Legen wählen
hand-pick-to-take = Karte zum Zurücknehmen wählen
hand-draw = Ziehen
hand-pass = Passen
hand-stop = Aufhören
hand-back = Zurück
hand-hint = Tipp
hand-more = Mehr
hand-refresh = Neu laden
hand-alt = { $cards ->
    [one] Deine { $cards } Karte. Ohne Vermerk kostet sie ihre Zahl. { $list }
   *[other] Deine { $cards } Karten. Ohne Vermerk kostet jede ihre Zahl. { $list }
}
hand-cost = { $points ->
    [one] Wäre die Runde jetzt vorbei, würden deine Karten **{ $points } Punkt** kosten.
   *[other] Wäre die Runde jetzt vorbei, würden deine Karten **{ $points } Punkte** kosten.
}
hand-away = Ein Computer spielt für dich.
hand-last-to-stay = Die anderen sind gegangen, Computer spielen ihre Karten. Spiel zu Ende, um vor ihnen zu landen.
hand-plays-in = Dieser Tisch ist umgezogen: { $thread }
hand-no-seat = Du sitzt nicht mehr an diesem Tisch. `/onepath join` sucht einen anderen.
hand-left = Du hast diese Partie verlassen.
hand-removed = Du wurdest von diesem Tisch entfernt.
hand-out-on-points = **Du hast das Limit erreicht und bist raus.** Die anderen spielen weiter.
hand-game-over = **Die Partie ist vorbei.**
hand-overridden = Du warst schon in dieser Partie, deshalb gelten ihre Einstellungen statt deiner neuen Optionen. Mit `/onepath leave` gibst du sie auf.

log-played = { $you ->
    [yes] Du legst: { $card }
   *[no] { $name } legt: { $card }
}
log-suit-is = die Farbe ist { $suit }
log-others-draw = alle anderen ziehen
log-took = { $you ->
    [yes] Du nimmst zurück: { $card }
   *[no] { $name } nimmt zurück: { $card }
}
log-drew = { $you ->
    [yes] Du ziehst eine Karte
   *[no] { $name } zieht eine Karte
}
log-drew-card = Du ziehst: { $card }
log-passed = { $you ->
    [yes] Du kannst weder legen noch ziehen
   *[no] { $name } kann weder legen noch ziehen
}
log-stopped = { $you ->
    [yes] Du legst keine zweite Karte
   *[no] { $name } legt keine zweite Karte
}
log-skipped = { $you ->
    [yes] Du setzt aus
   *[no] { $name } setzt aus
}
log-went-out = { $you ->
    [yes] Du bist fertig
   *[no] { $name } ist fertig
}
log-reversed = Die Richtung wechselt
log-refilled = Die Ablage wird zum neuen Nachziehstapel
log-timed-out = Zeit abgelaufen
log-brief-took = { $you ->
    [yes] Du nimmst: { $card }
   *[no] { $name } nimmt: { $card }
}
log-brief-drew = { $name } zieht
log-brief-passed = { $you ->
    [yes] Du passt
   *[no] { $name } passt
}
log-brief-skipped = { $you ->
    [yes] Du setzt aus
   *[no] { $name } setzt aus
}

refusal-not-your-turn = Du bist noch nicht dran.
refusal-only-watching = Du sitzt nicht an diesem Tisch des Spieleabends, kannst aber zusehen.
refusal-no-hints = Tipps gibt es nur in Partien, denen ein einziger Mensch beigetreten ist.
