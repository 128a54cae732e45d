champions-title = Panthéon
champions-none = Personne pour l’instant. Remporte une soirée jeux, une semaine du sentier du jour ou une saison, et ton nom restera ici.
champions-reign = Les derniers titres donnent droit à { $mark } aux tables.
champions-night = Soirée jeux, { $day }
champions-trail = Semaine du { $day }
champions-rating = Saison { $season }, meilleure cote
champions-relics = Saison { $season }, meilleur voyage
champions-streak = Saison { $season }, plus longue série
champions-alt = Une coupe, une boussole et une couronne de laurier, au-dessus de bannières aux noms de qui a remporté la dernière soirée jeux, semaine du sentier et saison.
champions-picture-night = Soirée jeux
champions-picture-trail = Sentier
champions-picture-season = Saison
champions-picture-vacant = À gagner

champions-titles = **Titres :** { $titles }
champions-count-night = { $count ->
    [one] { $count } soirée jeux
   *[other] { $count } soirées jeux
}
champions-count-trail = { $count ->
    [one] { $count } semaine du sentier
   *[other] { $count } semaines du sentier
}
champions-count-season = { $count ->
    [one] { $count } classement de saison
   *[other] { $count } classements de saison
}
