// Draws both decks into out/, in every language, in colour and in grey, to be checked by eye.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import * as onePath from '../dist/src/games/onepath/cards.js';
import * as sendero from '../dist/src/games/sendero/cards.js';
import { packagePath } from '../dist/src/package-path.js';
import { seededRandom, shuffled } from '../dist/src/random.js';
import { layCard } from '../dist/src/views/pictures/onepath/showcase.js';
import { paint } from '../dist/src/views/pictures/paint.js';
import { LIGHTS } from '../dist/src/views/pictures/sendero/picture.js';
import { LANGUAGES } from '../dist/src/views/text/language.js';

const GAP = 10;
const PHONE_WIDTH = 340;
const HAND_SIZES = [0, 1, 3, 6, 9, 12, 20, 25, 33, 40, 55, 71];

/** Lays pictures in a grid on Discord's dark grey, each scaled to `width`. */
function writeSheet(name, images, columns, width) {
  const heightOf = (image) => Math.round((image.height * width) / image.width);
  const pitch = Math.max(...images.map(heightOf)) + GAP;
  for (const [suffix, filter] of Object.entries({ colour: 'none', grey: 'grayscale(1)' })) {
    const sheet = createCanvas(GAP + columns * (width + GAP), GAP + Math.ceil(images.length / columns) * pitch);
    const context = sheet.getContext('2d');
    context.fillStyle = '#333333';
    context.fillRect(0, 0, sheet.width, sheet.height);
    context.filter = filter;
    context.imageSmoothingQuality = 'high';
    images.forEach((image, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      context.drawImage(image, GAP + column * (width + GAP), GAP + row * pitch, width, heightOf(image));
    });
    const file = packagePath('out', `${name}-${suffix}.png`);
    writeFileSync(file, sheet.encodeSync('png'));
    console.log(file);
  }
}

function cardFace(id, language) {
  const canvas = createCanvas(250, 400);
  layCard(canvas.getContext('2d'), { x: 125, y: 200, scale: 1, turn: 0 }, { card: onePath.cardOf(id), language });
  return canvas;
}

function painted(pictures, language) {
  return Promise.all(pictures.map((picture) => loadImage(paint({ ...picture, language }))));
}

const tables = [
  ...HAND_SIZES.map((size) => ({
    kind: 'hand',
    cards: onePath.sorted(shuffled(onePath.CARD_IDS, seededRandom(`hand of ${size}`)).slice(0, size)),
  })),
  { kind: 'call', card: null, suit: null },
  { kind: 'call', card: 'dwayna-15', suit: 'dwayna' },
  { kind: 'call', card: 'dirge-lyssa', suit: 'lyssa' },
  { kind: 'call', card: 'abaddon-1', suit: 'melandru' },
  ...['grenth-10', 'dirge-balthazar', 'gold-dwayna', 'abaddon-2'].map((card) => ({ kind: 'card', card })),
];
const scenes = [null, ...sendero.CARD_IDS].map((card, index) => ({
  kind: 'scene',
  card,
  light: index % LIGHTS,
  fell: null,
}));

mkdirSync(packagePath('out'), { recursive: true });
for (const language of LANGUAGES) {
  const faces = onePath.CARD_IDS.map((id) => cardFace(id, language));
  writeSheet(`onepath-${language}`, faces, 12, 250);
  writeSheet(`onepath-phone-${language}`, await painted(tables, language), 4, PHONE_WIDTH);
  writeSheet(`sendero-${language}`, await painted(scenes, language), 5, 480);
}
