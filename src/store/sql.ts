import type { Database, Statement } from 'better-sqlite3';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

/** Runs SQL, preparing each statement once. The caller names the row type; the STRICT schema upholds it. */
export class Sql {
  readonly #db: Database;
  readonly #statements = new Map<string, Statement<unknown[], never>>();

  constructor(db: Database) {
    this.#db = db;
  }

  one<Row>(source: string, ...parameters: unknown[]): Row | null {
    return this.#prepared(source).get(...parameters) ?? null;
  }

  all<Row>(source: string, ...parameters: unknown[]): Row[] {
    return this.#prepared(source).all(...parameters);
  }

  /** The first column of each row. */
  column<Value>(source: string, ...parameters: unknown[]): Value[] {
    return this.#prepared(source)
      .pluck()
      .all(...parameters);
  }

  /** The first column of the first row. */
  value<Value>(source: string, ...parameters: unknown[]): Value | null {
    return this.column<Value>(source, ...parameters)[0] ?? null;
  }

  count(source: string, ...parameters: unknown[]): number {
    return this.value<number>(source, ...parameters) ?? 0;
  }

  /** Returns how many rows changed. */
  run(source: string, ...parameters: unknown[]): number {
    return this.#prepared(source).run(...parameters).changes;
  }

  /** Returns the new row's id. */
  insert(source: string, ...parameters: unknown[]): number {
    return Number(this.#prepared(source).run(...parameters).lastInsertRowid);
  }

  #prepared(source: string): Statement<unknown[], never> {
    const statement = this.#statements.get(source) ?? this.#db.prepare<unknown[], never>(source);
    this.#statements.set(source, statement);
    return statement;
  }
}
