import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { Logins } from '../../src/discord/connection/client.js';
import { memoryLog } from '../support/logs.js';
import { VirtualClock } from '../support/virtual-clock.js';

/** `logIn` is a new process each time: only `meta` is shared. */
function machine(meta = new Map()) {
  const [clock, log] = [new VirtualClock(), memoryLog()];
  const times = [];
  const logIn = async (shards = 1, signal) => {
    const logins = new Logins(meta, clock, log.logger);
    await Promise.all(
      Array.from({ length: shards }, () =>
        logins.take(shards, signal ?? new AbortController().signal).then(() => times.push(clock.now())),
      ),
    );
  };
  return { clock, log, times, logIn };
}

test('thirty quick restarts do not wait', async () => {
  const { logIn, times, log } = machine();
  for (let restart = 0; restart < 30; restart++) await logIn();
  expect([times.length, log.text()]).toEqual([30, '']);
});

test.each([1, 16])('a day of crashing with %i shards spends about half of the 1,000 logins', async (shards) => {
  const { clock, logIn, times, log } = machine();
  const crashLoop = () => void logIn(shards).then(() => clock.after(SECOND_MS, crashLoop));
  crashLoop();
  await clock.advance(DAY_MS);
  expect(times.length).toBeGreaterThan(480);
  expect(times.length).toBeLessThanOrEqual(480 + 30 + shards);
  expect(log.text()).toMatch(/Waiting \d+ s to log in/);
});

test('a wait that is given up costs nothing, and no stored debt costs more than one interval', async () => {
  const { clock, logIn, times } = machine(new Map([['logins-paid-at', String(Date.UTC(2099, 0))]]));
  await expect(logIn(1, AbortSignal.timeout(1))).rejects.toThrow('aborted');
  void logIn();
  await clock.advance(3 * MINUTE_MS);
  expect(times).toEqual([clock.now()]);
});

test('a clock that is set back makes no login wait, and one that is set on forgives none', async () => {
  const { clock, log, logIn, times } = machine();
  await logIn();
  clock.step(-30 * DAY_MS);
  for (let restart = 0; restart < 30; restart++) await logIn();
  expect(log.text()).toBe('');

  void logIn();
  clock.step(8 * DAY_MS);
  await clock.advance(3 * MINUTE_MS - 1);
  expect(times).toHaveLength(31);
  await clock.advance(1);
  expect(times).toHaveLength(32);
});

test('a full disk does not keep the bot from logging in', async () => {
  const set = () => {
    throw new Error('database or disk is full');
  };
  const { logIn, times } = machine({ get: () => null, set });
  await logIn();
  expect(times).toHaveLength(1);
});
