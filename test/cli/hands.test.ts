import { expect, test } from 'vitest';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { paintPatch } from '../../src/views/pictures/onepath/hand.js';
import { paint } from '../../src/views/pictures/paint.js';
import { Hands } from '../../src/workers/hands.js';

const hand = (from, to, language = 'en') => ({ kind: 'hand', cards: OUR_DECK.cards.slice(from, to), language });

test('each card is painted once, and a hand of known cards is the same as one painted afresh', async () => {
  const asked = [];
  const hands = new Hands(
    async (patches) => asked.push(patches.map(({ card }) => card?.id ?? 'cloth')) && patches.map(paintPatch),
  );
  for (const picture of [hand(0, 3), hand(1, 4), hand(0, 3), hand(0, 3, 'es')])
    expect((await hands.paint(picture)).equals(paint(picture))).toBe(true);
  const first = ['dwayna-1', 'dwayna-2', 'dwayna-3'];
  expect(asked).toEqual([['cloth', ...first], ['dwayna-4'], first]);
});

test('a painter that fails gives no picture, and is asked again', async () => {
  let works = false;
  const hands = new Hands(async (patches) => (works ? patches.map(paintPatch) : null));
  expect(await hands.paint(hand(0, 2))).toBeNull();
  works = true;
  expect((await hands.paint(hand(0, 2))).equals(paint(hand(0, 2)))).toBe(true);
});
