### Words that are painted. Keep them short: there is no room to wrap them.

## El Sendero del Norte

trail-picture-title = El Sendero del Norte
trail-picture-heads = Heads
trail-picture-tails = Tails
trail-picture-victory = You made it
trail-picture-defeat = The trail ends
trail-picture-vida = Vida
trail-picture-relics = Relics
trail-picture-cards = Card { $drawn } of { $total }

## One Path Ends

card-kind-creature = Creature
card-kind-boss = Boss
card-kind-dirge = Dirge
card-kind-bronze = Bronze Medal
card-kind-silver = Silver Medal
card-kind-gold = Gold Medal
card-kind-abaddon = Wild card
dirge-title-resurrection = Resurrection
dirge-title-good-fortune = Good Fortune
dirge-title-quickness = Quickness
dirge-title-confusion = Confusion
dirge-title-destruction = Destruction
dirge-brief-resurrection = Take one back
dirge-brief-good-fortune = Play again
dirge-brief-quickness = Skip next
dirge-brief-confusion = Reverse
dirge-brief-destruction = Others draw
table-picture-penalty-points = Penalty Points
table-picture-chancel = The Chancel of Echoes
table-picture-landing = Siren’s Landing
table-picture-round = Round
table-picture-champions = { $champions ->
    [one] Champion
   *[other] Champions
}
table-picture-night = { $players ->
    [one] Game night · { $players } player
   *[other] Game night · { $players } players
}
table-picture-empty-hand = No cards left
