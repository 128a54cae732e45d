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
