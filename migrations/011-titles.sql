-- Champions

-- A row for each holder of a title, in the order in which they were won. The latest of each kind `reigns`.
CREATE TABLE titles (
  scope TEXT NOT NULL,
  user_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  event TEXT NOT NULL,
  date TEXT NOT NULL,
  reigns INTEGER NOT NULL
) STRICT;
CREATE INDEX titles_by_scope ON titles (scope);
CREATE INDEX titles_by_player ON titles (user_id);
CREATE INDEX titles_reigning ON titles (scope, reigns) WHERE reigns;

-- The champions of the nights that are still kept.
INSERT INTO titles
SELECT scope, user_id, 'night', id, date(ended_at / 1000, 'unixepoch'), ended_at = max(ended_at) OVER (PARTITION BY scope)
FROM nights JOIN entrants ON night_id = id JOIN names USING (user_id, scope) WHERE standing = 'champion' ORDER BY ended_at;
UPDATE names SET ranked_in = (SELECT ifnull(max(season), 0) FROM servers WHERE scope = names.scope)
WHERE (user_id, scope) IN (SELECT user_id, scope FROM titles);

-- The weeks in which someone has walked the daily trail, until they have been won.
CREATE TABLE open_weeks (
  id INTEGER PRIMARY KEY,
  scope TEXT NOT NULL,
  monday TEXT NOT NULL,
  due_at INTEGER NOT NULL,
  UNIQUE (scope, monday)
) STRICT;
CREATE INDEX open_weeks_due ON open_weeks (due_at);
