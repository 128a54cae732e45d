-- A deck with a scope was uploaded in that server, and is offered there alone.
ALTER TABLE decks ADD COLUMN scope TEXT;
-- When it was uploaded, for as long as its preview can still add it.
ALTER TABLE decks ADD COLUMN drafted_at INTEGER;
CREATE INDEX decks_by_scope ON decks (scope, offered, name, key);
