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
    return this.sql.all("SELECT key, name FROM decks WHERE status = 'offered' ORDER BY name COLLATE NOCASE");
  }

  /** The built-in deck, as it was at the last start. */
  ours(): DeckRow | null {
    return this.sql.one("SELECT key, name, cards FROM decks WHERE status = 'ours'");
  }

  /** Withdraws every deck but these. */
  keep(ours: DeckRow, offered: readonly DeckRow[]): void {
    const source = `INSERT INTO decks VALUES (@key, @name, @status, @cards)
                    ON CONFLICT DO UPDATE SET status = excluded.status`;
    this.sql.run("UPDATE decks SET status = 'withdrawn'");
    this.sql.run(source, { ...ours, status: 'ours' });
    for (const deck of offered) this.sql.run(source, { ...deck, status: 'offered' });
  }

  /** Deletes the withdrawn decks that no table names. */
  prune(): void {
    this.sql.run(
      `DELETE FROM decks
       WHERE status = 'withdrawn' AND NOT EXISTS (SELECT 1 FROM tables WHERE instr(snapshot, decks.key) > 0)`,
    );
  }

  /** Makes each table that plays the built-in deck name a stored one. `rules` is for tables that name no rules. */
  pinTables({ key, name }: DeckRow, rules: string): void {
    this.sql.run(
      `UPDATE tables
       SET snapshot = json_set(json_insert(snapshot, '$.settings.rules', json(?)), '$.settings.rules.deck', json(?))
       WHERE CASE WHEN json_valid(snapshot) THEN snapshot ->> '$.settings.rules.deck' IS NULL END`,
      rules,
      JSON.stringify({ key, name }),
    );
  }
}
