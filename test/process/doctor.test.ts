import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { installation } from './support.js';

const verdicts = ({ stdout }) =>
  [...stdout.matchAll(/^(ok|note|FAIL) +(\w+)/gm)].map(([, is, what]) => `${what} ${is}`);

test('doctor changes nothing before the first start, and passes beside a running bot', async () => {
  const { run, start, discord, path } = await installation();
  const before = await run(['doctor']);
  expect(verdicts(before)).toEqual(['Settings ok', 'Database ok', 'Token ok', 'Application ok', 'Commands note']);
  expect(before).toMatchObject({ code: 0, stdout: expect.stringContaining('oauth2/authorize') });
  expect([existsSync(dirname(path)), discord.state.commands, discord.gateway.identifies]).toEqual([false, [], 0]);
  await start();
  const after = await run(['doctor']);
  expect(verdicts(after)).toEqual(['Settings ok', 'Database ok', 'Token ok', 'Application ok', 'Commands ok']);
  expect(after.stdout).not.toContain(discord.token);
});

test('doctor names each failure with its fix', async () => {
  const { run, server, path } = await installation();
  const failures = async (env) => {
    const { code, stdout, stderr } = await run(['doctor'], env);
    expect([code, stderr]).toEqual([1, '']);
    return stdout.match(/^FAIL.*/gm).join('\n');
  };
  expect(await failures({ BEAT_MS: 'fast' })).toMatch(/Settings +BEAT_MS in the environment must be a whole number/);
  expect(await failures({ DISCORD_GUILD_ID: '42' })).toMatch(/Commands +The bot is not in server 42: open the link/);
  server.intercept = ({ path }, proceed) => {
    const answer = proceed();
    return path.endsWith('me') ? { ...answer, body: { ...answer.body, interactions_endpoint_url: 'set' } } : answer;
  };
  expect(await failures()).toMatch(/Application .*clear Interactions Endpoint URL/);
  mkdirSync(dirname(path));
  writeFileSync(path, 'Dear diary,\n'.repeat(99));
  expect(await failures({ DISCORD_TOKEN: 'wrong' })).toMatch(/Database .*restore a backup.*\n.*Token .*Reset Token/);
});
