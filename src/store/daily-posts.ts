import type { Flag, Sql } from './sql.js';
import type { NextDue } from './store.js';

/** A server's daily post. The migration that makes its table explains the fields. */
export interface DailyPost {
  readonly id: number;
  readonly scope: string;
  channelId: string;
  hour: number;
  roleId: string | null;
  locale: string;
  stopped: 'off' | 'channel-gone' | 'no-permission' | 'failed' | null;
  postedDay: number | null;
  wantedDay: number;
  shownAtMs: number;
  hasNews: Flag;
  dueAtMs: number | null;
}

const POSTS = `SELECT id, scope, channel_id AS channelId, hour, role_id AS roleId, locale, stopped, posted_day AS postedDay,
  wanted_day AS wantedDay, shown_at AS shownAtMs, has_news AS hasNews, due_at AS dueAtMs FROM daily_posts`;

export class DailyPosts {
  constructor(private readonly sql: Sql) {}

  get(id: number): DailyPost | null {
    return this.sql.one(`${POSTS} WHERE id = ?`, id);
  }

  of(scope: string): DailyPost | null {
    return this.sql.one(`${POSTS} WHERE scope = ?`, scope);
  }

  /** A post with a null id is given one. Returns its id. */
  save(post: Omit<DailyPost, 'id'> & { readonly id: number | null }): number {
    return this.sql.insert(
      `INSERT OR REPLACE INTO daily_posts VALUES (@id, @scope, @channelId, @hour, @roleId, @locale, @stopped,
       @postedDay, @wantedDay, @shownAtMs, @hasNews, @dueAtMs)`,
      post,
    );
  }

  /** The post that is due soonest. It waits until `gapMs` after the last one of any server. */
  nextDue(gapMs: number): NextDue | null {
    return this.sql.one(
      `SELECT id, max(due_at, (SELECT max(shown_at) FROM daily_posts) + ?) AS dueAtMs FROM daily_posts
       WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1`,
      gapMs,
    );
  }

  /** For a clock that has been set back: a post shown in the future is drawn again, and no news waits for the old time. */
  noLaterThan(nowMs: number): void {
    const source = `UPDATE daily_posts SET shown_at = min(shown_at, @nowMs), due_at = min(due_at, @nowMs), has_news = 1
      WHERE shown_at > @nowMs OR has_news`;
    this.sql.run(source, { nowMs: Math.floor(nowMs) });
  }
}
