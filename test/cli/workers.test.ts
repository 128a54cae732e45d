import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/files.js';
import { createWorkers, Thread } from '../../src/workers/workers.js';
import { memoryLog } from '../support/logs.js';
import { tempFolder } from '../support/process.js';
import { VirtualClock } from '../support/virtual-clock.js';

const SOURCE = `
let jobs = 0;
export function work(job) {
  if (job === 'throw') throw new Error('A bad job');
  if (job === 'die') process.exit(3);
  if (job === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return job + ++jobs;
}`;

function thread(source = SOURCE) {
  const file = join(tempFolder(), 'worker.mjs');
  writeFileSync(file, source);
  const [clock, log] = [new VirtualClock(), memoryLog()];
  const made = new Thread(file, { mostJobs: 3, idleMs: 60_000 }, log.logger, clock);
  onTestFinished(() => made.close());
  return { run: made.job('work', 2000), close: () => made.close(), clock, log };
}

test('a review that is asked for twice while it is under way is made once', async () => {
  const { jobs, close } = createWorkers(memoryLog().logger);
  onTestFinished(close);
  const ask = () => jobs.reviewRun({ deck: ['X2', '10D'], passed: [], bargain: null });
  const [first, second] = await Promise.all([ask(), ask()]);
  expect(first).toEqual({ bestInReach: [50], costly: [] });
  expect(second).toBe(first);
});

test('jobs are answered in order, and one too many is turned away', async () => {
  const { run } = thread();
  expect(await Promise.all(['a', 'b', 'c', 'd'].map(run))).toEqual(['a1', 'b2', 'c3', null]);
  expect(await run('e')).toBe('e4');
});

test('a job that throws gives null, and the same thread goes on', async () => {
  const { run, log } = thread();
  expect(await Promise.all(['a', 'throw', 'b'].map(run))).toEqual(['a1', null, 'b2']);
  expect(log.text()).toContain('A bad job');
});

test('a thread that dies fails the jobs that it held, and is replaced', async () => {
  const { run } = thread();
  expect(await run('a')).toBe('a1');
  expect(await Promise.all(['die', 'b', 'c'].map(run))).toEqual([null, null, null]);
  expect(await run('d')).toBe('d1');
});

test('a stuck thread misses its deadlines, and is then replaced without the late jobs', async () => {
  const { run, clock } = thread();
  const late = Promise.all(['hang', 'a'].map(run));
  await clock.advance(2000);
  expect(await late).toEqual([null, null]);
  await clock.advance(10_000);
  expect(await run('b')).toBe('b1');
});

test('a thread that cannot load gives null, and says why', async () => {
  const { run, log } = thread('throw new Error("No fonts")');
  expect(await run('a')).toBeNull();
  expect(log.text()).toContain('No fonts');
});

test('closing answers every job', async () => {
  const { run, close } = thread();
  const open = Promise.all(['hang', 'a'].map(run));
  await close();
  expect([...(await open), await run('b')]).toEqual([null, null, null]);
});

test.each([
  ['painter', ['@napi-rs/canvas', 'lru-cache', '@fluent/bundle']],
  ['thinker', []],
])('the %s loads no library but %j, since a thread holds its own copy of each', (name, allowed) => {
  const files = new Set([packagePath('dist/src/workers', `${name}.js`)]);
  const libraries = new Set();
  for (const file of files) {
    for (const [, from] of readFileSync(file, 'utf8').matchAll(/^(?:import|export) .* from '(.+)';$/gm)) {
      if (from.startsWith('.')) files.add(join(dirname(file), from));
      else if (!from.startsWith('node:')) libraries.add(from);
    }
  }
  expect(libraries).toEqual(new Set(allowed));
  expect(files.size).toBeGreaterThan(5);
});
