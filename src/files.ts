import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const ROOT = dirname(createRequire(import.meta.url).resolve('#package'));

/** A path inside the installed package, the same whether the caller runs from `src` or from `dist`. */
export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** Node's recursive mkdir can spin for ever where a file system refuses new folders with "no such file". */
export function createFolder(path: string, mode?: number): void {
  if (existsSync(path) || path === dirname(path)) return;
  createFolder(dirname(path), mode);
  mkdirSync(path, { mode });
}

const load: (name: '#package') => { version: string } = createRequire(import.meta.url);

export const VERSION = load('#package').version;
