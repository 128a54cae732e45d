import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { createHttp } from '../../src/discord/outgoing/http.js';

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
  ['a 500', json(500, {}), { kind: 'unknown' }],
  ['a dropped connection', (response) => response.destroy(), { kind: 'unknown' }],
  ['a request that is given up on', (_response, controller) => controller.abort(), { kind: 'unknown' }],
];

it.for(CASES)('the real HTTP client reports %s, and never sends again by itself', async ([, respond, expected]) => {
  const controller = new AbortController();
  let requests = 0;
  const server = createServer((_request, response) => {
    requests += 1;
    respond(response, controller);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const http = createHttp({ token: 'unused', api: `http://127.0.0.1:${server.address().port}/api` });
  expect(await http(EDIT, controller.signal)).toMatchObject(expected);
  expect(requests).toBe(1);
});
