import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/files.js';
import { Thread } from '../../src/workers/workers.js';
import { memoryLog } from '../support/logs.js';
import { tempFolder } from '../support/process.js';
import { VirtualClock } from '../support/virtual-clock.js';

const SOURCE = `
import { replyWith } from '${pathToFileURL(packagePath('dist/src/workers/reply.js')).href}';
let jobs = 0;
replyWith((job) => {
  if (job === 'throw') throw new Error('A bad job');
  if (job === 'die') process.exit(3);
  if (job === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return job + ++jobs;
});`;

function thread(source = SOURCE, mostHanded = 1) {
  const file = join(tempFolder(), 'worker.mjs');
  writeFileSync(file, source);
  const [clock, log] = [new VirtualClock(), memoryLog()];
  const made = new Thread({ file, mostWaiting: 2, mostHanded, deadlineMs: 2000, clock, logger: log.logger });
  onTestFinished(() => made.close());
  return { run: (job) => made.run(job), close: () => made.close(), clock, log };
}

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

test('a thread that dies is replaced, and waiting jobs go to the new one', async () => {
  const { run, clock } = thread();
  const [before, fatal, after] = ['a', 'die', 'b'].map(run);
  expect([await before, await fatal]).toEqual(['a1', null]);
  await clock.advance(1000);
  expect(await after).toBe('b1');
});

test('jobs that are handed over together are answered in order, and fail together if the thread dies', async () => {
  const { run, clock } = thread(SOURCE, 3);
  expect(await Promise.all(['a', 'b', 'c', 'd', 'e', 'f'].map(run))).toEqual(['a1', 'b2', 'c3', 'd4', 'e5', null]);
  const [fatal, second, third, waiting] = ['die', 'g', 'h', 'i'].map(run);
  expect(await Promise.all([fatal, second, third])).toEqual([null, null, null]);
  await clock.advance(1000);
  expect(await waiting).toBe('i1');
});

test('a stuck thread misses its deadlines, and is then replaced without the late jobs', async () => {
  const { run, clock } = thread();
  const late = Promise.all(['hang', 'a'].map(run));
  await clock.advance(2000);
  expect(await late).toEqual([null, null]);
  await clock.advance(9000);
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
  ['painter', ['@napi-rs/canvas']],
  ['thinker', []],
])('the %s loads no library but %j, since a thread holds its own copy of each', (name, allowed) => {
  const files = new Set([packagePath('dist/src/workers', `${name}.js`)]);
  const libraries = new Set();
  for (const file of files) {
    for (const [, from] of readFileSync(file, 'utf8').matchAll(/^import .* from '(.+)';$/gm)) {
      if (from.startsWith('.')) files.add(join(dirname(file), from));
      else if (!from.startsWith('node:')) libraries.add(from);
    }
  }
  expect([...libraries]).toEqual(allowed);
  expect(files.size).toBeGreaterThan(5);
});
