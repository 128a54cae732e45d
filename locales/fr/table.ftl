table-setting = Cinq Reliquaires s’éveillent sur le Rivage des Sirènes.
table-round = Manche { $round }
table-round-of = Manche { $round } sur { $rounds }
table-round-to = Manche { $round }, limite à { $limit }
table-turn-of = À { $name } de jouer
table-ends = fin { $time }
table-paused = ⏸️ En pause
table-any-card-opens = Toute carte peut ouvrir
table-call-card = Carte d’appel : { $card }
table-match = { $or ->
    [number] Joue **{ $suit }** ou **{ $number }**
    [dirge] Joue **{ $suit }** ou **une Complainte**
    [ally] Joue **{ $suit }** ou **un allié** (médaille)
   *[nothing] Joue **{ $suit }**
}
table-call-alt = La Carte d’appel est { $card }, et la couleur à suivre est { $suit }
table-cards = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}
table-points = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
}
table-last-card = dernière carte !
table-out = hors jeu
table-host = hôte
table-clockwise = ⬇️ Le tour descend la liste
table-anticlockwise = ⬆️ Le tour remonte la liste
table-draw-pile = Pioche { $cards }
table-next-round-joins = Pour la prochaine manche : { $names }
dirge-effect-resurrection = Tu dois reprendre une carte défaussée.
dirge-effect-good-fortune = Tu peux ajouter n’importe quelle carte.
dirge-effect-quickness = La personne suivante passe son tour.
dirge-effect-confusion = Le jeu change de sens.
dirge-effect-destruction = Les autres piochent une carte.
table-no-confusion = Sans effet à deux
table-wild = Joker : couleur au choix
table-abaddon = Va sur toute carte, et tu annonces la couleur.
table-ally = Un allié. En main à la fin de la manche, il te retire { $medal } points.
table-my-hand = Ma main
table-im-back = Me revoilà
table-resume = Reprendre
table-making-thread = Ouverture d’un fil…
table-playing-in = En cours dans { $thread }
table-arrival = { $mentions } { $table } : les cartes sont distribuées.
table-reminder = { $mention }, c’est ton tour à One Path Ends
table-paused-notice = ⏸️ Tout le monde est absent, donc cette partie de One Path Ends est en pause. Quiconque y a des cartes peut la reprendre.
table-resume-later = Tu entres à la prochaine manche. Il faut avoir des cartes pour reprendre cette partie.
table-no-table = Il n’y a pas de table dans ce salon. `/onepath join` en ouvre une.

hand-you = Toi
hand-your-turn = À toi de jouer
hand-no-match = Rien à jouer : tu pioches…
hand-playing-drawn = Carte jouable : tu la poses…
hand-only-move = Tu joues ton seul coup…
hand-holding = { $points ->
    [one] { $points } pt en main
   *[other] { $points } pts en main
}
hand-goal = 🎯 Vide ta main avant les autres. Chaque carte restante coûte ses points, et le plus petit total gagne.
hand-name-suit = Annonce une couleur
hand-question-second-card = Ajouter une carte, ou arrêter ?
hand-question-take = Quelle carte reprendre ?
hand-question-suit = Quelle couleur ensuite ?
hand-pick-to-play = Choisis une carte à jouer
hand-pick-to-take = Choisis une carte à reprendre
hand-draw = Piocher
hand-pass = Passer
hand-stop = Arrêter
hand-back = Retour
hand-hint = Conseil
hand-more = Plus
hand-refresh = Actualiser
hand-alt = { $cards ->
    [one] Ta carte, qui coûte
   *[other] Tes { $cards } cartes, chacune coûtant
} son numéro sauf indication. { $list }
hand-cost = Si la manche finissait maintenant, tes cartes coûteraient { $points ->
    [one] **{ $points } pt**.
   *[other] **{ $points } pts**.
}
hand-away = Un ordi joue pour toi.
hand-last-to-stay = Les autres ont quitté la table, et des ordis jouent leurs cartes. Termine la partie pour les devancer.
hand-plays-in = Cette table a déménagé dans { $thread }
hand-no-seat = Tu n’as plus de place à cette table. `/onepath join` en trouve une autre.
hand-left = Tu as quitté cette partie.
hand-removed = On t’a retiré ta place à cette table.
hand-out-on-points = **Tu as atteint la limite : c’est fini pour toi.** Les autres continuent.
hand-game-over = **La partie est finie.**
hand-overridden = Tu étais déjà dans cette partie : ses réglages priment sur tes nouvelles options. `/onepath leave` permet de la quitter.

log-played = { $you ->
    [yes] Tu as
   *[no] { $name } a
} joué { $card }
log-suit-is = la couleur est { $suit }
log-others-draw = les autres piochent
log-took = { $you ->
    [yes] Tu as
   *[no] { $name } a
} repris { $card }
log-drew = { $you ->
    [yes] Tu as
   *[no] { $name } a
} pioché une carte
log-drew-card = Tu as pioché { $card }
log-passed = { $you ->
    [yes] Tu n’avais
   *[no] { $name } n’avait
} rien à jouer ni à piocher
log-stopped = { $you ->
    [yes] Tu n’as
   *[no] { $name } n’a
} pas joué de seconde carte
log-skipped = { $you ->
    [yes] Tu as perdu ton tour
   *[no] { $name } a perdu son tour
}
log-went-out = { $you ->
    [yes] Tu as vidé ta main
   *[no] { $name } a vidé sa main
}
log-reversed = Le jeu a changé de sens
log-refilled = La défausse est devenue la nouvelle pioche
log-timed-out = temps écoulé
log-brief-took = { $you ->
    [yes] Tu as
   *[no] { $name } a
} pris { $card }
log-brief-drew = { $name } a pioché
log-brief-passed = { $you ->
    [yes] Tu as
   *[no] { $name } a
} passé
log-brief-skipped = { $you ->
    [yes] Tu perds ton tour
   *[no] { $name } perd son tour
}

refusal-not-your-turn = Ce n’est pas encore ton tour.
refusal-only-watching = Tu n’as pas de place à cette table de la soirée, mais tu peux suivre son plateau.
refusal-no-hints = Les conseils sont réservés aux parties qu’une seule personne a rejointes.
