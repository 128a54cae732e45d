import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/files.js';
import { cardOf, EFFECTS, KINDS, SUITS } from '../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { LANGUAGES } from '../../src/text.js';
import { iconOutline } from '../../src/views/pictures/icons.js';
import { drawIcon, fitText, pixelsOf, writable } from '../../src/views/pictures/kit.js';
import { iconOf } from '../../src/views/pictures/onepath/art.js';
import { SIZES } from '../../src/views/pictures/onepath/brush.js';
import { drawGlyph, GODS } from '../../src/views/pictures/onepath/gods.js';
import { drawName, nameOf } from '../../src/views/pictures/onepath/marks.js';
import { drawSeat } from '../../src/views/pictures/onepath/seats.js';
import { drawSmallCard } from '../../src/views/pictures/onepath/small-card.js';
import { paint } from '../../src/views/pictures/paint.js';
import { decoded } from '../support/pictures.js';

const card = (id, changes = {}) => ({ ...cardOf(OUR_DECK, id), ...changes });
const hand = (cards) => ({ kind: 'hand', cards, language: 'en' });
const copies = (count) => Array(count).fill(card('grenth-1'));
const finale = (rounds, winners = [0], limit = null) => ({
  kind: 'finale',
  rounds,
  winners,
  names: [],
  limit,
  language: 'en',
});
const roundEnd = (sizes) => ({
  kind: 'round-end',
  hands: sizes.map((size, seat) => ({ seat, cards: copies(size), penalty: size })),
  language: 'en',
});

const EACH_KIND = [
  hand(OUR_DECK.cards.slice(8, 14)),
  { kind: 'card', card: card('dirge-grenth'), language: 'en' },
  { kind: 'table', callCard: card('grenth-1'), suit: 'grenth', language: 'en' },
  roundEnd([0, 3]),
  finale([
    [0, 12],
    [7, 0],
  ]),
  { kind: 'hall', names: { night: ['Ana'], trail: [], season: ['A', 'B', '山田', 'D'] }, language: 'es' },
  { kind: 'champion', champions: 1, players: 12, language: 'en' },
  { kind: 'scene', card: '10H', light: 4, fell: null, language: 'en' },
  { kind: 'ending', survived: false, trail: [{ card: 'KS', vida: 0, relics: 20 }], fell: null, language: 'en' },
];

const smallCard = (each, size, language) =>
  pixelsOf(size.width, size.height, 'black', (context) => drawSmallCard(context, each, size, language));
