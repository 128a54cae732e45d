-- Where and when a server announces its daily trail.
CREATE TABLE daily_posts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  scope TEXT NOT NULL UNIQUE,
  channel_id TEXT NOT NULL,
  hour INTEGER NOT NULL,
  role_id TEXT,
  -- The language of the admin who chose the channel.
  locale TEXT NOT NULL,
  -- Why it posts no more, or null while it does.
  stopped TEXT,
  posted_day INTEGER,
  -- The last day on which someone walked, or an admin started it.
  wanted_day INTEGER NOT NULL,
  -- When its message was last posted or redrawn, and whether there is news since.
  shown_at INTEGER NOT NULL,
  has_news INTEGER NOT NULL,
  due_at INTEGER
) STRICT;
CREATE INDEX daily_posts_due ON daily_posts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX daily_posts_shown ON daily_posts (shown_at);
