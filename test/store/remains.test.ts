import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/clock.js';
import { forgetPlayer } from '../../src/play/upkeep.js';
import { Problems } from '../../src/problems.js';
import { seededRandom } from '../../src/random.js';
import { remainsChores, startChores } from '../../src/running/chores.js';
import { LINGER_DAYS, rebuild } from '../../src/store/backup.js';
import { openStore } from '../../src/store/open.js';
import { memoryLog } from '../support/logs.js';
import { tempFolder } from '../support/process.js';
import { VirtualClock } from '../support/virtual-clock.js';

function serving(folder = tempFolder()) {
  const opened = openStore(join(folder, 'viajero.db'));
  const { store, db } = opened;
  db.pragma('synchronous = OFF');
  onTestFinished(opened.close);
  const clock = new VirtualClock();
  const chores = remainsChores(opened, clock, async ([path]) => rebuild(path));
  return {
    ...opened,
    folder,
    clock,
    startChores: () => onTestFinished(startChores(chores, clock, new Problems(clock, memoryLog().logger))),
    forget: (userId) => store.transaction(() => forgetPlayer({ store, nowMs: clock.now(), hosted: [] }, userId)),
    onDisk: (words) => {
      const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
      return words.filter((word) => files.some((file) => file.includes(word)));
    },
  };
}

test.each([
  ['small', 0, MINUTE_MS],
  ['large', 4_200_000, (LINGER_DAYS - 1) * DAY_MS + HOUR_MS],
])('no gap in a page of a %s database keeps an erased id', async (_, bytes, withinMs) => {
  const { store, db, clock, startChores, forget, onDisk } = serving();
  db.prepare('CREATE TABLE ballast AS SELECT zeroblob(?)').run(bytes);
  const random = seededRandom('ids');
  const ids = Array.from({ length: 1500 }, () => `1${random().toFixed(17).slice(2)}`);
  store.transaction(() => ids.forEach((id) => store.names.set('server', id, 'Name')));
  // SQLite leaves about one row in 300 behind in a gap. This has it leave many.
  db.pragma('secure_delete = OFF');
  const erased = ids.slice(0, 300);
  for (const id of erased) forget(id);
  expect(onDisk(erased)).not.toEqual([]);
  startChores();
  await clock.advance(withinMs);
  expect([onDisk(erased), store.erasures.remains(), onDisk(ids.slice(-1))]).toEqual([[], [], ids.slice(-1)]);
});

test('a name that a backup held in the log goes when the backup ends, or at the start after a kill', async () => {
  const { store, db, folder, clock, startChores, forget, onDisk } = serving();
  store.names.set('server', '1', 'Anastasia');
  const backup = new Database(db.name, { readonly: true });
  backup.exec('BEGIN').prepare('SELECT * FROM names').get();
  forget('1');
  const killed = tempFolder();
  for (const name of ['viajero.db', 'viajero.db-wal']) copyFileSync(join(folder, name), join(killed, name));
  expect(readFileSync(join(killed, 'viajero.db-wal')).includes('Anastasia')).toBe(true);
  expect(serving(killed).onDisk(['Anastasia'])).toEqual([]);
  startChores();
  backup.close();
  await clock.advance(MINUTE_MS);
  expect(onDisk(['Anastasia'])).toEqual([]);
});

test('the copies that Viajero left beside the database go after a week, but for a rescued one', async () => {
  const { folder, clock, startChores } = serving();
  const named = (label, ending = '') => `viajero.db.${label}-20260115T110000.000Z${ending}`;
  const kept = [named('rescued'), 'viajero.db.mine'];
  const going = [named('replaced'), named('replaced', '-wal'), named('version-2'), named('incoming')];
  going.push(named('version-2', '.x.partial'), named('rescued', '.x.partial-journal'));
  for (const name of [...kept, ...going]) writeFileSync(join(folder, name), '');
  const left = () => [...kept, ...going].filter((name) => readdirSync(folder).includes(name));
  startChores();
  await clock.advance(6 * DAY_MS);
  expect(left()).toEqual([...kept, ...going]);
  await clock.advance(DAY_MS);
  expect(left()).toEqual(kept);
});
