### A server's hall of fame. `$day` is a date.

champions-title = Hall of fame
champions-none = Nobody yet. Win a game night, a week of the daily trail or a season, and your name stays here.
champions-reign = The latest winners wear { $mark } at tables.
champions-night = Game night, { $day }
champions-trail = Week of { $day }
champions-rating = Season { $season }, top rating
champions-relics = Season { $season }, best run
champions-streak = Season { $season }, longest streak
champions-alt = A cup, a compass and a wreath, above banners that name the latest winners of a game night, a week of the trail and a season.
champions-picture-night = Game night
champions-picture-trail = Trail week
champions-picture-season = Season
champions-picture-vacant = To be won

## In a player's stats

champions-titles = **Titles:** { $titles }
champions-count-night = { $count ->
    [one] { $count } game night
   *[other] { $count } game nights
}
champions-count-trail = { $count ->
    [one] { $count } week of the trail
   *[other] { $count } weeks of the trail
}
champions-count-season = { $count ->
    [one] { $count } season’s board
   *[other] { $count } seasons’ boards
}
