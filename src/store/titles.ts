import { type Person, SEASON } from './servers.js';
import type { Sql } from './sql.js';
import type { NextDue } from './store.js';

/** A game night, a week of the daily trail, and the three boards that have a leader when a season ends. */
export type TitleKind = 'night' | 'trail' | 'rating' | 'relics' | 'streak';

export interface Title {
  readonly scope: string;
  readonly kind: TitleKind;
  /** Which one of its kind: a night's id, a week's first date, or a season's number. */
  readonly event: string;
  /** In the server's zone, such as `2026-12-25`. */
  readonly date: string;
}

export type HeldTitle = Title & Person;

const HELD = `SELECT scope, kind, event, date, user_id AS userId, name FROM titles
  JOIN names USING (user_id, scope) WHERE scope = ?`;

/** Each server's hall of fame, and the weeks of the trail that have yet to be won. */
export class Titles {
  constructor(private readonly sql: Sql) {}

  /** Its winners reign in place of the last of its kind. */
  add(title: Title, winners: readonly Person[]): void {
    this.sql.run('UPDATE titles SET reigns = 0 WHERE scope = @scope AND kind = @kind AND reigns', title);
    for (const { userId } of winners)
      this.sql.run('INSERT INTO titles VALUES (@scope, @userId, @kind, @event, @date, 1)', { ...title, userId });
    this.rankHolders(title.scope);
  }

  /** Lists the holders with those on this season's boards, so that an admin can strike them. */
  rankHolders(scope: string): void {
    const holders = 'SELECT user_id, scope FROM titles WHERE scope = @scope';
    this.sql.run(`UPDATE names SET ranked_in = ${SEASON} WHERE (user_id, scope) IN (${holders})`, { scope });
  }

  count(scope: string): number {
    return this.sql.count('SELECT count(*) FROM titles WHERE scope = ?', scope);
  }

  /** The latest first. */
  page(scope: string, offset: number, limit: number): HeldTitle[] {
    return this.sql.all(`${HELD} ORDER BY titles.rowid DESC LIMIT ? OFFSET ?`, scope, limit, offset);
  }

  reigning(scope: string): HeldTitle[] {
    return this.sql.all(`${HELD} AND reigns`, scope);
  }

  kindsWonBy(scope: string, userId: string): TitleKind[] {
    return this.sql.column('SELECT kind FROM titles WHERE user_id = ? AND scope = ?', userId, scope);
  }

  /** With a null scope, in every server. */
  forget(scope: string | null, userId: string): void {
    this.sql.run('DELETE FROM titles WHERE user_id = ? AND scope = ifnull(?, scope)', userId, scope);
  }

  openWeek(scope: string, monday: string, dueAtMs: number): void {
    this.sql.run('INSERT OR IGNORE INTO open_weeks VALUES (NULL, ?, ?, ?)', scope, monday, Math.ceil(dueAtMs));
  }

  nextWeek(): NextDue | null {
    return this.sql.one('SELECT id, due_at AS dueAtMs FROM open_weeks ORDER BY due_at, id LIMIT 1');
  }

  takeWeek(id: number): { readonly scope: string; readonly monday: string } | null {
    return this.sql.one('DELETE FROM open_weeks WHERE id = ? RETURNING scope, monday', id);
  }

  wakeWeeks(scope: string): void {
    this.sql.run('UPDATE open_weeks SET due_at = 0 WHERE scope = ?', scope);
  }
}
