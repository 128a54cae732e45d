import { expect, test } from 'vitest';
import { BUTTONS } from '../../src/handlers/index.js';
import { parseButtonId } from '../../src/views/screen.js';
import { installation } from './support.js';

/** These need a list of more than one page, a game from another day, a chat without the bot, or heats. */
const RARE = ['bests-page', 'ratings-page', 'strike-range', 'day-way', 'resume-run', 'board', 'night-drop'];

test('doctor --channel posts every button in both languages, pings nobody, names a refusal, and leaves nothing', async () => {
  const { run, discord, server, channel } = await installation();
  const posts = [];
  const refusal = { code: 50035, message: 'Invalid Form Body', errors: { components: 'too long' } };
  const answers = [
    { status: 429, headers: {}, body: { retry_after: 0.01 } },
    { status: 400, headers: {}, body: refusal },
  ];
  let refused;
  server.intercept = ({ method, body }, proceed) => {
    if (method !== 'POST' || answers.length === 0) return proceed();
    refused = body;
    return answers.shift();
  };
  discord.traffic.on('request', ({ method, body }) => method === 'POST' && posts.push(body));
  const { code, stdout, stderr } = await run(['doctor', '--channel', `<#${channel.id}>`]);

  expect([code, stderr]).toEqual([1, '']);
  expect(stdout.match(/^FAIL.*/gm)).toEqual([expect.stringMatching(/in English: Invalid Form Body.*too long.*50035/)]);
  expect(stdout).toContain(`Discord took ${posts.length} of ${posts.length + 1}`);
  expect(stdout).toMatch(/^ok +Edit .*\nok +Clean-up /m);
  const text = JSON.stringify([refused, ...posts]);
  expect(text).toMatch(/Final standings[^]*is the champion[^]*Resultado final/);
  const posted = (action) => text.split(`"custom_id":"~${action}:`).length - 1;
  expect(Object.keys(BUTTONS).filter((action) => posted(action) < 2 && !RARE.includes(action))).toEqual([]);
  expect(text).toMatch(/Faulty\\*\.csv[^]*row 2, column kind/);
  expect(stdout).not.toContain('"level":');
  expect(text).toMatch(/<:\w+:\d+>/);
  expect(posts.filter(({ content }) => content?.includes('<@')).length).toBeGreaterThan(1);
  expect(posts.flatMap(({ allowed_mentions: { parse, users } }) => [...parse, ...users])).toEqual([]);
  expect([...text.matchAll(/"custom_id":"([^"]*)"/g)].filter(([, id]) => parseButtonId(id))).toEqual([]);
  expect([discord.pings, channel.messages.size, discord.gateway.identifies]).toEqual([[], 0, 0]);
});

test('a channel that the bot cannot see is named with the reason', async () => {
  const { run, discord, channel } = await installation();
  discord.setBotPermissions(channel, []);
  const { code, stdout } = await run(['doctor', '--channel', channel.id]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/^FAIL +Channel .*code 50001.*View Channel/m)]);
});
