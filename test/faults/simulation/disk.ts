import Database from 'better-sqlite3';
import { openStore } from '../../../src/store/open.js';
import { Store } from '../../../src/store/store.js';

const failure = (code) => new Database.SqliteError(code, code);

/** Copied for each seed, which is quicker than migrating. */
const EMPTY = openStore(':memory:').db.serialize();

/** A real database in memory that outlives the bot, and can be full or locked. */
export class Disk {
  db = new Database(EMPTY);
  /** `full` fails a commit, and `locked` the first write, as SQLite does with a write-ahead log. */
  fault = null;

  constructor(sim) {
    this.sim = sim;
  }

  /** The store of one life of the bot, which can write nothing once it is dead. */
  storeFor(life) {
    const { db, sim } = this;
    let wrote = false;
    let changedGames = false;
    const write = (work, source) => {
      if (!life.alive) throw failure('SQLITE_IOERR');
      if (this.fault === 'locked') throw failure('SQLITE_BUSY');
      if (!db.inTransaction) sim.fail('A write was made outside a transaction');
      const result = work();
      wrote ||= result?.changes !== 0;
      changedGames ||= result?.changes !== 0 && !source.includes(' meta ');
      return result;
    };
    const commit = (work) => {
      if (!wrote) return work();
      wrote = false;
      sim.host.mayCrash();
      if (!life.alive || this.fault === 'full') throw failure('SQLITE_FULL');
      const result = work();
      if (changedGames) sim.committed();
      changedGames = false;
      sim.host.mayCrash();
      return result;
    };
    const prepare = (source) => {
      const statement = db.prepare(source);
      const guard = source === 'COMMIT' ? commit : statement.readonly || source.startsWith('PRAGMA') ? null : write;
      for (const method of guard ? ['run', 'get', 'all'] : []) {
        const real = statement[method].bind(statement);
        statement[method] = (...parameters) => guard(() => real(...parameters), source);
      }
      return statement;
    };
    return new Store(new Proxy(db, { get: (_, key) => (key === 'prepare' ? prepare : db[key]) }));
  }
}
