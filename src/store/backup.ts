import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { DAY_MS } from '../clock.js';
import { OperatorError } from '../problems.js';
import { checkPages, claim, createPrivate, explained, IN_MEMORY, refuseFolder } from './file.js';
import { metaOf } from './meta.js';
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

/** In place, since a rebuild would need the room for a second copy. */
function scrub(path: string): void {
  const copy = new Database(path);
  try {
    for (const setting of ['secure_delete = ON', 'journal_mode = MEMORY', 'temp_store = MEMORY']) copy.pragma(setting);
    removeTokens(copy);
    // Rows that moved as they shrank have left copies in their pages, and emptying the table zeroes those.
    copy.exec(`
      CREATE TEMP TABLE kept AS SELECT * FROM messages;
      DELETE FROM messages;
      INSERT INTO messages SELECT * FROM kept`);
  } finally {
    copy.close();
  }
}

/** Writes the database afresh, which leaves nothing of deleted rows. Nobody else can write to it meanwhile. */
export function rebuild(path: string): void {
  explained('write', path, () => new Database(path, { fileMustExist: true }).exec('VACUUM').close());
}

/** Version 1, which is copied before an upgrade, kept interaction tokens in a table of their own. */
export function removeTokens(db: Database.Database): void {
  const first = db.pragma('user_version', { simple: true }) === 1;
  db.exec(first ? 'DELETE FROM tokens' : "UPDATE messages SET tokens = '', live_until = NULL");
}

/** How long a copy that Viajero made beside the database is kept, and the remains of an erased row inside it. */
export const LINGER_DAYS = 7;
const COPY = /^\.(version-\d+|replaced|incoming|rescued)-(\d{4})(\d\d)(\d\d)T[\d.]+Z(.*)$/;

interface Copy {
  readonly file: string;
  /** Null for a rescued database, which may be the only one, and so is the operator's to delete. */
  readonly goesAtMs: number | null;
}

/** All that upgrades, restores and rescues have left beside the database, with side files and unfinished ones. */
export function copiesBeside(path: string): Copy[] {
  return namesIn(dirname(path), basename(path)).flatMap((ending) => {
    const [found, label, year, month, day, rest] = COPY.exec(ending) ?? [];
    const stays = label === 'rescued' && !rest?.includes('.partial');
    const goesAtMs = stays ? null : Date.parse(`${year}-${month}-${day}`) + LINGER_DAYS * DAY_MS;
    return found ? { file: path + ending, goesAtMs } : [];
  });
}

/** How the names that begin with a prefix end, in order. */
function namesIn(folder: string, prefix: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
}

/** The key of an id that a database gets when it is created, and that its backups share. */
export const LINEAGE = 'lineage';

/** Empty for a database from before there were such ids, and null for a file that cannot be read. */
function lineageOf(file: string): string | null {
  let db: Database.Database | undefined;
  try {
    db = new Database(file, { readonly: true });
    return metaOf(db).get(LINEAGE) ?? '';
  } catch {
    return null;
  } finally {
    db?.close();
  }
}

const DATED = /^\d{4}-\d\d-\d\d\.db$/;
const UNFINISHED = /^\d{4}-\d\d-\d\d\.db\.[\w-]+\.partial(-journal)?$/;

/** One database's daily backups, named as in `viajero-2026-01-15.db`. Other files in the folder are left alone. */
export class DailyBackups {
  readonly #prefix: string;

  constructor(
    readonly folder: string,
    readonly databasePath: string,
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

  /** Backups of a database that has gone missing or been replaced. They may be all that is left of it. */
  get orphans(): string[] {
    const own = lineageOf(this.databasePath);
    return this.#named(DATED).filter((file) => ![own, null].includes(lineageOf(file)));
  }

  /** What the operator must be told of them, if there are any. */
  get warning(): string | null {
    const newest = this.orphans.at(-1);
    if (!newest) return null;
    return (
      `The database that was backed up in ${this.folder} is missing from ${this.databasePath}. To bring it back, ` +
      `stop the bot and run viajero restore ${newest}. Its backups are kept until you delete them.`
    );
  }

  /**
   * Leaves so many besides any orphans, and none from the day of `erasedAtMs` or before. The one just made always
   * stays, since a clock that was set back may have named it the oldest.
   */
  prune(keep: number, justMade: string, erasedAtMs: number | null): void {
    const stay = [justMade, ...this.orphans];
    const others = this.#named(DATED).filter((file) => !stay.includes(file));
    const old = others.toReversed().filter((file, index) => index >= keep - 1 || file <= this.fileFor(erasedAtMs ?? 0));
    for (const file of [...old, ...this.#named(UNFINISHED)]) rmSync(file);
  }

  /** Oldest first. */
  #named(pattern: RegExp): string[] {
    const endings = namesIn(this.folder, this.#prefix).filter((ending) => pattern.test(ending));
    return endings.map((ending) => join(this.folder, this.#prefix + ending));
  }
}
