import type { Sql } from './sql.js';

/** The name under which each player last played in each server. It also lists the servers that hold data of theirs. */
export class Names {
  constructor(private readonly sql: Sql) {}

  set(scope: string, userId: string, name: string): void {
    this.sql.run('INSERT OR REPLACE INTO names VALUES (?, ?, ?)', userId, scope, name);
  }

  get(scope: string, userId: string): string | null {
    return this.sql.value('SELECT name FROM names WHERE user_id = ? AND scope = ?', userId, scope);
  }

  /** Brings a stored name up to date, and stores none that is not there. */
  rename(scope: string, userId: string, name: string): void {
    const source = 'UPDATE names SET name = @name WHERE user_id = @userId AND scope = @scope AND name != @name';
    this.sql.run(source, { scope, userId, name });
  }

  scopesOf(userId: string): string[] {
    return this.sql.column('SELECT scope FROM names WHERE user_id = ?', userId);
  }

  forget(userId: string): void {
    this.sql.run('DELETE FROM names WHERE user_id = ?', userId);
  }
}
