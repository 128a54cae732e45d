-- Erasures

INSERT INTO meta VALUES ('hash-key', lower(hex(randomblob(16))));
-- Earlier releases left copies of erased rows between the rows of a page.
INSERT INTO meta SELECT 'remains:0', '' WHERE EXISTS (SELECT 1 FROM guilds);

-- The erasures that this database has had. A list outside it has them too, so a backup's missing ones can be told.
CREATE TABLE erasures (at INTEGER NOT NULL, key TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (at, hash)) STRICT, WITHOUT ROWID;

-- Keyed hashes of what may be done only once, such as a player's try at one day's trail.
CREATE TABLE spent (hash TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX spent_to_prune ON spent (at);
