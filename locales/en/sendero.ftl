### El Sendero del Norte: a run, its ending and its boards.

sendero-kind-rulebook = El Sendero del Norte
sendero-kind-crossroads = The Crossroads
sendero-kind-daily = Daily trail
sendero-stat-vida = Vida
sendero-stat-fuerza = Fuerza
sendero-stat-relics = Relics
sendero-change-vida = { $sign }{ $amount } Vida
sendero-change-fuerza = { $sign }{ $amount } Fuerza
sendero-change-relics = { $sign }{ $amount } Relics
sendero-suit-H = Hearts: healing
sendero-suit-D = Diamonds: treasure
sendero-suit-C = Clubs: hazards
sendero-suit-S = Spades: enemies
sendero-jokers = Jokers
sendero-move-draw = Draw
sendero-move-walk = Walk on
sendero-move-attack = Attack
sendero-move-flee = Flee
sendero-move-coin = Flip a coin
sendero-move-die = Roll the die
sendero-trailhead = The Northern Trail
sendero-aim = Live through all { $cards } cards, and gather Relics. Vida is your life, and Fuerza wins fights.
sendero-how-to-walk = **Draw** takes one card. **Walk on** goes to the next choice, face card or Joker.
sendero-author = A game by Ronald Roybal
sendero-on-the-way = On the way here
sendero-already-full = Vida is already full
sendero-no-change = No change
sendero-becomes = { $stat } becomes { $value }
sendero-halved = Relics are halved
sendero-enemy = HP { $hp } · DMG { $damage }
sendero-facing = Your enemy: **{ $enemy }**
sendero-choose-in-fight = Either choice ends the fight.
sendero-too-weak = 🚫 **Attack** needs { $needed } Fuerza, and you have { $held }.
sendero-needs = needs { $fuerza } Fuerza
sendero-fatal = { $move ->
    [attack] **Attack** would be fatal.
   *[flee] **Flee** would be fatal.
}
sendero-chose-attack = You attacked
sendero-chose-flee = You fled
sendero-stakes = Even odds of +{ $prize } Relics or −{ $price } Vida
sendero-bargain = { $fatal ->
    [yes] Heads, or { $roll } and up on the die, wins **{ $prize } Relics**. Anything else costs your last **{ $left } Vida**, which would be ☠️ fatal. The odds are even, and there is no walking away.
   *[no] Heads, or { $roll } and up on the die, wins **{ $prize } Relics**. Anything else costs **{ $price } Vida**. The odds are even, and there is no walking away.
}
sendero-rolled = You rolled { $number }
sendero-won-bargain = You win
sendero-lost-bargain = The Devil wins
sendero-scene-alt = A scene on the high desert trail, in a tin frame: { $scene }
sendero-ending-alt = { $drawn ->
    [one] A chart of the run over { $drawn } card, which ends at { $vida } Vida and { $relics } Relics
   *[other] A chart of the run over { $drawn } cards, which ends at { $vida } Vida and { $relics } Relics
}
sendero-victory = 🌄 You survived the trail
sendero-defeat = 🕯️ You fell on the trail
sendero-score = { $relics ->
    [one] Score: { $relics } Relic
   *[other] Score: { $relics } Relics
}
sendero-joker-took = { $relics ->
    [one] { $joker } took **{ $relics } Relic** at card { $card }.
   *[other] { $joker } took **{ $relics } Relics** at card { $card }.
}
sendero-hopeless = No choices could have saved this run.
sendero-new-best = ⭐ Your personal best!
sendero-best = Personal best: **{ $relics }**
sendero-rank = Your place in this server: **{ $place }** of { $of }
sendero-play-again = Play again
sendero-summary-victory = 🌄 survived
sendero-summary-defeat = 🕯️ fell at card { $card }
sendero-summary-abandoned = turned back at card { $card }
sendero-one-at-atime = You already have a run in progress: **{ $game }**, at card { $drawn }. Finish it, or give it up with `/sendero abandon`.
sendero-resume = Continue that run
sendero-abandon = Abandon
sendero-abandon-question = { $relics ->
    [one] **Abandon your run?**
        You are at card { $drawn } with { $relics } Relic. It will get no score, and count as not survived.
   *[other] **Abandon your run?**
        You are at card { $drawn } with { $relics } Relics. It will get no score, and count as not survived.
}
sendero-abandoned = Your run is abandoned. `/sendero start` begins another.
sendero-already-over = That run is already over, so nothing was changed.
sendero-abandon-other = To give up the run that you have now, use `/sendero abandon`.
sendero-turned-back = You turned back
sendero-no-score = An abandoned run has no score.
sendero-period-all = All time
sendero-period-week = Last 7 days
sendero-period-today = Today
sendero-survivors-only = Survivors only
sendero-first-run-counts = Only the first run that you begin today counts here, if it ends before the server’s midnight.
sendero-begun-today = Runs begun since midnight UTC.
sendero-your-best-runs = Your best runs
sendero-no-runs = No finished runs here yet.
sendero-no-scores-all = No finished runs of the rulebook’s game on this board yet.
sendero-no-scores-week = No finished runs of the rulebook’s game in the last 7 days.
sendero-no-scores-today = No run counts for today yet.
sendero-no-survivors-all = No survivors here yet.
sendero-no-survivors-week = No survivors in the last 7 days.
sendero-no-survivors-today = No survivors among today’s runs yet.
sendero-how-to-begin = `/sendero start` begins a run.
sendero-relics = { $relics ->
    [one] **{ $relics } Relic**
   *[other] **{ $relics } Relics**
}
sendero-survived = survived
sendero-stats-of-rulebook = The rulebook’s game
sendero-stats-of-crossroads = Practice at the Crossroads
sendero-stats-of-daily = The daily trail
sendero-runs = Runs: **{ $runs }**
sendero-survival-rate = Survived: **{ $survived }** ({ $percent }%)
sendero-best-and-mean = Best Relics: **{ $best }** · Mean Relics: **{ $mean }**
sendero-deadliest = { $times ->
    [one] Most often ended by: **{ $card }** ({ $times } time)
   *[other] Most often ended by: **{ $card }** ({ $times } times)
}

## Why something cannot be done

refusal-not-your-run = This run is someone else’s. `/sendero start` begins your own.
refusal-no-run = You have no run in progress here. `/sendero start` begins one.
refusal-too-little-fuerza = You have too little Fuerza to attack. You can still flee.
refusal-daily-stays = Your only run in progress is the daily trail, which cannot be abandoned. `/sendero daily` brings it back.
refusal-trail-open = A record shows every card, so the daily trail has none until an hour after its day ends.
