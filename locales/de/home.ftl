home-greeting = Zwei Kartenspiele zum Antippen: Geh allein einen Spukpfad, oder werde deine Karten schneller los als die anderen.
home-alt = Eine Gestalt bricht zu einem Wüstenpfad auf, daneben drei Karten aus One Path Ends
home-play = Spielen
home-title = **Viajero** · zwei Kartenspiele zum Antippen
home-go = Los
home-turn = 🔔 Du bist dran: **{ $table }**
home-run = 🥾 Deine Reise wartet bei Karte { $card }
home-night = 🏆 Dein Spieleabend in { $channel }
home-daily = Tagespfad
home-daily-hint = Ein Versuch pro Tag, allein
home-walkers = { $walkers ->
    [one] { $walkers } Person war heute unterwegs
   *[other] { $walkers } waren heute unterwegs
}
home-quick = Blitzpartie
home-quick-hint = Etwa 2 Minuten
home-continue = Fortsetzen
home-solo-waits = Deine Solopartie wartet
home-friends = **Gemeinsam spielen**
home-open-table = Tisch eröffnen
home-leaderboards = Ranglisten
home-more = Mehr
home-settings = Einstellungen

home-by-roybal = Ein Spiel von Ronald Roybal. Trainiert wird an unserem eigenen Scheideweg.
home-rulebook-run = Originalreise
home-practice = Training
home-full-game = Ganze Partie
home-stats = Statistik
home-ratings = Wertungen
home-commands = Befehle
home-about = Info
home-back = Zurück

quick-label = Unsere Kurzfassung: eine flotte Runde
quick-harder = Schwerer
