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
