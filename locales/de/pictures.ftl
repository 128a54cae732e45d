trail-picture-title = El Sendero del Norte
trail-picture-heads = Kopf
trail-picture-tails = Zahl
trail-picture-victory = Geschafft
trail-picture-defeat = Der Pfad endet
trail-picture-vida = Vida
trail-picture-relics = Relikte
trail-picture-cards = Karte { $drawn } von { $total }

card-kind-creature = Kreatur
card-kind-boss = Boss
card-kind-dirge = Klagelied
card-kind-bronze = Bronzemedaille
card-kind-silver = Silbermedaille
card-kind-gold = Goldmedaille
card-kind-abaddon = Joker
dirge-title-resurrection = Auferstehung
dirge-title-good-fortune = Glück
dirge-title-quickness = Schnelligkeit
dirge-title-confusion = Verwirrung
dirge-title-destruction = Zerstörung
dirge-brief-resurrection = Eine zurück
dirge-brief-good-fortune = Noch eine
dirge-brief-quickness = Aussetzen
dirge-brief-confusion = Umkehr
dirge-brief-destruction = Andere ziehen
table-picture-penalty-points = Strafpunkte
table-picture-chancel = Die Kanzel der Echos
table-picture-landing = Sirenen-Landung
table-picture-round = Runde
table-picture-champions = { $champions ->
    [one] Champion
   *[other] Champions
}
table-picture-night = { $players ->
    [one] Spieleabend · { $players } Person
   *[other] Spieleabend · { $players } Personen
}
table-picture-empty-hand = Keine Karten mehr
