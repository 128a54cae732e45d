-- A card keeps its other names by language. Its deck keeps its key, by which tables name it.
UPDATE decks SET cards = (
  SELECT json_group_array(
    json_set(json_remove(value, '$.nameEs'), '$.names', json_patch('{}', json_object('es', value ->> '$.nameEs')))
    ORDER BY card.key
  )
  FROM json_each(decks.cards) AS card
)
WHERE json_valid(cards);
