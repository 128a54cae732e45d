import type { Sql } from './sql.js';

export interface DeckRow {
  readonly key: string;
  readonly name: string;
  readonly cards: string;
}

/** Decks as they were read from files, kept for as long as a game names them. */
export class Decks {
  constructor(private readonly sql: Sql) {}

  get(key: string): DeckRow | null {
    return this.sql.one('SELECT key, name, cards FROM decks WHERE key = ?', key);
  }

  offered(): Pick<DeckRow, 'key' | 'name'>[] {
    return this.sql.all('SELECT key, name FROM decks WHERE offered ORDER BY name COLLATE NOCASE');
  }

  /** Withdraws every deck but these. */
  offer(decks: readonly DeckRow[]): void {
    const source = `INSERT INTO decks (key, name, cards, offered) VALUES (@key, @name, @cards, 1)
                    ON CONFLICT DO UPDATE SET offered = 1`;
    this.sql.run('UPDATE decks SET offered = 0');
    for (const deck of decks) this.sql.run(source, deck);
  }

  /** Deletes the withdrawn decks that no table names. */
  prune(): void {
    this.sql.run(
      `DELETE FROM decks
       WHERE NOT offered AND NOT EXISTS (SELECT 1 FROM tables WHERE instr(snapshot, decks.key) > 0)`,
    );
  }
}
