### Game nights.

night-title = Game night
night-heat = Heat { $number }
night-final = Final
night-only-table = Game night
night-starts-at = **Starts { $countdown }**
night-starts-on-tap = It starts when the organiser presses **Start**.
night-players = **Players: { $players } of { $most }**
night-learn = New to the game? See `/onepath rules`.
night-nobody-yet = Press **Join** to be the first.
night-one-table = Up to { $heatSize } play at one table. More are drawn into heats, with a final.
night-heats = That makes { $heats } heats.
night-through = { $places ->
    [1] Each heat’s winner goes to the final.
   *[other] The best two of each heat go to the final.
}
night-ties = A tie goes to the lower last hand, then by lot.
night-time-limit = Time is called { $countdown } at the latest.
night-went-through = Through: { $names }
night-nobody-through = Nobody went through.
night-join = Join
night-leave = Leave
night-start = Start
night-cancel = Cancel
night-remove = Remove…
night-remove-question = **Who should come off the list?** They cannot join this night again.
night-nobody-to-remove = Nobody has joined yet.
night-removed = They are off the list.
night-call = { $when ->
    [none] Sign-up is open for a game night.
   *[other] Sign-up is open for the game night of { $when }.
}
night-count-me-in = Count me in
night-entered = ✅ You are on the list.
night-check-in = Check in
night-check-in-planned = Check-in is { $minutes } minutes before. You will be pinged.
night-check-in-open = Only those who check in are dealt. Joining now counts.
night-check-in-call = The game night is about to start. Check in to be dealt.
night-checked-in = ✅ You are checked in, and will be mentioned at your table.
night-drop = Drop out
night-drop-question = **Give up your place in the final?** The next in your heat takes it.
night-give-up-place = Give it up
night-ending-channel-busy = This week’s game night is off: another had this channel until its time had passed.
night-my-table = My table
night-what-next = What next?
night-call-time = Call time
night-champions = { $champions ->
    [1] { $names } is the champion
   *[other] { $names } share the title
}
night-summary = { $players ->
    [one] A game night of One Path Ends, with { $players } player
   *[other] A game night of One Path Ends, with { $players } players
}
night-lone-qualifier = Nobody else came through the heats, so there was no final.
night-trophy = { $champions ->
    [1] { $players ->
        [one] A trophy for the champion of a game night with { $players } player.
       *[other] A trophy for the champion of a game night with { $players } players.
    }
   *[other] { $players ->
        [one] A trophy for the champions of a game night with { $players } player.
       *[other] A trophy for the champions of a game night with { $players } players.
    }
}
night-no-champion = The night is over, with no champion: nobody saw it through.
night-ending-cancelled = The game night has been cancelled.
night-ending-too-few = The game night is off: fewer than { $minSeats } players came.
night-ending-missed = The game night is off: I was out of reach when it was due to start. `/onepath night` opens another.
night-ending-never-started = The game night is off: nobody started it within { $hours } hours.
night-own-in-thread = Go to { $link } and press **My hand**.
night-own-in-place = **{ $table }**: `/onepath hand` shows your cards.
night-own-through = You are through to the final. You will be mentioned when it starts.
night-own-out = Your night is over, but you can watch any table in its thread.
night-own-watching = You are not playing tonight, but you can watch any table in its thread.
night-time-question = **Call time on the tables still in play?**
    They end now, and the totals so far decide. Where no round has been scored, the points in each hand do.
night-time-cost = You are playing, so your own game could then bring you no win and no higher rating.
night-end-now = End them now
night-time-called = Time has been called.
night-cancel-question = **Cancel this game night?**
    Any tables in play end, and there is no champion.
night-call-off = Call it off
night-keep = Keep it
night-already-open = This channel already has a game night, so I am posting that one again. Cancel it, or use another channel.

## Why something cannot be done

refusal-manage-events = Only someone with **Manage Events** or **Manage Messages** can hold a game night.
refusal-night-needs-channel = Each table of a game night plays in a thread of its own, and none can be made here. Use an ordinary text channel.
refusal-night-needs-threads = Each table of a game night plays in a thread of its own. For that I need **Create Public Threads** and **Send Messages in Threads** in this channel.
refusal-night-deck-too-small = A final can have { $finalSize } players, and this deck cannot deal to so many. Pick a smaller hand or another deck in `/viajero settings`.
refusal-night-full = All { $maxEntrants } places are taken. One comes free if somebody leaves.
refusal-night-started = This game night has already started. **My table** shows where you play.
refusal-night-over = This game night is over. `/onepath join` opens a table.
refusal-night-too-few = A game night needs at least { $minSeats } players.
refusal-night-moved-on = Those tables have already finished, so nothing was changed.
refusal-organiser-only = Only the organiser, or someone with **Manage Events** or **Manage Messages**, can do that.
refusal-already-entered = You are on the list. You will be mentioned at your table when the night starts.
refusal-not-entered = You are not on the list. **Join** puts you on it.
refusal-night-removed = You were taken off this night’s list.
refusal-night-too-few-checked-in = Check-in has begun, and fewer than { $minSeats } players have checked in so far.
refusal-night-no-place = You are not waiting for the final. Once it has been dealt, `/onepath leave` gives up your seat.
refusal-night-two-times = Give either **starts_in** or a **time**, with its **day** and **weekly**, and not both.
refusal-night-needs-time = Add a **time** too, such as `20:00` or `8pm`.
refusal-night-clashes = The sign-up for this channel’s weekly night opens before then, and a channel holds one night at a time. Skip that week, or use another channel.
refusal-time-unreadable = I cannot read that time. Write it like `20:00`, `8pm`, `8:30 PM` or `20h30`.
refusal-time-ambiguous = That time could be morning or evening. Add am or pm, as in `8pm`, or write it like `20:00` or `08:00`.
refusal-time-passed = That time has passed today in this server’s time zone, which `/viajero settings` shows.
refusal-weekly-over = That weekly night has ended. `/onepath night` starts another.
refusal-too-many-weeklies = A server can have { $maxWeeklies } weekly nights. End one first, in `/viajero settings`.

## Weekly nights. `$when` is a date and time, which Discord words for its reader.

weekly-title = Weekly game night
weekly-every = Every { $day } at { $time }
weekly-next = Next: { $when }
weekly-sign-up = { $role ->
    [none] Sign-up opens here a day ahead.
   *[other] Sign-up opens here a day ahead, and pings { $role }.
}
weekly-how = To start one, use `/onepath night` with a day, a time and **weekly**.
weekly-skip = Skip a week
weekly-skip-question = **Skip the night of { $when }?**
weekly-skip-it = Skip it
weekly-skipped = Skipped. The next is on { $when }.
weekly-end = End
weekly-end-question = **End this weekly night?** A sign-up that is open is called off too.
weekly-end-it = End it
weekly-goes-on = Next week’s is still on.
weekly-ending-ended = The weekly game night has been ended.
weekly-ending-thin = The weekly game night has stopped, after { $nights } in a row with too few players. `/onepath night` starts it again.
weekly-already-open = This channel already has a weekly night, so I am posting that one again. End it, or use another channel.
