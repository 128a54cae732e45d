import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { RateLimitError } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE_MS } from '../../src/clock.js';
import { accountRest } from '../../src/discord/connection/account.js';
import { Emojis } from '../../src/discord/connection/emojis.js';
import { APPLICATION_ID } from '../../src/playground/stand-in/payloads.js';
import { serveStandIn } from '../../src/playground/stand-in/server.js';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { Problems } from '../../src/problems.js';
import { serve } from '../../src/running/serve.js';
import { OUR_EMOJIS } from '../../src/views/emojis.js';
import { memoryLog } from '../support/logs.js';
import { tempFolder } from '../support/process.js';
import { VirtualClock } from '../support/virtual-clock.js';

const PNG = createCanvas(128, 128).encodeSync('png');

/** An application that holds emojis of these names, oldest first. */
async function application(held = []) {
  const [clock, log] = [new VirtualClock(), memoryLog()];
  const discord = new StandIn({ clock });
  const server = await serveStandIn(discord);
  onTestFinished(() => server.close());
  const { emojis } = discord.state;
  held.forEach((name, index) => {
    const id = String(10n ** 17n + BigInt(index));
    emojis.set(id, { id, name, contentType: 'image/png', data: PNG });
  });
  const rest = accountRest({ token: discord.token, api: server.apiUrl });

  function bot(names, paint = async () => PNG) {
    const [ids, painted] = [new Map(), []];
    const wanted = names.map((name) => ({ name, paint: () => painted.push(name) && paint(name) }));
    const keeper = new Emojis({
      rest,
      wanted,
      ids,
      problems: new Problems(clock, log.logger),
      clock,
      logger: log.logger,
    });
    onTestFinished(() => keeper.stop());
    const keep = vi.spyOn(keeper, 'keep');
    const wait = (ms) => clock.advance(ms, () => keep.mock.results.at(-1).value);
    return { ids, painted, wait, start: () => keeper.keep(APPLICATION_ID), stop: () => keeper.stop() };
  }
  const settings = { token: discord.token, apiUrl: server.apiUrl, beatMs: 0 };
  return { bot, settings, clock, rest, log, emojis, names: () => [...emojis.values()].map(({ name }) => name) };
}

test('a first start uploads every emoji, and a restart paints and uploads nothing', async () => {
  const { bot, emojis, names } = await application();
  const [first, second] = [bot(['sun_v0001', 'moon_v0001']), bot(['sun_v0001', 'moon_v0001'])];
  await first.start();
  expect([...first.ids]).toEqual([...emojis.values()].map(({ name, id }) => [name, id]));
  await second.start();
  expect(second).toMatchObject({ ids: first.ids, painted: [] });
  expect(names()).toEqual(['sun_v0001', 'moon_v0001']);
});

test("a changed emoji is uploaded beside its last two versions, and the operator's own are left alone", async () => {
  const theirs = ['sun', 'sun_v2', 'logo_v000a', 'logo_v000b', 'logo_v000c'];
  const { bot, names } = await application([...theirs, 'sun_v000c', 'sun_v000b', 'sun_v000a', 'moon_v0001']);
  const { start, painted } = bot(['sun_v0004', 'moon_v0001']);
  await start();
  expect(painted).toEqual(['sun_v0004']);
  expect(names()).toEqual([...theirs, 'sun_v000b', 'sun_v000a', 'moon_v0001', 'sun_v0004']);
});

test('a full application gives up outdated emojis, and the log says how much more room is needed', async () => {
  const theirs = Array.from({ length: 1999 }, (_, index) => `theirs_${index}`);
  const { bot, names, log } = await application([...theirs, 'sun_v0001']);
  await bot(['sun_v0002', 'moon_v0001']).start();
  expect(names()).toEqual([...theirs, 'sun_v0002']);
  expect(log.text()).toContain('the application is full: delete 1');
});

test('an emoji that is deleted in the portal comes back', async () => {
  const { bot, emojis } = await application(['sun_v0001']);
  const { start, wait, ids } = bot(['sun_v0001']);
  await start();
  emojis.clear();
  await wait(10 * MINUTE_MS);
  expect(emojis.get(ids.get('sun_v0001'))).toMatchObject({ name: 'sun_v0001' });
});

test.each([
  ['is not painted', null, 'moon_v0001 could not be painted', ['sun_v0001']],
  ['is refused', Buffer.concat([PNG], 300_000), 'maximum size', ['sun_v0001', 'star_v0001']],
])('an emoji that %s is reported, and tried again', async (_case, bad, reason, meanwhile) => {
  const { bot, log } = await application();
  let moon = bad;
  const paint = async (name) => (name === 'moon_v0001' ? moon : PNG);
  const { start, wait, ids } = bot(['sun_v0001', 'moon_v0001', 'star_v0001'], paint);
  await start();
  expect([...ids.keys()]).toEqual(meanwhile);
  expect(log.text()).toContain(reason);
  moon = PNG;
  await wait(MINUTE_MS);
  expect(ids.size).toBe(3);
  expect(log.text()).toContain('all in place');
});

test('a long rate limit is waited out', async () => {
  const { bot, rest, log, names } = await application();
  vi.spyOn(rest, 'post').mockRejectedValueOnce(new RateLimitError({ retryAfter: 60 * MINUTE_MS }));
  const { start, wait } = bot(['sun_v0001', 'moon_v0001']);
  await start();
  expect(log.text()).toContain('tries again in 60 min');
  await wait(59 * MINUTE_MS);
  expect(names()).toEqual([]);
  await wait(MINUTE_MS);
  expect(names()).toHaveLength(2);
});

test('stopping ends the uploads quietly', async () => {
  const { bot, log, names } = await application();
  const { start, stop, wait } = bot(
    ['sun_v0001', 'moon_v0001'],
    async (name) => (name === 'moon_v0001' && stop()) || PNG,
  );
  await start();
  await wait(20 * MINUTE_MS);
  expect(names()).toEqual(['sun_v0001']);
  expect(log.text()).toBe('');
});

test('the bot paints the emojis that it lacks on its painting thread, once it is asked to upload them', async () => {
  const [lacking, ...held] = OUR_EMOJIS.map(({ name }) => name);
  const { settings, clock, log, emojis } = await application(held);
  const databasePath = join(tempFolder(), 'viajero.db');
  const options = { settings: { ...settings, databasePath }, clock, logger: log.logger, freeLogins: true };
  const { bot, stop, emojisReady } = await serve({ ...options, emojis: true });
  onTestFinished(stop);
  await emojisReady;
  expect(bot.ids.emojis.size).toBe(OUR_EMOJIS.length);
  expect(emojis.get(bot.ids.emojis.get(lacking)).contentType).toBe('image/png');
});
