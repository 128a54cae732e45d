import type { Database } from 'better-sqlite3';

const PREFIX = 'forget:';

/** Players whom the operator has asked to have erased. Only the process that serves the database can do it. */
export class Erasures {
  constructor(private readonly db: Database) {}

  ask(userId: string): void {
    this.db.prepare("INSERT OR IGNORE INTO meta VALUES (?, '')").run(PREFIX + userId);
  }

  waiting(): string[] {
    const keys = this.db.prepare<[], string>(`SELECT key FROM meta WHERE key GLOB '${PREFIX}*'`).pluck().all();
    return keys.map((key) => key.slice(PREFIX.length));
  }

  done(userId: string): void {
    this.db.prepare('DELETE FROM meta WHERE key = ?').run(PREFIX + userId);
  }
}
