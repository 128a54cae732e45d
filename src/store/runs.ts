import { type Flag, flag, type Sql } from './sql.js';

type RunStatus = 'playing' | 'victory' | 'defeat' | 'abandoned' | 'set-aside';

/** The author's game, practice at the Crossroads, and the daily trail. */
export const RUN_KINDS = ['rulebook', 'crossroads', 'daily'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

/** A player, in one server or in their DMs. */
export interface Walker {
  readonly scope: string;
  readonly userId: string;
}

export interface RunRow extends Walker {
  readonly id: number;
  readonly kind: RunKind;
  readonly status: RunStatus;
  readonly startedAtMs: number;
  readonly endedAtMs: number | null;
  /** Whether it is the first run of the rulebook's game that its player began on its day. */
  readonly firstOfDay: Flag;
  /** The number of a daily run's day. */
  readonly day: number | null;
  /** Whether a daily run went on after its trail had closed. */
  readonly late: Flag;
  /** Null once it has been pruned. */
  readonly snapshot: string | null;
  /** Null until a worker has made it, and once the run has been pruned. */
  readonly review: string | null;
}

export interface RunResult {
  readonly status: Exclude<RunStatus, 'playing' | 'set-aside'>;
  readonly endedAtMs: number;
  readonly relics: number | null;
  readonly fatalCard: string | null;
}

export interface ScoredRun {
  readonly runId: number;
  readonly relics: number;
  readonly survived: Flag;
  readonly endedAtMs: number;
}

/** Which of one player's scored runs count. */
export interface RunFilter extends Walker {
  readonly kind: RunKind;
  readonly survivors?: boolean;
  readonly startedFromMs?: number;
  readonly endedAfterMs?: number;
}

export interface RunTotals {
  readonly runs: number;
  readonly survived: number;
  readonly best: number | null;
  readonly mean: number | null;
}

const COLUMNS = `id, scope, user_id AS userId, kind, status, started_at AS startedAtMs, ended_at AS endedAtMs,
  first_of_day AS firstOfDay, day, late, snapshot, review`;
const OF_PLAYER = 'scope = @scope AND user_id = @userId';
const DAILY = `${OF_PLAYER} AND day IS NOT NULL AND status != 'set-aside'`;

/** Runs of El Sendero del Norte. */
export class Runs {
  constructor(private readonly sql: Sql) {}

  get(id: number): RunRow | null {
    return this.sql.one(`SELECT ${COLUMNS} FROM runs WHERE id = ?`, id);
  }

  /** The player's one run besides the daily trail. */
  inProgress(walker: Walker): number | null {
    return this.sql.value(
      `SELECT id FROM runs WHERE ${OF_PLAYER} AND status = 'playing' AND ifnull(day, -1) = -1`,
      walker,
    );
  }

  ofDay(walker: Walker, day: number): RunRow | null {
    return this.sql.one(`SELECT ${COLUMNS} FROM runs WHERE ${DAILY} AND day = ?`, walker, day);
  }

  lastBeforeDay(walker: Walker, day: number): RunRow | null {
    return this.sql.one(
      `SELECT ${COLUMNS} FROM runs WHERE ${DAILY} AND day < ? ORDER BY day DESC LIMIT 1`,
      walker,
      day,
    );
  }

  idsAfterDay(walker: Walker, day: number): number[] {
    return this.sql.column(`SELECT id FROM runs WHERE ${DAILY} AND day > ?`, walker, day);
  }

  /** The days whose trail the player finished in time, in order. */
  daysFinished(walker: Walker): number[] {
    return this.sql.column(
      `SELECT day FROM runs WHERE ${DAILY} AND relics IS NOT NULL AND NOT late ORDER BY day`,
      walker,
    );
  }

  countInProgress(): number {
    return this.sql.count("SELECT count(*) FROM runs INDEXED BY runs_in_progress WHERE status = 'playing'");
  }

  hasBegunSince(walker: Walker, kind: RunKind, sinceMs: number): boolean {
    const source = `SELECT 1 FROM runs WHERE ${OF_PLAYER} AND kind = ? AND started_at >= ? LIMIT 1`;
    return this.sql.value(source, walker, kind, sinceMs) !== null;
  }

  add(run: Omit<RunRow, 'id' | 'status' | 'endedAtMs' | 'late' | 'review'>): number {
    return this.sql.insert(
      `INSERT INTO runs (scope, user_id, kind, status, started_at, first_of_day, day, snapshot)
       VALUES (@scope, @userId, @kind, 'playing', @startedAtMs, @firstOfDay, @day, @snapshot)`,
      run,
    );
  }

  save(id: number, snapshot: string): void {
    this.sql.run('UPDATE runs SET snapshot = ? WHERE id = ?', snapshot, id);
  }

  end(id: number, result: RunResult): void {
    this.sql.run(
      `UPDATE runs SET status = @status, ended_at = @endedAtMs, relics = @relics, fatal_card = @fatalCard,
       review_due_at = iif(kind != 'rulebook' AND @relics IS NOT NULL, 0, NULL) WHERE id = @id`,
      { id, ...result },
    );
  }

  markLate(id: number): void {
    this.sql.run('UPDATE runs SET late = 1 WHERE id = ?', id);
  }

  setAside(id: number): void {
    this.sql.run(
      "UPDATE runs SET status = iif(status = 'playing', 'set-aside', status), review_due_at = NULL WHERE id = ?",
      id,
    );
  }

  setAsideIds(): number[] {
    return this.sql.column("SELECT id FROM runs WHERE status = 'set-aside'");
  }

  /** It stays set aside if its player has begun another in its place. */
  bringBack(id: number): void {
    this.sql.run("UPDATE OR IGNORE runs SET status = 'playing' WHERE id = ?", id);
  }

  /** Best first: by Relics, then survivors, then the earlier. */
  best(filter: RunFilter, limit: number): ScoredRun[] {
    return this.sql.all(
      `SELECT id AS runId, relics, status = 'victory' AS survived, ended_at AS endedAtMs FROM runs
       WHERE ${OF_PLAYER} AND kind = @kind AND relics IS NOT NULL
         AND started_at >= @startedFromMs AND ended_at > @endedAfterMs AND (status = 'victory' OR NOT @survivors)
       ORDER BY relics DESC, survived DESC, ended_at, id LIMIT @limit`,
      { startedFromMs: 0, endedAfterMs: -1, ...filter, survivors: flag(filter.survivors ?? false), limit },
    );
  }

  /** The Relics of daily runs count only before `secretFromDay`. */
  totals(walker: Walker, kind: RunKind, secretFromDay: number): RunTotals | null {
    return this.sql.one(
      `SELECT count(*) AS runs, sum(status = 'victory') AS survived, max(shown) AS best, avg(shown) AS mean FROM
       (SELECT status, iif(day >= ?, NULL, relics) AS shown FROM runs WHERE ${OF_PLAYER} AND kind = ? AND ended_at IS NOT NULL)
       HAVING count(*) > 0`,
      walker,
      secretFromDay,
      kind,
    );
  }

  deadliestCard(walker: Walker, kind: RunKind): { readonly card: string; readonly times: number } | null {
    return this.sql.one(
      `SELECT fatal_card AS card, count(*) AS times FROM runs WHERE ${OF_PLAYER} AND kind = ? AND fatal_card IS NOT NULL
       GROUP BY fatal_card ORDER BY times DESC, max(id) DESC LIMIT 1`,
      walker,
      kind,
    );
  }

  /** Gives up some daily runs that were left unfinished long ago, and returns their ids. */
  abandonDailies(startedBeforeMs: number, limit: number): number[] {
    return this.sql.column(
      `UPDATE runs SET status = 'abandoned', ended_at = started_at
       WHERE day IS NOT NULL AND status = 'playing' AND started_at < ? RETURNING id LIMIT ?`,
      startedBeforeMs,
      limit,
    );
  }

  /** Drops the cards and choices of some old runs, keeping their scores. Returns how many. */
  prune(endedBeforeMs: number, limit: number): number {
    return this.sql.run(
      `UPDATE runs SET snapshot = NULL, review = NULL, review_due_at = NULL
       WHERE ended_at < ? AND snapshot IS NOT NULL LIMIT ?`,
      endedBeforeMs,
      limit,
    );
  }

  forget(scope: string, userId: string): void {
    this.sql.run(`DELETE FROM runs WHERE ${OF_PLAYER}`, { scope, userId });
  }
}
