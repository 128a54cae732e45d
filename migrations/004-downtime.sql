-- The calendar

-- The times in which nobody could play: in one server or, with a null `scope`, anywhere.
CREATE TABLE downtimes (scope TEXT, from_ms INTEGER NOT NULL, to_ms INTEGER NOT NULL) STRICT;
CREATE INDEX downtimes_by_end ON downtimes (to_ms);

-- A changeover now lists the days that end no streak. Its own is one, if it was cut to under 23 hours.
UPDATE servers SET changeover = json_set(changeover, '$.excused',
  json(iif((changeover ->> 'endMs') - (changeover ->> 'startMs') < 82800000, json_array(changeover ->> 'number'), '[]')))
WHERE changeover IS NOT NULL;
