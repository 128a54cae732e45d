-- Nights by the calendar

ALTER TABLE entrants ADD COLUMN checked_in INTEGER NOT NULL DEFAULT 0;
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
