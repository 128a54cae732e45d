import { expect, it } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '../../src/clock.js';
import { signUp } from '../support/nights.js';

it.each([
  ['is dealt ten minutes late', 10 * MINUTE_MS, 1],
  ['is called off three hours late, and says why', 3 * HOUR_MS, 0],
])('a night that fell due while the bot was down %s', async (_, lateMs, tables) => {
  const { club, players } = await signUp(3, { options: 'starts_in:30' });
  await club.restart(30 * MINUTE_MS + lateMs);
  await club.wait(10_000);
  expect(club.store.tables.countOpen()).toBe(tables);
  expect(players[0].sees('out of reach when it was due') === undefined).toBe(tables === 1);
});

it('a night is called off after a long outage of its server', async () => {
  const { club, players } = await signUp(2, { options: 'starts_in:1' });
  club.discord.setGuildStatus(club.guild, 'outage');
  await club.wait(HOUR_MS);
  club.discord.setGuildStatus(club.guild, 'joined');
  await club.wait(MINUTE_MS);
  expect(players[0].sees('out of reach when it was due')).toBeDefined();
});
