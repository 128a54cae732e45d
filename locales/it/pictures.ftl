trail-picture-title = El Sendero del Norte
trail-picture-heads = Testa
trail-picture-tails = Croce
trail-picture-victory = Ce l’hai fatta
trail-picture-defeat = Fine del sentiero
trail-picture-vida = Vida
trail-picture-relics = Reliquie
trail-picture-cards = Carta { $drawn } di { $total }

card-kind-creature = Creatura
card-kind-boss = Boss
card-kind-dirge = Nenia
card-kind-bronze = Medaglia di bronzo
card-kind-silver = Medaglia d’argento
card-kind-gold = Medaglia d’oro
card-kind-abaddon = Jolly
dirge-title-resurrection = Resurrezione
dirge-title-good-fortune = Buona sorte
dirge-title-quickness = Rapidità
dirge-title-confusion = Confusione
dirge-title-destruction = Distruzione
dirge-brief-resurrection = Riprendine una
dirge-brief-good-fortune = Gioca ancora
dirge-brief-quickness = Salta turno
dirge-brief-confusion = Cambio giro
dirge-brief-destruction = Gli altri +1
table-picture-penalty-points = Punti penalità
table-picture-chancel = Il Coro degli Echi
table-picture-landing = Approdo della Sirena
table-picture-round = Round
table-picture-champions = { $champions ->
    [one] Primo posto
   *[other] Titolo condiviso
}
table-picture-night = Serata di gioco · { $players ->
    [one] { $players } persona
   *[other] { $players } persone
}
table-picture-empty-hand = Carte finite
