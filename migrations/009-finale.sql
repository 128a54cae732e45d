-- A game that had ended has posted its finale.
UPDATE tables SET snapshot = json_insert(snapshot, '$.ending.finaleAtMs', NULL)
WHERE status = 'ended' AND json_valid(snapshot);
