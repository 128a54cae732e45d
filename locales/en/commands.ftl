### What Discord shows of the slash commands. Each line may have 100 characters.
### Only this file is read of a language that nobody uses, so its lines cannot refer to another file.

# This language, as its speakers call it.
language-name = English

## /sendero

command-sendero-title = El Sendero del Norte: a solo trail through New Mexico folklore
command-sendero-start = Begin a run, or bring back the one in progress
command-sendero-daily = Walk today’s trail: one try, on the same deck as everyone here
command-sendero-abandon = Give up your run in progress
command-sendero-leaderboard = See who has gathered the most Relics
command-sendero-stats = See a player’s runs in figures
command-sendero-rules = Learn the game and browse its cards
command-sendero-option-private = Show the run to you alone
command-sendero-option-trail = Which game to play (the rulebook’s by default)
command-sendero-trail-rulebook = Rulebook: Ronald Roybal’s game
command-sendero-trail-crossroads = Crossroads: our variant, with two cards face up

## /onepath

command-onepath-title = One Path Ends: be the first to shed your cards
command-onepath-join = Take a seat in this channel’s lobby, or open one
command-onepath-leave = Leave your table. In a game, that counts as last place
command-onepath-remove = Remove a player from a table (host or moderator)
command-onepath-end = End a table (host or moderator)
command-onepath-leaderboard = See this server’s ratings
command-onepath-stats = See a player’s games in figures
command-onepath-rules = Learn the game and browse its cards
command-onepath-option-rounds = How many rounds to play ({ $least } to { $most })
command-onepath-option-limit = Play until all but one reach this many points ({ $least } to { $most }; 100 is about 12 rounds)
command-onepath-option-pace = How long a turn may take
command-onepath-option-rules = The rulebook, or our house rules for shorter rounds
command-onepath-option-whom-to-remove = The player to remove
command-onepath-option-whose-table = A player at the table to end (your own table by default)
command-onepath-hand = Bring up your hand
command-onepath-board = Bring the board or lobby to the bottom of the channel
command-onepath-deck = Browse or print this server’s decks, or add your own
command-onepath-option-file = A deck to add, as .xlsx or .csv (needs Manage Server)
command-onepath-challenge = Challenge a friend to a game for two
command-onepath-option-whom-to-challenge = Whom to challenge
command-menu-challenge = Challenge
command-onepath-solo = Play at once against computers, where only you can see
command-onepath-option-opponents = How many computers to play against (2 by default)
command-onepath-option-level = How well they play (normal by default)
command-onepath-night = Hold a game night for up to { $maxEntrants }, with heats and a final (Manage Events)
command-onepath-option-day = The day. Without it, today, or tomorrow if the time has passed
command-onepath-option-time = The time in this server’s zone, such as 20:00 or 8pm
command-onepath-option-weekly = Hold it every week, with a sign-up that opens a day ahead
command-onepath-option-role = A role to ping when the sign-up opens
command-day-today = Today
command-day-tomorrow = Tomorrow
command-onepath-option-starts-in = Start by itself in this many minutes

## /viajero

command-viajero-title = Play, help and your data
command-viajero-play = Start here: today’s trail, a quick game, or a table with friends
command-viajero-champions = See this server’s hall of fame
command-viajero-help = List the commands
command-viajero-settings = Choose channels, threads, language, time zone and seasons (Manage Server)
command-viajero-about = See who made the games and the art
command-viajero-forget = Erase all that Viajero keeps about you

## Options of both games

command-option-whose-stats = Whose figures to show (yours by default)

## Choices, which screens show too

preset-rulebook-name = Rulebook
preset-brisk-name = Brisk
pace-quick = quick: { $seconds } s a turn
pace-normal = normal: { $seconds } s a turn
pace-slow = slow: { $hours } h a turn
level-easy = easy
level-normal = normal
level-hard = hard
