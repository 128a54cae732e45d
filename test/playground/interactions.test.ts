import { expect, test } from 'vitest';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { button, EPHEMERAL, file, gallery, menu, outcome, row, scene, text, V2, v2 } from './scene.js';

const hello = { content: 'hello' };
const secret = { content: 'secret', flags: EPHEMERAL };
const board = v2(text('board'), row(button('go'), button('off', { disabled: true })), row(menu(['a', 'b'])));

test('an interaction takes one answer, within three seconds', async () => {
  const { discord, clock, start, answer, followUp } = scene();
  const [prompt, late] = [start(), start()];
  await clock.advance(3000);
  expect(outcome(followUp(prompt, hello))).toBe('404 10015');
  expect(outcome(answer(prompt, 7, hello))).toBe('400 50035');
  expect(outcome(answer(prompt, 5))).toBe('400 50035');
  expect(answer(prompt, 4, hello).status).toBe(204);
  expect(outcome(answer(prompt, 4, hello))).toBe('400 40060');
  expect(discord.fate(late)).toBe('pending');
  await clock.advance(1);
  expect([answer(late, 4, hello), followUp(late, hello)].map(outcome)).toEqual(['404 10062', '404 10015']);
  expect([discord.fate(prompt), discord.fate(late)]).toEqual(['answered', 'failed']);
  expect(discord.setbacks.map(({ kind }) => kind)).toEqual(['late-answer', 'void-token']);
  expect(discord.mistakes).toHaveLength(4);
  expect(discord.counts).toMatchObject({ interactions: 2, answered: 1, global: 1 });
});

test('a token lasts 15 minutes, and is then forgotten', async () => {
  const { discord, clock, start, answer, byToken } = scene();
  const interaction = start();
  answer(interaction, 4, hello);
  await clock.advance(15 * 60_000 - 1);
  expect(outcome(byToken('PATCH', interaction, '%40original', hello))).toBe('ok');
  await clock.advance(1);
  expect(outcome(byToken('PATCH', interaction, '@original', hello))).toBe('401 50027');
  expect(discord.state.interactions.size).toBe(0);
});

test('an ephemeral is for its owner alone, out of reach of channel routes, and dismissed unnoticed', () => {
  const { discord, start, answer, seen, ana, ben, edit, byToken, api, channel } = scene();
  const interaction = start();
  const { message } = answer(interaction, 4, secret, '?with_response=true').body.resource;
  expect(outcome(byToken('PATCH', interaction, '@original', { content: 'still secret', flags: 0 }))).toBe('ok');
  expect([seen(ana).length, seen(ben).length]).toEqual([1, 0]);
  expect(outcome(edit({ body: message }, hello))).toBe('404 10008');
  expect(api('GET', `/channels/${channel.id}/messages`).body).toEqual([]);
  expect(() => discord.dismiss(ben, seen(ana)[0])).toThrow('your own');
  discord.dismiss(ana, seen(ana)[0]);
  expect(outcome(byToken('PATCH', interaction, '@original', hello))).toBe('ok');
  expect(seen(ana)).toEqual([]);
});

test('a token reaches only its own message and its follow-ups', () => {
  const { discord, post, answer, followUp, byToken, seen, ana } = scene();
  const { id } = post(board).body;
  const [replied, updated] = [0, 1].map(() => discord.press(ana, seen(ana)[0], 'go'));
  answer(replied, 4, hello);
  answer(updated, 6);
  const extra = followUp(replied, hello).body;
  expect(outcome(byToken('PATCH', replied, id, hello))).toBe('404 10008');
  expect(outcome(byToken('PATCH', updated, extra.id, hello))).toBe('404 10008');
  expect(outcome(byToken('DELETE', replied, extra.id))).toBe('ok');
  expect(outcome(byToken('DELETE', updated, '@original'))).toBe('ok');
  expect(seen(ana)).toMatchObject([hello]);
});

test('an old copy can be tapped, but only where it has a live control', () => {
  const { discord, post, edit, seen, ana, answer, dispatches } = scene();
  const posted = post(board);
  const [copy] = seen(ana);
  edit(posted, v2(text('moved on')));
  expect(() => discord.press(ana, seen(ana)[0], 'go')).toThrow('no button');
  expect(() => discord.press(ana, copy, 'off')).toThrow('disabled');
  expect(() => discord.pick(ana, copy, 'menu', 'c')).toThrow('does not offer');
  const interaction = discord.pick(ana, copy, 'menu', 'b');
  expect(dispatches.at(-1).data).toMatchObject({ data: { values: ['b'] }, message: { id: copy.id, flags: V2 } });
  discord.deleteMessage(copy);
  expect(outcome(answer(interaction, 7, board))).toBe('404 10008');
  expect(dispatches).toHaveLength(1);
});

test('components are numbered around the ids that they bring', () => {
  const { components } = scene().post(v2(text('a'), { ...text('b'), id: 2 }, text('c'))).body;
  expect(components.map(({ id }) => id)).toEqual([1, 2, 3]);
});

test('V2 can be switched on once content is cleared, and never off', () => {
  const { post, edit } = scene();
  const posted = post(hello);
  const edits = [board, { ...board, content: null }, { ...hello, flags: 0, components: [] }, hello];
  expect(edits.map((body) => outcome(edit(posted, body)))).toEqual(['400 50035', 'ok', '400 50035', '400 50035']);
});

test('mentions ping as allowed_mentions says, and never on an edit', () => {
  const { discord, post, edit, start, answer, ana, ben } = scene();
  const all = v2(text(`<@${ana.id}> <@${ben.id}> @everyone`));
  const pinged = () => discord.pings.splice(0).map(({ target }) => target);
  const posted = post(all);
  expect(pinged()).toEqual([ana.id, ben.id, 'everyone']);
  answer(start(), 4, all);
  expect(pinged()).toEqual([ana.id, ben.id]);
  post({ ...all, allowed_mentions: { users: [ben.id] } });
  expect(pinged()).toEqual([ben.id]);
  post({ ...all, allowed_mentions: { parse: [] } });
  edit(posted, all);
  expect(pinged()).toEqual([]);
});

test('an edit keeps old files unless it lists attachments, and cited files are not returned', () => {
  const { post, edit, seen, ana } = scene();
  const names = () => seen(ana)[0].attachments.map(({ filename }) => filename);
  const posted = post(v2(gallery('a.png')), [file('a.png')]);
  expect(posted.body.attachments).toEqual([]);
  const kept = posted.body.components[0].items[0].media.attachment_id;
  expect(edit(posted, v2(gallery('b.png')), [file('b.png')]).body.attachments).toMatchObject([{ id: kept }]);
  expect(names()).toEqual(['a.png', 'b.png']);
  edit(posted, { ...v2(gallery('a.png')), attachments: [{ id: kept }, { id: 0 }] }, [file('c.png')]);
  expect(names()).toEqual(['a.png', 'c.png']);
  expect(outcome(edit(posted, { attachments: [] }))).toBe('400 50035');
});

test('a saved state comes back with its messages, files and live tokens', () => {
  const { discord, clock, start, answer, post, ana, channel } = scene();
  answer(start(), 4, secret);
  post(v2(gallery('a.png')), [file('a.png')]);
  const restored = new StandIn({ clock, saved: discord.save() });
  expect(restored.state).toEqual(discord.state);
  expect(restored.messages(ana, channel)).toHaveLength(2);
  expect(() => new StandIn({ clock, saved: '{"users":3}' })).toThrow('users');
});
