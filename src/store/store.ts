import Database from 'better-sqlite3';
import { Bests } from './bests.js';
import { Careers } from './careers.js';
import { Challenges } from './challenges.js';
import { Channels } from './channels.js';
import { Dailies } from './dailies.js';
import { DailyPosts } from './daily-posts.js';
import { Decks } from './decks.js';
import { Erasures, Spent } from './erasures.js';
import { Messages, Tokens } from './messages.js';
import { Meta } from './meta.js';
import { Nights, Weeklies } from './nights.js';
import { Reviews } from './reviews.js';
import { Runs } from './runs.js';
import { Names, Servers } from './servers.js';
import { Sql } from './sql.js';
import { Rounds, Tables } from './tables.js';
import { Titles } from './titles.js';

/** Of the rows of some kind, the one that next needs attention without a tap. */
export interface NextDue {
  readonly id: number;
  readonly dueAtMs: number;
}

/** Gives the store its `sql` before its parts are made. */
class Connection {
  protected readonly sql: Sql;

  constructor(protected readonly db: Database.Database) {
    this.sql = new Sql(db);
  }
}

/** Everything that Viajero keeps, in one SQLite database. */
export class Store extends Connection {
  readonly meta = new Meta(this.sql);
  readonly channels = new Channels(this.sql);
  readonly names = new Names(this.sql);
  readonly runs = new Runs(this.sql);
  readonly bests = new Bests(this.sql);
  readonly tables = new Tables(this.sql);
  readonly rounds = new Rounds(this.sql);
  readonly challenges = new Challenges(this.sql);
  readonly careers = new Careers(this.sql);
  readonly servers = new Servers(this.sql);
  readonly nights = new Nights(this.sql);
  readonly weeklies = new Weeklies(this.sql);
  readonly titles = new Titles(this.sql);
  readonly dailies = new Dailies(this.sql);
  readonly dailyPosts = new DailyPosts(this.sql);
  readonly reviews = new Reviews(this.sql);
  readonly decks = new Decks(this.sql);
  readonly messages = new Messages(this.sql);
  readonly tokens = new Tokens(this.sql);
  readonly erasures = new Erasures(this.sql, this.meta);
  readonly spent = new Spent(this.sql);
  #listsDue = false;
  #emptyLogDue = false;
  #undo: (() => void)[] = [];

  /** Commits all that the synchronous `work` writes, or none of it if it throws. */
  transaction<Result>(work: () => Result): Result {
    this.sql.run('BEGIN');
    try {
      const result = work();
      this.sql.run('COMMIT');
      this.#afterCommit();
      return result;
    } catch (error) {
      for (const undo of this.#undo) undo();
      // A full disk rolls back by itself.
      if (this.db.inTransaction) this.sql.run('ROLLBACK');
      throw error;
    } finally {
      this.#undo = [];
    }
  }

  /** For something in memory that holds only if the transaction under way is committed. */
  ifRolledBack(undo: () => void): void {
    this.#undo.push(undo);
  }

  /** For a change that erases someone. After its commit the lists are written, and the log's copies of the rows go. */
  scrubAfterCommit(nowMs: number): void {
    this.erasures.leaveRemains(nowMs);
    this.#listsDue = true;
    this.emptyLogAfterCommit();
  }

  /** For one of many batches, which would otherwise build up a log that takes long to empty. */
  emptyLogAfterCommit(): void {
    this.#emptyLogDue = true;
  }

  /** Empties the write-ahead log. False if a reader, such as a backup, still needs it. */
  emptyLog(): boolean {
    return this.sql.value('PRAGMA wal_checkpoint(TRUNCATE)') === 0;
  }

  #afterCommit(): void {
    const listsDue = this.#listsDue;
    this.#listsDue = false;
    try {
      if (listsDue) this.erasures.writeLists();
      if (this.#emptyLogDue) this.#emptyLogDue = !this.emptyLog();
    } catch {
      // The commit stands. The bot's chores try again, and say what is wrong.
    }
  }
}

/** Whether another connection holds the database, so that the same work may succeed in a moment. */
export function isBusy(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(BUSY|LOCKED)/.test(error.code);
}

/** Whether the fault lies with the database or its disk, and not with the game that was being saved. */
export function isStorageFault(error: unknown): boolean {
  return error instanceof Database.SqliteError && !/^SQLITE_(CONSTRAINT|ERROR|MISMATCH)/.test(error.code);
}
