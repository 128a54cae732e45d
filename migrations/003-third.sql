-- Release 1.2.0. Rows of earlier releases are rewritten here, once, so that the code reads a single shape.
-- A snapshot that is not JSON is left as it is, for the operator to look at.

-- Messages

-- `game_key` is the game that a message shows, such as 'table:12'. `role` is which of its messages, such as 'hand'.
ALTER TABLE messages RENAME COLUMN subject TO game_key;
ALTER TABLE messages RENAME COLUMN slot TO role;
DROP INDEX messages_by_subject;
CREATE INDEX messages_by_game ON messages (game_key);
UPDATE messages SET role = replace(role, ':0', '') WHERE game_key LIKE 'table:%' AND role NOT LIKE 'reminder:%';

-- `tokens` is a JSON list, newest first, or empty.
UPDATE messages
SET tokens = '[{"expiresAtMs":' || replace(replace(tokens, ' ', ',"token":"'), char(10), '"},{"expiresAtMs":') || '"}]'
WHERE tokens != '';

-- Decks

-- A deck is offered while its file is there. The built-in deck never changes, so it needs no stored copy.
ALTER TABLE decks ADD COLUMN offered INTEGER NOT NULL DEFAULT 0;
UPDATE decks SET offered = status = 'offered';
ALTER TABLE decks DROP COLUMN status;

-- A deck with a scope was uploaded in that server, and is offered there alone.
ALTER TABLE decks ADD COLUMN scope TEXT;
-- When it was uploaded, for as long as its preview can still add it.
ALTER TABLE decks ADD COLUMN drafted_at INTEGER;
CREATE INDEX decks_by_scope ON decks (scope, offered, name, key);

-- A card keeps its other names by language. Its deck keeps its key, by which tables name it.
UPDATE decks SET cards = (
  SELECT json_group_array(
    json_set(json_remove(value, '$.nameEs'), '$.names', json_patch('{}', json_object('es', value ->> '$.nameEs')))
    ORDER BY card.key
  )
  FROM json_each(decks.cards) AS card
)
WHERE json_valid(cards);

-- Tables

-- One of MOVERS in src/play/onepath/table.ts. Null for a move that was made before this was noted.
ALTER TABLE moves ADD COLUMN mover TEXT;

UPDATE rounds SET result = json_insert(result, '$.log', json('[]')) WHERE json_valid(result);
UPDATE careers SET career = json_insert(career, '$.ratedEarlier', 0) WHERE json_valid(career);

UPDATE tables SET snapshot = json_remove(
  json_insert(
    json_set(snapshot, '$.heldAtMs', CASE WHEN snapshot ->> 'held' THEN coalesce(
      snapshot ->> 'heldAtMs', (SELECT CAST(value AS INTEGER) FROM meta WHERE key = 'awake-at'), snapshot ->> 'openedAtMs'
    ) END),
    '$.kind', CASE
      WHEN solo THEN json_object('name', 'solo')
      WHEN snapshot ->> 'nightId' IS NOT NULL THEN json_object('name', 'night', 'nightId', snapshot ->> 'nightId')
      ELSE json_object('name', 'open', 'rematchOf', snapshot ->> 'rematchOf')
    END,
    '$.name', 'No. ' || id,
    '$.locale', NULL,
    '$.threadWantedUntilMs', NULL,
    '$.lot', 0,
    '$.settings.rules', json('{"deck": null, "house":
      {"handSize": 6, "playDrawn": false, "mayDraw": false, "kindsMatch": false, "reverseSkips": false}}'),
    '$.play.turn.hint', NULL,
    '$.play.joined', (SELECT joined FROM rounds WHERE table_id = tables.id ORDER BY number DESC),
    '$.play.reading', json('[]'),
    '$.play.learning', json('[]'),
    '$.ending.finaleAtMs', NULL
  ),
  '$.solo', '$.nightId', '$.rematchOf', '$.home', '$.held'
) WHERE json_valid(snapshot);

-- Both lists of people in each snapshot. `removedSomeone` had come to cover calling time too, and becomes `intervened`.
CREATE TEMP VIEW people AS
SELECT tables.id AS table_id, list.value AS path, person.key AS place,
  CASE WHEN person.type != 'object' THEN 'null' WHEN person.value ->> 'kind' IS NOT 'human' THEN person.value ELSE json_remove(
    json_insert(
      iif(snapshot ->> 'play' IS NULL, person.value, json_set(person.value, '$.overridden', json('false'))),
      '$.intervened', person.value -> 'removedSomeone',
      '$.namesake', 1,
      '$.hasPlayed', json('true'),
      '$.missedRounds', json('[]')
    ),
    '$.removedSomeone'
  ) END AS person
FROM tables, json_each('["$.players", "$.latecomers"]') AS list,
  json_each(iif(json_valid(snapshot), snapshot, '{}'), list.value) AS person;
