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

/** Everything that Viajero keeps, in one SQLite database. */
export class Store {
  readonly meta: Meta;
  readonly channels: Channels;
  readonly names: Names;
  readonly runs: Runs;
  readonly bests: Bests;
  readonly tables: Tables;
  readonly rounds: Rounds;
  readonly careers: Careers;
  readonly challenges: Challenges;
  readonly servers: Servers;
  readonly nights: Nights;
  readonly weeklies: Weeklies;
  readonly titles: Titles;
  readonly dailies: Dailies;
  readonly dailyPosts: DailyPosts;
  readonly reviews: Reviews;
  readonly decks: Decks;
  readonly messages: Messages;
  readonly tokens: Tokens;
  readonly erasures: Erasures;
  readonly spent: Spent;
  readonly #db: Database.Database;
  readonly #sql: Sql;
  #listsDue = false;
  #emptyLogDue = false;
  #undo: (() => void)[] = [];

  constructor(db: Database.Database) {
    const sql = new Sql(db);
    this.#db = db;
    this.#sql = sql;
    this.meta = new Meta(sql);
    this.channels = new Channels(sql);
    this.names = new Names(sql);
    this.runs = new Runs(sql);
    this.bests = new Bests(sql);
    this.tables = new Tables(sql);
    this.rounds = new Rounds(sql);
    this.challenges = new Challenges(sql);
    this.careers = new Careers(sql);
    this.servers = new Servers(sql);
    this.nights = new Nights(sql);
    this.weeklies = new Weeklies(sql);
    this.titles = new Titles(sql);
    this.dailies = new Dailies(sql);
    this.dailyPosts = new DailyPosts(sql);
    this.reviews = new Reviews(sql);
    this.decks = new Decks(sql);
    this.messages = new Messages(sql);
    this.tokens = new Tokens(sql);
    this.erasures = new Erasures(sql);
    this.spent = new Spent(sql);
  }

  /** Commits all that the synchronous `work` writes, or none of it if it throws. */
  transaction<Result>(work: () => Result): Result {
    this.#sql.run('BEGIN');
    try {
      const result = work();
      this.#sql.run('COMMIT');
      this.#afterCommit();
      return result;
    } catch (error) {
      for (const undo of this.#undo) undo();
      // A full disk rolls back by itself.
      if (this.#db.inTransaction) this.#sql.run('ROLLBACK');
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
    return this.#sql.value('PRAGMA wal_checkpoint(TRUNCATE)') === 0;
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
