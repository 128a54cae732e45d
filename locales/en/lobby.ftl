### One Path Ends: lobbies and seats.

lobby-pitch = Match the suit or the number, and empty your hand. Cards left over cost points, and the lowest total wins.
lobby-rounds = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
lobby-limit = Out at { $limit } points
lobby-takes-minutes = { $toLimit ->
    [yes] { $minutes ->
        [one] About { $minutes } minute, for some { $rounds } rounds
       *[other] About { $minutes } minutes, for some { $rounds } rounds
    }
   *[no] { $minutes ->
        [one] About { $minutes } minute
       *[other] About { $minutes } minutes
    }
}
lobby-takes-days = { $rounds ->
    [1] Some days for the round
   *[other] Some days for each of { $rounds } rounds
}
lobby-seats = Seats: { $taken } of { $seats }
lobby-host = host
lobby-needs-players = Friends press Join, or you can add a computer.
lobby-needs-computer = Add a computer to play against.
lobby-host-starts = The host presses Start. From { $time }, any seated player can.
lobby-you-start = Ready to start. With one human, there is no clock.
lobby-join = Join
lobby-leave = Leave
lobby-start = Start
lobby-add-normal = Add computer
lobby-add-easy = Add easy
lobby-add-hard = Add hard
lobby-remove-computer = Remove computer
lobby-settings = Settings
lobby-settings-help = Each pick shows in the lobby at once.
lobby-settings-for-host = Only the host can change the length, the pace and the rules.
lobby-length = Length
lobby-pace = Pace
lobby-too-few-cards = That would leave cards for only { $most } players, and { $seated } are seated. Deal fewer cards, or free a seat.
lobby-closed = This One Path Ends lobby has closed. `/onepath join` opens another.

## Waiting for cards

waiting-start = **You have a seat.** Your cards will appear here when the game starts.
waiting-next-round = **You have a seat.** You will be dealt in at the next round, on the highest total still in.
waiting-needs-rival = Wait for a friend, or press **Add computer** in the lobby.
waiting-paused = The game is paused until one of its players comes back.
waiting-overridden = The lobby was already open, so its settings stand in place of your options.
waiting-refresh = Refresh

## Leaving, removing and ending

presence-away = away
presence-left = left
presence-removed = removed
seats-former-player = A former player
seats-lock = Lock table
seats-unlock = Unlock table
seats-left-lobby = You have given up your seat.
seats-leave-question = **Leave this game?**
seats-table = { $name }, in { $channel }
seats-solo-game = Your solo game, in { $channel }
seats-leave-cost = A computer takes your seat, you place below all who stay, and you cannot come back.
seats-leave-ends-game = It ends here, and counts as a loss.
seats-leave-game = Leave game
seats-remove-question = **Remove { $name }?**
    They cannot come back to this table.
seats-remove-player = Remove player
seats-left-game = You have left the game.
seats-removed = { $name } has been removed from the table.
seats-removal-cost = So that nobody profits by a removal, this game could then bring you no win and no higher rating.
seats-end-question = **End this table for everyone?**
    Its players are { $names }.
seats-end-counts-as-leaving = For you it counts as leaving: you rank below all who stay, and gain no win or rating.
seats-end-table = End table
seats-ended = The table has ended.

## Why something cannot be done

refusal-rounds-and-limit = A game ends after some `rounds` or at a `limit` of points. Give one of them, not both.
refusal-not-seated = You have no seat at this table. `/onepath join` finds you one.
refusal-no-table-here = You are not at a table in this channel. `/onepath join` takes a seat.
refusal-table-over = This table has closed. `/onepath join` opens another.
refusal-table-full = Every seat at this table is taken. `/onepath join` opens another.
refusal-table-locked = This table is locked against latecomers. `/onepath join` opens another.
refusal-last-round = This is the last round, so there is no deal left to join. `/onepath join` opens another table.
refusal-had-a-seat = You have already had a seat in this game. `/onepath join` opens another table.
refusal-was-removed = You were removed from this table, and cannot come back to it. `/onepath join` finds another.
refusal-seated-elsewhere = You already sit at another table in this channel. Finish there, or use `/onepath leave`.
refusal-too-many-seats = You already sit at { $tablesPerPlayer } tables, which is the limit. Finish or leave one first.
refusal-too-many-tables = This channel has { $tablesPerChannel } tables, which is the limit. Try a thread or another channel.
refusal-already-started = This game has already started. `/onepath hand` shows your cards, and `/onepath leave` gives up a seat.
refusal-too-few-players = A game needs { $minSeats } players. Wait for a friend, or press **Add computer**.
refusal-host-starts = The host (👑) or a moderator starts the game. Once the lobby is two minutes old, any seated player can.
refusal-host-only = Only the host, marked 👑, can do that.
refusal-host-or-moderator = Only the host (👑), or someone with Manage Messages, can do that.
refusal-slow-in-private-thread = A slow table needs my reminders, and I cannot post in this private thread. @mention me here to let me in, then try again.
refusal-no-computer = There is no computer in this lobby to remove.
refusal-player-not-seated = That player is not at a table in this channel.
refusal-name-a-player = You are not at a table in this channel. To end someone else’s, give one of its players as `player`.
