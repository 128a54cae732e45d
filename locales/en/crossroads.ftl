### The Crossroads and the daily trail.

crossroads-aim = **Meet either card.** The other waits. Survive all { $cards }, with as many Relics as you can. Vida is your life, and Fuerza wins fights.
crossroads-practice = A game by Ronald Roybal, in our own variant. This is practice, for no leaderboard.
crossroads-alt = { $ways ->
    [1] One way is left: { $left }
   *[other] The trail forks: left to { $left }, right to { $right }
}
crossroads-go = Go
crossroads-no-effect = no effect now
crossroads-joker = ⚠️ You must meet it in the end. It costs least while you are poor.
crossroads-in-full = The card says: { $effect }
crossroads-stakes = Even odds: +{ $prize } Relics or { $loss }
crossroads-show-unseen = Cards left
crossroads-show-picture = Picture
crossroads-unseen = { $cards ->
    [one] { $cards } card not yet seen
   *[other] { $cards } cards not yet seen
}

## The daily trail

daily-title = Daily trail, { $date }
daily-aim = A game by Ronald Roybal, in our own variant. One try, on the same deck as everyone.
daily-boards = Daily trail
daily-closed = This trail has closed, so the run no longer counts. `/sendero daily` opens today’s.
daily-finish-yesterday = Finish yesterday’s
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
daily-second-try = This was a second try, so it is on no board.
daily-next-opens = Next trail: { $when }
daily-next-is-open = The next trail is open: `/sendero daily`.
daily-walk = Walk today’s trail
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
daily-note-streaks = Days in a row with a finished run. 🔥 marks those still going.
daily-note-week = Each day’s share of the best, added up from Monday. A fall or a day missed adds nothing.
daily-tab-week = Week
daily-empty-week = Nobody has survived a trail this week. `/sendero daily` opens today’s.
