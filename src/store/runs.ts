import { type Flag, flag, type Sql } from './sql.js';

export type RunStatus = 'playing' | 'victory' | 'defeat' | 'abandoned' | 'set-aside';

export interface RunRow {
  readonly id: number;
  readonly scope: string;
  readonly userId: string;
  readonly status: RunStatus;
  readonly startedAtMs: number;
  readonly firstOfDay: Flag;
  /** Null once it has been pruned. */
  readonly snapshot: string | null;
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
export interface RunFilter {
  readonly scope: string;
  readonly userId: string;
  readonly survivors: boolean;
  readonly endedAfterMs: number;
}

export interface RunTotals {
  readonly runs: number;
  readonly survived: number;
  readonly best: number | null;
  readonly mean: number | null;
}

const COLUMNS = 'id, scope, user_id AS userId, status, started_at AS startedAtMs, first_of_day AS firstOfDay, snapshot';

/** Runs of El Sendero del Norte. */
export class Runs {
  constructor(private readonly sql: Sql) {}

  get(id: number): RunRow | null {
    return this.sql.one(`SELECT ${COLUMNS} FROM runs WHERE id = ?`, id);
  }

  inProgress(scope: string, userId: string): number | null {
    return this.sql.value("SELECT id FROM runs WHERE scope = ? AND user_id = ? AND status = 'playing'", scope, userId);
  }

  countInProgress(): number {
    return this.sql.count("SELECT count(*) FROM runs INDEXED BY runs_in_progress WHERE status = 'playing'");
  }

  lastStartMs(scope: string, userId: string): number | null {
    return this.sql.value('SELECT max(started_at) FROM runs WHERE scope = ? AND user_id = ?', scope, userId);
  }

  add(run: Omit<RunRow, 'id' | 'status'>): number {
    return this.sql.insert(
      `INSERT INTO runs (scope, user_id, status, started_at, first_of_day, snapshot)
       VALUES (@scope, @userId, 'playing', @startedAtMs, @firstOfDay, @snapshot)`,
      run,
    );
  }

  save(id: number, snapshot: string): void {
    this.sql.run('UPDATE runs SET snapshot = ? WHERE id = ?', snapshot, id);
  }

  end(id: number, result: RunResult): void {
    this.sql.run(
      'UPDATE runs SET status = @status, ended_at = @endedAtMs, relics = @relics, fatal_card = @fatalCard WHERE id = @id',
      { id, ...result },
    );
  }

  setAside(id: number): void {
    this.sql.run("UPDATE runs SET status = 'set-aside' WHERE id = ? AND status = 'playing'", id);
  }

  /** Best first: by Relics, then survivors, then the earlier. */
  best(filter: RunFilter, limit: number): ScoredRun[] {
    return this.sql.all(
      `SELECT id AS runId, relics, status = 'victory' AS survived, ended_at AS endedAtMs FROM runs
       WHERE scope = @scope AND user_id = @userId AND relics IS NOT NULL AND ended_at > @endedAfterMs
         AND (status = 'victory' OR NOT @survivors)
       ORDER BY relics DESC, survived DESC, ended_at, id LIMIT @limit`,
      { ...filter, survivors: flag(filter.survivors), limit },
    );
  }

  totals(scope: string, userId: string): RunTotals | null {
    return this.sql.one(
      `SELECT count(*) AS runs, sum(status = 'victory') AS survived, max(relics) AS best, avg(relics) AS mean
       FROM runs WHERE scope = ? AND user_id = ? AND ended_at IS NOT NULL HAVING count(*) > 0`,
      scope,
      userId,
    );
  }

  deadliestCard(scope: string, userId: string): { readonly card: string; readonly times: number } | null {
    return this.sql.one(
      `SELECT fatal_card AS card, count(*) AS times FROM runs WHERE scope = ? AND user_id = ? AND fatal_card IS NOT NULL
       GROUP BY fatal_card ORDER BY times DESC, max(id) DESC LIMIT 1`,
      scope,
      userId,
    );
  }

  /** Drops the cards and choices of some old runs, keeping their scores. Returns how many. */
  prune(endedBeforeMs: number, limit: number): number {
    return this.sql.run(
      `UPDATE runs SET snapshot = NULL WHERE id IN
       (SELECT id FROM runs WHERE ended_at < ? AND ended_at IS NOT NULL AND snapshot IS NOT NULL LIMIT ?)`,
      endedBeforeMs,
      limit,
    );
  }

  forget(scope: string, userId: string): void {
    this.sql.run('DELETE FROM runs WHERE scope = ? AND user_id = ?', scope, userId);
  }
}
