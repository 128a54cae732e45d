import { expect, test } from 'vitest';
import { button, COMMANDS_PATH, file, gallery, menu, outcome, row, scene, text, times, v2 } from './scene.js';

const inContainer = (...components) => ({ type: 17, components });

test.each([
  ['long content', { content: 'x'.repeat(2001) }, 'content'],
  ['a misspelt key', { content: 'x', component: [] }, 'component'],
  ['an embed, which the stand-in cannot check', { embeds: [{ title: 'a' }] }, 'embeds'],
  ['a reply, likewise', { content: 'x', message_reference: { message_id: '1' } }, 'message_reference'],
  ['six legacy rows', { components: times(6, (n) => row(button(`b${n}`))) }, '5 rows'],
  ['six buttons in a row', v2(row(...times(6, (n) => button(`b${n}`)))), 'components.0.components'],
  ['an empty row', v2(row()), 'components.0.components'],
  ['41 nested components', v2(inContainer(...times(40, () => text('x')))), '41 components'],
  ['4,001 characters in all', v2(text('x'.repeat(2000)), text('x'.repeat(2001))), '4001 characters'],
  ['a repeated custom_id', v2(row(button('a')), row(button('a'))), '"a" is repeated'],
  ['a repeated id', v2({ ...text('a'), id: 3 }, { ...text('b'), id: 3 }), '"3" is repeated'],
  ['a long custom_id', v2(row(button('a', { custom_id: 'x'.repeat(101) }))), 'custom_id'],
  ['a long label', v2(row(button('a', { label: 'x'.repeat(81) }))), 'label'],
  ['a button with no custom_id', v2(row({ type: 2, style: 1, label: 'a' })), 'custom_id'],
  ['a blank button', v2(row(button('a', { label: undefined }))), 'label or an emoji'],
  ['a link with a custom_id', v2(row(button('a', { style: 5, url: 'https://example.invalid' }))), 'style'],
  ['a symbol that is no emoji', v2(row(button('a', { emoji: { name: '→' } }))), 'invalid emoji'],
  ['a repeated option', v2(row(menu(['a', 'a']))), 'option value'],
  ['26 options', v2(row(menu(times(26, String)))), 'options'],
  ['max_values above the options', v2(row(menu(['a'], { max_values: 2 }))), 'max_values'],
  ['a select sharing a row', v2(row(menu(['a']), button('b'))), 'alone'],
  ['V2 with content', { ...v2(text('a')), content: 'b' }, 'content cannot'],
  ['V2 components without the flag', { components: [text('a')] }, 'V2 flag'],
  ['a container in a container', v2(inContainer(inContainer(text('a')))), 'components.0.components.0'],
  ['a section with no accessory', v2({ type: 9, components: [text('a')] }), 'accessory'],
  ['a dangling attachment', v2(gallery('gone.png')), 'not attached'],
  ['an unknown attachment id', { content: 'a', attachments: [{ id: '7' }] }, 'neither uploaded'],
  ['an ephemeral channel post', { content: 'a', flags: 64 }, 'flags 64'],
  ['parse with users', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }, 'clashes'],
  ['a long nonce', { content: 'a', nonce: 'x'.repeat(26) }, 'nonce'],
])('a message with %s is invalid', (_name, body, reason) => {
  const { post, discord, seen, ana } = scene();
  expect(outcome(post(body))).toBe('400 50035');
  expect(discord.mistakes).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  expect(seen(ana)).toEqual([]);
});

test.each([
  ['nothing in it', { content: ' ' }, [], '400 50006'],
  ['too many bytes of text', v2(text('─'.repeat(3400))), [], '500 0'],
  ['a custom emoji', v2(row(button('a', { emoji: { id: '1', name: 'gone' } }))), [], '400 10014'],
  ['11 files', {}, times(11, (n) => file(`${n}.txt`)), '400 30015'],
  ['a file over 10 MiB', {}, [file('a.txt', 10 * 2 ** 20 + 1)], '400 50045'],
  ['over 25 MiB in all', {}, times(3, (n) => file(`${n}.txt`, 9 * 2 ** 20)), '413 40005'],
  ['40 components', v2(inContainer(...times(39, () => text('x')))), [], 'ok'],
  ['4,000 characters', v2(text('x'.repeat(4000))), [], 'ok'],
  ['real emoji', v2(row(...['♠', '♠️', '🃏', '1️⃣'].map((name) => button(name, { emoji: { name } })))), [], 'ok'],
])('a message with %s', (_name, body, files, expected) => {
  expect(outcome(scene().post(body, files))).toBe(expected);
});