const pixels = (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;

function differingPixels(one, other) {
  let count = 0;
  for (let at = 0; at < one.length; at += 4) if (Math.abs(one[at + 1] - other[at + 1]) > 80) count++;
  return count;
}

function leastDifference(drawings) {
  return Math.min(...drawings.flatMap((one, at) => drawings.slice(0, at).map((other) => differingPixels(one, other))));
}

function onBlack(width, height, draw) {
  const context = createCanvas(width, height).getContext('2d');
  context.fillRect(0, 0, width, height);
  context.fillStyle = 'white';
  draw(context);
  return pixels(context.canvas);
}

/** The box around whatever was drawn on black. */
function boundsOf(width, height, draw) {
  const lit = [...onBlack(width, height, draw).entries()].filter(([at, value]) => at % 4 === 0 && value > 40);
  const [xs, ys] = [lit.map(([at]) => (at / 4) % width), lit.map(([at]) => Math.floor(at / 4 / width))];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

test('each kind of picture is a JPEG in its language, whatever was painted before it', () => {
  const [english, spanish, again] = ['en', 'es', 'en'].map((language) =>
    EACH_KIND.map((picture) => paint({ ...picture, language })),
  );
  EACH_KIND.forEach(({ kind }, at) => {
    expect(english[at].toString('hex', 0, 3), kind).toBe('ffd8ff');
    expect(english[at].length, kind).toBeLessThan(100_000);
    expect(spanish[at].equals(english[at]), kind).toBe(false);
    expect(again[at].equals(english[at]), kind).toBe(true);
  });
});

describe('a hand', () => {
  test.each([0, 1, 6, 7, 8])('of %i is low, and under 45 kB', async (size) => {
    const jpeg = paint(hand(OUR_DECK.cards.slice(8, 8 + size)));
    expect(await loadImage(jpeg)).toMatchObject({ width: 624, height: 176 });
    expect(jpeg.length).toBeLessThan(45_000);
  });

  test.each([6, 8, 12, 13, 24, 25, 44, 45, 119])('of %i shows every card whole', async (size) => {
    const others = Array(size).fill(card('gold-dwayna'));
    const [before, allChanged, firstChanged] = await Promise.all(
      [copies(size), others, copies(size).with(0, others[0])].map((cards) => decoded(paint(hand(cards)))),
    );
    const all = differingPixels(before.data, allChanged.data);
    const first = differingPixels(before.data, firstChanged.data);
    expect(first).toBeGreaterThan(200);
    expect(all / first / size).toBeCloseTo(1, 1);
    expect(before.height).toBeLessThan(before.width);
  });

  test('dims a card that cannot be played, and no other', async () => {
    const two = hand([card('gold-dwayna'), card('silver-lyssa')]);
    const [plain, dimmed] = await Promise.all(
      [[], ['silver-lyssa']].map((ids) => decoded(paint({ ...two, dimmed: ids }))),
    );
    const changed = [...plain.data.keys()].filter((at) => plain.data[at] - dimmed.data[at] > 80);
    expect(changed.length).toBeGreaterThan(1000);
    expect(changed.filter((at) => (at / 4) % plain.width < plain.width / 2)).toEqual([]);
  });

  test('tells each of our cards from the others, in both languages', () => {
    for (const language of ['en', 'es']) {
      const drawn = OUR_DECK.cards.map((each) => Buffer.from(smallCard(each, SIZES.narrow, language).data));
      expect(new Set(drawn.map((bytes) => bytes.toString('base64'))).size).toBe(72);
    }
  });

  test.each([{ number: 71 }, { points: 198 }, { suit: 'lyssa' }, { name: 'Other' }, { icon: 'crown' }])(
    "shows another deck's card as it is, though it has our id: %o",
    (changes) => {
      expect(paint(hand([card('grenth-1', changes)])).equals(paint(hand(copies(1))))).toBe(false);
    },
  );

  test('shows the sign of what a Dirge does, whoever its god is', () => {
    const heads = EFFECTS.map((effect) =>
      onBlack(55, 38, (context) => drawSmallCard(context, card('dirge-lyssa', { effect }), SIZES.wide, 'en')),
    );
    expect(leastDifference(heads)).toBeGreaterThan(100);
  });
});

test('any card that a deck file can hold is drawn at every size', () => {
  const anyCard = fc
    .record({
      kind: fc.constantFrom(...KINDS),
      suit: fc.constantFrom(...SUITS),
      number: fc.nat(99),
      effect: fc.constantFrom(...EFFECTS),
      points: fc.integer({ min: -99, max: 198 }),
      name: fc.oneof(...['grapheme-ascii', 'binary'].map((unit) => fc.string({ unit, minLength: 1, maxLength: 32 }))),
      icon: fc.constantFrom(null, 'rat', 'width', 'no-such-icon'),
    })
    .map(({ kind, suit, number, effect, ...rest }) => ({
      ...rest,
      names: {},
      kind,
      suit: kind === 'abaddon' ? null : suit,
      number: kind === 'creature' || kind === 'boss' ? number : null,
      effect: kind === 'dirge' ? effect : null,
    }));
  const isDrawn = fc.property(anyCard, (each) => {
    expect(iconOf(each)).not.toBe('card-random');
    for (const size of [SIZES.narrow, SIZES.tiny])
      expect(new Set(smallCard(each, size, 'es').data).size).toBeGreaterThan(50);
    expect(paint({ kind: 'card', card: each, language: 'en' }).length).toBeLessThan(100_000);
  });
  fc.assert(isDrawn, { numRuns: 20, seed: 12 });
});

test.each([
  ['grenth-9', { number: 99 }, 'ice-golem'],
  ['lyssa-1', { number: 0 }, 'terror'],
  ['dirge-grenth', { effect: 'resurrection' }, 'harp'],
  ['balthazar-15', { number: 40 }, 'warlord-helmet'],
  ['gold-dwayna', { suit: 'grenth' }, 'crown'],
  ['abaddon-3', { icon: 'no-such-icon' }, 'warlock-eye'],
])('%s with %o and no icon borrows %s', (id, changes, icon) => {
  expect(iconOf(card(id, { icon: null, ...changes }))).toBe(icon);
});

test('each of our cards has an icon of its own', () => {
  expect(new Set(OUR_DECK.cards.map(({ icon }) => iconOutline(icon)).filter(Boolean)).size).toBe(72);
});

test.each([
  ['Żółć Ψυχή Рыцарь Hồn', 'Żółć Ψυχή Рыцарь Hồn'],
  ['🔥 Fire\tImp ☠️', 'Fire Imp'],
  ['A\u0301guila', 'Águila'],
  ['亡霊の騎士 II', null],
  ['🔥', null],
])('the name %s is written as %s', (name, written) => {
  expect(writable(name)).toBe(written);
  expect(nameOf(card('grenth-15', { name }), 'en')).toBe(written ?? 'Boss');
});

test.each(['W'.repeat(32), 'The Thrice-Drowned Lord of Tides', 'a b c d e f g h i j k l m n o p', 'Devorasueños'])(
  'the name %s stays in its place',
  (name) => {
    const fit = { face: 'sans', size: 20, width: 68 };
    const { left, right, top, bottom } = boundsOf(200, 100, (pen) => drawName(pen, name, 100, 50, fit));
    expect(Math.max(100 - left, right - 100)).toBeLessThanOrEqual(35);
    expect(Math.max(50 - top, bottom - 50)).toBeLessThanOrEqual(23);
    expect(right - left).toBeGreaterThan(40);
  },
);

test.each([[[0, 119]], [[0, 6, 6, 6]], [[0, 3, 1, 9, 4, 2, 6, 3]]])(
  "a round's end with hands of %j is no taller than a phone shows",
  async (sizes) => {
    expect((await loadImage(paint(roundEnd(sizes)))).height).toBeLessThanOrEqual(746);
  },
);

test("a round's end at a table of four leaves room for its scores", async () => {
  expect((await loadImage(paint(roundEnd([0, 7, 6, 3])))).height).toBeLessThanOrEqual(430);
});

test('a finale shows its rounds, its winners and its limit', () => {
  const long = Array.from({ length: 40 }, (_, round) =>
    Array.from({ length: 8 }, (_, seat) => (round < 5 * seat + 5 ? seat * 9 : null)),
  );
  const finales = [
    finale([], []),
    finale([[0, 0]], [0, 1]),
    finale([
      [0, 9],
      [5, 0],
    ]),
    finale([
      [5, 0],
      [0, 9],
    ]),
    finale(
      [
        [5, 0],
        [0, 9],
      ],
      [1],
    ),
    finale(
      [
        [5, 0],
        [0, 9],
      ],
      [1],
      50,
    ),
    finale(long, [0, 1, 2, 3, 4, 5, 6, 7], 300),
  ];
  expect(new Set(finales.map((each) => paint(each).toString('base64'))).size).toBe(finales.length);
});

test('any two emblems differ in a sixth of their square, without colour', () => {
  const shapes = Object.values(GODS).map(({ emblem }) => onBlack(20, 20, (pen) => drawGlyph(pen, emblem, 10, 10, 20)));
  expect(leastDifference(shapes)).toBeGreaterThan(400 / 6);
});

test("any two seats' marks differ in shape as well as colour", () => {
  const shapes = Array.from({ length: 8 }, (_, seat) =>
    onBlack(40, 40, (pen) => drawSeat(pen, seat, 20, 20, 40)).map((value) => (value > 40 ? 255 : 0)),
  );
  expect(leastDifference(shapes)).toBeGreaterThan(100);
});

test.each(['title', 'heavy', 'serif', 'italic', 'sans'])(
  'the face %s has a letter of its own for each alphabet',
  (face) => {
    const drawn = (letter) => onBlack(50, 50, (pen) => fitText(pen, letter, 5, 38, { face, size: 30, width: 45 }));
    const box = drawn('亡');
    for (const letter of 'ąćęłńśźżğşıİßœãЖщыэёґєіїΨồ')
      expect(differingPixels(drawn(letter), box), letter).toBeGreaterThan(20);
  },
);

test.each(LANGUAGES)('our fonts have every letter that is painted or printed in %s', (language) => {
  const words = ['pictures', 'cards', 'print', 'rules', 'sendero', 'champions'].map((name) =>
    readFileSync(packagePath('locales', language, `${name}.ftl`), 'utf8'),
  );
  const letters = new Set(words.join('').match(/\p{L}/gu));
  expect(letters.size).toBeGreaterThan(40);
  expect([...letters].filter((letter) => writable(letter) === null)).toEqual([]);
});

test('a finale bears its winner’s name, if our fonts can write it', () => {
  const [nameless, ana, unwritable] = [[], ['Ana'], ['亡霊']].map((names) => paint({ ...finale([[0, 9]]), names }));
  expect([ana.equals(nameless), unwritable.equals(nameless)]).toEqual([false, true]);
});

test('long text shrinks to fill its width and no more', () => {
  const fit = { face: 'title', size: 60, width: 200 };
  const { right } = boundsOf(400, 80, (pen) => fitText(pen, '¿Abominación desatada?', 0, 60, fit));
  expect(right).toBeGreaterThan(185);
  expect(right).toBeLessThanOrEqual(200);
});

test.each(['no-such-icon', 'width', 'icons', 'aliases'])('the unknown icon %s is named in the error', (name) => {
  expect(() => onBlack(8, 8, (pen) => drawIcon(pen, name, 4, 4, 8))).toThrow(`no icon named ${name}`);
});
