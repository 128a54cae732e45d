import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import { type Clock, HOUR_MS, MINUTE_MS, SECOND_MS } from '../clock.js';
import type { Bot } from '../discord/bot.js';
import { type Application, fetchApplication, TAPS_GO_ELSEWHERE } from '../discord/connection/account.js';
import { packagePath } from '../files.js';
import type { Transact } from '../play/context.js';
import { forgetPlayer } from '../play/hosting.js';
import { OperatorError, type Problems, reasonOf } from '../problems.js';
import type { DailyBackups } from '../store/backup.js';
import type { Erasures } from '../store/erasures.js';
import { diskProblem } from '../store/file.js';
import type { Meta } from '../store/servers.js';
import { type StoredStatus, writeStatus } from '../store/status.js';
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
    if (!controller.signal.aborted)
      cancels.set(
        chore,
        clock.after(waitMs, () => void attempt(chore)),
      );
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

/** Returns how many players were erased. */
export function carryOut(erasures: Erasures, change: Transact): number {
  const userIds = erasures.waiting();
  for (const userId of userIds) {
    change((context) => {
      forgetPlayer(context, userId);
      erasures.done(userId);
    });
  }
  return userIds.length;
}

export function erasureChore(erasures: Erasures, bot: Bot, logger: Logger): Chore {
  const run = (): void => {
    const players = carryOut(erasures, bot.change);
    if (players > 0) logger.info({ players }, 'Erased the data that viajero forget asked for.');
  };
  return { what: 'erase a player', everyMs: LOOK_EVERY_MS, run };
}

export function statusChore(meta: Meta, status: () => StoredStatus): Chore {
  return {
    what: 'store its status for viajero doctor',
    everyMs: LOOK_EVERY_MS,
    run: () => writeStatus(meta, status()),
  };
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
  readonly databasePath: string;
  readonly keep: number;
  readonly clock: Clock;
  readonly logger: Logger;
}

export function backupChore(
  { backups, databasePath, keep, clock, logger }: BackupOptions,
  copy = copyInProcess,
): Chore {
  const run = async (stopped: AbortSignal): Promise<number> => {
    const file = backups.fileFor(clock.now());
    if (!existsSync(file)) {
      await copy(databasePath, file, stopped);
      backups.prune(keep, file);
      logger.info(`Saved the daily backup as ${file}`);
    }
    return MINUTE_MS;
  };
  return { what: 'make the daily backup', everyMs: HOUR_MS, run };
}

function copyInProcess(path: string, file: string, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = packagePath('dist', 'src', 'running', 'backup-process.js');
    execFile(process.execPath, [script, path, file], { signal }, (error, _stdout, stderr) =>
      error ? reject(stderr ? new Error(stderr) : error) : resolve(),
    );
  });
}