const command = (more) => ({ name: 'a', description: 'a', ...more });
const option = (name, more) => ({ type: 3, name, description: 'a', ...more });
const wordy = times(25, (n) => ({ name: `${n}`.padEnd(100, 'x'), value: `${n}`.padEnd(100, 'x') }));

test.each([
  ['an upper-case name', [command({ name: 'Game' })], 'lower case'],
  ['a space in a translated name', [command({ name_localizations: { 'es-ES': 'a b' } })], 'name_localizations'],
  ['plain es', [command({ description_localizations: { es: 'a' } })], 'description_localizations'],
  ['no description', [{ name: 'a' }], 'description'],
  ['a repeated name', [command(), command()], 'repeated'],
  ['a repeated translation', [command(), command({ name: 'b', name_localizations: { fr: 'a' } })], 'repeated'],
  ['required after optional', [command({ options: [option('a'), option('b', { required: true })] })], 'follows'],
  ['mixed options', [command({ options: [option('a'), option('b', { type: 1 })] })], 'mixed'],
  [
    'deep nesting',
    [command({ options: [option('a', { type: 1, options: [option('b', { type: 1 })] })] })],
    'options.0.options.0.type',
  ],
  ['a mistyped choice', [command({ options: [option('a', { choices: [{ name: 'a', value: 1 }] })] })], 'choices'],
  ['too much text', [command({ options: ['a', 'b'].map((name) => option(name, { choices: wordy })) })], '8000'],
  ['101 commands', times(101, (n) => command({ name: `c${n}` })), 'Maximum number'],
])('commands with %s are refused', (_name, commands, reason) => {
  const { api, discord } = scene();
  expect(api('PUT', COMMANDS_PATH, commands).status).toBe(400);
  expect(discord.mistakes).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  expect(api('GET', COMMANDS_PATH).body).toMatchObject([{ name: 'game' }]);
});

test('a command keeps its id, and its translations are listed only on request', () => {
  const { api } = scene();
  const [plain] = api('GET', COMMANDS_PATH).body;
  expect(plain).not.toHaveProperty('description_localizations');
  const [full] = api('GET', `${COMMANDS_PATH}?with_localizations=true`).body;
  expect(full.description_localizations).toEqual({ 'es-ES': 'Un juego' });
  expect(api('PUT', COMMANDS_PATH, [command({ name: 'game' })]).body[0].id).toBe(plain.id);
});

test('only 200 commands can be created in a day', async () => {
  const { api, clock } = scene();
  const create = (prefix) =>
    outcome(
      api(
        'PUT',
        COMMANDS_PATH,
        times(100, (n) => command({ name: prefix + n })),
      ),
    );
  expect([create('a'), create('a'), create('b')]).toEqual(['ok', 'ok', '400 30034']);
  await clock.advance(24 * 3600_000);
  expect(create('b')).toBe('ok');
});

test.each([
  ['/nothing', 'no command /nothing'],
  ['/game', 'needs one of: start, break, ignore'],
  ['/game start 3', 'name:value'],
  ['/game start rounds:21', 'from 1 to 20'],
  ['/game start rounds:1.5', 'whole number'],
  ['/game start rounds:1 rounds:2', 'twice'],
  ['/game start colour:red', 'no option "colour"'],
  ['/game start private:maybe', 'one of: true, false'],
  ['/game start pace:slow', 'one of: quick'],
  ['/game start player:@Nobody', 'someone in this server'],
])('nobody can run %s', (line, reason) => {
  const { discord, ana, channel } = scene();
  expect(() => discord.command(ana, channel, line)).toThrow(reason);
});
