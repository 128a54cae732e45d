-- `home` is the channel where a table was opened. `channel_id` differs from it once the table has moved to a thread.
ALTER TABLE tables ADD COLUMN home TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN solo INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET home = channel_id;
UPDATE tables SET snapshot = json_set(snapshot, '$.home', channel_id, '$.name', 'No. ' || id)
WHERE status != 'set-aside' AND json_valid(snapshot);
CREATE INDEX tables_moved ON tables (home, channel_id) WHERE home != channel_id;
