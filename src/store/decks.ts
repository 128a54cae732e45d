import type { Sql } from './sql.js';

/** Decks from files, as tables have used them. */
export class Decks {
  constructor(protected readonly sql: Sql) {}
}
