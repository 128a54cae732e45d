import type { Sql } from './sql.js';

/** What each server has chosen. */
export class Servers {
  constructor(protected readonly sql: Sql) {}
}
