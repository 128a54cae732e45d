import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { createHttp } from '../../src/discord/rest/http.js';

const EDIT = {
  method: 'PATCH',
  route: '/webhooks/900000000000000001/token/messages/@original',
  asBot: false,
  body: {},
};

const json = (status, body, headers) => (response) =>
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));

const page = (status) => (response) =>
  response.writeHead(status, { 'content-type': 'text/html', 'retry-after': '3600' }).end('<html>Banned</html>');

/** The simulation takes these readings for granted, so here they are checked with discord.js on loopback. */
const CASES = [
  ['a refusal', json(401, { code: 50_027, message: 'Invalid Webhook Token' }), { kind: 'refused', code: 50_027 }],
  [
    'a 429',
    json(429, { retry_after: 30 }, { 'retry-after': '30' }),
    { kind: 'limited', retryAfterMs: expect.closeTo(30_000, -3) },
  ],
  ['a page from the firewall', page(429), { kind: 'address-blocked', retryAfterMs: 3_600_000 }],
  ['a page that forbids', page(403), { kind: 'address-blocked' }],
  [
    'a block that looks like a 429',
    json(429, { code: 0, message: 'You are being blocked' }, { 'retry-after': '82800' }),
    { kind: 'address-blocked', retryAfterMs: 82_800_000 },
  ],
  ['a block by its code', json(403, { code: 40_333, message: 'internal network error' }), { kind: 'address-blocked' }],
  ['a 500', json(500, {}), { kind: 'unknown' }],
  ['a dropped connection', (response) => response.destroy(), { kind: 'unknown' }],
  ['a request that is given up on', (_response, controller) => controller.abort(), { kind: 'unknown' }],
];

async function httpTo(respond) {
  const server = createServer(respond);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return createHttp({ token: 'unused', api: `http://127.0.0.1:${server.address().port}/api` });
}

it.for(CASES)('the real HTTP client reports %s, and never sends again by itself', async ([, respond, expected]) => {
  const controller = new AbortController();
  let requests = 0;
  const http = await httpTo((_request, response) => {
    requests += 1;
    respond(response, controller);
  });
  expect(await http(EDIT, controller.signal)).toMatchObject(expected);
  expect(requests).toBe(1);
});

it('a request that hangs holds up no other in its channel', async () => {
  const http = await httpTo(({ url }, response) => url.endsWith('2') && json(200, {})(response));
  const { signal } = new AbortController();
  const edit = (n) => http({ ...EDIT, route: `/channels/900000000000000001/messages/90000000000000000${n}` }, signal);
  void edit(1);
  expect(await edit(2)).toMatchObject({ kind: 'done' });
});

it('a route whose limit is spent is not asked until it resets', async () => {
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '60' };
  const http = await httpTo((_request, response) => json(200, {}, headers)(response));
  const { signal } = new AbortController();
  expect(await http(EDIT, signal)).toMatchObject({ kind: 'done' });
  expect(await http(EDIT, signal)).toMatchObject({ kind: 'limited', foreseen: true });
});
