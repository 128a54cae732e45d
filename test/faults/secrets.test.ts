import { expect, test } from 'vitest';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { cardEmojiName } from '../../src/views/emojis.js';
import { Secrets } from './simulation/secrets.js';

const DIRGE = OUR_DECK.byId.get('dirge-lyssa');
const EMOJI = { id: '10000000000000000001', name: cardEmojiName(DIRGE) };

test.each([
  ['its title', { content: 'Confusion' }],
  ['its title in Spanish', { content: 'Confusión' }],
  ['an emoji in text', { content: `<:${EMOJI.name}:${EMOJI.id}>` }],
  ['a button’s emoji', { components: [{ emoji: EMOJI }] }],
  ['a thumbnail', { components: [{ media: { url: `https://cdn.discordapp.com/emojis/${EMOJI.id}.png` } }] }],
])('the simulation catches a hidden Dirge that is given away by %s', (_way, leak) => {
  const caught = [];
  const discord = { state: { emojis: new Map([[EMOJI.id, EMOJI]]) } };
  const secrets = new Secrets({ discord, fail: (text) => caught.push(/shows (\w+)/.exec(text)[1]) });
  const round = { discardPile: [], hands: [[DIRGE.id], []], phase: { kind: 'playing' } };
  const players = ['ana', 'beto'].map((userId) => ({ userId, presence: 'here' }));
  secrets.learn({ id: 1, state: { players, play: { game: { round, roundNumber: 1 }, log: [] } } });
  for (const ownerId of ['ana', 'beto', null])
    secrets.check({ ownerId, content: '', components: [], attachments: [], ...leak }, 'table:1');
  expect(caught).toEqual(['beto', 'everyone']);
});
