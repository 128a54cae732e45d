import type { Sql } from './sql.js';

export interface DeckRow {
  readonly key: string;
  readonly name: string;
  readonly cards: string;
}

/** A draft has been uploaded and previewed, and not yet added. */
export type Standing = 'operator' | 'server' | 'draft';

/** Decks as they were read from files, kept for as long as a game names them. A null scope is the operator's. */
export class Decks {
  constructor(private readonly sql: Sql) {}

  get(key: string): DeckRow | null {
    return this.sql.one('SELECT key, name, cards FROM decks WHERE key = ?', key);
  }

  /** Null if the server cannot see it. */
  standing(scope: string, key: string): Standing | null {
    return this.sql.value(
      `SELECT CASE WHEN offered THEN iif(scope IS NULL, 'operator', 'server') WHEN drafted_at IS NOT NULL THEN 'draft' END
       FROM decks WHERE key = @key AND ifnull(scope, @scope) = @scope`,
      { scope, key },
    );
  }

  offered(scope: string | null): Pick<DeckRow, 'key' | 'name'>[] {
    return this.sql.all('SELECT key, name FROM decks WHERE scope IS ? AND offered ORDER BY name COLLATE NOCASE', scope);
  }

  /** Withdraws every deck of the operator's but these. */
  offer(decks: readonly DeckRow[]): void {
    const source = `INSERT INTO decks (key, name, cards, offered) VALUES (@key, @name, @cards, 1)
                    ON CONFLICT DO UPDATE SET offered = 1`;
    this.sql.run('UPDATE decks SET offered = 0 WHERE scope IS NULL');
    for (const deck of decks) this.sql.run(source, deck);
    this.#prune(null);
  }

  /** The server's latest drafts are kept, up to `most`. */
  draft(scope: string, deck: DeckRow, nowMs: number, most: number): void {
    this.sql.run(
      `UPDATE decks SET drafted_at = NULL WHERE key IN
         (SELECT key FROM decks WHERE scope = ? AND drafted_at IS NOT NULL ORDER BY drafted_at DESC LIMIT -1 OFFSET ?)`,
      scope,
      most - 1,
    );
    this.sql.run(
      `INSERT INTO decks (key, name, cards, scope, drafted_at) VALUES (@key, @name, @cards, @scope, @nowMs)
       ON CONFLICT DO UPDATE SET drafted_at = @nowMs`,
      { ...deck, scope, nowMs: Math.round(nowMs) },
    );
    this.#prune(scope);
  }

  setOffered(scope: string, key: string, offered: boolean): void {
    const source = 'UPDATE decks SET offered = ?, drafted_at = NULL WHERE key = ? AND scope = ?';
    this.sql.run(source, Number(offered), key, scope);
    this.#prune(scope);
  }

  /** Deletes the withdrawn decks that no table names. */
  #prune(scope: string | null): void {
    const tables = scope === null ? 'tables WHERE' : 'tables WHERE scope = @scope AND';
    this.sql.run(
      `DELETE FROM decks WHERE scope IS @scope AND NOT offered AND drafted_at IS NULL
         AND NOT EXISTS (SELECT 1 FROM ${tables} instr(snapshot, decks.key) > 0)`,
      { scope },
    );
  }
}
