import type { Sql } from './sql.js';

/** Game nights. */
export class Nights {
  constructor(protected readonly sql: Sql) {}
}
