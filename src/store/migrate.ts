import { readdirSync, readFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { packagePath } from '../files.js';
import { OperatorError } from '../problems.js';

/** "VIAJ" in ASCII, kept in the file's header. */
const APPLICATION_ID = 0x5649414a;

/** The SQL that takes a database from each version to the next. The first makes version 1. */
export const MIGRATIONS: readonly string[] = readdirSync(packagePath('migrations'))
  .filter((name) => name.endsWith('.sql'))
  .sort()
  .map((name) => readFileSync(packagePath('migrations', name), 'utf8'));

/** How many migrations the database has had: 0 if it is empty. Refuses one that this release must not touch. */
export function versionOf(db: Database, migrations = MIGRATIONS): number {
  const version = Number(db.pragma('user_version', { simple: true }));
  const owner = db.pragma('application_id', { simple: true });
  const empty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined && owner === 0 && version === 0;
  if (owner !== APPLICATION_ID && !empty) {
    throw new OperatorError(`${db.name} is another program's database: name a file of Viajero's own.`);
  }
  if (version > migrations.length) {
    throw new OperatorError(
      `${db.name} was written by a newer release of Viajero (database version ${version}, and this release knows ` +
        `${migrations.length}): upgrade Viajero, or restore an older backup.`,
    );
  }
  return version;
}

/** Applies every migration that the database lacks, all or none. */
export function migrate(db: Database, migrations: readonly string[]): void {
  const pending = migrations.slice(versionOf(db, migrations));
  // With foreign keys on, a migration that rebuilds a table would delete the rows that refer to it.
  db.pragma('foreign_keys = OFF');
  const apply = db.transaction(() => {
    for (const sql of pending) db.exec(sql);
    if (db.prepare('PRAGMA foreign_key_check').get()) throw new Error('A migration broke a foreign key');
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  });
  if (pending.length > 0) apply.immediate();
  db.pragma('foreign_keys = ON');
}
