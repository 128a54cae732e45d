### One Path Ends: scores, finales and ratings.

scores-button = Scores
scores-total = total { $total }
scores-own-cards = Your cards: { $sum }
scores-floor = That makes { $sum }, and a hand never scores below 0.
scores-alt = The cards left in each hand. { $hands }
scores-next-round = Next round
scores-dealing = The next round is about to be dealt.
scores-waiting = Dealing in a moment…
scores-begun = Round { $round } has begun.
scores-see-result = See the result
scores-all-moves = All moves
scores-no-moves = No card has been played yet.
scores-earlier = ‹ Earlier
scores-later = Later ›
scores-back = Back
scores-standings = Final standings
scores-finale-alt = The game round by round. Each player’s points, from first place to last: { $rounds }
scores-rematch = Rematch
scores-play-again = Play again
scores-try-solo = Play your own with `/onepath solo`

## Who won

result-won = { $winners ->
    [1] { $names } wins
   *[other] { $names } share the win
}
result-stand-in = 🤖 { $name }’s stand-in
result-hands-decide = Time was called, so the points in hand decide
result-no-score = No round was scored, so nobody wins
result-no-winner = Nobody saw the game through, so nobody wins
result-void = The game was cut short, so nobody wins
result-humans-out = Only computers were still in, so the totals so far decide.
result-left = { $name } left, so the game stopped early.
result-ended-early-deserted = Every player had gone, so the game stopped early.
result-ended-early-stopped = The game was ended early.
result-ended-early-idle = The game closed after a week without a move.
result-ended-early-channel-gone = The game closed with its channel.
result-ended-early-endless = A round passed { NUMBER($mostMoves, useGrouping: "always") } moves and might never have ended, so the game stopped early.
result-ended-early-time-called = Time was called, so the totals so far decide.
result-out-after = out after round { $round }
result-reason-left = left, so below all who stayed
result-reason-away = away, so below all who stayed
result-reason-removed = removed: a computer played on
result-reason-never-came = never came
result-reason-newcomer = joined late, with no round scored

## Ratings and stats

careers-rating = rating { $rating } ({ $change })
careers-no-gain = A rating rises only for placing above another human, staying to the end and removing nobody. One walkover a day counts.
careers-tally = { $games ->
    [one] { $wins ->
        [one] { $games } game, { $wins } win
       *[other] { $games } game, { $wins } wins
    }
   *[other] { $wins ->
        [one] { $games } games, { $wins } win
       *[other] { $games } games, { $wins } wins
    }
}
careers-games = { $games ->
    [one] { $games } game
   *[other] { $games } games
}
careers-nobody-rated = Nobody is rated here yet. `/onepath join` opens a table.
careers-not-in-dms = Ratings are kept in servers. `/onepath stats` shows your games here.
careers-what-is-rated = Games in a server with two or more humans are rated, by the places among the humans.
careers-no-games = No finished games here yet. `/onepath join` opens a table.
careers-mean-points = Mean points a round: **{ NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }**
careers-rated = Rating: **{ $rating }** (place { $place })
careers-unrated = No rating yet: that takes a game in a server against another human, played from its first round.
careers-rating-cleared = No rating at present: the next rated game starts a new one.
careers-best-human = { $games ->
    [one] First among the humans in { $wins } of { $games } rated game
   *[other] First among the humans in { $wins } of { $games } rated games
}
careers-ahead-of = { $games ->
    [one] Beat the { $level } computers in { $wins } of { $games } game
   *[other] Beat the { $level } computers in { $wins } of { $games } games
}
