### What every part of the bot says, and /viajero.

common-rules = Rules
common-leaderboard = Leaderboard
common-record = Record
common-share = Share
common-cancel = Cancel
common-cancelled = Nothing was changed.
common-previous = Previous
common-next = Next
common-page = Page { $page } of { $pages }
common-your-place = Your place: **{ $place }**
common-not-placed = You are not on this board yet.
common-record-help = Here is the game, card by card. `viajero replay { $file }` tells it again.
common-missing = For that I need { $permissions } in this channel. Ask a moderator, or play in another channel or a DM with me.
common-too-fast = That is more than { $limit } commands in a minute. Try again in a minute.
permission-ViewChannel = View Channel
permission-SendMessages = Send Messages
permission-SendMessagesInThreads = Send Messages in Threads
permission-AttachFiles = Attach Files
permission-Connect = Connect
common-not-in-server = I am not in this server: only my commands were added. An admin can [add me](<{ $link }>).
common-answer-refused = Discord refused my answer. If nothing else appears, try again.
common-file-refused = Discord refused the file. This server may be limiting uploads.
common-unknown = I do not know that button or command. `/viajero help` lists the ones I do.
common-not-saved = Sorry, I could not save that, so it did not count. Your game is safe: try again in a moment.
common-sorry = Sorry, something went wrong on my side. Nothing was changed: try again.
common-set-aside = Sorry, I can no longer read this game. It has been kept for the bot’s operator, and you can start another.

## /viajero help

help-sendero-title = ### El Sendero del Norte
    -# Survive a trail of cards, alone
help-sendero-start = set out, or carry on
help-sendero-daily = today’s trail, in one try
help-onepath-title = ### One Path Ends
    -# Be the first to shed your cards
help-onepath-join = play with friends
help-onepath-solo = play the computers
help-onepath-hand = see your cards
help-onepath-night = hold a tournament
help-viajero-title = ### Viajero
help-viajero-settings = for a server’s admins
help-viajero-forget = erase your data

## /viajero about and forget

about-sendero = **El Sendero del Norte** is a game by Ronald Roybal. Its scenes and stories here, the Crossroads and the daily trail are Viajero’s own.
about-onepath = **One Path Ends** is a game by cocodragon.7916. This deck is a reconstruction from the rulebook, and an unofficial fan work. House rules and game nights are Viajero’s own. Guild Wars 2 belongs to ArenaNet and NCSOFT, who have no part in it.
about-icons = **Icons** are by Lorc, Delapouite and the other artists of [game-icons.net](<https://game-icons.net>), under [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>), recoloured and outlined.
about-fonts = **Fonts** are Cinzel, by Natanael Gama, and Alegreya and Alegreya Sans, by Juan Pablo del Peral, under the SIL Open Font License 1.1.
about-licence = -# Viajero’s code is under the MIT licence. The games’ authors stated no licence. The stories and the translations are model-written: to correct one, edit its file in `locales/` and send it to the project. `/viajero forget` erases what the bot keeps about you.
viajero-forget-question = **Erase all that Viajero keeps about you?**
    You leave your tables and game nights, and your name, runs, streaks, scores and ratings go from every server. Results already posted stay in their channels. This cannot be undone.
viajero-elsewhere = In this server, games start in { $channels }
viajero-ask-admin = Channel gone? An admin can pick another in `/viajero settings`.
viajero-change-channels = You can change that in `/viajero settings`.
viajero-forget = Forget me
viajero-forgotten = Done. Your name, runs, streaks, scores and ratings are erased.

## Why something cannot be done

refusal-game-gone = That game is gone: finished games are kept for { $keptDays } days. Start another with `/sendero start` or `/onepath join`.
refusal-record-unfinished = A record shows every card, so only a finished game has one.
refusal-illegal-move = That move is not open to you now, so nothing was changed.
refusal-too-many-openings = You have opened { $openings } games or messages in a minute, which is the limit. Try again in a minute.
