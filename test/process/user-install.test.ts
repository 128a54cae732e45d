import { expect, test } from 'vitest';
import { installation } from './support.js';

test('start and doctor print the link for a user install, or say how to turn it on', async () => {
  const { run, start, discord } = await installation();
  expect((await run(['doctor'])).stdout).toContain('tick User Install');
  discord.userInstalls = true;
  const link = /add it to your account: https:\/\/discord\.com\/oauth2\/authorize\S+integration_type=1/;
  await (await start()).printed(link);
  const { stdout } = await run(['doctor']);
  expect(stdout).toMatch(link);
  expect(stdout).toContain('They are up to date');
});
