import { expect, onTestFinished, test } from 'vitest';
import { SECOND_MS } from '../../src/clock.js';
import { serve } from '../../src/running/serve.js';
import { memoryLog } from '../support/logs.js';
import { eventually, liveStandIn } from '../support/process.js';
import { VirtualClock } from '../support/virtual-clock.js';

test('a token that Discord goes on refusing for requests ends the bot with the sentence about it', async () => {
  const clock = new VirtualClock();
  const { discord, account, player } = await liveStandIn({ clock });
  const settings = { token: account.token, apiUrl: account.api, databasePath: ':memory:', beatMs: 0 };
  const { bot, failed, stop } = await serve({ settings, clock, logger: memoryLog().logger, paint: async () => null });
  onTestFinished(stop);
  let failure;
  void failed.then((error) => (failure = error));
  await player('Ana').run('/onepath join');
  await clock.advance(16 * 60 * SECOND_MS, () => bot.idle());
  discord.unauthorized = Infinity;
  await player('Ben').run('/onepath join');
  await eventually(async () => {
    await clock.advance(10 * SECOND_MS, () => bot.idle());
    expect(failure?.message).toMatch(/^Discord refused DISCORD_TOKEN/);
  });
});