UPDATE tables SET snapshot = json_replace(
  snapshot,
  '$.players',
  (SELECT json_group_array(json(person) ORDER BY place) FROM people WHERE table_id = tables.id AND path = '$.players'),
  '$.latecomers',
  (SELECT json_group_array(json(person) ORDER BY place) FROM people WHERE table_id = tables.id AND path = '$.latecomers')
) WHERE json_valid(snapshot);
DROP VIEW people;

-- Each start tries these again.
CREATE INDEX tables_set_aside ON tables (id) WHERE status = 'set-aside';
CREATE INDEX runs_set_aside ON runs (id) WHERE status = 'set-aside';

-- Game nights

-- `user_id` is now null for a finalist or champion who has asked to be forgotten, so that the night's result stays true.
CREATE TABLE new_entrants (
  night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
  user_id TEXT,
  name TEXT NOT NULL,
  heat INTEGER,
  standing TEXT NOT NULL CHECK (standing IN ('entered', 'finalist', 'champion')),
  checked_in INTEGER NOT NULL DEFAULT 0,
  UNIQUE (night_id, user_id)
) STRICT;
INSERT INTO new_entrants SELECT *, 0 FROM entrants ORDER BY rowid;
DROP TABLE entrants;
ALTER TABLE new_entrants RENAME TO entrants;
CREATE INDEX entrants_by_player ON entrants (user_id);

UPDATE nights SET snapshot = json_insert(snapshot, '$.checkIn', 'none', '$.roleId', NULL, '$.weeklyId', NULL)
WHERE json_valid(snapshot);

