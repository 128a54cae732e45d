### Reviews: which of a player’s choices mattered.

review-button = Review
review-working = ⏳ Looking back over the choices…
refusal-review-not-ready = The review is not ready yet. Try again in a moment.
refusal-nothing-to-review = A review is for someone who played this to its end.

## The Crossroads. $played and $better are each a review-move.

review-share = { $share }% of the best
review-share-of = { $share }% of the best, which was { $best }
review-fell = Fell at card { $card } of { $cards }
review-perfect = 🏆 A perfect run: 100% of the best!
review-move = { $choice ->
    [attack] attacking { $card }
    [flee] fleeing { $card }
   *[none] meeting { $card }
}
review-turning-cost = { $unlucky ->
    [yes] The turning point, card { $number }, was unlucky:
   *[no] The turning point, in hindsight, was card { $number }:
} { $better } was worth { $relics } more than { $played }.
review-turning-lost = { $unlucky ->
    [yes] The turning point, card { $number }, was unlucky:
   *[no] The turning point, in hindsight, was card { $number }:
} { $played } lost the trail, and { $better } could have saved it.
review-picture-title = Best score in reach
review-alt = The best score still in reach after each card. It began at { $best }.
review-title = Your run, in hindsight
review-costly = **Card { $number }** cost { $relics }
review-lost = **Card { $number }** lost the trail
review-unlucky = Unlucky: it turned on unseen cards.
review-waits-for = Best to keep { $card } until after { $other }.
review-legend = ❌ is your choice, and ✅ the best for someone who knew the whole deck.
review-sealed = Others may still be walking this trail, so its review unlocks when it closes, { $when }. Your next daily trail will offer it.
review-comes-later = The review comes with your next daily trail.
review-last-trail = Review last trail
review-share-streak = { $days ->
    [one] 🔥 { $days } day
   *[other] 🔥 { $days } days
}

## The daily trail’s boards

review-board-share = **{ $share }%**
review-week-title = The week of { $date }
review-week-total = { $days ->
    [one] **{ $total }** from { $days } day
   *[other] **{ $total }** from { $days } days
}

## One Path Ends. $played and $better are each a review-table-move.

review-table-title = Your costliest choices
review-table-none = Nothing stands out
review-table-none-why = The hard computer found no choice of yours that clearly cost points.
review-table-note = Points against your rivals, as the hard computer estimates them from what you could see. Moves made for you are not judged.
review-table-mark = { $points ->
    [one] **Round { $round }** · cost about **{ $points } point**
   *[other] **Round { $round }** · cost about **{ $points } points**
}
review-table-hand = { $cards ->
    [one] Your card
   *[other] Your { $cards } cards
} (rivals held { $rivals }):
review-table-played = ❌ You: { $move }
review-table-better = ✅ Hard: { $move }
review-table-naming = { $card }, naming { $suit }
review-table-take = take back { $card }
review-table-draw = draw a card
review-table-stop = no second card
