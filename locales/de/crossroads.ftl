crossroads-aim = **Stell dich einer der beiden Karten.** Die andere wartet. Überlebe alle { $cards }, mit möglichst vielen Relikten. Vida ist dein Leben, mit Fuerza gewinnst du Kämpfe.
crossroads-practice = Ein Spiel von Ronald Roybal in unserer Variante. Dies ist Training und zählt für keine Rangliste.
crossroads-alt = { $ways ->
    [1] Ein Weg bleibt: { $left }
   *[other] Der Pfad gabelt sich. Links: { $left }, rechts: { $right }
}
crossroads-go = Los
crossroads-no-effect = jetzt wirkungslos
crossroads-joker = ⚠️ Irgendwann musst du hindurch. Am wenigsten kostet es, solange du arm bist.
crossroads-in-full = Auf der Karte steht: { $effect }
crossroads-stakes = Fifty-fifty: +{ $prize } Relikte oder { $loss }
crossroads-show-unseen = Restkarten
crossroads-show-picture = Bild
crossroads-unseen = { $cards ->
    [one] { $cards } Karte noch verdeckt
   *[other] { $cards } Karten noch verdeckt
}

daily-title = Tagespfad, { $date }
daily-aim = Ein Spiel von Ronald Roybal in unserer Variante. Ein Versuch, dasselbe Deck für alle.
daily-boards = Tagespfad
daily-closed = Dieser Pfad ist geschlossen, die Reise zählt nicht mehr. `/sendero daily` öffnet den heutigen.
daily-finish-yesterday = Gestrigen beenden
daily-place-today = Heute: Platz **{ $place }** von { $of }
daily-place-yesterday = Gestrige Rangliste: Platz **{ $place }** von { $of }
daily-streak = { $days ->
    [one] 🔥 Serie: **{ $days } Tag**
   *[other] 🔥 Serie: **{ $days } Tage**
}
daily-streaks = { $current ->
    [one] Serie: **{ $current } Tag** · Längste: **{ $longest }**
   *[other] Serie: **{ $current } Tage** · Längste: **{ $longest }**
}
daily-too-late = Erst beendet, als der Pfad schon geschlossen war. Das zählt für keine Rangliste und keine Serie.
daily-second-try = Das war ein zweiter Versuch, er kommt auf keine Rangliste.
daily-next-opens = Nächster Pfad: { $when }
daily-next-is-open = Der nächste Pfad ist offen: `/sendero daily`.
daily-walk = Tagespfad gehen
daily-tab-today = Heute
daily-tab-yesterday = Gestern
daily-tab-streaks = Serien
daily-longest-streaks = Die längsten Serien auf dem Tagespfad
daily-other-boards = Original
daily-empty-today = Heute steht noch niemand auf der Rangliste. `/sendero daily` öffnet den Pfad.
daily-empty-yesterday = Auf der gestrigen Rangliste steht niemand. `/sendero daily` öffnet den heutigen Pfad.
daily-empty-streaks = Noch keine Serien. Spiel `/sendero daily` zu Ende, egal wie es ausgeht, und deine beginnt.
daily-fell-at = Karte { $card }
daily-days = { $days ->
    [one] **{ $days } Tag**
   *[other] **{ $days } Tage**
}
daily-note-streaks = Tage in Folge mit beendeter Reise. 🔥 heißt: läuft noch.
daily-note-week = Der tägliche Anteil am Bestmöglichen, ab Montag addiert. Wer fällt oder fehlt, bekommt für den Tag nichts.
daily-tab-week = Woche
daily-empty-week = Diese Woche hat noch niemand einen Pfad überlebt. `/sendero daily` öffnet den heutigen.
