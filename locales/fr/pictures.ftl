trail-picture-title = El Sendero del Norte
trail-picture-heads = Face
trail-picture-tails = Pile
trail-picture-victory = Tu as réussi
trail-picture-defeat = Fin du sentier
trail-picture-vida = Vida
trail-picture-relics = Reliques
trail-picture-cards = Carte { $drawn } sur { $total }

card-kind-creature = Créature
card-kind-boss = Boss
card-kind-dirge = Complainte
card-kind-bronze = Médaille de bronze
card-kind-silver = Médaille d’argent
card-kind-gold = Médaille d’or
card-kind-abaddon = Joker
dirge-title-resurrection = Résurrection
dirge-title-good-fortune = Bonne fortune
dirge-title-quickness = Célérité
dirge-title-confusion = Confusion
dirge-title-destruction = Destruction
dirge-brief-resurrection = Reprends-en une
dirge-brief-good-fortune = Rejoue
dirge-brief-quickness = Tour sauté
dirge-brief-confusion = Inversion
dirge-brief-destruction = Les autres : +1
table-picture-penalty-points = Points de pénalité
table-picture-chancel = Le Chœur des Échos
table-picture-landing = Rivage des Sirènes
table-picture-round = Manche
table-picture-champions = { $champions ->
    [one] Victoire
   *[other] Titre partagé
}
table-picture-night = Soirée jeux · { $players ->
    [one] { $players } personne
   *[other] { $players } personnes
}
table-picture-empty-hand = Plus de cartes
