import { PassThrough } from 'node:stream';
import { inspect } from 'node:util';
import { Routes } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { accountRest } from '../../src/discord/connection/account.js';
import { APPLICATION_ID } from '../../src/playground/stand-in/payloads.js';
import { dropping } from '../../src/running/output.js';
import { memoryLog } from '../support/logs.js';
import { eventually, liveStandIn } from '../support/process.js';

test.each([
  ['an edit', 'patch', Routes.webhookMessage(APPLICATION_ID, 's3cret')],
  ['an answer', 'post', Routes.interactionCallback(APPLICATION_ID, 's3cret')],
])('the real error of %s is logged without its token or its cards', async (_name, method, route) => {
  const { account } = await liveStandIn();
  const request = accountRest(account)[method](route, { auth: false, body: { content: 'my hand' } });
  const err = await request.catch((error) => error);
  expect(inspect(err, { depth: 5 })).toMatch(/s3cret[^]*my hand/);
  const { logger, lines, text } = memoryLog();
  logger.child({ table: 1 }).error({ err }, 'Failed.');
  logger.error({ error: new Error('Wrapped', { cause: err }) });
  expect(text()).not.toMatch(/s3cret|my hand/);
  expect(JSON.parse(lines[0])).toMatchObject({
    table: 1,
    err: { code: err.code, status: err.status, url: expect.stringContaining(`${APPLICATION_ID}/[hidden]`) },
  });
});

test('tokens are hidden wherever they turn up, and each line stays JSON', () => {
  const { logger, lines, text } = memoryLog({ token: 'bot.s3cret' });
  const packet = { d: { token: 's3cret', id: '7' } };
  logger.info({ packet, headers: { authorization: 'Bot bot.s3cret' } }, JSON.stringify(packet));
  logger.warn({ majorParameter: '123/aW50ZXJhY3Rpb246s3cret' }, 'Using bot.s3cret');
  logger.error(new Error('GET /webhooks/123/s3cret?wait=true failed'));
  expect(text()).not.toContain('s3cret');
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
    '{"d":{"token":"[hidden]","id":"7"}}',
    'Using [hidden]',
    'GET /webhooks/123/[hidden]?wait=true failed',
  ]);
});

test('lines that nobody reads are dropped past a megabyte, and counted when reading resumes', async () => {
  const [stream, counts] = [new PassThrough(), []];
  const output = dropping(stream, (count) => counts.push(count));
  for (let line = 0; line < 3000; line++) output.write('x'.repeat(1000));
  expect(stream.writableLength).toBeLessThanOrEqual(1_000_000);
  let read = 0;
  stream.on('data', (bytes) => (read += bytes.length));
  await eventually(() => expect(counts).toEqual([3000 - read / 1000]));
  expect(counts[0]).toBeGreaterThan(1900);
});
