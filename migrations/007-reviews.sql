-- A finished run of the Crossroads is owed a review from `review_due_at` until it has one.
ALTER TABLE runs ADD COLUMN review TEXT;
ALTER TABLE runs ADD COLUMN review_due_at INTEGER;
CREATE INDEX runs_to_review ON runs (review_due_at, id DESC) WHERE review_due_at IS NOT NULL;
UPDATE runs SET review_due_at = 0 WHERE kind != 'rulebook' AND relics IS NOT NULL AND snapshot IS NOT NULL;

-- The row of squares and a survivor's share of the best come with the run's review.
ALTER TABLE daily_scores ADD COLUMN squares TEXT;
ALTER TABLE daily_scores ADD COLUMN share INTEGER;
-- Survivors rank by Relics, above those who fell, who rank by how far they came.
ALTER TABLE daily_scores ADD COLUMN merit INTEGER AS (cards + survived * (relics + 1));
DROP INDEX daily_scores_in_order;
CREATE INDEX daily_scores_in_order ON daily_scores (scope, day, merit DESC, ended_at);

-- The sum of each player's shares in a week, so that reading the board never adds them up.
CREATE TABLE weekly_scores (
  scope TEXT NOT NULL,
  user_id TEXT NOT NULL,
  monday TEXT NOT NULL,
  total INTEGER NOT NULL,
  days INTEGER NOT NULL,
  PRIMARY KEY (scope, user_id, monday)
) STRICT, WITHOUT ROWID;
CREATE INDEX weekly_scores_in_order ON weekly_scores (scope, monday, total DESC);

CREATE TABLE table_reviews (
  user_id TEXT NOT NULL,
  table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  marks TEXT NOT NULL,
  PRIMARY KEY (table_id, user_id)
) STRICT;
CREATE INDEX table_reviews_by_player ON table_reviews (user_id);
