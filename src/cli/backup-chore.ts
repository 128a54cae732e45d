import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import { type Clock, HOUR_MS, MINUTE_MS } from '../clock.js';
import { packagePath } from '../package-path.js';
import type { DailyBackups } from '../store/daily-backups.js';
import type { Chore } from './chores.js';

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
    const script = packagePath('dist', 'src', 'cli', 'backup-process.js');
    execFile(process.execPath, [script, path, file], { signal }, (error, _stdout, stderr) =>
      error ? reject(stderr ? new Error(stderr) : error) : resolve(),
    );
  });
}
