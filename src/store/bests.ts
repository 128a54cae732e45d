import type { ScoredRun } from './runs.js';
import { type Person, type Ranking, SEASON } from './servers.js';
import { type Flag, flag, type Sql } from './sql.js';

export const PERIODS = ['all', 'week', 'today'] as const;
export type Period = (typeof PERIODS)[number];

/** One of a server's Sendero leaderboards. */
export interface Board {
  readonly scope: string;
  readonly period: Period;
  readonly survivors: boolean;
  /** A run that ended before this is too old for it. */
  readonly sinceMs: number;
}

export type Best = ScoredRun & Person;

type Aged = { readonly userId: string; readonly survivors: Flag; readonly current: Flag };

const ON_BOARD = 'scope = @scope AND period = @period AND survivors = @survivors';
const CURRENT = `${ON_BOARD} AND season = ${SEASON} AND ended_at >= @sinceMs`;
/** Entries that have aged off a board, and are still to be deleted. */
const AGED = "scope = @scope AND period = @period AND period != 'all' AND ended_at < @sinceMs";
const COLUMNS = `user_id AS userId, name, run_id AS runId, -merit / 2 AS relics, -merit % 2 AS survived,
  ended_at AS endedAtMs`;
const PAGE = `SELECT ${COLUMNS} FROM
  (SELECT * FROM bests INDEXED BY bests_in_order WHERE ${CURRENT} ORDER BY merit, ended_at, run_id LIMIT @limit OFFSET @offset)
  CROSS JOIN names USING (user_id, scope) ORDER BY merit, ended_at, run_id`;
const OF_PLAYER = `SELECT ${COLUMNS} FROM bests JOIN names USING (user_id, scope) WHERE ${CURRENT} AND user_id = @userId`;

const keyOf = (board: Board): object => ({ ...board, survivors: flag(board.survivors) });
export const meritOf = (run: ScoredRun): number => -(run.relics * 2 + run.survived);

/** Each player's best run on each leaderboard. */
export class Bests {
  constructor(private readonly sql: Sql) {}

  /** Keeps the run if it beats the player's entry. On a tie the earlier run stands. */
  offer(board: Board, userId: string, run: ScoredRun): void {
    const entry = { ...keyOf(board), ...run, userId, merit: meritOf(run) };
    this.sql.run(
      `DELETE FROM bests WHERE ${ON_BOARD} AND user_id = @userId AND (@merit < merit OR season != ${SEASON})`,
      entry,
    );
    this.sql.run(
      `INSERT INTO bests VALUES (@scope, @userId, @period, @survivors, @runId, @merit, @endedAtMs, ${SEASON})
       ON CONFLICT DO NOTHING`,
      entry,
    );
  }

  /** Deletes a player's entries that have aged off a period's boards, and some others. Returns those of this season. */
  takeAged(span: Omit<Board, 'survivors'>, userId: string | null, others: number): Aged[] {
    const returning = `RETURNING user_id AS userId, survivors, season = ${SEASON} AS current`;
    return [
      `DELETE FROM bests WHERE (scope, user_id, period) = (@scope, @userId, @period) AND ended_at < @sinceMs ${returning}`,
      `DELETE FROM bests INDEXED BY bests_by_age WHERE ${AGED} ${returning} LIMIT @others`,
    ]
      .flatMap((source) => this.sql.all<Aged>(source, { ...span, userId, others }))
      .filter(({ current }) => current);
  }

  /** A server with an entry on the week's boards that ended before this. */
  scopeWithAged(sinceMs: number): string | null {
    return this.sql.value("SELECT scope FROM bests WHERE period = 'week' AND ended_at < ? LIMIT 1", sinceMs);
  }

  ranking(board: Board): Ranking<Best> {
    const key = keyOf(board);
    return {
      size: () => this.#countAbove(board, 1),
      page: (offset, limit) => this.sql.all(PAGE, { ...key, offset, limit }),
      of: (userId) => this.sql.one(OF_PLAYER, { ...key, userId }),
      scoreOf: meritOf,
      countAbove: (best) => this.#countAbove(board, meritOf(best)),
    };
  }

  forget(scope: string, userId: string): void {
    this.sql.run('DELETE FROM bests WHERE scope = ? AND user_id = ?', scope, userId);
  }

  #countAbove(board: Board, merit: number): number {
    return this.sql.count(
      `SELECT (SELECT total(entries) FROM merit_counts WHERE ${ON_BOARD} AND merit < @merit) - count(*)
       FROM bests INDEXED BY bests_by_age WHERE ${AGED} AND survivors = @survivors AND season = ${SEASON} AND merit < @merit`,
      { ...keyOf(board), merit },
    );
  }
}
