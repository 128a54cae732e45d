import { describe, expect, onTestFinished, test } from 'vitest';
import { APPLICATION_ID, BOT_PERMISSIONS } from '../../src/playground/stand-in/payloads.js';
import { serveStandIn } from '../../src/playground/stand-in/server.js';
import { button, COMMANDS_PATH, EPHEMERAL, file, GAME, outcome, row, scene, times } from './scene.js';

const ANYWHERE = { integration_types: [0, 1], contexts: [0, 1, 2] };
const HELLO = { content: 'Hello', components: [row(button('go'))] };

/** Ana has added the app to her account, and Ben has not. */
function installed() {
  const it = scene();
  it.discord.userInstalls = true;
  it.discord.changeUser(it.ana, { hasApp: true });
  it.api('PUT', COMMANDS_PATH, [
    { ...GAME, ...ANYWHERE },
    { type: 2, name: 'Say Hello', ...ANYWHERE },
  ]);
  return { ...it, last: () => it.dispatches.at(-1).data };
}

describe('user installs', () => {
  test('are registered only where the application allows them', () => {
    const { discord, api } = scene();
    const config = () => Object.keys(api('GET', '/applications/@me').body.integration_types_config);
    const put = (more) => outcome(api('PUT', COMMANDS_PATH, [{ ...GAME, ...more }]));
    expect([config(), put(ANYWHERE)]).toEqual([['0'], '400 50035']);
    discord.userInstalls = true;
    expect([config(), put(ANYWHERE), put({ contexts: [2] })]).toEqual([['0', '1'], 'ok', '400 50035']);
  });

  test('give a group chat tokens alone, with five follow-ups, and buttons that anyone can press', () => {
    const { discord, ana, ben, start, answer, followUp, post, seen, last } = installed();
    const chat = discord.addChat();
    expect(() => discord.command(ben, chat, '/game start')).toThrow('There is no command');
    const command = start(chat);
    expect(last()).toMatchObject({ context: 2, channel: { type: 3 }, user: { id: ana.id } });
    answer(command, 4, HELLO);
    expect(times(6, () => outcome(followUp(command, HELLO)))).toEqual([...times(5, () => 'ok'), '400 40094']);
    expect(outcome(post(HELLO, [], chat))).toBe('403 50001');
    const tap = discord.press(ben, seen(ben, chat)[0], 'go');
    expect([last().user.id, last().authorizing_integration_owners]).toEqual([ben.id, { 1: ana.id }]);
    expect(outcome(answer(tap, 7, { content: 'Pressed' }))).toBe('ok');
  });

  test.each(['UseExternalApps', 'SendMessages'])('without %s, only a server without the bot hides answers', (lost) => {
    const { discord, ana, channel, start, answer } = installed();
    discord.setPermissions(ana, [], [lost]);
    const elsewhere = discord.addChannel(discord.addGuild({ status: 'removed' }));
    const flagsIn = (where) => answer(start(where), 4, HELLO, '?with_response=true').body.resource.message.flags;
    expect([flagsIn(channel), flagsIn(elsewhere)]).toEqual([0, EPHEMERAL]);
  });

  test('a person’s menu names its target, who may be a bot', () => {
    const { discord, ana, ben, channel, last } = installed();
    discord.useMenu(ana, channel, 'Say Hello', ben);
    expect(last().data).toMatchObject({ type: 2, target_id: ben.id, resolved: { members: { [ben.id]: {} } } });
    discord.useMenu(ana, channel, 'Say Hello', { id: APPLICATION_ID });
    expect(last().data.resolved.users[APPLICATION_ID].bot).toBe(true);
  });
});

test('a server may have the commands and no bot, until the bot is added', () => {
  const { discord, clock, start, post, dispatches } = scene();
  const guild = discord.addGuild({ status: 'commands-only' });
  const channel = discord.addChannel(guild);
  guild.systemChannelId = channel.id;
  start(channel);
  expect(dispatches.map(({ data }) => data.authorizing_integration_owners)).toEqual([{ 0: guild.id }]);
  expect(outcome(post(HELLO, [], channel))).toBe('403 50001');
  discord.setGuildStatus(guild, 'joined');
  const joined_at = new Date(clock.now()).toISOString();
  expect(dispatches.at(-1).data).toMatchObject({ joined_at, system_channel_id: channel.id });
  expect(outcome(post(HELLO, [], channel))).toBe('ok');
});

test('a role is pinged only if it is allowed, and is mentionable or the bot may mention everyone', () => {
  const { discord, guild, channel, post } = scene();
  const [open, closed] = [discord.addRole(guild, 'Open'), discord.addRole(guild, 'Closed', false)];
  const pinged = (...roles) =>
    post({ content: `<@&${open.id}> <@&${closed.id}>`, allowed_mentions: { roles } }).body.mention_roles;
  expect([pinged(), pinged(open.id, closed.id)]).toEqual([[], [open.id]]);
  discord.setBotPermissions(channel, [...BOT_PERMISSIONS, 'MentionEveryone']);
  expect(pinged(closed.id)).toEqual([closed.id]);
});

test('a command takes a role, and a file that is served for as long as its token lasts', async () => {
  const { discord, clock, guild, channel, ana, api, dispatches } = scene();
  const server = await serveStandIn(discord);
  onTestFinished(() => server.close());
  const role = discord.addRole(guild, 'Night owls');
  const options = [
    { type: 11, name: 'deck', description: 'A deck' },
    { type: 8, name: 'role', description: 'A role' },
  ];
  api('PUT', COMMANDS_PATH, [{ name: 'add', description: 'Add', options }]);
  discord.command(ana, channel, '/add role:@night owls', { name: 'my deck.csv', data: Buffer.from('a,b') });
  const { roles, attachments } = dispatches.at(-1).data.data.resolved;
  expect(roles[role.id]).toMatchObject({ name: 'Night owls', mentionable: true });
  const [{ url, size }] = Object.values(attachments);
  expect([size, await (await fetch(url)).text()]).toEqual([3, 'a,b']);
  await clock.advance(15 * 60_000);
  discord.command(ana, channel, '/add');
  expect((await fetch(url)).status).toBe(404);
});

test.each([
  ['uploads-restricted', '403 400001'],
  ['explicit-content', '400 20009'],
  ['automod', '400 200000'],
])('%s is given once, and is no mistake of the bot’s', (whim, refusal) => {
  const { discord, post } = scene();
  discord.refuseNext(whim);
  expect(times(2, () => outcome(post(HELLO, [file('a.png')])))).toEqual([refusal, 'ok']);
  expect(discord.mistakes).toEqual([]);
});

test('a voice channel’s chat needs Connect', () => {
  const { discord, guild, post } = scene();
  const voice = discord.addChannel(guild, 'talk', 'voice');
  discord.setBotPermissions(voice, BOT_PERMISSIONS);
  expect(outcome(post(HELLO, [], voice))).toBe('403 50001');
});

test('a translation that equals the default is dropped, and an Activity’s Entry Point must be kept', () => {
  const { api } = scene();
  const launch = { type: 4, name: 'launch', description: 'Launch', handler: 2 };
  const { body } = api('PUT', COMMANDS_PATH, [{ ...GAME, name_localizations: { de: 'game', fr: 'jeu' } }, launch]);
  expect(body[0].name_localizations).toEqual({ fr: 'jeu' });
  expect(outcome(api('PUT', COMMANDS_PATH, [GAME]))).toBe('400 50240');
});
