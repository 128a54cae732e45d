-- Times are milliseconds since 1970. `scope` is a server's id, or 'dm' for games in direct messages.

CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- `left_at` is set while the bot is out of the server.
CREATE TABLE guilds (id TEXT PRIMARY KEY, left_at INTEGER) STRICT, WITHOUT ROWID;

CREATE TABLE channels (
  id TEXT PRIMARY KEY,
  scope TEXT NOT NULL,
  locale TEXT NOT NULL,
  pictures INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX channels_by_scope ON channels (scope);

CREATE TABLE names (
  user_id TEXT NOT NULL,
  scope TEXT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (user_id, scope)
) STRICT, WITHOUT ROWID;
CREATE INDEX names_by_scope ON names (scope);

-- El Sendero del Norte. Ids are never reused, because posted buttons carry them.
CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scope TEXT NOT NULL,
  user_id TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('playing', 'victory', 'defeat', 'abandoned', 'set-aside')),
  started_at INTEGER NOT NULL,
  first_of_day INTEGER NOT NULL,
  ended_at INTEGER,
  relics INTEGER,
  fatal_card TEXT,
  snapshot TEXT
) STRICT;
CREATE UNIQUE INDEX runs_in_progress ON runs (scope, user_id) WHERE status = 'playing';
CREATE INDEX runs_by_player ON runs (scope, user_id, started_at);
CREATE INDEX runs_to_prune ON runs (ended_at) WHERE ended_at IS NOT NULL AND snapshot IS NOT NULL;

-- Each player's best run on each leaderboard, so that reading one never scans the runs.
CREATE TABLE bests (
  scope TEXT NOT NULL,
  user_id TEXT NOT NULL,
  period TEXT NOT NULL CHECK (period IN ('all', 'week', 'today')),
  survivors INTEGER NOT NULL,
  run_id INTEGER NOT NULL,
  -- Orders runs in one number: twice the Relics, plus 1 for surviving, negated so that the best comes first.
  merit INTEGER NOT NULL,
  ended_at INTEGER NOT NULL,
  expires_at INTEGER,
  PRIMARY KEY (scope, user_id, period, survivors)
) STRICT, WITHOUT ROWID;
CREATE INDEX bests_in_order ON bests (scope, period, survivors, merit, ended_at, run_id);
CREATE INDEX bests_to_expire ON bests (scope, expires_at) WHERE expires_at IS NOT NULL;

-- How many entries of a leaderboard share each merit, so that finding a place does not count everyone above it.
CREATE TABLE merit_counts (
  scope TEXT NOT NULL,
  period TEXT NOT NULL,
  survivors INTEGER NOT NULL,
  merit INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  PRIMARY KEY (scope, period, survivors, merit)
) STRICT, WITHOUT ROWID;
-- The triggers see only inserts and deletes, so rows of `bests` and `careers` are never updated or REPLACEd.
CREATE TRIGGER best_added AFTER INSERT ON bests BEGIN
  INSERT INTO merit_counts VALUES (new.scope, new.period, new.survivors, new.merit, 1)
  ON CONFLICT DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER best_removed AFTER DELETE ON bests BEGIN
  UPDATE merit_counts SET entries = entries - 1
  WHERE (scope, period, survivors, merit) = (old.scope, old.period, old.survivors, old.merit);
  DELETE FROM merit_counts
  WHERE (scope, period, survivors, merit, entries) = (old.scope, old.period, old.survivors, old.merit, 0);
END;

-- One Path Ends.
CREATE TABLE tables (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scope TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'ended', 'set-aside')),
  due_at INTEGER,
  clock_started_at INTEGER,
  ended_at INTEGER,
  snapshot TEXT NOT NULL
) STRICT;
CREATE INDEX tables_by_scope ON tables (scope);
CREATE INDEX tables_open ON tables (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_on_the_clock ON tables (clock_started_at) WHERE clock_started_at IS NOT NULL;
CREATE INDEX tables_to_prune ON tables (ended_at) WHERE ended_at IS NOT NULL;

-- Everyone whom a table's snapshot names. `seated` is 0 once they are gone or the table has ended.
CREATE TABLE seats (
  table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  user_id TEXT NOT NULL,
  seated INTEGER NOT NULL,
  PRIMARY KEY (table_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (user_id, seated);

CREATE TABLE rounds (
  table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  number INTEGER NOT NULL,
  deck TEXT NOT NULL,
  joined INTEGER NOT NULL,
  result TEXT,
  PRIMARY KEY (table_id, number)
) STRICT;

CREATE TABLE moves (
  table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  round INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  move TEXT NOT NULL,
  PRIMARY KEY (table_id, round, revision)
) STRICT, WITHOUT ROWID;

CREATE TABLE careers (
  scope TEXT NOT NULL,
  user_id TEXT NOT NULL,
  -- Null until the player's first rated game.
  rating REAL,
  career TEXT NOT NULL,
  PRIMARY KEY (scope, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX careers_in_order ON careers (scope, rating DESC, user_id) WHERE rating IS NOT NULL;

-- How many of a server's ratings lie in each band of 16 points, for the same reason as `merit_counts`.
CREATE TABLE rating_counts (
  scope TEXT NOT NULL,
  band INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  PRIMARY KEY (scope, band)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER career_added AFTER INSERT ON careers WHEN new.rating IS NOT NULL BEGIN
  INSERT INTO rating_counts VALUES (new.scope, floor(new.rating / 16), 1)
  ON CONFLICT DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER career_removed AFTER DELETE ON careers WHEN old.rating IS NOT NULL BEGIN
  UPDATE rating_counts SET entries = entries - 1 WHERE scope = old.scope AND band = floor(old.rating / 16);
  DELETE FROM rating_counts WHERE scope = old.scope AND band = floor(old.rating / 16) AND entries = 0;
END;

-- The Discord messages that are kept up to date. A row goes once its message will never change again.
CREATE TABLE messages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  subject TEXT NOT NULL,
  slot TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  owner_id TEXT,
  private INTEGER NOT NULL,
  -- Null for a message in its channel's language.
  locale TEXT,
  discord_id TEXT,
  retired INTEGER NOT NULL DEFAULT 0,
  behind INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX messages_by_subject ON messages (subject);
CREATE INDEX messages_by_channel ON messages (channel_id);
CREATE INDEX messages_behind ON messages (id) WHERE behind = 1;

-- Interaction tokens: secrets, deleted when they expire and left out of backups.
CREATE TABLE tokens (
  id INTEGER PRIMARY KEY,
  subject TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  user_id TEXT NOT NULL,
  -- The row of `messages` that the token can edit. The token outlives that row, to post others.
  message_id INTEGER NOT NULL,
  original INTEGER NOT NULL,
  expires_at INTEGER NOT NULL,
  token TEXT NOT NULL
) STRICT;
CREATE INDEX tokens_by_subject ON tokens (subject, message_id, expires_at);
CREATE INDEX tokens_to_expire ON tokens (expires_at);
