scores-button = Scores
scores-total = total { $total }
scores-own-cards = Tes cartes : { $sum }
scores-floor = Cela fait { $sum }, et une main ne vaut jamais moins de 0.
scores-alt = Les cartes restées dans chaque main. { $hands }
scores-next-round = Manche suivante
scores-dealing = La prochaine manche va être distribuée.
scores-waiting = Distribution imminente…
scores-begun = La manche { $round } a commencé.
scores-see-result = Voir le résultat
scores-all-moves = Tous les coups
scores-no-moves = Aucune carte n’a encore été jouée.
scores-earlier = ‹ Avant
scores-later = Après ›
scores-back = Retour
scores-standings = Classement final
scores-finale-alt = La partie, manche par manche. Les points de chaque personne, de la première place à la dernière : { $rounds }
scores-rematch = Revanche
scores-play-again = Rejouer
scores-try-solo = À ton tour, avec `/onepath solo`

result-won = { $winners ->
    [1] { $names } gagne
   *[other] { $names } se partagent la victoire
}
result-stand-in = 🤖 L’ordi qui remplace { $name }
result-hands-decide = Le temps est écoulé : les points en main décident
result-no-score = Aucune manche n’a été comptée, donc personne ne gagne
result-no-winner = Personne n’est allé au bout, donc personne ne gagne
result-void = La partie a été interrompue, donc personne ne gagne
result-humans-out = Il ne restait que des ordis : les totaux actuels décident.
result-left = { $name } a quitté la partie, qui s’est donc arrêtée plus tôt.
result-ended-early-deserted = Tout le monde était parti, donc la partie s’est arrêtée plus tôt.
result-ended-early-stopped = La partie a été arrêtée avant la fin.
result-ended-early-idle = La partie a fermé après une semaine sans coup joué.
result-ended-early-channel-gone = La partie a fermé avec son salon.
result-ended-early-endless = Une manche a dépassé { NUMBER($mostMoves, useGrouping: "always") } coups et risquait de ne jamais finir, donc la partie s’est arrêtée plus tôt.
result-ended-early-time-called = Le temps est écoulé : les totaux actuels décident.
result-out-after = hors jeu après la manche { $round }
result-reason-left = abandon, donc derrière le reste de la table
result-reason-away = absence, donc derrière le reste de la table
result-reason-removed = exclusion : un ordi a pris la suite
result-reason-never-came = forfait
result-reason-newcomer = arrivée tardive, sans manche comptée

careers-rating = cote { $rating } ({ $change })
careers-no-gain = Ta cote ne monte que si tu devances une autre personne, restes jusqu’au bout et n’exclus personne. Une seule victoire par forfait compte par jour.
careers-tally = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}, { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
careers-games = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
careers-nobody-rated = Personne n’a encore de cote ici. `/onepath join` ouvre une table.
careers-not-in-dms = Les cotes sont tenues sur les serveurs. `/onepath stats` affiche tes parties ici.
careers-what-is-rated = Sont classées les parties sur un serveur à deux personnes ou plus, selon l’ordre entre ces personnes.
careers-no-games = Aucune partie terminée ici pour l’instant. `/onepath join` ouvre une table.
careers-mean-points = Points par manche, en moyenne : **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
careers-rated = Cote : **{ $rating }** (place { $place })
careers-unrated = Pas encore de cote : il faut une partie sur un serveur contre une autre personne, jouée dès la première manche.
careers-rating-cleared = Pas de cote pour le moment : la prochaine partie classée en ouvre une nouvelle.
careers-best-human = En tête, hors ordis, dans { $wins ->
    [one] { $wins } partie classée
   *[other] { $wins } parties classées
} sur { $games }
careers-ahead-of = Devant les ordis de niveau { $level } dans { $wins ->
    [one] { $wins } partie
   *[other] { $wins } parties
} sur { $games }
