import { execFile } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import { type Clock, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../clock.js';
import { type Application, fetchApplication, TAPS_GO_ELSEWHERE } from '../discord/connection/account.js';
import { packagePath } from '../files.js';
import type { Transact } from '../play/context.js';
import { eraseWaiting } from '../play/upkeep.js';
import { OperatorError, type Problems, reasonOf } from '../problems.js';
import { copiesBeside, type DailyBackups, LINGER_DAYS } from '../store/backup.js';
import type { Erasures } from '../store/erasures.js';
import { diskProblem } from '../store/file.js';
import { type Meta, type StoredStatus, writeStatus } from '../store/meta.js';
import type { OpenStore } from '../store/open.js';
import type { Store } from '../store/store.js';
import type { DatabaseWatch } from '../store/watch.js';

const LOOK_EVERY_MS = SECOND_MS;
const CHECKPOINT_EVERY_MS = 30 * SECOND_MS;

/** Work that the bot repeats for its operator. */
export interface Chore {
  /** Completes "Could not". */
  readonly what: string;
  /** The wait after a run that threw, and after any other that does not return its own. */
  readonly everyMs: number;
  readonly run: (stopped: AbortSignal) => void | Promise<number>;
}

/** Runs each chore now, and again and again until the returned function is called. */
export function startChores(chores: readonly Chore[], clock: Clock, problems: Problems): () => void {
  const controller = new AbortController();
  const cancels = new Map<Chore, () => void>();
  const attempt = async (chore: Chore): Promise<void> => {
    const { what, everyMs, run } = chore;
    let waitMs = everyMs;
    try {
      waitMs = (await run(controller.signal)) ?? everyMs;
      problems.clear(what, `The bot can ${what} again.`);
    } catch (error) {
      if (controller.signal.aborted) return;
      problems.raise(what, { words: `Could not ${what}: ${reasonOf(error)}.`, stopsPlay: false });
    }
    const again = (): void => void attempt(chore);
    if (!controller.signal.aborted) cancels.set(chore, clock.after(waitMs, again));
  };
  for (const chore of chores) void attempt(chore);
  return () => {
    controller.abort();
    for (const cancel of cancels.values()) cancel();
  };
}

/** `lost` is told if the database's files go from under the bot. */
export function fileChores(
  watch: DatabaseWatch,
  path: string,
  problems: Problems,
  lost: (error: OperatorError) => void,
): Chore[] {
  const look = (): void => {
    const { loss } = watch;
    if (!loss) return;
    const words = `${path} has been ${loss} under the running bot, which stops now to save its games.`;
    problems.raise('database-lost', { words, stopsPlay: true });
    lost(new OperatorError(words));
  };
  const checkRoom = (): void => {
    const problem = watch.loss ? null : diskProblem(path);
    if (problem) problems.raise('disk', problem);
    else problems.clear('disk', "The database's disk has room again.");
  };
  return [
    { what: "watch the database's files", everyMs: LOOK_EVERY_MS, run: look },
    { what: 'bring the main database file up to date', everyMs: CHECKPOINT_EVERY_MS, run: () => watch.checkpoint() },
    { what: 'measure the free space on the disk', everyMs: 10 * SECOND_MS, run: checkRoom },
  ];
}

export function erasureChore({ erasures }: Store, change: Transact, logger: Logger): Chore {
  const run = (): void => {
    const players = eraseWaiting(erasures, change);
    if (players > 0) logger.info({ players }, 'Erased the data that viajero forget asked for.');
  };
  return { what: 'erase a player', everyMs: LOOK_EVERY_MS, run };
}

/** A database of up to this many pages is rebuilt in a moment. A larger one takes no moves meanwhile, so it is rare. */
const SMALL_PAGES = 1000;

/** Sees that no file beside the database, nor any corner of it, holds an erased player for long. */
export function remainsChores({ store, db }: OpenStore, clock: Clock, work = inOwnProcess): Chore[] {
  const deleteCopies = (): void => {
    for (const { file, goesAtMs } of copiesBeside(db.name)) if (clock.now() >= (goesAtMs ?? Infinity)) rmSync(file);
  };
  const rebuild = async (stopped: AbortSignal): Promise<number> => {
    const remains = store.erasures.remains();
    // The log cannot be emptied under a backup, and a rebuild would fill it.
    if (remains.length === 0 || !store.emptyLog()) return MINUTE_MS;
    if (Number(db.pragma('page_count', { simple: true })) <= SMALL_PAGES) db.exec('VACUUM');
    else if (remains.some((atMs) => clock.now() - atMs >= (LINGER_DAYS - 1) * DAY_MS)) await work([db.name], stopped);
    else return HOUR_MS;
    if (store.emptyLog()) store.erasures.clearRemains(remains);
    return MINUTE_MS;
  };
  return [
    { what: 'write the list of erasures', everyMs: HOUR_MS, run: () => store.erasures.writeLists() },
    { what: 'delete old copies of the database', everyMs: HOUR_MS, run: deleteCopies },
    { what: 'clear erased rows out of the database', everyMs: HOUR_MS, run: rebuild },
  ];
}

export function statusChore(meta: Meta, status: () => StoredStatus): Chore {
  const run = (): void => writeStatus(meta, status());
  return { what: 'store its status for viajero doctor', everyMs: LOOK_EVERY_MS, run };
}

export function noteEndpoint({ interactions_endpoint_url: url }: Application, problems: Problems): void {
  if (url) problems.raise('endpoint', { words: TAPS_GO_ELSEWHERE, stopsPlay: true });
  else problems.clear('endpoint', 'The Interactions Endpoint URL has been cleared, so taps reach the bot.');
}

/** Discord sends no event when an Interactions Endpoint URL is set or cleared, so the bot has to ask. */
export function endpointChore(rest: REST, problems: Problems): Chore {
  const run = async (): Promise<number> => {
    const application = await fetchApplication(rest);
    noteEndpoint(application, problems);
    return application.interactions_endpoint_url ? 15 * SECOND_MS : 5 * MINUTE_MS;
  };
  return { what: "read the application's settings", everyMs: 5 * MINUTE_MS, run };
}

interface BackupOptions {
  readonly backups: DailyBackups;
  readonly erasures: Erasures;
  readonly keep: number;
  readonly clock: Clock;
  readonly logger: Logger;
}

export function backupChore({ backups, erasures, keep, clock, logger }: BackupOptions, work = inOwnProcess): Chore {
  const run = async (stopped: AbortSignal): Promise<number> => {
    const file = backups.fileFor(clock.now());
    if (!existsSync(file)) {
      await work([backups.databasePath, file], stopped);
      backups.prune(keep, file, erasures.latestBefore(clock.now() - keep * DAY_MS));
      logger.info(`Saved the daily backup as ${file}`);
    }
    return MINUTE_MS;
  };
  return { what: 'make the daily backup', everyMs: HOUR_MS, run };
}

function inOwnProcess(paths: readonly string[], signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = packagePath('dist', 'src', 'running', 'backup-process.js');
    execFile(process.execPath, [script, ...paths], { signal }, (error, _stdout, stderr) =>
      error ? reject(stderr ? new Error(stderr) : error) : resolve(),
    );
  });
}
