crossroads-aim = **Choisis une carte.** L’autre attend. Survis aux { $cards }, avec le plus de Reliques possible. La Vida est ta vie, et la Fuerza gagne les combats.
crossroads-practice = Un jeu de Ronald Roybal, dans notre variante. C’est un entraînement, hors classement.
crossroads-alt = { $ways ->
    [1] Il ne reste qu’un chemin : { $left }
   *[other] Le sentier bifurque : à gauche, { $left } ; à droite, { $right }
}
crossroads-go = Y aller
crossroads-no-effect = sans effet à ce stade
crossroads-joker = ⚠️ Il faudra bien y passer. Moins tu possèdes, moins il coûte.
crossroads-in-full = La carte dit : { $effect }
crossroads-stakes = Une chance sur deux : +{ $prize } Reliques ou { $loss }
crossroads-show-unseen = À venir
crossroads-show-picture = Image
crossroads-unseen = { $cards ->
    [one] { $cards } carte pas encore vue
   *[other] { $cards } cartes pas encore vues
}

daily-title = Sentier du jour, { $date }
daily-aim = Un jeu de Ronald Roybal, dans notre variante. Un essai, même paquet pour tous.
daily-boards = Sentier du jour
daily-closed = Ce sentier a fermé, donc ce voyage ne compte plus. `/sendero daily` ouvre celui d’aujourd’hui.
daily-finish-yesterday = Finir celui d’hier
daily-place-today = Place du jour : **{ $place }** sur { $of }
daily-place-yesterday = Place au classement d’hier : **{ $place }** sur { $of }
daily-streak = 🔥 Série : { $days ->
    [one] **{ $days } jour**
   *[other] **{ $days } jours**
}
daily-streaks = Série : { $current ->
    [one] **{ $current } jour**
   *[other] **{ $current } jours**
} · Record : **{ $longest }**
daily-too-late = Terminé après la fermeture du sentier, ce voyage ne compte ni au classement ni pour la série.
daily-second-try = C’était un second essai, donc hors classement.
daily-next-opens = Prochain sentier : { $when }
daily-next-is-open = Le prochain sentier est ouvert : `/sendero daily`.
daily-walk = Faire le sentier du jour
daily-tab-today = Aujourd’hui
daily-tab-yesterday = Hier
daily-tab-streaks = Séries
daily-longest-streaks = Les plus longues séries du sentier du jour
daily-other-boards = Jeu d’origine
daily-empty-today = Personne au classement du jour pour l’instant. `/sendero daily` ouvre le sentier.
daily-empty-yesterday = Personne au classement d’hier. `/sendero daily` ouvre le sentier du jour.
daily-empty-streaks = Pas encore de série. Termine `/sendero daily`, gagné ou perdu, pour en lancer une.
daily-fell-at = carte { $card }
daily-days = { $days ->
    [one] **{ $days } jour**
   *[other] **{ $days } jours**
}
daily-note-streaks = Jours d’affilée avec un voyage terminé. 🔥 signale les séries en cours.
daily-note-week = Les pourcentages du maximum de chaque jour, cumulés depuis lundi. Une chute ou un jour manqué n’ajoute rien.
daily-tab-week = Semaine
daily-empty-week = Personne n’a survécu à un sentier cette semaine. `/sendero daily` ouvre celui d’aujourd’hui.
