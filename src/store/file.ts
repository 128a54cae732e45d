import { existsSync, realpathSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { createFolder } from '../files.js';
import { OperatorError, type Problem, reasonOf } from '../problems.js';
import { isBusy } from './store.js';

export const IN_MEMORY = ':memory:';
/** Free space under which no move is sure to be saved, and under which the operator is warned. */
const FREE_BYTES = { full: 1e6, low: 100e6 } as const;

/** Makes the file, empty and for its owner alone, and its folder. One that exists is left as it is. */
export function createPrivate(path: string): void {
  if (existsSync(path)) return;
  createFolder(dirname(path), 0o700);
  writeFileSync(path, '', { flag: 'a', mode: 0o600 });
}

export function refuseFolder(path: string): void {
  if (existsSync(path) && statSync(path).isDirectory()) {
    throw new OperatorError(`${path} is a folder: name a file inside it.`);
  }
}

/**
 * Claims the database for this process, and returns the function that lets go. The lock is the operating system's,
 * so it ends with the process however that ends, and it is on a file of its own, so backups can still read.
 */
export function claim(path: string): () => void {
  refuseFolder(path);
  const lockPath = lockOf(path);
  createPrivate(lockPath);
  const lock = new Database(lockPath, { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    throw new OperatorError(`Another Viajero is serving ${path}: stop it first, or set another DATABASE_PATH.`);
  }
  return () => lock.close();
}

function lockOf(path: string): string {
  return `${existsSync(path) ? realpathSync(path) : path}.lock`;
}

/** Whether another process has claimed the database. */
export function isServed(path: string): boolean {
  if (!existsSync(lockOf(path))) return false;
  const lock = explained('read', path, () => new Database(lockOf(path), { readonly: true, timeout: 0 }));
  try {
    lock.pragma('schema_version');
    return false;
  } catch (error) {
    return isBusy(error);
  } finally {
    lock.close();
  }
}

/** Null while the disk that holds this file or folder has room. */
export function diskProblem(path: string): Problem | null {
  const { bsize, bfree, bavail, blocks } = statfsSync(path);
  // Some blocks are kept for root, and some file systems give no size at all.
  const freeBytes = bsize * (process.getuid?.() === 0 ? bfree : bavail);
  if (blocks === 0 || freeBytes >= FREE_BYTES.low) return null;
  const stopsPlay = freeBytes < FREE_BYTES.full;
  const state = stopsPlay ? 'is full' : `has only ${Math.floor(freeBytes / 1e6)} MB left`;
  return { words: `The disk that holds ${path} ${state}: free some space there.`, stopsPlay };
}

/** Reads every page, and refuses a damaged database. */
export function checkPages(db: Database.Database): void {
  if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged(db.name);
}

function damaged(path: string): OperatorError {
  return new OperatorError(`${path} is damaged or is not a database: check the path, or restore a backup.`);
}

/** Runs the work, and turns a refusal by SQLite or the file system into a sentence about the file. */
export function explained<Result>(verb: 'read' | 'write', path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(String(error.code))) throw damaged(path);
    if (isBusy(error)) throw new OperatorError(`Another program has locked ${path}: close it, and try again.`);
    const advice = verb === 'write' ? 'writable, on a disk with room' : 'readable';
    throw new OperatorError(`Cannot ${verb} ${path} (${reasonOf(error)}): it and its folder must be ${advice}.`);
  }
}
