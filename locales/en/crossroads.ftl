### The Crossroads and the daily trail.

crossroads-aim = **Two cards lie ahead: meet either.** The other waits. Live through all { $cards }, and gather Relics.
crossroads-practice = Our own variant of The Northern Trail. This is practice, for no leaderboard.
crossroads-alt = { $ways ->
    [1] One way is left: { $left }
   *[other] The trail forks: left to { $left }, right to { $right }
}
crossroads-go = Go
crossroads-in-full = The card says: { $effect }
crossroads-stakes = Even odds: +{ $prize } Relics or { $loss }
crossroads-show-unseen = Cards left
crossroads-show-picture = Picture
crossroads-unseen = { $cards ->
    [one] { $cards } card not yet seen
   *[other] { $cards } cards not yet seen
}
crossroads-best-possible = Best possible score for a survivor: **{ $relics }**
crossroads-perfect = 🏆 The best possible: no way beats **{ $relics }**!
crossroads-best-way = Best way
crossroads-best-way-title = The best way through
crossroads-no-way = There is none: no choices could have survived this deck.
crossroads-yours = { $survived ->
    [yes] Yours: **{ $relics }**
   *[no] Yours: **{ $relics }**, fallen at card { $card }
}
crossroads-column-best = Best
crossroads-column-own = Yours
crossroads-legend = Each card, then the Vida and Relics that it left. » marks a flight, and ★ a joker.

## The daily trail

daily-title = Daily trail, { $date }
daily-aim = Our own variant, the Crossroads. One try, on the same deck as everyone today.
daily-closed = This trail has closed, so the run no longer counts. `/sendero daily` opens today’s.
daily-finish-yesterday = Finish yesterday’s
daily-last-trail = Your last trail
daily-place-today = Today’s place: **{ $place }** of { $of }
daily-place-yesterday = Place on yesterday’s board: **{ $place }** of { $of }
daily-streak = { $days ->
    [one] 🔥 Streak: **{ $days } day**
   *[other] 🔥 Streak: **{ $days } days**
}
daily-streaks = { $current ->
    [one] Streak: **{ $current } day** · Longest: **{ $longest }**
   *[other] Streak: **{ $current } days** · Longest: **{ $longest }**
}
daily-too-late = Finished after its trail had closed, so it counts for no board or streak.
daily-next-opens = Next trail: { $when }
daily-next-is-open = The next trail is open: `/sendero daily`.
daily-how-far = { $survived ->
    [yes] Survived all { $cards } cards
   *[no] Fell at card { $card } of { $cards }
}
daily-walk = Walk today’s trail
daily-sealed = Others may still be walking this trail, so its best way stays secret until it closes, { $when }. Your next daily trail will offer it as you set out.
daily-day-before = The day before
daily-tab-today = Today
daily-tab-yesterday = Yesterday
daily-tab-streaks = Streaks
daily-longest-streaks = The daily trail’s longest streaks
daily-other-boards = Rulebook
daily-empty-today = Nobody is on today’s board yet. `/sendero daily` opens the trail.
daily-empty-yesterday = Nobody is on yesterday’s board. `/sendero daily` opens today’s trail.
daily-empty-streaks = No streaks yet. Finish `/sendero daily`, won or lost, to begin one.
daily-fell-at = card { $card }
daily-days = { $days ->
    [one] **{ $days } day**
   *[other] **{ $days } days**
}
daily-streaks-note = Days in a row with a finished run. 🔥 marks those still going.
