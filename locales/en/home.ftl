### The greeting, the home screen and the quick game.

home-greeting = Two card games, played by taps: walk a haunted trail alone, or race your friends to an empty hand.
home-alt = A traveller sets out on a desert trail, beside three cards of One Path Ends
home-play = Play
home-title = **Viajero** · two card games, played by taps
home-go = Go
home-turn = 🔔 Your turn at **{ $table }**
home-run = 🥾 Your run waits at card { $card }
home-night = 🏆 Your game night in { $channel }
home-daily = Today’s trail
home-daily-hint = One try a day, alone
home-walkers = { $walkers ->
    [one] { $walkers } has walked today
   *[other] { $walkers } have walked today
}
home-quick = Quick game
home-quick-hint = About 2 minutes
home-continue = Continue
home-solo-waits = Your solo game waits
home-friends = **With friends**
home-open-table = Open a table
home-leaderboards = Leaderboards
home-more = More
home-settings = Settings

## More

home-by-roybal = A game by Ronald Roybal. Practice is at our own Crossroads.
home-rulebook-run = Rulebook run
home-practice = Practice
home-full-game = Full game
home-stats = Stats
home-ratings = Ratings
home-commands = Commands
home-about = About
home-back = Back

## The quick game

quick-label = Our short version: one Brisk round
quick-harder = Harder
