import type { Sql } from './sql.js';

/** Small facts about the installation itself. */
export class Meta {
  constructor(private readonly sql: Sql) {}

  get(key: string): string | null {
    return this.sql.value('SELECT value FROM meta WHERE key = ?', key);
  }

  set(key: string, value: string): void {
    this.sql.run('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, value);
  }

  delete(key: string): void {
    this.sql.run('DELETE FROM meta WHERE key = ?', key);
  }
}
