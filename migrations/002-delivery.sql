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
