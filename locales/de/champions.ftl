champions-title = Ruhmeshalle
champions-none = Noch niemand. Gewinne einen Spieleabend, eine Woche auf dem Tagespfad oder eine Saison, und dein Name bleibt hier stehen.
champions-reign = Wer zuletzt gewonnen hat, trägt am Tisch { $mark }.
champions-night = Spieleabend, { $day }
champions-trail = Woche vom { $day }
champions-rating = Saison { $season }, höchste Wertung
champions-relics = Saison { $season }, beste Reise
champions-streak = Saison { $season }, längste Serie
champions-alt = Ein Pokal, ein Kompass und ein Kranz über Bannern, auf denen steht, wer zuletzt einen Spieleabend, eine Pfadwoche und eine Saison gewonnen hat.
champions-picture-night = Spieleabend
champions-picture-trail = Pfadwoche
champions-picture-season = Saison
champions-picture-vacant = Noch offen

champions-titles = **Titel:** { $titles }
champions-count-night = { $count ->
    [one] { $count } Spieleabend
   *[other] { $count } Spieleabende
}
champions-count-trail = { $count ->
    [one] { $count } Pfadwoche
   *[other] { $count } Pfadwochen
}
champions-count-season = { $count ->
    [one] { $count } Saisonrangliste
   *[other] { $count } Saisonranglisten
}
