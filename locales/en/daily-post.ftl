### The daily post, and its page of the settings.

post-be-first = The same 54 cards for everyone, and one try. Nobody has walked yet.
post-streak = { $days ->
    [one] 🔥 This server’s streak: **{ $days } day**
   *[other] 🔥 This server’s streak: **{ $days } days**
}
post-week-winner = { $winners ->
    [one] 🏆 Last week’s winner: { $names }
   *[other] 🏆 Last week’s winners: { $names }
}

settings-page-daily = Daily post
settings-about-daily = One post a day that invites everyone to the daily trail.
post-here = Daily post here
post-stop = Stop
post-status-on = ✅ Posted each day in { $channel }
post-status-silent = 💤 Nobody has walked for a week. Posts in { $channel } go on once someone does.
post-status-off = It is off.
post-status-channel-gone = ⚠️ It stopped because its channel was deleted, or I left the server.
post-status-no-permission = ⚠️ It stopped because I may not view or post in { $channel }. Allow that, and pick the channel again.
post-status-failed = ⚠️ It stopped after a fault on my side. Pick its channel again.
post-pick-channel = Pick a channel
post-hour = Hour, in { $zone }
post-role = Role to ping
post-no-role = Nobody

refusal-post-needs-text-channel = The daily post needs a text or announcement channel, not a thread, forum or voice chat.
refusal-post-needs-game-channel = Games cannot start in that channel, so nobody could walk from the post. Pick one of the game channels in `/viajero settings`.
