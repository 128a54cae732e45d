import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runViajero, VIAJERO } from '../support/process.js';
import { installation, refusalIn } from './support.js';

const redirected = (to) => ['sh', '-c', `exec "$@" ${to}`, 'sh', ...VIAJERO];

test.skipIf(!existsSync('/dev/full')).each(['--help', 'doctor', 'simulate sendero --games 1'])(
  '%s fails with one sentence when its output has no room',
  async (line) => {
    const { run } = await installation();
    expect(refusalIn(await run(line.split(' '), {}, redirected('>/dev/full')))).toMatch(/no space left on device/);
  },
);

test('a reader that goes away is no failure', async () => {
  const command = ['bash', '--norc', '-c', 'set -o pipefail; "$@" | true', 'bash', ...VIAJERO];
  expect(await runViajero(['--help'], { command })).toMatchObject({ code: 0, stderr: '' });
});

test('a bot whose log nobody reads goes on answering, and stops when asked', async () => {
  const { start, player } = await installation();
  // Fills the pipe at once, which a bot's own lines would take hours to do.
  const flood = "process.on('SIGUSR2', () => void process.stdout.write('x'.repeat(2e6)))";
  const bot = await start({}, [VIAJERO[0], '--import', `data:text/javascript,${flood}`, VIAJERO[1]]);
  bot.child.stdout.pause();
  bot.child.kill('SIGUSR2');
  await player('Ana').run('/sendero start');
  bot.child.kill('SIGTERM');
  expect(await once(bot.child, 'exit')).toEqual([0, null]);
  bot.child.stdout.resume();
  expect((await bot.exited).stdout).not.toContain('Stopped.');
});
