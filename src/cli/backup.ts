import { resolve } from 'node:path';
import { backUp, restore } from '../store/backup.js';
import { loadSettings, warnOf } from './settings.js';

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
