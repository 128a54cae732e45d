### One Path Ends: the board, a hand and the moves.

table-setting = Five Reliquaries stir on Siren’s Landing.
table-round = Round { $round }
table-round-of = Round { $round } of { $rounds }
table-round-to = Round { $round }, out at { $limit }
table-turn-of = { $name } to play
table-ends = ends { $time }
table-paused = ⏸️ Paused
table-any-card-opens = Any card may open
table-call-card = Call Card: { $card }
table-match = { $or ->
    [number] Match **{ $suit }** or **{ $number }**
    [dirge] Match **{ $suit }** or **any Dirge**
    [ally] Match **{ $suit }** or **any ally** (a medal)
   *[nothing] Match **{ $suit }**
}
table-call-alt = The Call Card is { $card }, and the suit to follow is { $suit }
table-cards = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}
table-points = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
}
table-last-card = last card!
table-out = out
table-host = host
table-clockwise = ⬇️ Play goes down the list
table-anticlockwise = ⬆️ Play goes up the list
table-draw-pile = Pile { $cards }
table-next-round-joins = Joining at the next round: { $names }
dirge-effect-resurrection = You must take back a discard.
dirge-effect-good-fortune = You may add any second card.
dirge-effect-quickness = The next player is skipped.
dirge-effect-confusion = Play changes direction.
dirge-effect-destruction = Everyone else draws a card.
table-no-confusion = No effect for two
table-wild = Wild: you name the suit
table-abaddon = Goes on any card, and you name the suit.
table-ally = An ally. Held at the round’s end, it takes { $medal } points off your hand.
table-my-hand = My hand
table-im-back = I’m back
table-resume = Resume
table-making-thread = Opening a thread…
table-playing-in = Playing in { $thread }
table-arrival = { $mentions } { $table }: your cards are dealt.
table-reminder = { $mention }, it is your turn in One Path Ends
table-paused-notice = ⏸️ Everyone is away, so this game of One Path Ends is paused. Anyone who holds cards in it can resume it.
table-resume-later = You are dealt in at the next round. Only someone who holds cards can resume this game.
table-no-table = There is no table in this channel. `/onepath join` opens one.

## A player’s own hand

hand-you = You
hand-your-turn = Your turn
hand-no-match = No match: drawing…
hand-playing-drawn = It matches: playing it…
hand-only-move = Making your only move…
hand-holding = { $points ->
    [one] Holding { $points } pt
   *[other] Holding { $points } pts
}
hand-goal = 🎯 Be first to empty your hand. Each card left costs the points on it. Lowest score wins.
hand-name-suit = Name a suit
hand-question-second-card = Add any card, or stop?
hand-question-take = Take back which discard?
hand-question-suit = Which suit comes next?
hand-pick-to-play = Pick a card to play
hand-pick-to-take = Pick a card to take back
hand-draw = Draw
hand-pass = Pass
hand-stop = Stop
hand-back = Back
hand-hint = Hint
hand-more = More
hand-refresh = Refresh
hand-alt = { $cards ->
    [one] Your { $cards } card, each costing its number unless marked. { $list }
   *[other] Your { $cards } cards, each costing its number unless marked. { $list }
}
hand-cost = { $points ->
    [one] If the round ended now, your cards would cost **{ $points } pt**.
   *[other] If the round ended now, your cards would cost **{ $points } pts**.
}
hand-away = A computer is playing for you.
hand-last-to-stay = The others have left, and computers play their cards. Finish the game to place above them.
hand-plays-in = This table has moved to { $thread }
hand-no-seat = You no longer have a seat at this table. `/onepath join` finds another.
hand-left = You have left this game.
hand-removed = You have been removed from this table.
hand-out-on-points = **You have reached the limit, so you are out.** The others play on.
hand-game-over = **The game is over.**
hand-overridden = You were already in this game, so it keeps its settings and not your new options. `/onepath leave` gives it up.

## Moves. $you is yes for the reader’s own, and otherwise $name made it.

log-played = { $you ->
    [yes] You played { $card }
   *[no] { $name } played { $card }
}
log-suit-is = the suit is { $suit }
log-others-draw = everyone else draws
log-took = { $you ->
    [yes] You took back { $card }
   *[no] { $name } took back { $card }
}
log-drew = { $you ->
    [yes] You drew a card
   *[no] { $name } drew a card
}
log-drew-card = You drew { $card }
log-passed = { $you ->
    [yes] You had no match, and nothing to draw
   *[no] { $name } had no match, and nothing to draw
}
log-stopped = { $you ->
    [yes] You played no second card
   *[no] { $name } played no second card
}
log-skipped = { $you ->
    [yes] You were skipped
   *[no] { $name } was skipped
}
log-went-out = { $you ->
    [yes] You emptied your hand
   *[no] { $name } emptied their hand
}
log-reversed = Play changed direction
log-refilled = The discards became the new Draw Pile
log-timed-out = time ran out
log-brief-took = { $you ->
    [yes] You took { $card }
   *[no] { $name } took { $card }
}
log-brief-drew = { $name } drew
log-brief-passed = { $you ->
    [yes] You passed
   *[no] { $name } passed
}
log-brief-skipped = { $you ->
    [yes] You were skipped
   *[no] { $name } skipped
}

## Why something cannot be done

refusal-not-your-turn = It is not your turn yet.
refusal-only-watching = You have no seat at this table of the game night, but you can watch its board.
refusal-no-hints = Hints are for games that only one person has joined.
