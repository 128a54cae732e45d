@rem `npm start` says exec so that a stop signal reaches the bot and not a shell. Windows has no exec of its own.
@%*
