import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/clock.js';
import { APPLICATION_ID } from '../../src/playground/stand-in/payloads.js';
import { without } from '../support/permissions.js';
import { EPHEMERAL, outcome, scene } from './scene.js';

const PLAIN = { content: 'A table' };

function threadScene() {
  const world = scene();
  const startOn = ({ body: { channel_id, id } }, name = 'Table') =>
    world.api('POST', `/channels/${channel_id}/messages/${id}/threads`, { name, auto_archive_duration: 1440 });
  return { ...world, startOn };
}

test('a message takes one thread, with its own id, into which a ping brings its user', () => {
  const { discord, post, startOn, dispatches, channel, ana, ben } = threadScene();
  const starter = post(PLAIN);
  const { body: thread } = startOn(starter);
  expect(thread).toMatchObject({ id: starter.body.id, type: 11, parent_id: channel.id });
  expect(dispatches).toMatchObject([{ type: 'THREAD_CREATE', data: { id: thread.id } }]);
  expect(outcome(startOn(starter))).toBe('400 160004');
  post({ content: `<@${ana.id}> <@${ben.id}>`, allowed_mentions: { users: [ana.id] } }, [], thread);
  expect(discord.channel(thread.id).thread.memberIds).toEqual([APPLICATION_ID, ana.id]);
});

test('a thread needs the permission, a name, and a channel that can hold one', () => {
  const { discord, post, startOn, guild, channel, ana } = threadScene();
  for (const place of [discord.addThread(channel), discord.addDm(ana), discord.addChannel(guild, 'talk', 'voice')]) {
    expect(outcome(startOn(post(PLAIN, [], place)))).toBe('400 50024');
  }
  expect(outcome(startOn(post(PLAIN), 'x'.repeat(101)))).toBe('400 50035');
  discord.setBotPermissions(channel, without('CreatePublicThreads'));
  expect(outcome(startOn(post(PLAIN)))).toBe('403 50013');
});

test('an idle thread is archived in spite of edits, and a post reopens it', async () => {
  const { clock, post, edit, startOn } = threadScene();
  const { body: thread } = startOn(post(PLAIN));
  const board = post(PLAIN, [], thread);
  await clock.advance(DAY_MS - 1);
  expect(outcome(edit(board, PLAIN))).toBe('ok');
  await clock.advance(1);
  expect(outcome(edit(board, PLAIN))).toBe('400 50083');
  post(PLAIN, [], thread);
  expect(outcome(edit(board, PLAIN))).toBe('ok');
});

test('a private thread sends commands, but is closed to the bot until someone mentions it', () => {
  const { discord, post, start, answer, dispatches, channel, ana } = scene();
  const thread = discord.addThread(channel, 'secret', { isPrivate: true });
  expect(outcome(answer(start(thread), 4, PLAIN))).toBe('ok');
  const data = { channel: { type: 12, parent_id: channel.id }, app_permissions: channel.botPermissions };
  expect(dispatches).toMatchObject([{ type: 'INTERACTION_CREATE', data }]);
  expect(outcome(post(PLAIN, [], thread))).toBe('403 50001');
  discord.say(ana, thread, `<@${APPLICATION_ID}>`);
  expect(dispatches.at(-1).type).toBe('THREAD_CREATE');
  expect(outcome(post(PLAIN, [], thread))).toBe('ok');
});

test("an interaction names its channel's last public message, which the bot may not edit if it is a person's", () => {
  const { discord, edit, start, answer, dispatches, channel, ana } = scene();
  const { id } = discord.say(ana, channel, 'hello');
  answer(start(), 4, { ...PLAIN, flags: EPHEMERAL });
  start();
  expect(dispatches.at(-1).data.channel.last_message_id).toBe(id);
  expect(outcome(edit({ body: { id, channel_id: channel.id } }, PLAIN))).toBe('403 50005');
});
