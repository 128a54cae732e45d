// Draws our pictures into out/, at the sizes that players see them, to be checked by eye.
// Usage: node scripts/contact-sheets.mjs [SHEET…] [en|es] [grey]
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { packagePath } from '../dist/src/files.js';
import { penalty, sorted } from '../dist/src/games/onepath/cards.js';
import { OUR_DECK } from '../dist/src/games/onepath/deck.js';
import { CARD_IDS } from '../dist/src/games/sendero/cards.js';
import { seededRandom, shuffled } from '../dist/src/random.js';
import { LANGUAGES } from '../dist/src/text.js';
import { OUR_EMOJIS } from '../dist/src/views/emojis.js';
import { paint, paintEmoji } from '../dist/src/views/pictures/paint.js';
import { LIGHTS } from '../dist/src/views/pictures/picture.js';

const GAP = 10;
const DARK = '#2b2d31';
const LIGHT = '#f2f3f5';
/** A picture is 300 px wide on a phone, whose screen has at least two dots for each. */
const PHONE_WIDTH = 600;

const asked = process.argv.slice(2);
const language = LANGUAGES.find((each) => asked.includes(each)) ?? 'en';
const random = seededRandom('contact sheets');
const some = (count) => shuffled(OUR_DECK.ids, random).slice(0, count);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Cards that a deck file may hold, and ours does not. */
const ODD_CARDS = [
  { name: 'The Thrice-Drowned Lord of Tides', number: 99, points: -99 },
  { name: 'W'.repeat(32), number: 0, points: 99, suit: 'lyssa' },
  { name: 'Восставший рыцарь', kind: 'boss', number: 88, suit: 'melandru' },
  { name: '亡霊の騎士', number: 11, points: 11, suit: 'dwayna' },
  { name: '🔥 Żółć Ψυχή Hồn', kind: 'gold', number: null, points: -99, suit: 'balthazar' },
  { name: 'Lament', kind: 'dirge', number: null, effect: 'destruction', points: 25 },
  { name: 'Eye', kind: 'abaddon', number: null, suit: null, points: -5, icon: 'no-such-icon' },
].map((card) => ({ kind: 'creature', suit: 'grenth', points: 7, effect: null, names: {}, icon: null, ...card }));

function roundEnd(sizes) {
  const hands = sizes
    .map(some)
    .map((ids, seat) => ({ seat, cards: sorted(OUR_DECK, ids), penalty: penalty(OUR_DECK, ids) }));
  return { kind: 'round-end', hands };
}

function finale(seats, count, limit = null) {
  const totals = times(seats, () => 0);
  const rounds = times(count, (round) =>
    totals.map((total, seat) => {
      if (limit && total >= limit) return null;
      const points = round % seats === seat ? 0 : Math.floor(random() ** 2 * 60);
      totals[seat] += points;
      return points;
    }),
  );
  return {
    kind: 'finale',
    rounds,
    names: [['Ana'], ['Żółć Рыцарь'], ['亡霊']][count % 3],
    winners: [totals.indexOf(Math.min(...totals))],
    limit,
  };
}

/** Lays images in a grid, each scaled to `width`. */
async function writeSheet(name, files, { columns, width, background = DARK }) {
  const images = await Promise.all(files.map((file) => loadImage(file)));
  const heightOf = (image) => Math.round((image.height * width) / image.width);
  const rows = times(Math.ceil(images.length / columns), (row) => images.slice(row * columns, (row + 1) * columns));
  const pitchOf = (row) => Math.max(...row.map(heightOf)) + GAP;
  const sheet = createCanvas(
    GAP + columns * (width + GAP),
    rows.reduce((sum, row) => sum + pitchOf(row), GAP),
  );
  const context = sheet.getContext('2d');
  context.fillStyle = background;
  context.fillRect(0, 0, sheet.width, sheet.height);
  context.filter = asked.includes('grey') ? 'grayscale(1)' : 'none';
  context.imageSmoothingQuality = 'high';
  let top = GAP;
  for (const row of rows) {
    row.forEach((image, column) => context.drawImage(image, GAP + column * (width + GAP), top, width, heightOf(image)));
    top += pitchOf(row);
  }
  const file = packagePath('out', `${name}.png`);
  writeFileSync(file, sheet.encodeSync('png'));
  console.log(file);
}

function writePictures(name, pictures, columns = 3, width = PHONE_WIDTH) {
  const files = pictures.map((picture) => paint({ ...picture, language }));
  return writeSheet(`${name}-${language}`, files, { columns, width });
}

const SHEETS = {
  async emojis() {
    const files = OUR_EMOJIS.map(({ picture }) => paintEmoji(picture));
    await writeSheet('emojis-dark', files, { columns: 21, width: 22 });
    await writeSheet('emojis-light', files, { columns: 21, width: 22, background: LIGHT });
    await writeSheet('emojis-thumbnails', files, { columns: 14, width: 80 });
  },
  hands() {
    const hands = [
      ...[0, 2, 6, 8].map((count) => sorted(OUR_DECK, some(count))),
      ODD_CARDS,
      ...[9, 12, 13, 24, 40].map((count) => sorted(OUR_DECK, some(count))),
      times(119, (index) => OUR_DECK.cards[index % OUR_DECK.cards.length]),
    ];
    return writePictures(
      'hands',
      hands.map((cards) => ({
        kind: 'hand',
        cards,
        dimmed: cards.length % 6 ? [] : cards.slice(2).map(({ id }) => id),
      })),
    );
  },
  tables: () =>
    writePictures(
      'tables',
      [null, ...OUR_DECK.cards.filter((_, index) => index % 10 === 0)].map((callCard) => ({
        kind: 'table',
        callCard,
        suit: callCard && (callCard.suit ?? 'lyssa'),
      })),
    ),
  ends: () =>
    writePictures('ends', [
      finale(2, 1),
      finale(4, 3),
      finale(3, 10),
      finale(8, 5),
      finale(8, 20, 300),
      { ...finale(2, 60), winners: [], names: [] },
      ...[
        [0, 4],
        [2, 0, 5, 1],
        [0, 3, 1, 9, 4, 2, 6, 3],
      ].map(roundEnd),
      ...[1, 3].map((champions) => ({ kind: 'champion', champions, players: 48 })),
    ]),
  cards: () =>
    writePictures(
      'cards',
      OUR_DECK.cards.map((card) => ({ kind: 'card', card })),
      6,
      400,
    ),
  odd: () =>
    writePictures(
      'odd',
      ODD_CARDS.map((card) => ({ kind: 'card', card })),
    ),
  sendero() {
    const scenes = [null, ...CARD_IDS].map((card, index) => ({
      kind: 'scene',
      card,
      light: index % LIGHTS,
      fell: null,
    }));
    return writePictures('sendero', [...scenes, { kind: 'fork', left: '3D', right: 'KS' }], 5, 480);
  },
};

mkdirSync(packagePath('out'), { recursive: true });
const chosen = Object.keys(SHEETS).filter((name) => asked.includes(name));
for (const name of chosen.length > 0 ? chosen : Object.keys(SHEETS)) await SHEETS[name]();
