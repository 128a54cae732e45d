import type { ScoredRun } from './runs.js';
import { type Flag, flag, type Sql } from './sql.js';

export const PERIODS = ['all', 'week', 'today'] as const;
export type Period = (typeof PERIODS)[number];

/** One of a server's Sendero leaderboards. */
export interface Board {
  readonly scope: string;
  readonly period: Period;
  readonly survivors: boolean;
}

export interface Best extends ScoredRun {
  readonly userId: string;
  readonly name: string;
}

export interface ExpiredBest {
  readonly userId: string;
  readonly survivors: Flag;
}

const ON_BOARD = 'scope = @scope AND period = @period AND survivors = @survivors';
const COLUMNS = `user_id AS userId, name, run_id AS runId, -merit / 2 AS relics, -merit % 2 AS survived,
  ended_at AS endedAtMs`;

const keyOf = (board: Board): object => ({ ...board, survivors: flag(board.survivors) });
export const meritOf = (run: ScoredRun): number => -(run.relics * 2 + run.survived);

/** Each player's best run on each leaderboard. */
export class Bests {
  constructor(private readonly sql: Sql) {}

  /** Keeps the run if it beats the player's entry. On a tie the earlier run stands. */
  offer(board: Board, userId: string, run: ScoredRun, expiresAtMs: number | null): void {
    const entry = { ...keyOf(board), ...run, userId, merit: meritOf(run), expiresAtMs };
    this.sql.run(`DELETE FROM bests WHERE ${ON_BOARD} AND user_id = @userId AND @merit < merit`, entry);
    this.sql.run(
      `INSERT INTO bests VALUES (@scope, @userId, @period, @survivors, @runId, @merit, @endedAtMs, @expiresAtMs)
       ON CONFLICT DO NOTHING`,
      entry,
    );
  }

  /** Deletes and returns a server's entries that have aged off the week's boards. */
  takeExpired(scope: string, nowMs: number): ExpiredBest[] {
    const expired = this.sql.all<ExpiredBest>(
      'SELECT user_id AS userId, survivors FROM bests WHERE scope = ? AND expires_at <= ?',
      scope,
      nowMs,
    );
    if (expired.length > 0) this.sql.run('DELETE FROM bests WHERE scope = ? AND expires_at <= ?', scope, nowMs);
    return expired;
  }

  /** Empties what is left of an earlier day on today's board. */
  dropDaysBefore(scope: string, todayStartMs: number): void {
    this.sql.run("DELETE FROM bests WHERE scope = ? AND period = 'today' AND ended_at < ?", scope, todayStartMs);
  }

  size(board: Board): number {
    return this.sql.count(`SELECT sum(entries) FROM merit_counts WHERE ${ON_BOARD}`, keyOf(board));
  }

  page(board: Board, offset: number, limit: number): Best[] {
    return this.sql.all(
      `SELECT ${COLUMNS} FROM
       (SELECT * FROM bests WHERE ${ON_BOARD} ORDER BY merit, ended_at, run_id LIMIT @limit OFFSET @offset)
       JOIN names USING (user_id, scope) ORDER BY merit, ended_at, run_id`,
      { ...keyOf(board), offset, limit },
    );
  }

  of(board: Board, userId: string): Best | null {
    return this.sql.one(
      `SELECT ${COLUMNS} FROM bests JOIN names USING (user_id, scope) WHERE ${ON_BOARD} AND user_id = @userId`,
      { ...keyOf(board), userId },
    );
  }

  /** Counts from 1, and equal scores share a place. */
  placeOf(board: Board, run: ScoredRun): number {
    return this.sql.count(`SELECT total(entries) + 1 FROM merit_counts WHERE ${ON_BOARD} AND merit < @merit`, {
      ...keyOf(board),
      merit: meritOf(run),
    });
  }

  /** Everyone on one of a server's boards, the daily trail's too. */
  players(scope: string): Pick<Best, 'userId' | 'name'>[] {
    return this.sql.all(
      `SELECT user_id AS userId, name FROM names WHERE scope = @scope AND user_id IN
       (SELECT user_id FROM bests WHERE scope = @scope UNION SELECT user_id FROM streaks WHERE scope = @scope) ORDER BY name`,
      { scope },
    );
  }

  clear(scope: string): void {
    this.sql.run('DELETE FROM bests WHERE scope = ?', scope);
  }

  forget(scope: string, userId: string): void {
    this.sql.run('DELETE FROM bests WHERE scope = ? AND user_id = ?', scope, userId);
  }
}
