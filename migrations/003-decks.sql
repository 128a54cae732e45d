-- Decks as they were read from files. `key` is a hash of the name and the cards, so neither is ever updated.
-- `status` is 'offered' while the file is there, 'ours' for the copy of the built-in deck, and otherwise 'withdrawn'.
CREATE TABLE decks (
  key TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('offered', 'ours', 'withdrawn')),
  cards TEXT NOT NULL
) STRICT;
