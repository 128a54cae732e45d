import { once } from 'node:events';
import { appendFileSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { HOUR_MS } from '../../src/clock.js';
import { freshStatePath, startWithBot } from './fake-bot.js';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });
const liveUrl = (url, player) => `${url.replace('http', 'ws')}/live?player=${player}`;

const told = (request) => request.then(async (response) => `${response.status} ${await response.text()}`);

/** A tab without a browser, which keeps all that it is sent. */
async function openTab({ url }, player = '', first = 'history') {
  const updates = [];
  new WebSocket(liveUrl(url, player)).on('message', (data: Buffer) => updates.push(JSON.parse(data.toString())));
  const all = (kind) => updates.filter((update) => update.kind === kind);
  await eventually(() => expect(all(first)).toHaveLength(1));
  const id = updates[0].room?.me.id;
  const channelId = updates[0].room?.channels[0].id;
  const act = (action) =>
    fetch(`${url}/action?player=${id}`, { method: 'POST', body: JSON.stringify({ channelId, ...action }) });
  const message = (index) => eventually(() => all('message')[index].message);
  return { id, updates, all, act, message };
}

test("a tab is sent nothing of another player's private message, and cannot reach it", async () => {
  const playground = await startWithBot();
  const [ana, ben] = [await openTab(playground), await openTab(playground, 'new')];
  await ana.act({ kind: 'line', line: '/game start' });
  const board = await ana.message(0);
  await ana.act({ kind: 'tap', messageId: board.id, customId: 'secret' });
  const secret = await ana.message(1);
  expect(JSON.stringify(secret)).toContain('Secret of Player 1');
  const picture = playground.url + secret.files[0].url;
  expect((await fetch(picture)).headers.get('content-type')).toBe('image/png');
  expect((await fetch(picture.replace(`player=${ana.id}`, `player=${ben.id}`))).status).toBe(404);
  expect((await ben.act({ kind: 'dismiss', messageId: secret.id })).status).toBe(409);
  const benAgain = await openTab(playground, ben.id);

  await ana.act({ kind: 'dismiss', messageId: secret.id });
  await ana.act({ kind: 'tap', messageId: board.id, customId: 'count:1' });
  await ben.message(1);
  const received = JSON.stringify([ben.updates, benAgain.updates]);
  expect(received).toContain('Count 1');
  for (const hidden of ['Secret of', secret.id, 'interaction-token']) expect(received).not.toContain(hidden);
});

test("a player's DM with the bot reaches no other tab", async () => {
  const playground = await startWithBot();
  const [ana, ben] = [await openTab(playground), await openTab(playground, 'new')];
  const dm = ana.updates[0].room.channels.find(({ context }) => context === 1);
  await ana.act({ kind: 'line', channelId: dm.id, line: 'between us' });
  expect((await ana.message(0)).content).toBe('between us');
  await ana.act({ kind: 'line', line: 'for all' });
  await ben.message(0);
  expect(JSON.stringify([ben.updates, (await openTab(playground, ben.id)).updates])).not.toMatch(/between us/);
  expect((await ben.act({ kind: 'line', channelId: dm.id, line: 'hello' })).status).toBe(409);
});

test('the bot is added to the server on the first start alone', async () => {
  const { client, statePath, clock, url } = await startWithBot();
  const guild = client.guilds.cache.first();
  expect([guild.joinedTimestamp, guild.systemChannel.name]).toEqual([clock.now(), 'playground']);
  await (await openTab({ url })).act({ kind: 'wait', hours: 1 });
  expect((await startWithBot({ statePath })).client.guilds.cache.first().joinedTimestamp).toBe(clock.now());
});

test('a clock that is moved on fires each timer at its own time, and stays ahead after a restart', async () => {
  const playground = await startWithBot();
  const { movable, clock, statePath } = playground;
  const fired = [];
  const set = (hours, then = () => {}) =>
    movable.after(hours * HOUR_MS, () => then(fired.push((movable.now() - clock.now()) / HOUR_MS)));
  set(25);
  set(5);
  set(2, () => set(1));
  set(4)();
  await (await openTab(playground)).act({ kind: 'wait', hours: 24 });
  expect(fired).toEqual([2, 3, 5]);
  expect((await startWithBot({ statePath })).movable.now()).toBe(clock.now() + 24 * HOUR_MS);
  await clock.advance(HOUR_MS);
  expect(fired).toHaveLength(4);
});

test('a foreign Host or Origin is refused by the page, its socket and the API', async () => {
  const { url, apiUrl } = await startWithBot();
  const statusOf = async (address, headers) =>
    (await once(get(address, { headers }), 'response'))[0].resume().statusCode;
  expect(await statusOf(url, { origin: url })).toBe(200);
  for (const headers of [{ host: 'elsewhere.invalid' }, { origin: 'http://elsewhere.invalid' }, { origin: 'null' }]) {
    expect([await statusOf(url, headers), await statusOf(`${apiUrl}/v10/gateway/bot`, headers)]).toEqual([403, 403]);
    await expect(once(new WebSocket(liveUrl(url, ''), { headers }), 'open')).rejects.toThrow('403');
  }
});

