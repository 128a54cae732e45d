import { expect, test } from 'vitest';
import { APPLICATION_ID } from '../../src/playground/stand-in/payloads.js';
import { button, COMMANDS_PATH, file, gallery, menu, outcome, row, scene, text, v2 } from './scene.js';

const EMOJIS_PATH = `/applications/${APPLICATION_ID}/emojis`;
const image = (bytes) => `data:image/png;base64,${Buffer.alloc(bytes).toString('base64')}`;
const reasons = (discord) => discord.mistakes.map(({ reason }) => reason);

test.each([
  ['its id and name', (id) => [{ id, filename: 'a.png' }], 0],
  ['its id alone', (id) => [{ id }], 1],
  ['no list', () => undefined, 1],
])('an edit that keeps a picture by %s', (_way, list, flagged) => {
  const { discord, post, edit } = scene();
  const posted = post(v2(gallery('a.png')), [file('a.png')]);
  const keep = () => ({
    ...v2(gallery('a.png')),
    attachments: list(posted.body.components[0].items[0].media.attachment_id),
  });
  expect(outcome(edit(posted, keep()))).toBe('ok');
  expect(reasons(discord)).toHaveLength(flagged);

  discord.uploadsOnly = true;
  expect(outcome(edit(posted, keep()))).toBe('400 50035');
  expect(outcome(edit(posted, { ...v2(gallery('a.png')), attachments: [{ id: 0 }] }, [file('a.png')]))).toBe('ok');
});

test('a ping in a V2 message and a follow-up are flagged, and a plain ping with buttons is not', () => {
  const { discord, post, start, answer, followUp, ana } = scene();
  post({ content: `<@${ana.id}>`, components: [row(button('hand'))] });
  post({ ...v2(text(`<@${ana.id}>`)), allowed_mentions: { parse: [] } });
  expect([discord.pings.length, reasons(discord)]).toEqual([1, []]);
  post(v2(text(`<@${ana.id}>`)));
  const command = start();
  answer(command, 4, { content: 'First' });
  followUp(command, { content: 'Second' });
  expect(reasons(discord)).toEqual([expect.stringContaining('ping'), expect.stringContaining('follow-up')]);
});

test('an emoji keeps to the limits, and can be used only while it exists', () => {
  const { api, post } = scene();
  const create = (name, bytes = 40) => api('POST', EMOJIS_PATH, { name, image: image(bytes) });
  const { id, name } = create('moth').body;
  const refused = [create('moth'), create('m'), create('two words'), create('big', 256 * 1024 + 1)];
  expect(refused.map(outcome)).toEqual(['400 50035', '400 50035', '400 50035', '400 50045']);
  expect(api('GET', EMOJIS_PATH).body.items).toMatchObject([{ id, name }]);
  const thumbnail = { type: 11, media: { url: `https://cdn.discordapp.com/emojis/${id}.png` } };
  const uses = [
    text(`<:moth:${id}>`),
    row(button('play', { emoji: { id, name } })),
    row(menu([], { options: [{ label: 'Moth', value: 'moth', emoji: { id, name } }] })),
    { type: 9, components: [text('Call')], accessory: thumbnail },
  ];
  const outcomes = () => new Set(uses.map((use) => outcome(post(v2(use)))));
  expect(outcomes()).toEqual(new Set(['ok']));
  api('DELETE', `${EMOJIS_PATH}/${id}`);
  expect(outcomes()).toEqual(new Set(['400 10014']));
});

test('a mention of a command that cannot be run is a mistake', () => {
  const { discord, api, post } = scene();
  const [{ id }] = api('GET', COMMANDS_PATH).body;
  for (const mention of [`</game start:${id}>`, `</game:${id}>`, '</game start:1>']) post({ content: mention });
  expect(discord.mistakes.map(({ reason }) => reason.split(' names')[0])).toEqual([`</game:${id}>`, '</game start:1>']);
});

test('a menu of users or channels offers those of its kind in the server', () => {
  const { discord, post, seen, dispatches, guild, channel, ana, ben } = scene();
  const where = { type: 8, custom_id: 'where', channel_types: [0], min_values: 0, max_values: 2, required: false };
  post(v2(row({ type: 5, custom_id: 'who', max_values: 2 }), row(where)));
  const pick = (...args) => discord.pick(ana, seen(ana)[0], ...args) && dispatches.at(-1).data.data;
  expect(Object.keys(pick('who', ana.id, ben.id).resolved.members)).toEqual([ana.id, ben.id]);
  expect(pick('where', channel.id).resolved.channels[channel.id].name).toBe('general');
  expect(pick('where').values).toEqual([]);
  for (const other of [discord.addChannel(guild, 'talk', 'voice'), discord.addChannel(discord.addGuild())]) {
    expect(() => pick('where', other.id)).toThrow('does not offer');
  }
});

test('only a Community server reports its language', () => {
  const { discord, start, dispatches } = scene();
  const reported = [true, false].map((community) => {
    start(discord.addChannel(discord.addGuild({ locale: 'es-ES', community })));
    const { guild, guild_locale } = dispatches.at(-1).data;
    return [guild_locale, guild.features];
  });
  expect(reported).toEqual([
    ['es-ES', ['COMMUNITY']],
    ['en-US', []],
  ]);
});

test('an Interactions Endpoint URL shows on the application, and keeps interactions off the gateway', () => {
  const { discord, api, start, dispatches } = scene();
  discord.endpointUrl = 'https://example.invalid/interactions';
  start();
  expect([api('GET', '/applications/@me').body.interactions_endpoint_url, dispatches]).toEqual([
    discord.endpointUrl,
    [],
  ]);
});

test('a blocked address gets HTML on every route until its time is up, and a 401 can pass', async () => {
  const { discord, clock, post, start, answer } = scene();
  discord.blockAddress(3_600_000);
  const page = { status: 429, headers: { 'retry-after': '3600' }, body: expect.stringMatching(/^<!doctype html>/) };
  expect([post({ content: 'a' }), answer(start(), 4, { content: 'a' })]).toMatchObject([page, page]);
  await clock.advance(3_600_000);
  discord.unauthorized = 1;
  expect([post({ content: 'a' }), post({ content: 'a' })].map(outcome)).toEqual(['401 0', 'ok']);
});
