import type { Sql } from './sql.js';
import type { NextDue } from './store.js';

/** Reviews, as JSON. A run's is made when it ends, and a table's when one of its players asks. */
export class Reviews {
  constructor(private readonly sql: Sql) {}

  /** Of the runs that are owed a review, the newest. One whose review has failed waits its turn. */
  nextRun(except: readonly number[]): NextDue | null {
    return this.sql.one(
      `SELECT id, review_due_at AS dueAtMs FROM runs WHERE review_due_at IS NOT NULL
       AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY review_due_at, id DESC LIMIT 1`,
      JSON.stringify(except),
    );
  }

  /** Whether a server's daily runs, up to a day, still wait for any. */
  areOwed(scope: string, day: number): boolean {
    return (
      this.sql.count('SELECT 1 FROM runs WHERE review_due_at IS NOT NULL AND +scope = ? AND day <= ?', scope, day) > 0
    );
  }

  /** False if the run is owed none, as it has one or has gone. */
  keepForRun(id: number, review: string): boolean {
    const source = 'UPDATE runs SET review = ?, review_due_at = NULL WHERE id = ? AND review_due_at IS NOT NULL';
    return this.sql.run(source, review, id) > 0;
  }

  putOff(id: number, dueAtMs: number): void {
    this.sql.run('UPDATE runs SET review_due_at = ? WHERE id = ? AND review_due_at IS NOT NULL', dueAtMs, id);
  }

  /** For a clock that has been set back. */
  dueNoLaterThan(dueAtMs: number): void {
    this.sql.run('UPDATE runs SET review_due_at = @dueAtMs WHERE review_due_at > @dueAtMs', { dueAtMs });
  }

  ofTable(id: number, userId: string): string | null {
    return this.sql.value('SELECT marks FROM table_reviews WHERE table_id = ? AND user_id = ?', id, userId);
  }

  keepForTable(id: number, userId: string, marks: string): void {
    this.sql.run('INSERT OR IGNORE INTO table_reviews (table_id, user_id, marks) VALUES (?, ?, ?)', id, userId, marks);
  }

  forgetAtTables(userId: string): void {
    this.sql.run('DELETE FROM table_reviews WHERE user_id = ?', userId);
  }
}
