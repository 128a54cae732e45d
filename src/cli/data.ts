import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { SECOND_MS, sleep, systemClock } from '../clock.js';
import { HOSTED } from '../handlers/index.js';
import { Changes } from '../play/changes.js';
import { NO_JOBS } from '../play/jobs.js';
import { eraseWaiting } from '../play/upkeep.js';
import { OperatorError, Problems } from '../problems.js';
import { createLogger } from '../running/output.js';
import { backupDirOf, loadSettings, type Settings, warnOf } from '../running/settings.js';
import { backUp, copiesBeside, DailyBackups, LINGER_DAYS, reading, restore } from '../store/backup.js';
import { type Erasures, listIn } from '../store/erasures.js';
import { explained, isServed } from '../store/file.js';
import { readStatus } from '../store/meta.js';
import { MIGRATIONS } from '../store/migrate.js';
import { keepErasures, openStore } from '../store/open.js';
import { Store } from '../store/store.js';

type OwnSettings = Pick<Settings, 'databasePath' | 'backupDir' | 'beatMs'>;

export function backUpTo(file: string): void {
  const { databasePath } = warnOf(loadSettings());
  backUp(databasePath, resolve(file));
  console.log(`Saved ${databasePath} as ${resolve(file)}`);
}

export function restoreFrom(file: string): void {
  const settings = warnOf(loadSettings());
  const { aside, erased } = restoreAndErase(resolve(file), settings);
  console.log(`Restored ${settings.databasePath} from ${resolve(file)}`);
  if (erased > 0) console.log(`Players who had been erased since, and now are again: ${erased}`);
  if (aside) console.log(`The database that it replaced is kept for ${LINGER_DAYS} days as ${aside}`);
}

export function restoreAndErase(file: string, settings: OwnSettings): { aside: string | null; erased: number } {
  const { databasePath, backupDir } = settings;
  const aside = restore(file, databasePath);
  // On a new machine, the only list may be the one that came with the backup.
  const folders = [dirname(file), dirname(databasePath), backupDir ?? []].flat();
  const lists = folders.map((folder) => listIn(folder, databasePath)).filter((list) => existsSync(list));
  const catchUp = (erasures: Erasures): void => {
    for (const list of lists) erasures.catchUpWith(list);
  };
  return { aside, erased: lists.length > 0 ? eraseHere(settings, catchUp) : 0 };
}

const PATIENCE_MS = 30 * SECOND_MS;
const LOOK_EVERY_MS = 100;

/** Erases a player as `/viajero forget` does. */
export async function forget(userId: string): Promise<void> {
  const settings = warnOf(loadSettings());
  const path = settings.databasePath;
  const { version, known, backupDir } = reading(path, (db, found) => ({
    version: found,
    known: new Store(db).erasures.everyone().has(userId),
    backupDir: backupDirOf(settings, found > 0 ? readStatus(db).backupDir : undefined),
  }));
  const ask = (erasures: Erasures): void => {
    erasures.note(userId, systemClock.now());
    erasures.ask(userId);
  };
  if (!isServed(path)) eraseHere({ ...settings, backupDir }, ask);
  else if (version === MIGRATIONS.length) await askTheBot(path, userId, ask);
  else throw new OperatorError(`An older release of Viajero is serving ${path}: stop it, and try again.`);

  console.log(
    known ? `Erased user ${userId} from ${path}` : `${path} holds no game or score of user ${userId}. Check the id.`,
  );
  const copies = copiesBeside(path);
  const files = (stay: boolean): string[] =>
    copies.flatMap(({ file, goesAtMs }) => (stay === (goesAtMs === null) ? file : []));
  const orphans = backupDir ? new DailyBackups(backupDir, path).orphans : [];
  list('The running bot deletes its older copies in turn, here:', [backupDir ?? [], files(false)].flat());
  list('Any copy that you made is yours to delete, and so are these:', [...files(true), ...orphans]);
}

function list(heading: string, files: readonly string[]): void {
  if (files.length > 0) console.log([heading, ...files].join('\n  '));
}

/** Returns how many were erased. Screens that change are marked as behind, so the bot redraws them at its next start. */
function eraseHere({ databasePath, backupDir, beatMs }: OwnSettings, ask: (erasures: Erasures) => void): number {
  const opened = openStore(databasePath);
  try {
    const { store } = opened;
    const [clock, logger] = [systemClock, createLogger({ logLevel: 'silent' })];
    const parts = { store, clock, logger, problems: new Problems(clock, logger) };
    const changes = new Changes({ ...parts, hosted: HOSTED, jobs: NO_JOBS, beatMs, newSeed: randomUUID });
    keepErasures(opened, backupDir);
    return explained('write', databasePath, () => {
      store.transaction(() => ask(store.erasures));
      const erased = eraseWaiting(store.erasures, changes.run);
      // No bot is there to wait, nor to do it later.
      opened.db.exec('VACUUM');
      return erased;
    });
  } finally {
    opened.close();
  }
}

async function askTheBot(path: string, userId: string, ask: (erasures: Erasures) => void): Promise<void> {
  const db = explained('write', path, () => new Database(path, { fileMustExist: true }));
  try {
    const { erasures } = new Store(db);
    explained('write', path, () => db.transaction(ask).immediate(erasures));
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
