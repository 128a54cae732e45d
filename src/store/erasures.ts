import type { Database } from 'better-sqlite3';
import { Sql } from './sql.js';

const PREFIX = 'forget:';

/** Players whom the operator has asked to have erased. Only the process that serves the database can do it. */
export class Erasures {
  readonly #sql: Sql;

  constructor(db: Database) {
    this.#sql = new Sql(db);
  }

  ask(userId: string): void {
    this.#sql.run("INSERT OR IGNORE INTO meta VALUES (?, '')", PREFIX + userId);
  }

  waiting(): string[] {
    return this.#sql
      .column<string>(`SELECT key FROM meta WHERE key GLOB '${PREFIX}*'`)
      .map((key) => key.slice(PREFIX.length));
  }

  done(userId: string): void {
    this.#sql.run('DELETE FROM meta WHERE key = ?', PREFIX + userId);
  }
}
