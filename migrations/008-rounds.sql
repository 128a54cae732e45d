-- A table had a board for each round and a message for its standings. The latest of them becomes its one board.
UPDATE messages SET retired = 1, behind = 1
WHERE subject LIKE 'table:%' AND (slot LIKE 'board:%' OR slot = 'standings:0') AND id < (
  SELECT max(id) FROM messages AS latest
  WHERE latest.subject = messages.subject AND (latest.slot LIKE 'board:%' OR latest.slot = 'standings:0') AND latest.retired = 0
);

UPDATE messages SET slot = 'board:0' WHERE subject LIKE 'table:%' AND (slot LIKE 'board:%' OR slot = 'standings:0');
