import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { SECOND_MS, sleep, systemClock } from '../clock.js';
import { hostedGames } from '../handlers/index.js';
import { Changes } from '../play/changes.js';
import { OperatorError, Problems } from '../problems.js';
import { carryOut } from '../running/chores.js';
import { createLogger } from '../running/output.js';
import { loadSettings, type Settings, warnOf } from '../running/settings.js';
import { backUp, reading, restore } from '../store/backup.js';
import { Erasures } from '../store/erasures.js';
import { explained, isServed } from '../store/file.js';
import { MIGRATIONS } from '../store/migrate.js';
import { openStore } from '../store/open.js';
import { readStatus } from '../store/status.js';

export function backUpTo(file: string): void {
  const { databasePath } = warnOf(loadSettings());
  backUp(databasePath, resolve(file));
  console.log(`Saved ${databasePath} as ${resolve(file)}`);
}

export function restoreFrom(file: string): void {
  const { databasePath } = warnOf(loadSettings());
  const aside = restore(resolve(file), databasePath);
  console.log(`Restored ${databasePath} from ${resolve(file)}`);
  if (aside) console.log(`The database that it replaced is now ${aside}`);
}

const PATIENCE_MS = 30 * SECOND_MS;
const LOOK_EVERY_MS = 100;

/** Erases a player as `/viajero forget` does. */
export async function forget(userId: string): Promise<void> {
  const settings = warnOf(loadSettings());
  const path = settings.databasePath;
  const { version, known, backupDir } = reading(path, (db, found) => ({
    version: found,
    known: found > 0 && holdsRowsOf(db, userId),
    backupDir: settings.backupDir ?? (found > 0 ? readStatus(db).backupDir : undefined),
  }));
  if (!isServed(path)) eraseHere(settings, userId);
  else if (version === MIGRATIONS.length) await askTheBot(path, userId);
  else throw new OperatorError(`An older release of Viajero is serving ${path}: stop it, and try again.`);

  console.log(
    known ? `Erased user ${userId} from ${path}` : `${path} holds no game or score of user ${userId}. Check the id.`,
  );
  const copies = readdirSync(dirname(path))
    .filter((name) => name.startsWith(basename(path)) && /\.(version-\d+|replaced|rescued)-[\dT.]+Z$/.test(name))
    .map((name) => join(dirname(path), name));
  const places = [...(backupDir ? [backupDir] : []), ...copies].map((place) => `\n  ${place}`).join('');
  if (known)
    console.log(`Backups keep what they held until they are deleted${places ? `, as do these:${places}` : '.'}`);
}

/** Whether any table that has a `user_id` column has a row of theirs. */
function holdsRowsOf(db: Database.Database, userId: string): boolean {
  const tables = db.prepare<[], string>(
    `SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
     WHERE tables.type = 'table' AND columns.name = 'user_id'`,
  );
  return tables
    .pluck()
    .all()
    .some((table) => db.prepare(`SELECT 1 FROM ${table} WHERE user_id = ?`).get(userId));
}

/** Screens that change are marked as behind, so the bot redraws them at its next start. */
function eraseHere({ databasePath, beatMs }: Settings, userId: string): void {
  const { store, db, close } = openStore(databasePath);
  try {
    const [clock, logger] = [systemClock, createLogger({ logLevel: 'silent' })];
    const games = hostedGames(async () => null);
    const problems = new Problems(clock, logger);
    const changes = new Changes({ store, clock, logger, problems, games, beatMs, newSeed: randomUUID });
    const erasures = new Erasures(db);
    explained('write', databasePath, () => {
      erasures.ask(userId);
      carryOut(erasures, changes.run);
    });
  } finally {
    close();
  }
}

async function askTheBot(path: string, userId: string): Promise<void> {
  const db = explained('write', path, () => new Database(path, { fileMustExist: true }));
  try {
    const erasures = new Erasures(db);
    explained('write', path, () => erasures.ask(userId));
    const deadlineMs = systemClock.elapsed() + PATIENCE_MS;
    while (explained('read', path, () => erasures.waiting()).includes(userId)) {
      if (systemClock.elapsed() > deadlineMs) {
        throw new OperatorError(
          `The bot has not erased user ${userId} within ${PATIENCE_MS / SECOND_MS} seconds: see its log. ` +
            'The request stays in the database until it does.',
        );
      }
      await sleep(systemClock, LOOK_EVERY_MS);
    }
  } finally {
    db.close();
  }
}
