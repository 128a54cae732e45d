-- Rows of earlier releases are rewritten here, once, so that the code reads a single shape.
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
    '$.play.learning', json('[]')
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
  UNIQUE (night_id, user_id)
) STRICT;
INSERT INTO new_entrants SELECT * FROM entrants ORDER BY rowid;
DROP TABLE entrants;
ALTER TABLE new_entrants RENAME TO entrants;
CREATE INDEX entrants_by_player ON entrants (user_id);
