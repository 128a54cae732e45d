import { expect, test } from 'vitest';
import { without } from '../support/permissions.js';
import { file, outcome, scene, times } from './scene.js';

const hello = { content: 'hello' };

test('an unknown route is a mistake, and a wrong token is refused', () => {
  const { api, discord, channel } = scene();
  expect(outcome(api('POST', `/channels/${channel.id}/typing`))).toBe('404 0');
  expect(outcome(api('DELETE', `/channels/${channel.id}`))).toBe('404 0');
  expect(discord.mistakes).toHaveLength(2);
  expect(discord.request({ method: 'GET', path: '/users/@me', headers: { authorization: 'Bot x' } }).status).toBe(401);
});

test.each([
  ['ViewChannel', hello, [], '403 50001'],
  ['SendMessages', hello, [], '403 50013'],
  ['AttachFiles', hello, [file('a.txt')], '403 50013'],
])('without %s a post fails, but an answer works', (permission, body, files, expected) => {
  const { discord, channel, post, answer, start, dispatches } = scene();
  discord.setBotPermissions(channel, without(permission));
  expect(dispatches).toMatchObject([{ type: 'CHANNEL_UPDATE' }]);
  expect(outcome(post(body, files))).toBe(expected);
  expect(outcome(answer(start(), 4, hello))).toBe('ok');
  expect(discord.mistakes).toEqual([]);
});

test('history comes newest first, and is empty without Read Message History', () => {
  const { discord, channel, post, api } = scene();
  times(5, (n) => post({ content: `${n}` }).body.id);
  const read = (query) => api('GET', `/channels/${channel.id}/messages?${query}`).body.map(({ content }) => content);
  expect(read('limit=2')).toEqual(['4', '3']);
  discord.setBotPermissions(channel, without('ReadMessageHistory'));
  expect(read('')).toEqual([]);
});

test('an enforced nonce returns the earlier message for a few minutes', async () => {
  const { post, clock } = scene();
  const send = (enforce_nonce) => post({ ...hello, nonce: 'n', enforce_nonce }).body.id;
  const first = send(true);
  expect(send(true)).toBe(first);
  expect(send(false)).not.toBe(first);
  await clock.advance(10 * 60_000);
  expect(send(true)).not.toBe(first);
});

test('an archived thread takes no edits until a post reopens it, and a locked one takes nothing', () => {
  const { discord, channel, post, edit, ana } = scene();
  const thread = discord.addThread(channel);
  const posted = post(hello, [], thread);
  const attempts = () => [edit(posted, hello), post(hello, [], thread), edit(posted, hello)].map(outcome);
  discord.setThread(thread, { archived: true });
  expect(attempts()).toEqual(['400 50083', 'ok', 'ok']);
  discord.setThread(thread, { locked: true });
  expect(attempts()).toEqual(times(3, () => '403 160005'));
  expect(discord.canAct(ana, thread)).toBe(false);
  discord.setThread(thread, { locked: false });
  discord.setBotPermissions(channel, without('SendMessagesInThreads'));
  expect(attempts()).toEqual(['ok', '403 50013', 'ok']);
  discord.deleteChannel(channel);
  expect(attempts()).toEqual(times(3, () => '404 10003'));
});

test.each([
  ['removed', '403 50001', undefined],
  ['outage', '503 0', true],
])('a guild that is gone (%s) refuses posts until it is back', (status, expected, unavailable) => {
  const { discord, guild, post, start, dispatches } = scene();
  discord.setGuildStatus(guild, status);
  expect(dispatches[0]).toEqual({ type: 'GUILD_DELETE', guildId: guild.id, data: { id: guild.id, unavailable } });
  expect(outcome(post(hello))).toBe(expected);
  expect(start).toThrow('not available');
  discord.setGuildStatus(guild, 'joined');
  expect(outcome(post(hello))).toBe('ok');
});

test('a channel keeps only its latest messages', () => {
  const { post, seen, ana } = scene({ historyLimit: 2 });
  times(4, (n) => post({ content: `${n}` }));
  expect(seen(ana).map(({ content }) => content)).toEqual(['2', '3']);
});

test.each([
  ['channel', 5, 5, 0, (s) => () => s.post(hello)],
  ['global', 50, 1, 0, (s) => () => s.api('GET', '/users/@me')],
  ['webhook', 5, 2, 0, (s, _old, interaction) => () => s.followUp(interaction, hello)],
  ['old edits', 3, 6, 30046, (s, old) => () => s.edit(old, hello)],
])('the %s limit is %i in %i s', async (name, size, seconds, code, prepare) => {
  const s = scene({ rateLimits: true });
  const old = s.post(hello);
  await s.clock.advance(3600_001);
  const interaction = s.start();
  s.answer(interaction, 4, hello);
  const send = prepare(s, old, interaction);
  expect(times(size, () => outcome(send()))).toEqual(times(size, () => 'ok'));
  expect(send()).toMatchObject({
    status: 429,
    headers: { 'retry-after': `${seconds}`, 'x-ratelimit-scope': name === 'global' ? 'global' : 'user' },
    body: { code, retry_after: seconds },
  });
  await s.clock.advance(seconds * 1000);
  expect(outcome(send())).toBe('ok');
});
