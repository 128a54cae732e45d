import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually } from '../support/process.js';
import { installation } from './support.js';

const verdicts = ({ stdout }) =>
  [...stdout.matchAll(/^(ok|note|FAIL) +(\w+)/gm)].map(([, is, what]) => `${what} ${is}`);
const WELL = ['Settings ok', 'Database ok', 'Backups note', 'Decks ok', 'Bot ok', 'Token ok', 'Application ok'];

test('doctor changes nothing before the first start, and passes beside a running bot', async () => {
  const { run, start, discord, path, stored } = await installation();
  const before = await run(['doctor']);
  expect(verdicts(before)).toEqual([...WELL, 'Commands note']);
  expect(before).toMatchObject({ code: 0, stdout: expect.stringContaining('oauth2/authorize') });
  expect([existsSync(dirname(path)), discord.state.commands, discord.gateway.identifies]).toEqual([false, [], 0]);
  await (await start()).printed(/Saved the daily backup/);
  await eventually(() => expect(stored("SELECT value ->> 'notReady' FROM meta WHERE key = 'status'")).toEqual(['[]']));
  const after = await run(['doctor']);
  expect(verdicts(after)).toEqual([...WELL.with(2, 'Backups ok'), 'Commands ok']);
  expect(after.stdout).not.toContain(discord.token);
});

test('a bad deck is named by the log and by doctor, and the good one is on offer', async () => {
  const { run, start, cwd, stored } = await installation();
  const env = { DECKS_PATH: 'cards' };
  mkdirSync(join(cwd, 'cards'));
  writeFileSync(join(cwd, 'cards', 'Good.csv'), (await run(['deck', 'export'])).stdout);
  writeFileSync(join(cwd, 'cards', 'Bad.csv'), 'Dear diary');
  const [bot, doctor] = await Promise.all([start(env), run(['doctor'], { ...env, DATABASE_PATH: ':memory:' })]);
  expect(bot.output.stdout).toMatch(/Bad\.csv is not usable.*\n.*The deck Good is on offer, with 72 cards/);
  expect(doctor.stdout).toMatch(/^FAIL +Decks .*Bad\.csv is not usable.*\n +Tables can also pick Good \(72 cards\)/m);
  expect(stored('SELECT name FROM decks')).toContain('Good');
});

test('doctor names each failure with its fix', async () => {
  const { run, path } = await installation();
  const failures = async (env) => {
    const { code, stdout, stderr } = await run(['doctor'], env);
    expect([code, stderr]).toEqual([1, '']);
    return stdout.match(/^FAIL.*/gm).join('\n');
  };
  expect(await failures({ BEAT_MS: 'fast' })).toMatch(/Settings +BEAT_MS in the environment must be a whole number/);
  expect(await failures({ DISCORD_GUILD_ID: '42' })).toMatch(/Commands +The bot is not in server 42: open the link/);
  mkdirSync(dirname(path));
  writeFileSync(path, 'Dear diary,\n'.repeat(99));
  expect(await failures({ DISCORD_TOKEN: 'wrong' })).toMatch(/Database .*restore a backup.*\n.*Token .*Reset Token/);
});
