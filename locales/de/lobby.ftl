lobby-pitch = Leg dieselbe Farbe oder Zahl und leere deine Hand. Übrige Karten kosten Punkte, die niedrigste Summe gewinnt.
lobby-rounds = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}
lobby-limit = Raus bei { $limit } Punkten
lobby-takes-minutes = { $toLimit ->
    [yes] { $minutes ->
        [one] Etwa { $minutes } Minute für ca. { $rounds } Runden
       *[other] Etwa { $minutes } Minuten für ca. { $rounds } Runden
    }
   *[no] { $minutes ->
        [one] Etwa { $minutes } Minute
       *[other] Etwa { $minutes } Minuten
    }
}
lobby-takes-days = { $rounds ->
    [1] Einige Tage für die Runde
   *[other] Einige Tage für jede der { $rounds } Runden
}
lobby-seats = Plätze: { $taken } von { $seats }
lobby-host = Host
lobby-needs-players = Andere tippen auf „Mitspielen“, oder du holst einen Computer dazu.
lobby-needs-computer = Hol einen Computer dazu, gegen den du spielst.
lobby-host-starts = Der Host tippt auf „Start“. Ab { $time } dürfen das alle am Tisch.
lobby-you-start = Startklar. Mit nur einem Menschen gibt es kein Zeitlimit.
lobby-join = Mitspielen
lobby-leave = Verlassen
lobby-start = Start
lobby-add-normal = + Computer
lobby-add-easy = + Leicht
lobby-add-hard = + Schwer
lobby-remove-computer = − Computer
lobby-settings = Einstellungen
lobby-settings-help = Jede Auswahl erscheint sofort in der Lobby.
lobby-settings-for-host = Nur der Host kann Länge, Tempo und Regeln ändern.
lobby-length = Länge
lobby-pace = Tempo
lobby-too-few-cards = Dann reichen die Karten nur für { $most } Personen, am Tisch sitzen aber { $seated }. Teile weniger Karten aus oder mach einen Platz frei.
lobby-closed = Diese Lobby von One Path Ends ist geschlossen. `/onepath join` eröffnet eine neue.

waiting-start = **Du hast einen Platz.** Deine Karten erscheinen hier, sobald die Partie beginnt.
waiting-next-round = **Du hast einen Platz.** Du steigst zur nächsten Runde ein, mit der höchsten Summe, die noch im Spiel ist.
waiting-needs-rival = Warte auf andere oder tippe in der Lobby auf **+ Computer**.
waiting-paused = Die Partie pausiert, bis jemand vom Tisch zurückkommt.
waiting-overridden = Die Lobby war schon offen, deshalb gelten ihre Einstellungen statt deiner Optionen.
waiting-refresh = Neu laden

presence-away = abwesend
presence-left = gegangen
presence-removed = entfernt
seats-former-player = Ehemaliges Mitglied
seats-lock = Tisch sperren
seats-unlock = Tisch entsperren
seats-left-lobby = Du hast deinen Platz freigegeben.
seats-leave-question = **Diese Partie verlassen?**
seats-table = { $name }, in { $channel }
seats-solo-game = Deine Solopartie, in { $channel }
seats-leave-cost = Ein Computer übernimmt deinen Platz, du landest hinter allen, die bleiben, und kannst nicht zurück.
seats-leave-ends-game = Sie endet dann und zählt als Niederlage.
seats-leave-game = Partie verlassen
seats-remove-question = **{ $name } entfernen?**
    Die Person kann nicht an diesen Tisch zurück.
seats-remove-player = Entfernen
seats-left-game = Du hast die Partie verlassen.
seats-removed = { $name } wurde vom Tisch entfernt.
seats-removal-cost = Damit niemand von einem Rauswurf profitiert, bringt dir diese Partie dann weder einen Sieg noch eine höhere Wertung.
seats-end-question = **Diesen Tisch für alle schließen?**
    Am Tisch: { $names }.
seats-end-counts-as-leaving = Für dich zählt das als Verlassen: Du landest hinter allen, die bleiben, ohne Sieg und ohne Wertungsgewinn.
seats-end-table = Tisch schließen
seats-ended = Der Tisch ist geschlossen.

refusal-rounds-and-limit = Eine Partie endet nach einer Zahl von Runden (`rounds`) oder bei einem Punktelimit (`limit`). Gib nur eins davon an.
refusal-not-seated = Du sitzt nicht an diesem Tisch. `/onepath join` sucht dir einen Platz.
refusal-no-table-here = Du sitzt in diesem Kanal an keinem Tisch. Mit `/onepath join` nimmst du Platz.
refusal-table-over = Dieser Tisch ist geschlossen. `/onepath join` eröffnet einen neuen.
refusal-table-full = An diesem Tisch sind alle Plätze besetzt. `/onepath join` eröffnet einen neuen.
refusal-table-locked = Dieser Tisch ist für späte Einstiege gesperrt. `/onepath join` eröffnet einen neuen.
refusal-last-round = Das ist die letzte Runde, es wird nicht mehr ausgeteilt. `/onepath join` eröffnet einen neuen Tisch.
refusal-had-a-seat = Du hattest in dieser Partie schon einen Platz. `/onepath join` eröffnet einen neuen Tisch.
refusal-was-removed = Du wurdest von diesem Tisch entfernt und kannst nicht zurück. `/onepath join` sucht einen anderen.
refusal-seated-elsewhere = Du sitzt in diesem Kanal schon an einem anderen Tisch. Spiel dort zu Ende oder nutze `/onepath leave`.
refusal-too-many-seats = Du sitzt schon an { $tablesPerPlayer } Tischen, mehr geht nicht. Spiel erst an einem zu Ende oder verlasse ihn.
refusal-too-many-tables = Dieser Kanal hat { $tablesPerChannel } Tische, mehr geht nicht. Versuch es in einem Thread oder einem anderen Kanal.
refusal-already-started = Diese Partie läuft schon. `/onepath hand` zeigt deine Karten, `/onepath leave` gibt deinen Platz frei.
refusal-too-few-players = Für eine Partie braucht es { $minSeats } am Tisch. Warte auf andere oder tippe auf **+ Computer**.
refusal-host-starts = Der Host (👑) oder die Moderation startet die Partie. Nach zwei Minuten Lobby dürfen das alle am Tisch.
refusal-host-only = Das darf nur der Host, erkennbar an 👑.
refusal-host-or-moderator = Das darf nur der Host (👑) oder jemand mit „Nachrichten verwalten“.
refusal-slow-in-private-thread = Ein langsamer Tisch braucht meine Erinnerungen, aber in diesem privaten Thread kann ich nicht schreiben. @erwähne mich hier, um mich hereinzuholen, und versuch es erneut.
refusal-no-computer = In dieser Lobby sitzt kein Computer, den du entfernen könntest.
refusal-player-not-seated = Diese Person sitzt in diesem Kanal an keinem Tisch.
refusal-name-a-player = Du sitzt in diesem Kanal an keinem Tisch. Um einen fremden zu schließen, gib jemanden von dort als `player` an.
