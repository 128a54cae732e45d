import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { cardOf } from '../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { cardEmojiName, godEmoji, OUR_EMOJIS, seatEmoji, suitEmoji } from '../../src/views/emojis.js';
import { paintEmoji } from '../../src/views/pictures/paint.js';

const NAMES = OUR_EMOJIS.map(({ name }) => name);

test('every card, god and suit has an emoji with a name that Discord takes', () => {
  const marks = [...['H', 'D', 'C', 'S', null].map(suitEmoji), ...['grenth', 'abaddon'].map(godEmoji)];
  const used = [...OUR_DECK.cards.map(cardEmojiName), ...marks.map((mark) => mark.split(':')[1])];
  expect(new Set(used).size).toBe(79);
  expect(NAMES).toEqual(expect.arrayContaining(used));
  expect(new Set(NAMES).size).toBe(83);
  for (const name of NAMES) expect(name).toMatch(/^[a-z0-9_]{1,26}_v[0-9a-f]{4}$/);
});

test.each([{ id: 'card-1' }, { number: 8 }, { points: 3 }, { kind: 'boss' }, { icon: null }])(
  "a card that differs from ours in %o has its god's emoji",
  (changes) => {
    expect(cardEmojiName({ ...cardOf(OUR_DECK, 'grenth-7'), ...changes })).toBe(godEmoji('grenth').split(':')[1]);
  },
);

test('eight seats have eight marks', () => {
  expect(new Set(Array.from({ length: 8 }, (_, seat) => seatEmoji(seat)).filter(Boolean)).size).toBe(8);
});

test("the emojis are within Discord's limits, and at 22 px differ from each other and from either theme", async () => {
  const pngs = OUR_EMOJIS.map(({ picture }) => paintEmoji(picture));
  const images = await Promise.all(pngs.map((png) => loadImage(png)));
  expect(Math.max(...pngs.map(({ length }) => length))).toBeLessThan(256 * 1024);
  expect(new Set(images.map(({ width, height }) => `${width}x${height}`))).toEqual(new Set(['128x128']));

  const context = createCanvas(22, 22).getContext('2d');
  context.imageSmoothingQuality = 'high';
  const apart = (one, other) => one.filter((value, at) => Math.abs(value - other[at]) > 40).length / 3;
  for (const theme of ['#2b2d31', '#f2f3f5']) {
    const [bare, ...shown] = [null, ...images].map((image) => {
      context.fillStyle = theme;
      context.fillRect(0, 0, 22, 22);
      if (image) context.drawImage(image, 0, 0, 22, 22);
      return context.getImageData(0, 0, 22, 22).data;
    });
    shown.forEach((one, at) => {
      expect(apart(one, bare), NAMES[at]).toBeGreaterThan(100);
      expect(Math.min(...shown.slice(0, at).map((other) => apart(one, other))), NAMES[at]).toBeGreaterThan(12);
    });
  }
});
