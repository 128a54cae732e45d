import { expect, test } from 'vitest';
import { PictureCache } from '../../src/discord/rest/payload.js';
import { VirtualClock } from '../support/virtual-clock.js';

const hand = (card) => ({ kind: 'hand', cards: [card], language: 'en' });
const shared = (card) => ({ kind: 'card', card, language: 'en' });

/** A cache whose painter takes 10 ms a picture. */
function open(bytes = 10) {
  const clock = new VirtualClock();
  const asked = [];
  const paint = (picture) => {
    asked.push(picture);
    return new Promise((resolve) => clock.after(10, () => resolve(Buffer.alloc(bytes, JSON.stringify(picture)))));
  };
  const cache = new PictureCache(paint, clock, 'secret');
  const get = async (picture) => {
    const getting = cache.get(cache.nameOf(picture), picture);
    await clock.advance(100);
    return getting;
  };
  return { asked, get };
}

test('a picture that is wanted twice at once is painted once', async () => {
  const { asked, get } = open();
  await Promise.all([get(hand('a')), get(hand('a'))]);
  expect(asked).toEqual([hand('a')]);
});

test('a hand that was just sent is kept, but hands never push out a card of the rules', async () => {
  const { asked, get } = open(2 ** 19);
  const hands = Array.from({ length: 100 }, (_, card) => hand(card));
  for (const picture of [shared('a'), ...hands, hands.at(-1), shared('a')]) await get(picture);
  expect(asked).toEqual([shared('a'), ...hands]);
});

test('the least recently used picture goes when there is no room', async () => {
  const { asked, get } = open(3 * 2 ** 20);
  for (const card of ['a', 'b', 'a', 'c', 'a', 'b']) await get(shared(card));
  expect(asked).toEqual(['a', 'b', 'c', 'b'].map(shared));
});
