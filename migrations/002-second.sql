-- Time and delivery

-- A channel's `locale` is now empty unless Discord knows the language of its readers: in a DM or a Community server.
ALTER TABLE channels ADD COLUMN parent_id TEXT;

-- A table's times are moved by what the bot has lost since it was saved, and `due_at` is stored less `lost_ms`.
ALTER TABLE tables ADD COLUMN lost_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN held INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET held = 1 WHERE json_valid(snapshot) AND snapshot ->> 'held';
-- Version 1 did not note when it stopped, so the gap counts from the last thing that happened at a table.
INSERT INTO meta
SELECT 'awake-at', max(max(snapshot ->> 'openedAtMs', ifnull(snapshot ->> '$.play.autoAtMs', 0), ifnull(clock_started_at, 0)))
FROM tables WHERE status IN ('lobby', 'playing') AND json_valid(snapshot) HAVING max(snapshot ->> 'openedAtMs') IS NOT NULL;
DROP INDEX tables_on_the_clock;
ALTER TABLE tables DROP COLUMN clock_started_at;

-- A message's interaction tokens, a line for each with its expiry first. `live_until` is when the newest expires.
ALTER TABLE messages ADD COLUMN tokens TEXT NOT NULL DEFAULT '';
ALTER TABLE messages ADD COLUMN live_until INTEGER;
CREATE INDEX messages_to_expire ON messages (live_until) WHERE live_until IS NOT NULL;
UPDATE messages SET (tokens, live_until) = (
  SELECT ifnull(group_concat(expires_at || ' ' || token, char(10) ORDER BY expires_at DESC), ''), max(expires_at)
  FROM tokens WHERE tokens.subject = messages.subject AND message_id = messages.id AND original
);
DROP TABLE tokens;
-- A reminder is now a plain message, and Discord cannot turn one of version 1 into that.
UPDATE messages SET retired = 1, behind = 1 WHERE slot LIKE 'reminder:%' AND discord_id IS NOT NULL;

-- Decks

-- Decks as they were read from files. `key` is a hash of the name and the cards, so neither is ever updated.
-- `status` is 'offered' while the file is there, 'ours' for the copy of the built-in deck, and otherwise 'withdrawn'.
CREATE TABLE decks (
  key TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('offered', 'ours', 'withdrawn')),
  cards TEXT NOT NULL
) STRICT;

-- El Sendero del Norte

-- The Crossroads and the daily trail. `day` is the number of a server's day.
ALTER TABLE runs ADD COLUMN kind TEXT NOT NULL DEFAULT 'rulebook';
ALTER TABLE runs ADD COLUMN day INTEGER;
-- A daily run that went on after its trail had closed, and so counts for nothing.
ALTER TABLE runs ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
DROP INDEX runs_in_progress;
CREATE UNIQUE INDEX runs_in_progress ON runs (scope, user_id, ifnull(day, -1)) WHERE status = 'playing';
CREATE UNIQUE INDEX runs_by_day ON runs (scope, user_id, day) WHERE day IS NOT NULL AND status != 'set-aside';
CREATE INDEX runs_left_open ON runs (started_at) WHERE day IS NOT NULL AND status = 'playing';

-- A change of time zone moves the end of the day, so an entry for today goes by when it was made, and has no expiry.
DELETE FROM bests WHERE period = 'today' AND expires_at <= ended_at;
UPDATE bests SET expires_at = NULL WHERE period = 'today';
CREATE INDEX bests_of_today ON bests (scope, ended_at) WHERE period = 'today';

CREATE TABLE daily_decks (
  scope TEXT NOT NULL,
  day INTEGER NOT NULL,
  date TEXT NOT NULL,
  deck TEXT NOT NULL,
  roll INTEGER NOT NULL,
  made_at INTEGER NOT NULL,
  PRIMARY KEY (scope, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_decks_to_prune ON daily_decks (made_at);

-- This season's daily boards.
CREATE TABLE daily_scores (
  scope TEXT NOT NULL,
  user_id TEXT NOT NULL,
  day INTEGER NOT NULL,
  survived INTEGER NOT NULL,
  relics INTEGER NOT NULL,
  cards INTEGER NOT NULL,
  ended_at INTEGER NOT NULL,
  PRIMARY KEY (scope, user_id, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_scores_in_order ON daily_scores (scope, day, survived DESC, relics DESC, ended_at);

-- Each player's longest row of days in `daily_scores`.
CREATE TABLE streaks (
  scope TEXT NOT NULL,
  user_id TEXT NOT NULL,
  days INTEGER NOT NULL,
  last_day INTEGER NOT NULL,
  PRIMARY KEY (scope, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX streaks_in_order ON streaks (scope, days DESC, last_day DESC);

-- Servers and game nights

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

-- Tables

-- `home` is the channel where a table was opened. `channel_id` differs from it once the table has moved to a thread.
ALTER TABLE tables ADD COLUMN home TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN solo INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET home = channel_id;
UPDATE tables SET snapshot = json_set(snapshot, '$.home', channel_id, '$.name', 'No. ' || id)
WHERE status != 'set-aside' AND json_valid(snapshot);
CREATE INDEX tables_moved ON tables (home, channel_id) WHERE home != channel_id;

-- A table's messages

-- A table had a board for each round and a message for its standings. The latest of them becomes its one board.
UPDATE messages SET retired = 1, behind = 1
WHERE subject LIKE 'table:%' AND (slot LIKE 'board:%' OR slot = 'standings:0') AND id < (
  SELECT max(id) FROM messages AS latest
  WHERE latest.subject = messages.subject AND (latest.slot LIKE 'board:%' OR latest.slot = 'standings:0') AND latest.retired = 0
);

UPDATE messages SET slot = 'board:0' WHERE subject LIKE 'table:%' AND (slot LIKE 'board:%' OR slot = 'standings:0');
