import { createHmac } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { createFolder } from '../files.js';
import type { Meta } from './meta.js';
import type { Sql } from './sql.js';

/** Keys of `meta`: a player who waits to be erased, and a time at which rows were. */
const WAITING = 'forget:';
const REMAINS = 'remains:';

const USER_COLUMNS = `SELECT tables.name || ' ' || columns.name
  FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
  WHERE tables.type = 'table' AND columns.name IN ('user_id', 'owner_id', 'organiser_id')`;
const LINE = /^(\d{4}-\d\d-\d\dT[\d:.]{12}Z) (\w+) (\w{32})\r?$/gm;

interface Erasure {
  readonly at: number;
  readonly key: string;
  readonly hash: string;
}

const hashOf = (key: string, text: string): string => createHmac('sha256', key).update(text).digest('hex').slice(0, 32);
const ownHash = (sql: Sql, text: string): string => hashOf(keyOf(sql), text);
const keyOf = (sql: Sql): string => sql.value("SELECT value FROM meta WHERE key = 'hash-key'") ?? '';
const lineOf = ({ at, key, hash }: Erasure): string => `${new Date(at).toISOString()} ${key} ${hash}`;

/** Where a database's list of erasures is in a folder. `rm viajero.db*` does not take it. */
export function listIn(folder: string, databasePath: string): string {
  return join(folder, `${parse(databasePath).name}-erased.txt`);
}

function readList(file: string): Erasure[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').matchAll(LINE) : [];
  return Array.from(lines, ([, date = '', key = '', hash = '']) => ({ at: Date.parse(date), key, hash }));
}

/** Who has been erased and when, without saying who. A list of it outside the database outlasts a restore. */
export class Erasures {
  /** The files that are brought up to date after each erasure. */
  readonly lists = new Set<string>();

  constructor(
    private readonly sql: Sql,
    private readonly meta: Meta,
  ) {}

  /** Every id that any table holds. */
  everyone(): Set<string> {
    const ids = this.sql.column<string>(USER_COLUMNS).flatMap((names) => {
      const [table, column] = names.split(' ');
      return this.sql.column<string>(`SELECT DISTINCT ${column} FROM ${table} WHERE ${column} IS NOT NULL`);
    });
    return new Set(ids);
  }

  note(userId: string, nowMs: number): void {
    this.#add({ at: Math.floor(nowMs), key: keyOf(this.sql), hash: ownHash(this.sql, userId) });
  }

  latestBefore(atMs: number): number | null {
    return this.sql.value('SELECT max(at) FROM erasures WHERE at < ?', atMs);
  }

  /** Only the process that serves the database can erase a player, so any other leaves word. */
  ask(userId: string): void {
    this.meta.set(WAITING + userId, '');
  }

  waiting(): string[] {
    return this.meta.keysAfter(WAITING);
  }

  done(userId: string): void {
    this.meta.delete(WAITING + userId);
  }

  /** Asks again for each erasure on a list that this database has not had, as when it is a backup from before it. */
  catchUpWith(file: string): void {
    const missed = readList(file).filter((erasure) => this.#add(erasure));
    const hashes = new Set(missed.map(({ hash }) => hash));
    for (const key of new Set(missed.map((erasure) => erasure.key))) {
      for (const userId of this.everyone()) if (hashes.has(hashOf(key, userId))) this.ask(userId);
    }
  }

  writeLists(): void {
    const lines = this.sql.all<Erasure>('SELECT at, key, hash FROM erasures').map(lineOf);
    for (const file of this.lists) {
      const listed = new Set(readList(file).map(lineOf));
      // Each begins with a line break, in case a full disk cut the last one short.
      const text = lines.map((line) => (listed.has(line) ? '' : `\n${line}`)).join('');
      if (!text) continue;
      createFolder(dirname(file), 0o700);
      appendFileSync(file, text, { mode: 0o600, flush: true });
    }
  }

  /** SQLite zeroes a deleted row, but not the copies that it left when it moved the row. Only a rebuild drops those. */
  leaveRemains(nowMs: number): void {
    this.meta.set(REMAINS + nowMs, '');
  }

  /** When rows were erased that may have left some. */
  remains(): number[] {
    return this.meta.keysAfter(REMAINS).map(Number);
  }

  clearRemains(timesMs: readonly number[]): void {
    for (const atMs of timesMs) this.meta.delete(REMAINS + atMs);
  }

  #add(erasure: Erasure): boolean {
    return this.sql.run('INSERT OR IGNORE INTO erasures VALUES (@at, @key, @hash)', erasure) > 0;
  }
}

/** What may be done only once. It is kept as keyed hashes, which name nobody and so outlast an erasure. */
export class Spent {
  constructor(private readonly sql: Sql) {}

  /** False if it had been spent already. */
  add(what: string, nowMs: number): boolean {
    return this.sql.run('INSERT OR IGNORE INTO spent VALUES (?, ?)', ownHash(this.sql, what), Math.floor(nowMs)) > 0;
  }

  has(what: string): boolean {
    return this.timeOf(what) !== null;
  }

  timeOf(what: string): number | null {
    return this.sql.value('SELECT at FROM spent WHERE hash = ?', ownHash(this.sql, what));
  }

  delete(what: string): void {
    this.sql.run('DELETE FROM spent WHERE hash = ?', ownHash(this.sql, what));
  }

  prune(beforeMs: number, limit: number): number {
    return this.sql.run('DELETE FROM spent WHERE at < ? LIMIT ?', beforeMs, limit);
  }
}
