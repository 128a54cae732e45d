-- Seasons

-- A row is on a board only while its `season` is its server's, so a new season has no rows to delete.
ALTER TABLE servers ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bests ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE careers ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_scores ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE weekly_scores ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE streaks ADD COLUMN season INTEGER NOT NULL DEFAULT 0;

DROP INDEX bests_in_order;
DROP INDEX careers_in_order;
DROP INDEX daily_scores_in_order;
DROP INDEX weekly_scores_in_order;
DROP INDEX streaks_in_order;
CREATE INDEX bests_in_order ON bests (scope, season, period, survivors, merit, ended_at, run_id);
CREATE INDEX careers_in_order ON careers (scope, season, rating DESC, user_id) WHERE rating IS NOT NULL;
CREATE INDEX daily_scores_in_order ON daily_scores (scope, season, day, merit DESC, ended_at);
CREATE INDEX weekly_scores_in_order ON weekly_scores (scope, season, monday, total DESC);
CREATE INDEX streaks_in_order ON streaks (scope, season, days DESC, last_day DESC);

-- An entry ages off the week's and today's boards by when its run ended.
DROP INDEX bests_to_expire;
DROP INDEX bests_of_today;
ALTER TABLE bests DROP COLUMN expires_at;
CREATE INDEX bests_by_age ON bests (scope, period, ended_at, season, merit) WHERE period != 'all';
CREATE INDEX bests_of_the_week ON bests (ended_at) WHERE period = 'week';

-- The counts are of this season's rows alone.
DROP TRIGGER best_removed;
CREATE TRIGGER best_removed AFTER DELETE ON bests
WHEN old.season = (SELECT total(season) FROM servers WHERE scope = old.scope) BEGIN
  UPDATE merit_counts SET entries = entries - 1
  WHERE (scope, period, survivors, merit) = (old.scope, old.period, old.survivors, old.merit);
  DELETE FROM merit_counts
  WHERE (scope, period, survivors, merit, entries) = (old.scope, old.period, old.survivors, old.merit, 0);
END;
DROP TRIGGER career_removed;
CREATE TRIGGER career_removed AFTER DELETE ON careers
WHEN old.rating IS NOT NULL AND old.season = (SELECT total(season) FROM servers WHERE scope = old.scope) BEGIN
  UPDATE rating_counts SET entries = entries - 1 WHERE scope = old.scope AND band = floor(old.rating / 16);
  DELETE FROM rating_counts WHERE scope = old.scope AND band = floor(old.rating / 16) AND entries = 0;
END;

-- The last season in which a player was on any board, so that listing those players reads one index.
ALTER TABLE names ADD COLUMN ranked_in INTEGER;
UPDATE names SET ranked_in = 0 WHERE (scope, user_id) IN (
  SELECT scope, user_id FROM bests UNION SELECT scope, user_id FROM streaks
  UNION SELECT scope, user_id FROM careers WHERE rating IS NOT NULL
);
DROP INDEX names_by_scope;
CREATE INDEX names_by_scope ON names (scope, ranked_in, name COLLATE NOCASE);
CREATE TRIGGER ranked_by_best AFTER INSERT ON bests BEGIN
  UPDATE names SET ranked_in = new.season WHERE (user_id, scope) = (new.user_id, new.scope) AND ranked_in IS NOT new.season;
END;
CREATE TRIGGER ranked_by_streak AFTER INSERT ON streaks BEGIN
  UPDATE names SET ranked_in = new.season WHERE (user_id, scope) = (new.user_id, new.scope) AND ranked_in IS NOT new.season;
END;
CREATE TRIGGER ranked_by_rating AFTER INSERT ON careers WHEN new.rating IS NOT NULL BEGIN
  UPDATE names SET ranked_in = new.season WHERE (user_id, scope) = (new.user_id, new.scope) AND ranked_in IS NOT new.season;
END;
