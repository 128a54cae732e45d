import type { Sql } from './sql.js';

export interface RoundRow {
  readonly deck: string;
  /** How many latecomers were dealt in. */
  readonly joined: number;
  /** The game as the round left it, or null while the round goes on. */
  readonly result: string | null;
}

/** Each table's shuffles and moves, from which its record is made. */
export class Rounds {
  constructor(private readonly sql: Sql) {}

  add(tableId: number, round: number, deck: string, joined: number): void {
    this.sql.run('INSERT INTO rounds VALUES (?, ?, ?, ?, NULL)', tableId, round, deck, joined);
  }

  get(tableId: number, round: number): RoundRow | null {
    return this.sql.one('SELECT deck, joined, result FROM rounds WHERE table_id = ? AND number = ?', tableId, round);
  }

  /** Oldest first. */
  results(tableId: number): string[] {
    return this.sql.column(
      'SELECT result FROM rounds WHERE table_id = ? AND result IS NOT NULL ORDER BY number',
      tableId,
    );
  }

  setResult(tableId: number, round: number, result: string): void {
    this.sql.run('UPDATE rounds SET result = ? WHERE table_id = ? AND number = ?', result, tableId, round);
  }

  addMove(tableId: number, round: number, revision: number, move: string): void {
    this.sql.run('INSERT INTO moves VALUES (?, ?, ?, ?)', tableId, round, revision, move);
  }

  moves(tableId: number, round: number): string[] {
    return this.sql.column('SELECT move FROM moves WHERE table_id = ? AND round = ? ORDER BY revision', tableId, round);
  }
}