test('bad requests get a clear answer', async () => {
  const playground = await startWithBot();
  const { act } = await openTab(playground);
  expect(await told(act({ kind: 'line', line: 'x'.repeat(20_000) }))).toMatch(/^413 That is too long/);
  expect(await told(act({ kind: 'profile', name: ' ', locale: 'en-US' }))).toBe('409 A name takes 1 to 32 characters.');
  expect(await told(act({ kind: 'line', line: '/chess' }))).toBe('409 There is no command /chess here.');
  expect(await told(fetch(`${playground.url}/action`, { method: 'POST', body: '{' }))).toBe(
    '400 The playground could not read that request. Reload the page.',
  );
  for (const path of ['/tsconfig.json', '/missing.js', '/..%2fsite.js']) {
    expect(await told(fetch(playground.url + path))).toBe('404 Not found.');
  }
});

test("errors come in the player's language", async () => {
  const playground = await startWithBot();
  const { act, all } = await openTab(playground);
  await act({ kind: 'profile', name: 'Ana', locale: 'es-ES' });
  const actions = [
    { kind: 'line', line: '/ajedrez' },
    { kind: 'line', line: '/game start rounds:99' },
    { kind: 'line', line: 'x'.repeat(2001) },
    { kind: 'profile', name: '', locale: 'es-ES' },
    { kind: 'dismiss', messageId: '1' },
    { kind: 'fill', count: 3 },
  ];
  expect(await Promise.all(actions.map((action) => told(act(action))))).toEqual([
    '409 Aquí no existe el comando /ajedrez.',
    '409 rounds debe ser un número de 1 a 20.',
    '409 Es demasiado largo: el límite es de 2000 caracteres.',
    '409 Un nombre lleva de 1 a 32 caracteres.',
    '409 Ese mensaje ya no existe.',
    '409 En este canal no hay ninguna noche de juegos con la inscripción abierta.',
  ]);
  const broken = told(act({ kind: 'line', line: '/game break' }));
  await eventually(() => expect(all('error')[0].text).toContain('Discord rechazaría esto'));
  await playground.clock.advance(3000);
  expect(await broken).toBe('409 La aplicación no ha respondido.');
});

test("a tab never takes over another's player, whether it names a stranger or finds no room", async () => {
  const playground = await startWithBot();
  const tabs = [await openTab(playground), await openTab(playground, '404')];
  while (tabs.length < 12) tabs.push(await openTab(playground, 'new'));
  expect(new Set(tabs.map(({ id }) => id)).size).toBe(12);
  for (const player of ['new', '404']) {
    const { updates } = await openTab(playground, player, 'full');
    expect(updates).toMatchObject([{ kind: 'full', text: expect.stringContaining('12 players') }]);
  }
});

test('all that a tab has seen outlasts a kill, even one in the middle of a write', async () => {
  const playground = await startWithBot();
  const tab = await openTab(playground);
  await tab.act({ kind: 'profile', name: 'Ana', locale: 'en-US' });
  await tab.act({ kind: 'line', line: '/game start' });
  const { id: messageId } = await tab.message(0);
  const [[tap]] = await Promise.all([
    once(playground.client, 'interactionCreate'),
    tab.act({ kind: 'tap', messageId, customId: 'secret' }),
  ]);
  await tab.act({ kind: 'line', line: '/game start' });
  const { id: deletedId, channelId } = await tab.message(2);
  await playground.client.rest.delete(`/channels/${channelId}/messages/${deletedId}`);
  const statePath = join(dirname(playground.statePath), 'killed.json');
  copyFileSync(playground.statePath, statePath);
  appendFileSync(statePath, '{"lastId":"1');

  const revived = await startWithBot({ statePath });
  const again = await openTab(revived);
  expect(again.updates[0].room.me.name).toBe('Ana');
  expect(again.all('history')[0].messages).toEqual([await tab.message(0), await tab.message(1)]);
  await revived.client.rest.delete(`/webhooks/${tap.applicationId}/${tap.token}/messages/@original`);
  expect((await again.act({ kind: 'tap', messageId, customId: 'count:1' })).status).toBe(204);
  expect(again.all('error')).toEqual([]);
});

test('a save that fails is told once, and made good by the next', async () => {
  const playground = await startWithBot();
  const tab = await openTab(playground);
  const folder = dirname(playground.statePath);
  rmSync(folder, { recursive: true });
  for (const line of ['one', 'two']) await tab.act({ kind: 'line', line });
  mkdirSync(folder);
  await tab.act({ kind: 'line', line: 'three' });
  await tab.message(2);
  expect(tab.all('error')).toMatchObject([{ text: expect.stringContaining('not saved') }]);
  const again = await openTab(await startWithBot({ statePath: playground.statePath }));
  expect(again.all('history')[0].messages.map(({ content }) => content)).toEqual(['one', 'two', 'three']);
});

test('a busy port is moved or named', async () => {
  const { port } = await startWithBot();
  await expect(startWithBot({ port })).rejects.toThrow(`Port ${port} is already in use.`);
  expect((await startWithBot({ port, movePortIfBusy: true })).port).not.toBe(port);
});

test('a damaged file is set aside intact, and the playground starts afresh', async () => {
  const statePath = freshStatePath();
  const folder = dirname(statePath);
  mkdirSync(folder);
  writeFileSync(statePath, '{"users": [');
  const playground = await startWithBot({ statePath });
  const tab = await openTab(playground);
  await eventually(() => expect(tab.all('error')[0].text).toContain('damaged'));
  const setAside = readdirSync(folder).find((name) => name.includes('damaged'));
  expect(readFileSync(join(folder, setAside), 'utf8')).toBe('{"users": [');
  expect(readFileSync(statePath, 'utf8')).toContain(tab.id);
});
