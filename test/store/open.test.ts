import { copyFileSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { OperatorError } from '../../src/problems.js';
import { MIGRATIONS } from '../../src/store/migrate.js';
import { openStore } from '../../src/store/open.js';
import { tempFolder } from '../support/process.js';

const NEXT_RELEASE = [...MIGRATIONS, 'CREATE TABLE novelty (id INTEGER PRIMARY KEY)'];

function open(path, migrations) {
  const opened = openStore(path, migrations);
  onTestFinished(opened.close);
  return opened;
}

function written(migrations) {
  const path = join(tempFolder(), 'viajero.db');
  const { store, close } = openStore(path, migrations);
  store.meta.set('kept', 'yes');
  close();
  return path;
}

test('a new database gets its folder, and only its owner can read it', () => {
  const path = join(tempFolder(), 'deep', 'er', 'viajero.db');
  const { store, backupPath } = open(path);
  store.meta.set('key', 'value');
  expect([path, `${path}-wal`].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
  expect(backupPath).toBeNull();
});

test('every opening is durable, scrubs deleted rows, and never waits for a lock', () => {
  const { db, store } = open(written());
  const names = ['journal_mode', 'synchronous', 'secure_delete', 'foreign_keys', 'busy_timeout', 'user_version'];
  expect(names.map((name) => db.pragma(name, { simple: true }))).toEqual(['wal', 2, 1, 1, 0, MIGRATIONS.length]);
  expect(store.meta.get('kept')).toBe('yes');
});

test('databases in memory are separate', () => {
  open(':memory:').store.meta.set('key', 'value');
  expect(open(':memory:').store.meta.get('key')).toBeNull();
});

test('a database is served once at a time, under any of its names', () => {
  const path = written();
  const link = join(tempFolder(), 'link.db');
  symlinkSync(path, link);
  const first = openStore(path);
  expect(() => openStore(path)).toThrow('Another Viajero is serving');
  expect(() => openStore(link)).toThrow('Another Viajero is serving');
  first.close();
  expect(open(link).store.meta.get('kept')).toBe('yes');
});

test.each([
  { name: 'a newer release', says: 'newer release', spoil: (path) => copyFileSync(written(NEXT_RELEASE), path) },
  { name: 'text', says: 'not a database', spoil: (path) => writeFileSync(path, 'Dear diary,\n'.repeat(99)) },
  {
    name: 'half a file',
    says: 'damaged',
    spoil: (path) => writeFileSync(path, readFileSync(path).subarray(0, 20_000)),
  },
  { name: 'a bad page', says: 'damaged', spoil: (path) => writeFileSync(path, readFileSync(path).fill(7, 4096, 8192)) },
  {
    name: "another program's database",
    says: 'another program',
    spoil(path) {
      writeFileSync(path, '');
      new Database(path).exec('CREATE TABLE recipes (name)').close();
    },
  },
])('$name is refused and left as it was', ({ spoil, says }) => {
  const path = written();
  spoil(path);
  const before = readFileSync(path);
  expect(() => openStore(path)).toThrow(OperatorError);
  // The second try shows that the first let go of its lock.
  expect(() => openStore(path)).toThrow(says);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a path that cannot hold a database is refused with the reason', () => {
  expect(() => openStore(join(written(), 'data', 'viajero.db'))).toThrow(/^Cannot write .*not a directory/);
  expect(() => openStore(tempFolder())).toThrow('is a folder');
});

test('a migration backs up first, and the old release can open that backup', () => {
  const { db, store, backupPath } = open(written(), NEXT_RELEASE);
  expect(db.prepare('SELECT * FROM novelty').all()).toEqual([]);
  expect(store.meta.get('kept')).toBe('yes');
  expect(open(backupPath).store.meta.get('kept')).toBe('yes');
});

test('if one migration fails, none is applied and no copy is left', () => {
  const path = written();
  expect(() => openStore(path, [...NEXT_RELEASE, 'DELETE FROM meta; DROP TABLE nothing_here'])).toThrow(
    /^Cannot upgrade .*nothing_here/,
  );
  expect(readdirSync(dirname(path))).toEqual(['viajero.db', 'viajero.db.lock']);
  expect(open(path).store.meta.get('kept')).toBe('yes');
});
