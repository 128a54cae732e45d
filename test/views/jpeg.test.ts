import { createCanvas, ImageData } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { seededRandom } from '../../src/random.js';
import { jpegOf, pieceOf } from '../../src/views/pictures/jpeg/pieces.js';
import { pixelsOf } from '../../src/views/pictures/kit.js';
import { SIZES } from '../../src/views/pictures/onepath/brush.js';
import { drawSmallCard } from '../../src/views/pictures/onepath/small-card.js';
import { decoded } from '../support/pictures.js';

const cardsOn = (cards) =>
  pixelsOf(112 * cards.length, 192, '#12242f', (context) => {
    for (const card of cards) {
      drawSmallCard(context, card, SIZES.wide, 'en');
      context.translate(112, 0);
    }
  });

const grey = (shade) =>
  new ImageData(
    Uint8ClampedArray.from({ length: 4 * 48 * 48 }, (_, at) =>
      at % 4 === 3 ? 255 : shade((at >> 2) % 48, Math.floor(at / 4 / 48)),
    ),
    48,
    48,
  );

/** The root mean square of the difference, out of 255. */
async function errorOf(jpeg, { data }) {
  const shown = (await decoded(jpeg)).data;
  expect(shown).toHaveLength(data.length);
  return Math.sqrt(data.reduce((sum, value, at) => sum + (value - shown[at]) ** 2, 0) / data.length);
}

test('cards joined from pieces are as true, and as small, as from an ordinary encoder', async () => {
  const cards = OUR_DECK.cards.filter((_, index) => index % 13 === 3);
  const whole = cardsOn(cards);
  const canvas = createCanvas(whole.width, whole.height);
  canvas.getContext('2d').putImageData(whole, 0, 0);
  const ordinary = canvas.encodeSync('jpeg', 70);
  const joined = jpegOf([cards.map((card) => pieceOf(cardsOn([card])))]);
  expect(await errorOf(joined, whole)).toBeLessThan(1.02 * (await errorOf(ordinary, whole)));
  expect(joined.length).toBeLessThan(1.02 * ordinary.length);
});

const random = seededRandom('noise');
const noise = Array.from({ length: 48 * 48 }, () => 255 * random());

test.each([
  ['black', () => 0, 1],
  ['white', () => 255, 1],
  ['blocks of black and white', (x, y) => 255 * (((x >> 3) + (y >> 3)) % 2), 1],
  ['the finest chequers', (x, y) => 255 * ((x + y) % 2), 8],
  [
    'a long run of zeros',
    (x, y) => 128 + 100 * Math.cos((Math.PI * 7 * (2 * x + 1)) / 16) * Math.cos((Math.PI * 7 * (2 * y + 1)) / 16),
    4,
  ],
  ['noise', (x, y) => noise[48 * y + x], 12],
])('%s is coded', async (_, shade, mostError) => {
  const pixels = grey(shade);
  expect(await errorOf(jpegOf([[pieceOf(pixels)]]), pixels)).toBeLessThan(mostError);
});
