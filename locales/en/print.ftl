### Printed sheets. Each line of a long text is a paragraph, or a heading if it begins with "# ".

print-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
print-rules = Be the first to play all your cards. Those that you still hold when someone’s hand is empty cost you Penalty Points.
    For { $least } to { $most } players. Print at 100%, on both sides, turning on the long edge, and cut between the marks.
    # Dealing
    Shuffle, and deal { $cards } cards each. The rest are the Draw Pile. The player on the dealer’s left opens with any card, and play goes clockwise. The deal moves left each round.
    # Your turn
    Cover the Call Card, which is the top discard, with a card of its suit or its number. Dirges and allies have no number, so they match by suit alone. An Abaddon goes on any card, and you name the suit that must follow it.
    If you can play, you must. If you cannot, draw one card, and your turn ends. When the Draw Pile runs out, keep the Call Card and turn the other discards over, unshuffled.
    # Dirges
print-scoring = # Scoring
    A round ends as soon as someone plays their last card. If it is a Dirge of Destruction, the others still draw.
    Add up the cards that you hold. Each costs the points in the middle of its foot. With none there, it costs its number, a Dirge costs nothing, and an ally’s medal takes points off. A hand never scores below 0.
    Play an agreed number of rounds, and the lowest total wins. Or agree on a limit, such as 100: whoever reaches it is out, and the last one left wins.
print-credits = One Path Ends is a game by cocodragon.7916, set in ArenaNet’s Guild Wars 2. This page is Viajero’s wording of its rules.
    { $ours ->
        [yes] This deck is Viajero’s reconstruction, and not the author’s own card list.
       *[no] This deck is “{ $name }”. Viajero’s own deck, from which others start, is a reconstruction of the author’s.
    }
    Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0 (creativecommons.org/licenses/by/3.0), recoloured and outlined.
print-score-sheet = Score sheet
print-score-how = Write the players’ names along the top, and each round’s Penalty Points below. The lowest total wins.
print-total = Total

print-trail-rules = Shuffle an ordinary pack with both jokers (agree which is which), and turn up one card at a time. Start with { $vida } Vida, { $fuerza } Fuerza and no Relics, marked with coins on the tracks below, which no stat can leave. Halves round down. At a spade, attack if you have the Fuerza, or flee. At the King of Diamonds, flip a coin or roll a die: heads, or { $roll } and up, wins. At 0 Vida you lose, and after the last card you win. Either way, your Relics are your score.
print-trail-bargain = +{ $prize } Relics or −{ $price } Vida
print-trail-credits = A game by Ronald Roybal, in Viajero’s words. Icons by the artists of game-icons.net, under CC BY 3.0, recoloured.
