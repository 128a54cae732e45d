-- Challenges

-- `owner_id` challenges `user_id`. `due_at` is when the offer expires, and is null once it is no longer open.
CREATE TABLE offers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scope TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  locale TEXT NOT NULL,
  owner_id TEXT NOT NULL,
  name TEXT NOT NULL,
  user_id TEXT NOT NULL,
  rounds INTEGER NOT NULL,
  preset TEXT,
  status TEXT NOT NULL,
  made_at INTEGER NOT NULL,
  due_at INTEGER
) STRICT;
CREATE INDEX offers_by_owner ON offers (owner_id);
CREATE INDEX offers_by_player ON offers (user_id);
CREATE INDEX offers_by_scope ON offers (scope);
CREATE INDEX offers_by_age ON offers (made_at);
CREATE INDEX offers_due ON offers (due_at) WHERE due_at IS NOT NULL;

-- A pair's running score, as a row for each of the two.
CREATE TABLE rivalries (
  user_id TEXT NOT NULL,
  rival_id TEXT NOT NULL,
  scope TEXT NOT NULL,
  wins INTEGER NOT NULL,
  played_at INTEGER NOT NULL,
  UNIQUE (user_id, rival_id, scope)
) STRICT;
CREATE INDEX rivalries_by_rival ON rivalries (rival_id);
CREATE INDEX rivalries_by_scope ON rivalries (scope);
CREATE INDEX rivalries_by_age ON rivalries (played_at);
