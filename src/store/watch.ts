import { closeSync, existsSync, openSync, readSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type Database from 'better-sqlite3';
import { OperatorError } from '../problems.js';
import { copyWithoutTokens, datedName } from './backup.js';

/** The byte of SQLite's header that is 2 in a database with a write-ahead log, as ours has and a backup has not. */
const LOG_MODE = { offset: 18, value: 2 } as const;

/** A replaced database has another file under its name, and an overwritten one other bytes in the same file. */
export type Loss = 'deleted' | 'replaced' | 'overwritten';

function identityOf(path: string): string | null {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return null;
  }
}

/** Watches the files of an open database. SQLite goes on writing to deleted files, which vanish when it closes them. */
export class DatabaseWatch {
  readonly #db: Database.Database;
  readonly #checkpoint: Database.Statement;
  readonly #path: string;
  /** What each file was when the database was opened. */
  readonly #identities: ReadonlyMap<string, string | null>;
  /** Open until the database closes, since closing any descriptor of a file drops all of a process's locks on it. */
  readonly #descriptor: number;

  constructor(db: Database.Database) {
    this.#db = db;
    this.#checkpoint = db.prepare('PRAGMA wal_checkpoint(PASSIVE)');
    this.#path = realpathSync(db.name);
    this.#identities = new Map(this.#files.map((file) => [file, identityOf(file)]));
    this.#descriptor = openSync(this.#path, 'r');
  }

  get loss(): Loss | null {
    const header = Buffer.alloc(1);
    readSync(this.#descriptor, header, 0, 1, LOG_MODE.offset);
    if (header[0] !== LOG_MODE.value) return 'overwritten';
    if (this.#files.every((file) => this.#isOurs(file))) return null;
    return this.#isOurs(this.#path) || !existsSync(this.#path) ? 'deleted' : 'replaced';
  }

  /** Moves what is in the write-ahead log to the main file, so that a copy of that file alone is recent. */
  checkpoint(): void {
    if (!this.loss) this.#checkpoint.get();
  }

  /** Closes the database. If its files have been lost, it first saves what it can, and then throws to say so. */
  close(): void {
    try {
      const { loss } = this;
      if (loss) throw new OperatorError(`${this.#path} was ${loss} while the bot ran. ${this.#rescue(loss)}`);
    } finally {
      this.#db.close();
      closeSync(this.#descriptor);
    }
  }

  get #files(): string[] {
    return ['', '-wal', '-shm'].map((suffix) => this.#path + suffix);
  }

  #isOurs(file: string): boolean {
    return identityOf(file) === this.#identities.get(file);
  }

  /** Returns what the operator must know. */
  #rescue(loss: Loss): string {
    const path = this.#path;
    const copy =
      this.#copyTo(datedName(path, 'rescued')) ?? this.#copyTo(join(tmpdir(), datedName(basename(path), 'rescued')));
    // As it closes, SQLite would write our log over the newcomer's bytes, unless it finds that the file has moved.
    const aside = loss === 'overwritten' && this.#isOurs(path) ? datedName(path, 'incoming') : null;
    if (aside) renameSync(path, aside);
    this.#db.close();
    // Left there, our log would be replayed into whatever file next has the database's name.
    for (const file of this.#files.slice(1)) if (this.#isOurs(file)) rmSync(file);
    if (aside) renameSync(aside, path);
    if (!copy)
      return 'Its games could not be copied out. Check what is there with viajero doctor, or restore a backup.';
    if (loss === 'deleted' && copy.startsWith(path)) {
      renameSync(copy, path);
      return 'Every game was copied out and put back, so start Viajero again. To start afresh, stop it before you delete.';
    }
    const saved = loss === 'overwritten' ? 'What could still be read' : 'Every game';
    return `${saved} was copied to ${copy}. To go on from there, give that file to viajero restore.`;
  }

  #copyTo(file: string): string | null {
    try {
      copyWithoutTokens(this.#db, file);
      return file;
    } catch {
      return null;
    }
  }
}
