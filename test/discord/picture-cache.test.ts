import { expect, test } from 'vitest';
import { PictureCache } from '../../src/discord/outgoing/picture-cache.js';
import { VirtualClock } from '../support/virtual-clock.js';

const hand = (card) => ({ kind: 'hand', cards: [card], language: 'en' });
const call = (card) => ({ kind: 'call', card, suit: null, language: 'en' });

/** A gallery whose painter takes 10 ms a picture. */
function open(bytes = 10) {
  const clock = new VirtualClock();
  const asked = [];
  const paint = (picture) => {
    asked.push(picture);
    return new Promise((resolve) => clock.after(10, () => resolve(Buffer.alloc(bytes, JSON.stringify(picture)))));
  };
  const gallery = new PictureCache(paint, clock, 'secret');
  const get = async (picture) => {
    const getting = gallery.get(gallery.nameOf(picture), picture);
    await clock.advance(100);
    return getting;
  };
  return { gallery, clock, asked, get };
}

test('an expected hand is ready without a wait, and its rivals are let go', async () => {
  const { gallery, clock, asked, get } = open(40);
  gallery.expect([hand('a'), hand('b')]);
  await clock.advance(20);
  expect(String(await gallery.get(gallery.nameOf(hand('b')), hand('b')))).toContain('["b"]');
  expect(asked).toEqual([hand('a'), hand('b')]);
  await get(hand('a'));
  expect(asked).toEqual([hand('a'), hand('b'), hand('a')]);
});

test('a picture that is wanted now goes before those expected, and cancels its rivals', async () => {
  const { gallery, asked, get } = open();
  gallery.expect([hand('a')]);
  gallery.expect([hand('b'), hand('c'), hand('d')]);
  gallery.expect([hand('e')]);
  await get(hand('c'));
  expect(asked).toEqual([hand('a'), hand('c'), hand('e')]);
});

test('a hand that was just sent is kept, but hands never push out a Call Card', async () => {
  const { asked, get } = open(2 ** 19);
  const hands = Array.from({ length: 100 }, (_, card) => hand(card));
  for (const picture of [call('a'), ...hands, hands.at(-1), call('a')]) await get(picture);
  expect(asked).toEqual([call('a'), ...hands]);
});

test('the least recently used picture goes when there is no room', async () => {
  const { asked, get } = open(7 * 2 ** 20);
  for (const card of ['a', 'b', 'a', 'c', 'a', 'b']) await get(call(card));
  expect(asked).toEqual(['a', 'b', 'c', 'b'].map(call));
});