-- A weekly night opens a row of `nights` each week. `due_at` is when it next will, and null once it has ended.
CREATE TABLE weeklies (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scope TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  organiser_id TEXT,
  due_at INTEGER,
  snapshot TEXT NOT NULL
) STRICT;
CREATE INDEX weeklies_due ON weeklies (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX weeklies_by_scope ON weeklies (scope);
CREATE UNIQUE INDEX weeklies_open ON weeklies (channel_id) WHERE due_at IS NOT NULL;

-- The calendar

-- The times in which nobody could play: in one server or, with a null `scope`, anywhere.
CREATE TABLE downtimes (scope TEXT, from_ms INTEGER NOT NULL, to_ms INTEGER NOT NULL) STRICT;
CREATE INDEX downtimes_by_end ON downtimes (to_ms);

-- A changeover now lists the days that end no streak. Its own is one, if it was cut to under 23 hours.
UPDATE servers SET changeover = json_set(changeover, '$.excused',
  json(iif((changeover ->> 'endMs') - (changeover ->> 'startMs') < 82800000, json_array(changeover ->> 'number'), '[]')))
WHERE changeover IS NOT NULL;

-- Erasures

INSERT INTO meta VALUES ('hash-key', lower(hex(randomblob(16))));
-- Earlier releases left copies of erased rows between the rows of a page.
INSERT INTO meta SELECT 'remains:0', '' WHERE EXISTS (SELECT 1 FROM guilds);

-- The erasures that this database has had. A list outside it has them too, so a backup's missing ones can be told.
CREATE TABLE erasures (at INTEGER NOT NULL, key TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (at, hash)) STRICT, WITHOUT ROWID;

-- Keyed hashes of what may be done only once, such as a player's try at one day's trail.
CREATE TABLE spent (hash TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX spent_to_prune ON spent (at);

-- Reviews

-- A finished run of the Crossroads is owed a review from `review_due_at` until it has one.
ALTER TABLE runs ADD COLUMN review TEXT;
ALTER TABLE runs ADD COLUMN review_due_at INTEGER;
CREATE INDEX runs_to_review ON runs (review_due_at, id DESC) WHERE review_due_at IS NOT NULL;
UPDATE runs SET review_due_at = 0 WHERE kind != 'rulebook' AND relics IS NOT NULL AND snapshot IS NOT NULL;

-- The row of squares and a survivor's share of the best come with the run's review.
ALTER TABLE daily_scores ADD COLUMN squares TEXT;
ALTER TABLE daily_scores ADD COLUMN share INTEGER;
-- Survivors rank by Relics, above those who fell, who rank by how far they came.
ALTER TABLE daily_scores ADD COLUMN merit INTEGER AS (cards + survived * (relics + 1));

-- The sum of each player's shares in a week, so that reading the board never adds them up.
CREATE TABLE weekly_scores (
  scope TEXT NOT NULL,
  user_id TEXT NOT NULL,
  monday TEXT NOT NULL,
  total INTEGER NOT NULL,
  days INTEGER NOT NULL,
  season INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (scope, user_id, monday)
) STRICT, WITHOUT ROWID;

CREATE TABLE table_reviews (
  user_id TEXT NOT NULL,
  table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  marks TEXT NOT NULL,
  PRIMARY KEY (table_id, user_id)
) STRICT;
CREATE INDEX table_reviews_by_player ON table_reviews (user_id);

-- Seasons

-- A row is on a board only while its `season` is its server's, so a new season has no rows to delete.
ALTER TABLE servers ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bests ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE careers ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_scores ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN season INTEGER NOT NULL DEFAULT 0;

DROP INDEX bests_in_order;
DROP INDEX careers_in_order;
DROP INDEX daily_scores_in_order;
DROP INDEX streaks_in_order;
CREATE INDEX bests_in_order ON bests (scope, season, period, survivors, merit, ended_at, run_id);
CREATE INDEX careers_in_order ON careers (scope, season, rating DESC, user_id) WHERE rating IS NOT NULL;
CREATE INDEX daily_scores_in_order ON daily_scores (scope, season, day, merit DESC, ended_at);
CREATE INDEX weekly_scores_in_order ON weekly_scores (scope, season, monday, total DESC);
CREATE INDEX streaks_in_order ON streaks (scope, season, days DESC, last_day DESC);

-- An entry ages off the week's and today's boards by when its run ended.
DROP INDEX bests_to_expire;
DROP INDEX bests_of_today;
ALTER TABLE bests DROP COLUMN expires_at;
CREATE INDEX bests_by_age ON bests (scope, period, ended_at, season, merit) WHERE period != 'all';
CREATE INDEX bests_of_the_week ON bests (ended_at) WHERE period = 'week';

-- The counts are of this season's rows alone.
DROP TRIGGER best_removed;
CREATE TRIGGER best_removed AFTER DELETE ON bests
WHEN old.season = (SELECT total(season) FROM servers WHERE scope = old.scope) BEGIN
  UPDATE merit_counts SET entries = entries - 1
  WHERE (scope, period, survivors, merit) = (old.scope, old.period, old.survivors, old.merit);
  DELETE FROM merit_counts
  WHERE (scope, period, survivors, merit, entries) = (old.scope, old.period, old.survivors, old.merit, 0);
END;
DROP TRIGGER career_removed;
CREATE TRIGGER career_removed AFTER DELETE ON careers
WHEN old.rating IS NOT NULL AND old.season = (SELECT total(season) FROM servers WHERE scope = old.scope) BEGIN
  UPDATE rating_counts SET entries = entries - 1 WHERE scope = old.scope AND band = floor(old.rating / 16);
  DELETE FROM rating_counts WHERE scope = old.scope AND band = floor(old.rating / 16) AND entries = 0;
END;

-- The last season in which a player was on any board, so that listing those players reads one index.
ALTER TABLE names ADD COLUMN ranked_in INTEGER;
UPDATE names SET ranked_in = 0 WHERE (scope, user_id) IN (
  SELECT scope, user_id FROM bests UNION SELECT scope, user_id FROM streaks
  UNION SELECT scope, user_id FROM careers WHERE rating IS NOT NULL
);
DROP INDEX names_by_scope;
CREATE INDEX names_by_scope ON names (scope, ranked_in, name COLLATE NOCASE);
CREATE TRIGGER ranked_by_best AFTER INSERT ON bests BEGIN
  UPDATE names SET ranked_in = new.season WHERE (user_id, scope) = (new.user_id, new.scope) AND ranked_in IS NOT new.season;
END;
CREATE TRIGGER ranked_by_streak AFTER INSERT ON streaks BEGIN
  UPDATE names SET ranked_in = new.season WHERE (user_id, scope) = (new.user_id, new.scope) AND ranked_in IS NOT new.season;
END;
CREATE TRIGGER ranked_by_rating AFTER INSERT ON careers WHEN new.rating IS NOT NULL BEGIN
  UPDATE names SET ranked_in = new.season WHERE (user_id, scope) = (new.user_id, new.scope) AND ranked_in IS NOT new.season;
END;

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

-- The daily post

-- Where and when a server announces its daily trail.
CREATE TABLE daily_posts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scope TEXT NOT NULL UNIQUE,
  channel_id TEXT NOT NULL,
  hour INTEGER NOT NULL,
  role_id TEXT,
  -- The language of the admin who chose the channel.
  locale TEXT NOT NULL,
  -- Why it posts no more, or null while it does.
  stopped TEXT,
  posted_day INTEGER,
  -- The last day on which someone walked, or an admin started it.
  wanted_day INTEGER NOT NULL,
  -- When its message was last posted or redrawn, and whether there is news since.
  shown_at INTEGER NOT NULL,
  has_news INTEGER NOT NULL,
  due_at INTEGER
) STRICT;
CREATE INDEX daily_posts_due ON daily_posts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX daily_posts_shown ON daily_posts (shown_at);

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
