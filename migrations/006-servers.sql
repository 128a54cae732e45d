-- A server has a row once it has changed a setting. `changeover` is the day on which its time zone last changed.
CREATE TABLE servers (
  scope TEXT PRIMARY KEY,
  settings TEXT NOT NULL,
  changeover TEXT
) STRICT, WITHOUT ROWID;

-- Game nights. A snapshot names nobody: players are in `entrants`.
CREATE TABLE nights (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scope TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  organiser_id TEXT,
  -- Null once the night has ended or been set aside.
  due_at INTEGER,
  ended_at INTEGER,
  snapshot TEXT NOT NULL
) STRICT;
CREATE INDEX nights_due ON nights (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX nights_open ON nights (channel_id) WHERE due_at IS NOT NULL;
CREATE INDEX nights_to_prune ON nights (ended_at) WHERE ended_at IS NOT NULL;

-- In the order in which they joined. `heat` counts from 0, and is null for a player who has not been drawn into one.
CREATE TABLE entrants (
  night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
  user_id TEXT NOT NULL,
  name TEXT NOT NULL,
  heat INTEGER,
  standing TEXT NOT NULL CHECK (standing IN ('entered', 'finalist', 'champion')),
  UNIQUE (night_id, user_id)
) STRICT;
CREATE INDEX entrants_by_player ON entrants (user_id);

-- A season's final boards, kept only until they have been posted. `posts` lists the text of each message.
CREATE TABLE seasons (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scope TEXT NOT NULL,
  posts TEXT NOT NULL
) STRICT;
