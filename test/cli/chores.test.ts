import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkBackups } from '../../src/cli/doctor/machine.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { Problems } from '../../src/problems.js';
import { backupChore, endpointChore, fileChores, startChores } from '../../src/running/chores.js';
import { DailyBackups } from '../../src/store/backup.js';
import { openStore } from '../../src/store/open.js';
import { memoryLog } from '../support/logs.js';
import { tempFolder } from '../support/process.js';
import { VirtualClock } from '../support/virtual-clock.js';

function running(choresOf) {
  const [clock, log] = [new VirtualClock(), memoryLog()];
  const problems = new Problems(clock, log.logger);
  onTestFinished(startChores(choresOf({ clock, logger: log.logger, problems }), clock, problems));
  return { clock, log, problems };
}

function backingUp(keep, copy = async (_path, file) => writeFileSync(file, '')) {
  const folder = tempFolder();
  const backups = new DailyBackups(folder, '/data/viajero.db');
  const { erasures } = openStore(':memory:').store;
  const world = running(({ clock, logger }) => [
    backupChore({ backups, erasures, keep, clock, logger }, ([path, file]) => copy(path, file)),
  ]);
  return { ...world, folder, erasures };
}

test('a backup is made at the start and on each new day, and only so many of its own are kept', async () => {
  const { clock, folder } = backingUp(2);
  await clock.advance(0);
  expect(readdirSync(folder)).toEqual(['viajero-2026-01-15.db']);
  const others = ['other-2020-01-01.db', 'viajero-monday.db'];
  for (const name of [...others, 'viajero-2026-01-14.db.cut-short.partial']) writeFileSync(join(folder, name), '');
  await clock.advance(2 * DAY_MS);
  expect(readdirSync(folder)).toEqual([...others, 'viajero-2026-01-16.db', 'viajero-2026-01-17.db'].sort());
});

test('after a long stop, the backups from before an erasure go as soon as there is a new one', async () => {
  const { clock, folder, erasures } = backingUp(7);
  await clock.advance(DAY_MS);
  erasures.note('1', clock.now());
  await clock.advance(DAY_MS);
  clock.step(30 * DAY_MS);
  await clock.advance(MINUTE_MS);
  expect(readdirSync(folder)).toEqual(['viajero-2026-01-17.db', 'viajero-2026-02-16.db']);
});

test('a clock that is set back does not have each new backup deleted as the oldest', async () => {
  const { clock, folder, log } = backingUp(1);
  await clock.advance(0);
  clock.step(-30 * DAY_MS);
  await clock.advance(HOUR_MS);
  expect([readdirSync(folder), log.lines.length]).toEqual([['viajero-2025-12-16.db'], 2]);
});

test('a backup that fails is logged, deletes no other, stops no game, and is tried again in an hour', async () => {
  let full = true;
  const { clock, folder, log, problems } = backingUp(1, async (_path, file) => {
    if (full) throw new Error('The disk is full.');
    writeFileSync(file, '');
  });
  writeFileSync(join(folder, 'viajero-2026-01-14.db'), '');
  await clock.advance(MINUTE_MS);
  expect(log.text()).toContain('Could not make the daily backup: The disk is full.');
  expect([readdirSync(folder), problems.stoppingPlay]).toEqual([['viajero-2026-01-14.db'], []]);
  full = false;
  await clock.advance(HOUR_MS);
  expect(readdirSync(folder)).toEqual(['viajero-2026-01-15.db']);
});

test.each([
  [10 * MINUTE_MS, 'under an hour', false],
  [23 * HOUR_MS, '23 hours', false],
  [3 * DAY_MS, '3 days', true],
])('doctor says how old a backup of %i ms is', (ageMs, age, note) => {
  const backupDir = join(tempFolder(), 'backups');
  const file = join(backupDir, 'viajero-2026-01-15.db');
  mkdirSync(backupDir);
  writeFileSync(file, '');
  utimesSync(file, 0, 0);
  expect(checkBackups(backupDir, 'viajero.db', ageMs)).toMatchObject({
    note,
    text: expect.stringContaining(`The last is ${age} old`),
  });
});

test('the main file is brought up to date twice a minute, and its loss is noticed within a second', async () => {
  const [checkpoints, told] = [[], []];
  const watch = { loss: null, checkpoint: () => void checkpoints.push(1) };
  const { clock } = running(({ problems }) =>
    fileChores(watch, tempFolder(), problems, (error) => told.push(error.message)),
  );
  await clock.advance(MINUTE_MS);
  expect([checkpoints.length, told]).toEqual([3, []]);
  watch.loss = 'deleted';
  await clock.advance(SECOND_MS);
  expect(told).toEqual([expect.stringContaining('has been deleted under the running bot')]);
});

test('an Interactions Endpoint URL that is set under a running bot is named until it is cleared', async () => {
  const application = { id: '1', name: 'Viajero' };
  const { clock, problems } = running(({ problems }) => [endpointChore({ get: async () => application }, problems)]);
  await clock.advance(0);
  application.interactions_endpoint_url = 'https://elsewhere.invalid';
  await clock.advance(5 * MINUTE_MS);
  expect(problems.stoppingPlay).toEqual([expect.stringContaining('clear Interactions Endpoint URL')]);
  application.interactions_endpoint_url = null;
  await clock.advance(15 * SECOND_MS);
  expect(problems.stoppingPlay).toEqual([]);
});
