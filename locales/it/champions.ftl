champions-title = Albo d’oro
champions-none = Ancora nessuno. Vinci una serata di gioco, una settimana del sentiero del giorno o una stagione, e il tuo nome resterà qui.
champions-reign = Chi ha vinto gli ultimi titoli porta { $mark } ai tavoli.
champions-night = Serata di gioco, { $day }
champions-trail = Settimana: { $day }
champions-rating = Stagione { $season }, miglior rating
champions-relics = Stagione { $season }, miglior viaggio
champions-streak = Stagione { $season }, serie più lunga
champions-alt = Una coppa, una bussola e una corona d’alloro, sopra stendardi con i nomi di chi ha vinto l’ultima serata di gioco, settimana del sentiero e stagione.
champions-picture-night = Serata di gioco
champions-picture-trail = Sentiero
champions-picture-season = Stagione
champions-picture-vacant = In palio

champions-titles = **Titoli:** { $titles }
champions-count-night = { $count ->
    [one] { $count } serata di gioco
   *[other] { $count } serate di gioco
}
champions-count-trail = { $count ->
    [one] { $count } settimana del sentiero
   *[other] { $count } settimane del sentiero
}
champions-count-season = { $count ->
    [one] { $count } classifica stagionale
   *[other] { $count } classifiche stagionali
}
