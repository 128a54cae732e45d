sendero-kind-rulebook = El Sendero del Norte
sendero-kind-crossroads = Le Carrefour
sendero-kind-daily = Sentier du jour
sendero-stat-vida = Vida
sendero-stat-fuerza = Fuerza
sendero-stat-relics = Reliques
sendero-change-vida = { $sign }{ $amount } Vida
sendero-change-fuerza = { $sign }{ $amount } Fuerza
sendero-change-relics = { $sign }{ $amount } { $amount ->
    [one] Relique
   *[other] Reliques
}
sendero-suit-H = Cœur : soins
sendero-suit-D = Carreau : trésors
sendero-suit-C = Trèfle : dangers
sendero-suit-S = Pique : ennemis
sendero-jokers = Jokers
sendero-move-draw = Piocher
sendero-move-walk = Avancer
sendero-move-attack = Attaquer
sendero-move-flee = Fuir
sendero-move-coin = Pile ou face
sendero-move-die = Lancer le dé
sendero-trailhead = Le Sentier du Nord
sendero-aim = Survis aux { $cards } cartes, et amasse des Reliques. La Vida est ta vie, et la Fuerza gagne les combats.
sendero-how-to-walk = **Piocher** tire une carte. **Avancer** mène au prochain choix, figure ou joker.
sendero-author = Un jeu de Ronald Roybal
sendero-on-the-way = En chemin
sendero-already-full = La Vida est déjà au maximum
sendero-no-change = Rien ne change
sendero-becomes = { $stat } à { $value }
sendero-halved = Reliques divisées par deux
sendero-enemy = PV { $hp } · Dégâts { $damage }
sendero-facing = Face à toi : **{ $enemy }**
sendero-choose-in-fight = Les deux choix mettent fin au combat.
sendero-too-weak = 🚫 **Attaquer** demande { $needed } Fuerza, et tu en as { $held }.
sendero-needs = il faut { $fuerza } Fuerza
sendero-fatal = { $move ->
    [attack] **Attaquer** serait fatal.
   *[flee] **Fuir** serait fatal.
}
sendero-chose-attack = Tu as attaqué
sendero-chose-flee = Tu as fui
sendero-stakes = Une chance sur deux : +{ $prize } Reliques ou −{ $price } Vida
sendero-bargain = Face, ou { $roll } et plus au dé, rapporte **{ $prize } Reliques**. Tout le reste coûte { $fatal ->
    [yes] ce que tu as encore, **{ $left } Vida**, ce qui serait ☠️ fatal.
   *[no] **{ $price } Vida**.
} Les chances sont égales, et impossible de refuser.
sendero-rolled = Tu as fait { $number }
sendero-won-bargain = Tu gagnes
sendero-lost-bargain = Le Diable gagne
sendero-scene-alt = Une scène du sentier dans le haut désert, dans un cadre de fer-blanc : { $scene }
sendero-ending-alt = Un graphique du voyage sur { $drawn ->
    [one] { $drawn } carte
   *[other] { $drawn } cartes
}, qui finit à { $vida } Vida et { $relics ->
    [one] { $relics } Relique
   *[other] { $relics } Reliques
}
sendero-victory = 🌄 Tu as survécu au sentier
sendero-defeat = 🕯️ Tu as péri sur le sentier
sendero-score = Score : { $relics ->
    [one] { $relics } Relique
   *[other] { $relics } Reliques
}
sendero-joker-took = { $joker } a pris { $relics ->
    [one] **{ $relics } Relique**
   *[other] **{ $relics } Reliques**
} à la carte { $card }.
sendero-hopeless = Aucun choix n’aurait pu sauver ce voyage.
sendero-new-best = ⭐ Ton record personnel !
sendero-best = Record personnel : **{ $relics }**
sendero-rank = Ta place sur ce serveur : **{ $place }** sur { $of }
sendero-play-again = Rejouer
sendero-summary-victory = 🌄 a survécu
sendero-summary-defeat = 🕯️ a péri à la carte { $card }
sendero-summary-abandoned = a fait demi-tour à la carte { $card }
sendero-one-at-atime = Tu as déjà un voyage en cours : **{ $game }**, à la carte { $drawn }. Termine-le, ou renonces-y avec `/sendero abandon`.
sendero-resume = Le reprendre
sendero-abandon = Abandonner
sendero-abandon-question = **Abandonner ton voyage ?**
    Tu en es à la carte { $drawn }, avec { $relics ->
        [one] { $relics } Relique.
       *[other] { $relics } Reliques.
    } Il n’aura pas de score, et comptera comme perdu.
sendero-abandoned = Ton voyage est abandonné. `/sendero start` en commence un autre.
sendero-already-over = Ce voyage est déjà fini, donc rien n’a été modifié.
sendero-abandon-other = Pour renoncer à ton voyage actuel, utilise `/sendero abandon`.
sendero-turned-back = Tu as fait demi-tour
sendero-no-score = Un voyage abandonné n’a pas de score.
sendero-period-all = Général
sendero-period-week = 7 derniers jours
sendero-period-today = Aujourd’hui
sendero-survivors-only = Survivants
sendero-first-run-counts = Seul ton premier voyage commencé aujourd’hui compte ici, s’il finit avant minuit, heure du serveur.
sendero-begun-today = Voyages commencés depuis minuit UTC.
sendero-your-best-runs = Tes meilleurs voyages
sendero-no-runs = Aucun voyage terminé ici pour l’instant.
sendero-no-scores-all = Aucun voyage du jeu d’origine n’est encore à ce classement.
sendero-no-scores-week = Aucun voyage du jeu d’origine terminé ces 7 derniers jours.
sendero-no-scores-today = Aucun voyage ne compte encore pour aujourd’hui.
sendero-no-survivors-all = Personne n’a encore survécu ici.
sendero-no-survivors-week = Personne n’a survécu ces 7 derniers jours.
sendero-no-survivors-today = Personne n’a encore survécu aujourd’hui.
sendero-how-to-begin = `/sendero start` commence un voyage.
sendero-relics = { $relics ->
    [one] **{ $relics } Relique**
   *[other] **{ $relics } Reliques**
}
sendero-survived = a survécu
sendero-stats-of-rulebook = Le jeu d’origine
sendero-stats-of-crossroads = Entraînement au Carrefour
sendero-stats-of-daily = Le sentier du jour
sendero-runs = Voyages : **{ $runs }**
sendero-survival-rate = Survies : **{ $survived }** ({ $percent } %)
sendero-best-and-mean = Record de Reliques : **{ $best }** · Moyenne : **{ $mean }**
sendero-deadliest = Fin la plus fréquente : **{ $card }** ({ $times } fois)

refusal-not-your-run = Ce voyage est celui de quelqu’un d’autre. `/sendero start` commence le tien.
refusal-no-run = Tu n’as pas de voyage en cours ici. `/sendero start` en commence un.
refusal-too-little-fuerza = Tu as trop peu de Fuerza pour attaquer. Tu peux encore fuir.
refusal-daily-stays = Ton seul voyage en cours est le sentier du jour, qui ne s’abandonne pas. `/sendero daily` le fait revenir.
refusal-trail-open = Un relevé montre toutes les cartes, donc celui du sentier du jour n’arrive qu’une heure après la fin de sa journée.
