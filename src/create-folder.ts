import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';

/** Node's recursive mkdir can spin for ever where a file system refuses new folders with "no such file". */
export function createFolder(path: string, mode?: number): void {
  if (existsSync(path) || path === dirname(path)) return;
  createFolder(dirname(path), mode);
  mkdirSync(path, { mode });
}
