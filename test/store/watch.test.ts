import { copyFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../../src/store/backup.js';
import { openStore } from '../../src/store/open.js';
import { DatabaseWatch } from '../../src/store/watch.js';
import { tempFolder } from '../support/process.js';
import { movesIn } from './moves.js';

/** A database whose backup holds an early move, and whose write-ahead log holds a late one. */
function watched() {
  const path = join(tempFolder(), 'data', 'viajero.db');
  const backup = join(tempFolder(), 'backup.db');
  const { db, store, close } = openStore(path);
  const watch = new DatabaseWatch(db);
  store.meta.set('moves', 'early');
  backUp(path, backup);
  store.meta.set('moves', 'late');
  /** Returns what the operator is told. */
  const stop = () => {
    try {
      return watch.close();
    } catch (error) {
      return error.message;
    } finally {
      close();
    }
  };
  return { path, backup, store, watch, stop };
}

test('a database that is left alone closes without a word, and after a checkpoint its main file is enough', () => {
  const { path, watch, stop } = watched();
  const copy = join(tempFolder(), 'alone.db');
  watch.checkpoint();
  copyFileSync(path, copy);
  expect([watch.loss, movesIn(copy), stop()]).toEqual([null, 'late', undefined]);
  expect(readdirSync(dirname(path))).toEqual(['viajero.db', 'viajero.db.lock']);
});

test.each([
  { what: 'its folder', remove: (path) => rmSync(dirname(path), { recursive: true }) },
  { what: 'its main file', remove: (path) => rmSync(path) },
  { what: 'its log', remove: (path) => rmSync(`${path}-wal`) },
  { what: 'its name', remove: (path) => renameSync(path, `${path}.old`) },
])('a database that loses $what is put back, with the moves made since', ({ remove }) => {
  const { path, store, watch, stop } = watched();
  remove(path);
  store.meta.set('moves', 'last');
  expect(watch.loss).toBe('deleted');
  expect(stop()).toMatch(/was deleted while the bot ran\. Every game was copied out and put back/);
  expect(movesIn(path)).toBe('last');
});

test.each([
  { loss: 'replaced', put: renameSync },
  { loss: 'overwritten', put: copyFileSync },
])('a database that is $loss leaves the newcomer unharmed, and is saved beside it', ({ loss, put }) => {
  const { path, backup, watch, stop } = watched();
  put(backup, path);
  watch.checkpoint();
  expect(watch.loss).toBe(loss);
  const [, copy] = /copied to (\S+)\. /.exec(stop());
  expect([movesIn(path), movesIn(copy), dirname(copy)]).toEqual(['early', 'late', dirname(path)]);
});
