import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { OperatorError } from '../problems.js';
import { checkPages, claim, createPrivate, explained, IN_MEMORY, refuseFolder } from './file.js';
import { versionOf } from './migrate.js';

/** What SQLite adds to a database's name for the files that belong with it. */
const SIDE_FILES = ['-wal', '-shm', '-journal'];
const IDS_SKIPPED = 1_000_000;

/** Reads a sound database of Viajero's without changing or claiming it, so a bot may be serving it meanwhile. */
export function reading<Result>(path: string, work: (db: Database.Database, version: number) => Result): Result {
  refuseMemory(path);
  if (!existsSync(path)) throw new OperatorError(`There is no database at ${path}.`);
  return explained('read', path, () => {
    refuseFolder(path);
    const db = new Database(path, { readonly: true });
    try {
      const version = versionOf(db);
      checkPages(db);
      return work(db, version);
    } finally {
      db.close();
    }
  });
}

/** Saves the database, as it is at one moment, to a new file. */
export function backUp(path: string, file: string): void {
  if ([...SIDE_FILES, '.lock'].some((suffix) => resolve(file) === resolve(path + suffix))) {
    throw new OperatorError(`${file} is a name that the database itself uses: choose another.`);
  }
  reading(path, (db, version) => {
    if (version === 0) throw new OperatorError(`${path} is empty, so there is nothing to copy.`);
    copyWithoutTokens(db, file);
  });
}

/** Puts a backup in the database's place. Returns where the database that was there has been moved to, if any. */
export function restore(file: string, path: string): string | null {
  refuseMemory(path);
  return explained('write', path, () => {
    const release = claim(path);
    try {
      const incoming = datedName(path, 'incoming');
      backUp(file, incoming);
      rejoinDiscord(incoming);
      const aside = datedName(path, 'replaced');
      // A log left by a crash goes with its database: SQLite would otherwise replay it into the backup.
      const present = [...SIDE_FILES, ''].filter((suffix) => existsSync(path + suffix));
      for (const suffix of present) renameSync(path + suffix, aside + suffix);
      renameSync(incoming, path);
      return present.includes('') ? aside : null;
    } finally {
      release();
    }
  });
}

/** Discord still shows what came after the backup, so every message is redrawn, and no later game's id is used again. */
function rejoinDiscord(path: string): void {
  const db = new Database(path);
  try {
    db.exec(`
      UPDATE messages SET behind = 1;
      INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
        WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence);
      UPDATE sqlite_sequence SET seq = seq + ${IDS_SKIPPED}`);
  } finally {
    db.close();
  }
}

/** A name beside the database, such as `viajero.db.replaced-20260115T120000.000Z`. */
export function datedName(path: string, label: string): string {
  return `${path}.${label}-${new Date().toISOString().replace(/[-:]/g, '')}`;
}

/** The copy takes its name only once it is whole and on the disk. */
export function copyWithoutTokens(db: Database.Database, file: string): void {
  const partial = `${file}.${randomUUID()}.partial`;
  explained('write', file, () => {
    refuseTaken(file);
    createPrivate(partial);
    try {
      db.prepare('VACUUM INTO ?').run(resolve(partial));
      scrub(partial);
      const descriptor = openSync(partial, 'r+');
      fsyncSync(descriptor);
      closeSync(descriptor);
      refuseTaken(file);
      renameSync(partial, file);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

function refuseMemory(path: string): void {
  if (path === IN_MEMORY) throw new OperatorError(`DATABASE_PATH is ${IN_MEMORY}, which keeps no file: set it to one.`);
}

function refuseTaken(file: string): void {
  refuseFolder(file);
  if (existsSync(file)) throw new OperatorError(`${file} already exists: choose another name, or remove it first.`);
}

function scrub(path: string): void {
  const copy = new Database(path);
  try {
    copy.pragma('secure_delete = ON');
    removeTokens(copy);
    // Rebuilding the file leaves nothing of them in free pages.
    copy.exec('VACUUM');
  } finally {
    copy.close();
  }
}

/** Version 1, which is copied before an upgrade, kept interaction tokens in a table of their own. */
export function removeTokens(db: Database.Database): void {
  const first = db.pragma('user_version', { simple: true }) === 1;
  db.exec(first ? 'DELETE FROM tokens' : "UPDATE messages SET tokens = '', live_until = NULL");
}

const DATED = /^\d{4}-\d\d-\d\d\.db$/;
const UNFINISHED = /^\d{4}-\d\d-\d\d\.db\.[\w-]+\.partial(-journal)?$/;

/** One database's daily backups, named as in `viajero-2026-01-15.db`. Other files in the folder are left alone. */
export class DailyBackups {
  readonly #prefix: string;

  constructor(
    readonly folder: string,
    databasePath: string,
  ) {
    this.#prefix = `${parse(databasePath).name}-`;
  }

  /** By the date in UTC. */
  fileFor(nowMs: number): string {
    return join(this.folder, `${this.#prefix}${new Date(nowMs).toISOString().slice(0, 10)}.db`);
  }

  get latest(): { readonly file: string; readonly atMs: number } | null {
    const file = this.#named(DATED).at(-1);
    return file ? { file, atMs: statSync(file).mtimeMs } : null;
  }

  /** Leaves so many. The one just made always stays, since a clock that was set back may have named it the oldest. */
  prune(keep: number, justMade: string): void {
    const others = this.#named(DATED).filter((file) => file !== justMade);
    for (const file of [...others.toReversed().slice(keep - 1), ...this.#named(UNFINISHED)]) rmSync(file);
  }

  /** Oldest first. */
  #named(ending: RegExp): string[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .filter((name) => name.startsWith(this.#prefix) && ending.test(name.slice(this.#prefix.length)))
      .sort()
      .map((name) => join(this.folder, name));
  }
}
