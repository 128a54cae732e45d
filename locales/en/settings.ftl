### A server’s settings.

settings-title = Viajero’s settings
settings-page-server = Server
settings-page-games = Games
settings-page-rules = Rules
settings-page-nights = Nights
settings-page-boards = Boards
settings-about-server = Each pick takes effect at once.
settings-about-games = How a new game starts, unless its player asks otherwise.
settings-about-rules = What a new table of One Path Ends plays by. Its host can change that.
settings-about-nights = Game nights that come round every week.
settings-about-boards = This server’s leaderboards and ratings, in both games.
settings-channels-title = Where games can start
settings-channels-any = Any channel, or pick some
settings-channels-some = Pick channels
settings-channels-deleted = If none shows, they were deleted, and no game can start.
settings-channels-anywhere = Anywhere
settings-threads-title = A thread for each table
settings-threads-busy-label = When the channel is busy
settings-threads-busy-description = If another table is playing there
settings-threads-always-label = Always
settings-threads-always-description = Keeps channels clear for chat
settings-threads-never-label = Never
settings-threads-never-description = Game nights still use threads
settings-threads-refused = ⚠️ I cannot make threads here. That takes Create Public Threads and Send Messages in Threads.
settings-language-title = Language of shared messages
settings-language-automatic-label = Automatic
settings-language-automatic-description = A Community server’s own, or that of whoever opens the game
settings-day-title = Time zone: { $zone }
settings-day-turns = The next day begins at { $time } your time, { $countdown }.
settings-length = Length of One Path Ends
settings-pace = Pace of One Path Ends
settings-sendero-title = Runs of El Sendero del Norte
settings-sendero-public-label = Public
settings-sendero-public-description = The channel can watch
settings-sendero-private-label = Private
settings-sendero-private-description = Only the player sees it, and can share the ending

## Boards and seasons

boards-empty = This server’s boards are empty.
boards-strike-title = Strike a player
boards-strike-note = Takes them off every board, even if they have left.
boards-pick-player = Pick a player
boards-pick-range = Find a player, from A to Z
boards-pick-member = Or search the members
boards-strike-question = **Strike { $name } from this server’s boards?**
    Their places, titles and rating go. Their lifetime stats stay, and they can earn new places. This cannot be undone.
boards-strike = Strike
boards-struck = ✅ **{ $name }** is off the boards.
boards-not-ranked = That player is on none of this server’s boards.
boards-season-title = Start afresh
boards-season-note = Posts the final top tens here, then clears boards and ratings.
boards-new-season = New season
boards-season-question = **Start a new season?**
    The final top ten of each board is posted in this channel. Then all boards and ratings start afresh. Lifetime stats stay. This cannot be undone.
boards-start-season = Start the season
boards-season-stale = That season has already ended, so nothing was changed.
boards-season-begun = ✅ A new season has begun.
boards-season-over = ## 🏁 The season is over
    These are its final places. Boards and ratings now start afresh.

## Time zones

zones-pick-region = Change the time zone
zones-pick-zone = Pick a city with your clock
region-northAmerica = North and Central America
region-southAmerica = South America
region-europe = Europe, and UTC
region-africa = Africa and the Middle East
region-asia = Asia
region-oceania = Australia and the Pacific
# $id is the end of a zone’s name, such as New_York. List each city that $name, its English spelling, does not suit.
zones-city = { $id ->
    [St_Johns] St John’s
    [Ciudad_Juarez] Ciudad Juárez
    [Easter] Easter Island
    [Bogota] Bogotá
    [Asuncion] Asunción
    [Sao_Paulo] São Paulo
    [Canary] Canary Islands
   *[other] { $name }
}

## Why something cannot be done

refusal-servers-only = That is for servers, and does nothing in a DM.
refusal-season-in-private-thread = I cannot post the final boards in this private thread. @mention me here to let me in, then try again.
refusal-manage-server = Only someone with **Manage Server** can see or change the settings.
refusal-already-shared = You have already shared this here.
