### The playground: the web page on which the bot can be tried without Discord.

page-players = Players
page-you = you
page-moderator = moderator
page-name = Your name
page-language = Your language
page-channels = Channels
page-back = Back to the channel
page-mentioned = You were mentioned in
page-scripted = Scripted players
page-sign-up = Sign up
page-how-many = How many
page-done = Done
page-unknown-channel = unknown
page-add-player = Add player
page-welcome = Welcome to the playground
page-intro = This is the real bot, on a stand-in for Discord that runs on your computer. Each tab is one player.
page-messages = Messages
page-command = Command
page-command-prompt = Type / for commands
page-completions = Completions
page-send = Send
page-attach = Attach a file
page-clock = Move the clock on
page-apps = Apps
page-used = used
page-only-you = Only you can see this
page-dismiss = Dismiss message
page-choose = Make a selection
page-close = Close
page-unknown-user = unknown-user
page-offline = The playground is not running. This page will carry on when it is back.
# Follows the number of messages in a thread. $plural is that number’s form: zero, one, two, few, many or other.
playground-replies = { $plural ->
    [one] message
   *[other] messages
}
playground-player = Player { $number }

## Errors

playground-unknown-id = Nothing here has the id { $id }.
playground-channel-gone = The channel is gone.
playground-other-dm = That is someone else's DM.
playground-bot-away = The bot is not available in this server.
playground-thread-locked = The thread is locked.
playground-message-gone = That message is gone.
playground-message-changed = That message has just changed. Try again.
playground-not-shown = That message is not shown to you.
playground-not-yours = Only your own private messages can be dismissed.
playground-no-button = The message has no button "{ $id }".
playground-no-menu = The message has no menu "{ $id }".
playground-disabled = "{ $id }" is disabled.
playground-not-offered = The menu does not offer that choice.
playground-no-command = There is no command { $name } here.
playground-needs-one-of = { $command } needs one of: { $names }.
playground-not-an-option = "{ $text }" is not an option. Write options as name:value.
playground-no-option = This command has no option "{ $name }".
playground-given-twice = { $name } is given twice.
playground-needs-option = This command needs { $name }.
playground-not-one-of = { $name } must be one of: { $values }.
playground-not-member = { $name } must be someone in this server.
playground-which-member = More than one person is called { $name }. Write one of: { $handles }.
playground-not-whole = { $name } must be a whole number.
playground-out-of-range = { $name } must be a number from { $min } to { $max }.
playground-wrong-length = { $name } must be { $min } to { $max } characters long.
playground-no-response = The application did not respond.
playground-failed = This interaction failed.
playground-bad-name = A name takes 1 to { $max } characters.
playground-too-long = That is too long: the limit is { $max } characters.
playground-file-too-big = That file is too big: the limit is { $max } MB.
playground-file-needs-command = A file goes with a command. Type / to pick one.
playground-unreadable = The playground could not read that request. Reload the page.
playground-broke = The playground failed. { $reason }
playground-full = There is room for { $max } players at most. Play as one of them:
playground-no-sign-up = No game night is taking players in this channel.
playground-too-many-scripted = The number of scripted players must be from 1 to { $left }.
playground-all-scripted-joined = Every scripted player has joined.
playground-refused = Discord would refuse this ({ $code }). { $reason }
playground-risky = Discord might show this wrongly: { $reason }.
playground-damaged = The saved channels were damaged, so these start afresh. The old file is { $path }.
playground-not-saved = The channels were not saved. { $reason }
