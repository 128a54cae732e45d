import type { Sql } from './sql.js';

/** The daily trail. */
export class Dailies {
  constructor(protected readonly sql: Sql) {}
}
