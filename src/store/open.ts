import { randomUUID } from 'node:crypto';
import { chmodSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { OperatorError, reasonOf } from '../problems.js';
import { copyWithoutTokens, datedName, LINEAGE, removeTokens } from './backup.js';
import { listIn } from './erasures.js';
import { checkPages, claim, createPrivate, explained, IN_MEMORY } from './file.js';
import { metaOf } from './meta.js';
import { MIGRATIONS, migrate, versionOf } from './migrate.js';
import { isStorageFault, Store } from './store.js';

const KEY = 'application-id';

/** The id of the Discord application that the database belongs to. Null until a bot has served it. */
export function ownerOf(db: Database.Database): string | null {
  return metaOf(db).get(KEY);
}

/**
 * Refuses a database that belongs to another Discord application. The bot would take the servers that it is not in
 * for servers that had removed it, and end their games.
 */
export function refuseStranger(path: string, owner: string | null, applicationId: string): void {
  if (owner === null || owner === applicationId) return;
  throw new OperatorError(
    `${path} belongs to application ${owner}, but DISCORD_TOKEN is that of ${applicationId}: correct the token or ` +
      'DATABASE_PATH. To hand the games over, add the new bot to the same servers, and run viajero start --take-over.',
  );
}

/** Makes the database this application's. Returns whether it had been another's. */
export function setOwner(db: Database.Database, applicationId: string): boolean {
  const owner = ownerOf(db);
  if (owner === applicationId) return false;
  db.transaction(() => {
    metaOf(db).set(KEY, applicationId);
    if (owner === null) return;
    // A bot can edit no other bot's messages, so the public ones are posted again.
    db.exec('DELETE FROM messages WHERE private OR retired; UPDATE messages SET discord_id = NULL, behind = 1');
    removeTokens(db);
  })();
  return owner !== null;
}

/** A larger database is left to `viajero doctor`, so that the time to start does not grow with it. */
const MOST_PAGES_CHECKED = 2000;

export interface OpenStore {
  readonly store: Store;
  readonly db: Database.Database;
  /** Where the database was saved before this opening migrated it. */
  readonly backupPath: string | null;
  readonly close: () => void;
}

/** Opens the database to serve from it, creating or migrating it as needed. Only one process can at a time. */
export function openStore(path: string, migrations = MIGRATIONS): OpenStore {
  if (path === IN_MEMORY) return prepare(new Database(path), migrations, () => {});
  return explained('write', path, () => {
    const release = claim(path);
    try {
      createPrivate(path);
      return prepare(new Database(path), migrations, release);
    } catch (error) {
      release();
      throw error;
    }
  });
}

function prepare(db: Database.Database, migrations: readonly string[], release: () => void): OpenStore {
  const close = (): void => {
    db.close();
    release();
  };
  try {
    const version = versionOf(db, migrations);
    if (Number(db.pragma('page_count', { simple: true })) <= MOST_PAGES_CHECKED) checkPages(db);
    const backupPath = version > 0 && version < migrations.length ? datedName(db.name, `version-${version}`) : null;
    if (backupPath) copyWithoutTokens(db, backupPath);
    if (version === 0 && !db.memory) chmodSync(db.name, 0o600);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('secure_delete = ON');
    // A checkpoint holds up the move that sets it off. At 16 MB of log, that is about one move in 300.
    db.pragma('wal_autocheckpoint = 4000');
    // 2 MB, so that memory does not grow with the file. The operating system caches the rest.
    db.pragma('cache_size = -2000');
    upgrade(db, migrations, backupPath);
    // SQLite opens a file that it cannot write without complaint, so find out now and not at the first move.
    db.exec(`BEGIN IMMEDIATE; PRAGMA user_version = ${migrations.length}; ROLLBACK`);
    // Waiting for a lock would hold up every table, so the bot tries again later instead.
    db.pragma('busy_timeout = 0');
    const store = new Store(db);
    if (version === 0) store.meta.set(LINEAGE, randomUUID());
    // A kill may have left erased rows there.
    store.emptyLog();
    return { store, db, backupPath, close };
  } catch (error) {
    close();
    throw error;
  }
}

/** Takes in the lists of erasures beside the database and its backups, and keeps them up to date from now on. */
export function keepErasures({ store, db }: OpenStore, backupDir: string | undefined): void {
  if (db.memory) return;
  for (const folder of [dirname(db.name), backupDir ?? []].flat()) {
    const list = listIn(folder, db.name);
    explained('read', list, () => store.transaction(() => store.erasures.catchUpWith(list)));
    store.erasures.lists.add(list);
  }
}

function upgrade(db: Database.Database, migrations: readonly string[], backupPath: string | null): void {
  try {
    migrate(db, migrations);
  } catch (error) {
    // Nothing was changed, and a supervisor that keeps restarting the bot would fill the disk with copies.
    if (backupPath) rmSync(backupPath);
    if (isStorageFault(error)) throw error;
    throw new OperatorError(
      `Cannot upgrade ${db.name} (${reasonOf(error)}), so it is as it was: go back to the earlier release.`,
    );
  }
}
