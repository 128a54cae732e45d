import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { CARD_IDS, cardOf, SUITS } from '../../src/games/onepath/cards.js';
import { drawIcon, fitText } from '../../src/views/pictures/kit.js';
import { drawGlyph, GODS } from '../../src/views/pictures/onepath/gods.js';
import { drawHand } from '../../src/views/pictures/onepath/hand.js';
import { ICONS } from '../../src/views/pictures/onepath/icons.js';
import { paint } from '../../src/views/pictures/paint.js';
import { LANGUAGES } from '../../src/views/text/language.js';

const hand = (cards, language = 'en') => ({ kind: 'hand', cards, language });
const call = (card, suit, language = 'en') => ({ kind: 'call', card, suit, language });

const EACH_KIND = [
  hand(CARD_IDS.slice(8, 14)),
  call('lyssa-7', 'lyssa'),
  { kind: 'card', card: 'dirge-grenth', language: 'en' },
  { kind: 'scene', card: '10H', light: 4, fell: null, language: 'en' },
  { kind: 'ending', survived: false, trail: [{ card: 'KS', vida: 0, relics: 20 }], fell: null, language: 'en' },
];

/** Paints pictures that must all differ, fit the size limit and share one shape, and returns that shape's ratio. */
async function sharedRatio(pictures) {
  const jpegs = pictures.map(paint);
  const images = await Promise.all(jpegs.map((jpeg) => loadImage(jpeg)));
  expect(Math.max(...jpegs.map((jpeg) => jpeg.length))).toBeLessThan(100_000);
  expect(new Set(jpegs.map((jpeg) => jpeg.toString('base64'))).size).toBe(pictures.length);
  expect(new Set(images.map(({ width, height }) => `${width}x${height}`)).size).toBe(1);
  return images[0].width / images[0].height;
}

const pixels = (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;

function differingPixels(one, other) {
  let count = 0;
  for (let at = 0; at < one.length; at += 4) if (Math.abs(one[at + 1] - other[at + 1]) > 80) count++;
  return count;
}

function onBlack(width, height, draw) {
  const context = createCanvas(width, height).getContext('2d');
  context.fillRect(0, 0, width, height);
  context.fillStyle = 'white';
  draw(context);
  return pixels(context.canvas);
}

describe.each(EACH_KIND)('a $kind picture', (picture) => {
  test('is the same JPEG whatever was painted before it', () => {
    const first = paint(picture);
    for (const other of [...EACH_KIND, hand(CARD_IDS), call(null, null)]) paint({ ...other, language: 'es' });
    expect(first.toString('hex', 0, 3)).toBe('ffd8ff');
    expect(paint(picture).equals(first)).toBe(true);
  });

  test('is painted in its language', () => {
    expect(paint({ ...picture, language: 'es' }).equals(paint(picture))).toBe(false);
  });
});

test('hands of every size share one shape', async () => {
  const hands = CARD_IDS.map((_, size) => hand(CARD_IDS.slice(0, size)));
  expect(await sharedRatio(hands)).toBeCloseTo(2.1, 1);
});

test.each(LANGUAGES)(
  'every Call Card, and each suit that Abaddon names, has its own picture in %s',
  async (language) => {
    const calls = [
      call(null, null, language),
      ...CARD_IDS.map((id) => call(id, cardOf(id).suit, language)),
      ...SUITS.map((suit) => call('abaddon-1', suit, language)),
    ];
    expect(await sharedRatio(calls)).toBeCloseTo(2.4, 1);
  },
);

test.each(LANGUAGES)('every card has its own picture in %s', async (language) => {
  expect(await sharedRatio(CARD_IDS.map((card) => ({ kind: 'card', card, language })))).toBeCloseTo(1.6, 1);
});

test.each([9, 20, 25, 33, 48, 71])('no card is buried in a hand of %i', (size) => {
  const cards = Array(size).fill('grenth-1');
  const before = pixels(drawHand(hand(cards)));
  for (let place = 0; place < size; place++) {
    // A Dirge's pennant is dark where a creature's is white, and the smallest pennant covers about 1,300 pixels.
    const after = pixels(drawHand(hand(cards.with(place, 'dirge-grenth'))));
    expect(differingPixels(before, after), `card ${place + 1}`).toBeGreaterThan(900);
  }
});

test('a hand larger than the deck is refused', () => {
  expect(() => paint(hand([...CARD_IDS, 'lyssa-1']))).toThrow('73 cards');
});

test('no two cards share an icon', () => {
  expect(new Set(Object.values(ICONS)).size).toBe(CARD_IDS.length);
});

test('any two emblems differ in a sixth of their square, without colour', () => {
  const shapes = Object.values(GODS).map(({ emblem }) => onBlack(20, 20, (pen) => drawGlyph(pen, emblem, 10, 10, 20)));
  const differences = shapes.flatMap((one, index) =>
    shapes.slice(0, index).map((other) => differingPixels(one, other)),
  );
  expect(Math.min(...differences)).toBeGreaterThan(400 / 6);
});

test('long text shrinks to fill its width and no more', () => {
  const fit = { face: 'title', size: 60, width: 200 };
  const drawn = onBlack(400, 80, (pen) => fitText(pen, '¿Abominación desatada?', 0, 60, fit));
  const rightmost = drawn.reduce((most, value, at) => (at % 4 || !value ? most : Math.max(most, (at / 4) % 400)), 0);
  expect(rightmost).toBeGreaterThan(185);
  expect(rightmost).toBeLessThanOrEqual(200);
});

test.each(['no-such-icon', 'width'])('the unknown icon %s is named in the error', (name) => {
  expect(() => onBlack(8, 8, (pen) => drawIcon(pen, name, 4, 4, 8))).toThrow(`no icon named ${name}`);
});
