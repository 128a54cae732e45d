import type { Sql } from './sql.js';

/** The name under which each player last played in each server. It also lists the servers that hold data of theirs. */
export class Names {
  constructor(private readonly sql: Sql) {}

  set(scope: string, userId: string, name: string): void {
    this.sql.run('INSERT OR REPLACE INTO names VALUES (?, ?, ?)', userId, scope, name);
  }

  scopesOf(userId: string): string[] {
    return this.sql.column('SELECT scope FROM names WHERE user_id = ?', userId);
  }

  forget(userId: string): void {
    this.sql.run('DELETE FROM names WHERE user_id = ?', userId);
  }
}
