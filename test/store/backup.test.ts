import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUp, restore } from '../../src/store/backup.js';
import { MIGRATIONS } from '../../src/store/migrate.js';
import { openStore } from '../../src/store/open.js';
import { tempFolder } from '../support/process.js';
import { movesIn } from './moves.js';

function serving() {
  const folder = tempFolder();
  const path = join(folder, 'viajero.db');
  const opened = openStore(path);
  onTestFinished(opened.close);
  opened.store.meta.set('moves', 'early');
  return { ...opened, folder, path, file: join(folder, 'backups', 'copy.db') };
}

test('a backup taken in the middle of a move holds all that was committed, in one private file', () => {
  const { store, folder, path, file } = serving();
  store.transaction(() => {
    store.meta.set('moves', 'late');
    backUp(path, file);
  });
  expect(readdirSync(join(folder, 'backups'))).toEqual(['copy.db']);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect([movesIn(file), store.meta.get('moves')]).toEqual(['early', 'late']);
});

test('no byte of a backup holds an interaction token', () => {
  const { db, store, path, file } = serving();
  const hand = { gameKey: 'table:1', role: 'hand', channelId: '2', ownerId: '1', private: true, locale: null };
  const token = 'SECRET'.repeat(30);
  store.transaction(() => {
    for (let count = 0; count < 200; count++) store.tokens.add(store.messages.add(hand), { token, expiresAtMs: 9 });
  });
  db.pragma('wal_checkpoint(TRUNCATE)');
  expect(readFileSync(path).includes('SECRET')).toBe(true);
  backUp(path, file);
  expect(readFileSync(file).includes('SECRET')).toBe(false);
  expect(store.tokens.of(200, 0)).toEqual([{ token, expiresAtMs: 9 }]);
});

test.runIf(existsSync('/proc/self/io'))('a backup is written once, and so needs no more room than its own size', () => {
  const { db, path, file } = serving();
  db.exec('CREATE TABLE ballast AS SELECT randomblob(4000000)');
  const written = () => Number(/wchar: (\d+)/.exec(readFileSync('/proc/self/io', 'utf8'))[1]);
  const before = written();
  backUp(path, file);
  expect((written() - before) / statSync(file).size).toBeLessThan(1.2);
});

test("the copy that is made before the first release's database is upgraded holds no token", () => {
  const path = join(tempFolder(), 'viajero.db');
  const first = openStore(path, MIGRATIONS.slice(0, 1));
  first.db.exec("INSERT INTO tokens VALUES (1, 'table:1', '2', '1', 1, 1, 9, 'SECRET')");
  first.close();
  const { backupPath, close } = openStore(path);
  close();
  expect(readFileSync(backupPath).includes('SECRET')).toBe(false);
});

test('a backup never replaces a file, and never invents a database', () => {
  const { folder, path, file } = serving();
  const diary = join(folder, 'diary.txt');
  writeFileSync(diary, 'mine');
  expect(() => backUp(path, diary)).toThrow('already exists');
  expect(readFileSync(diary, 'utf8')).toBe('mine');
  expect(() => backUp(path, path)).toThrow('already exists');
  expect(() => backUp(path, `${path}-journal`)).toThrow('the database itself uses');
  expect(() => backUp(path, folder)).toThrow('is a folder');
  expect(() => backUp(path, join(diary, 'copy.db'))).toThrow(/^Cannot write/);
  expect(() => backUp(join(folder, 'absent.db'), file)).toThrow('There is no database');
  expect(existsSync(file)).toBe(false);
});

test('a restore after a crash ignores the stale log, and keeps the replaced database whole', () => {
  const { store, path, file } = serving();
  backUp(path, file);
  store.meta.set('moves', 'late');
  const crashed = join(tempFolder(), 'viajero.db');
  for (const suffix of ['', '-wal']) copyFileSync(path + suffix, crashed + suffix);
  const aside = restore(file, crashed);
  expect([movesIn(crashed), movesIn(aside), movesIn(file)]).toEqual(['early', 'late', 'early']);
});

test('a database in memory can be neither backed up nor restored', () => {
  const { path, file } = serving();
  backUp(path, file);
  expect(() => restore(file, ':memory:')).toThrow('DATABASE_PATH is :memory:');
  expect(() => backUp(':memory:', `${file}2`)).toThrow('DATABASE_PATH is :memory:');
});

test('a restore works on a new machine', () => {
  const { path, file } = serving();
  backUp(path, file);
  const fresh = join(tempFolder(), 'data', 'viajero.db');
  expect(restore(file, fresh)).toBeNull();
  expect(movesIn(fresh)).toBe('early');
});

test('a restore is refused under a running bot, and from a file that is no backup', () => {
  const { path, file, close } = serving();
  backUp(path, file);
  expect(() => restore(file, path)).toThrow('Another Viajero is serving');
  close();
  writeFileSync(file, 'not a backup'.repeat(99));
  expect(() => restore(file, path)).toThrow('not a database');
  writeFileSync(file, '');
  expect(() => restore(file, path)).toThrow('is empty');
  expect(movesIn(path)).toBe('early');
});
