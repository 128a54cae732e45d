import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { freshStatePath, startWithBot } from './fake-bot.js';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });
const liveUrl = (url, player) => `${url.replace('http', 'ws')}/live?player=${player}`;

/** A tab without a browser, which keeps all that it is sent. */
async function openTab({ url }, player = '') {
  const updates = [];
  new WebSocket(liveUrl(url, player)).on('message', (data: Buffer) => updates.push(JSON.parse(data.toString())));
  const all = (kind) => updates.filter((update) => update.kind === kind);
  await eventually(() => expect(all('history')).toHaveLength(1));
  const { id } = updates[0].room.me;
  const act = (action) => fetch(`${url}/action?player=${id}`, { method: 'POST', body: JSON.stringify(action) });
  const message = (index) => eventually(() => all('message')[index].message);
  return { id, updates, all, act, message };
}

test("a tab is sent nothing of another player's private message, and cannot reach it", async () => {
  const playground = await startWithBot();
  const [ana, ben] = [await openTab(playground), await openTab(playground, 'new')];
  await ana.act({ kind: 'command', line: '/game start' });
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
  const told = async (request) => request.then(async (response) => `${response.status} ${await response.text()}`);
  expect(await told(act({ kind: 'command', line: 'x'.repeat(20_000) }))).toMatch(/^413 That is too long/);
  expect(await told(act({ kind: 'profile', name: ' ', locale: 'en-US' }))).toBe('400 A name cannot be empty.');
  expect(await told(act({ kind: 'command', line: '/chess' }))).toBe('409 There is no command /chess here.');
  expect(await told(fetch(`${playground.url}/action`, { method: 'POST', body: '{' }))).toBe(
    '400 The body is not JSON.',
  );
  for (const path of ['/tsconfig.json', '/missing.js', '/..%2fsite.js']) {
    expect(await told(fetch(playground.url + path))).toBe('404 Not found.');
  }
});

test('there is room for twelve players', async () => {
  const playground = await startWithBot();
  const tabs = [];
  for (let count = 0; count < 13; count++) tabs.push(await openTab(playground, 'new'));
  expect(new Set(tabs.map(({ id }) => id)).size).toBe(12);
  await eventually(() => expect(tabs[12].all('error')[0].text).toContain('12 players'));
});

test('a busy port is moved or named', async () => {
  const { port } = await startWithBot();
  await expect(startWithBot({ port })).rejects.toThrow(`Port ${port} is already in use.`);
  expect((await startWithBot({ port, movePortIfBusy: true })).port).not.toBe(port);
});

test('a damaged file is set aside intact, and the fresh channel is saved without waiting for a stop', async () => {
  const statePath = freshStatePath();
  const folder = dirname(statePath);
  mkdirSync(folder);
  writeFileSync(statePath, '{"users": [');
  const playground = await startWithBot({ statePath });
  const tab = await openTab(playground);
  await eventually(() => expect(tab.all('error')[0].text).toContain('damaged'));
  expect(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).toBe('{"users": [');
  expect(existsSync(statePath)).toBe(false);
  await playground.clock.advance(1000);
  await eventually(() => expect(readFileSync(statePath, 'utf8')).toContain(tab.id));
});
