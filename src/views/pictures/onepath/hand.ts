import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Card } from '../../../games/onepath/cards.js';
import { TEXTS } from '../../text/text.js';
import { fitText } from '../kit.js';
import { CARD_HEIGHT, CARD_WIDTH, cardEdge, GILT } from './brush.js';
import { drawFace } from './face.js';
import type { HandPicture } from './picture.js';
import { reusedTable } from './table.js';
import { drawCaption } from './words.js';

/** Nearly twice a phone's width. Encoding is most of a hand's cost, and grows with its area. */
const WIDTH = 640;
const HEIGHT = 304;
const MARGIN = 14;
const SCALE = 0.56;
const SPRITE = { width: Math.round(CARD_WIDTH * SCALE), height: Math.round(CARD_HEIGHT * SCALE), shadow: 10 };
/** The least of a card that can show a caption. */
const CAPTION_WIDTH = 76;

/** The roomiest arrangement that holds the hand is used. Even the last leaves every pennant clear. */
const ARRANGEMENTS = [
  { most: 9, rows: 1, zoom: 1 },
  { most: 20, rows: 2, zoom: 1 },
  { most: 33, rows: 3, zoom: 1 },
  { most: 48, rows: 4, zoom: 0.9 },
  { most: 72, rows: 5, zoom: 0.72 },
] as const;

const clearTable = reusedTable(WIDTH, HEIGHT);

/** At most one for each card of the deck, since a sprite holds no words. */
const sprites = new Map<string, Canvas>();

function spriteOf(card: Card): Canvas {
  const id = JSON.stringify(card);
  const known = sprites.get(id);
  if (known) return known;
  const sprite = createCanvas(SPRITE.width + SPRITE.shadow, SPRITE.height + SPRITE.shadow);
  const context = sprite.getContext('2d');
  context.scale(SCALE, SCALE);
  context.save();
  Object.assign(context, { shadowColor: '#000000cc', shadowBlur: 6, shadowOffsetX: 4, shadowOffsetY: 4 });
  cardEdge(context, 1);
  context.fill();
  context.restore();
  drawFace(context, card);
  sprites.set(id, sprite);
  return sprite;
}

interface Place {
  readonly id: Card;
  readonly x: number;
  readonly y: number;
  /** How much of the card's left side lies under its neighbour. */
  readonly covered: number;
}

/** Places are whole pixels and never turned, so that drawing a sprite is a plain copy. */
function placeRow(cards: readonly Card[], columns: number, width: number, top: number, arch: number): Place[] {
  const room = width - 2 * MARGIN - SPRITE.width;
  const step = Math.floor(Math.min(SPRITE.width + 12, room / Math.max(1, columns - 1)));
  return cards.map((id, index) => {
    const offset = (index - (cards.length - 1) / 2) * step;
    return {
      id,
      x: Math.round((width - SPRITE.width) / 2 + offset),
      y: Math.round(top + arch * ((2 * offset) / room) ** 2),
      covered: index ? Math.max(0, SPRITE.width - step) : 0,
    };
  });
}

export function drawHand({ cards, language }: HandPicture): Canvas {
  const arrangement = ARRANGEMENTS.find(({ most }) => cards.length <= most);
  if (!arrangement) throw new Error(`A hand of ${cards.length} cards is larger than the deck`);
  const { rows, zoom } = arrangement;
  const context = clearTable();
  if (cards.length === 0) {
    context.fillStyle = GILT;
    context.textAlign = 'center';
    fitText(context, TEXTS[language].onePathPictures.emptyHand, WIDTH / 2, HEIGHT / 2 + 16, {
      face: 'title',
      size: 44,
      width: 560,
    });
  }
  context.scale(zoom, zoom);
  const columns = Math.ceil(cards.length / rows);
  const pitch = (HEIGHT / zoom - MARGIN) / rows;
  for (let row = 0; row < rows; row++) {
    const inRow = cards.slice(row * columns, (row + 1) * columns);
    const [top, arch] = rows === 1 ? [30, 20] : [MARGIN + row * pitch, 0];
    // Each card lies on the one to its right, because the number is at the top right.
    for (const { id, x, y, covered } of placeRow(inRow, columns, WIDTH / zoom, top, arch).reverse()) {
      context.drawImage(spriteOf(id), x, y);
      if (rows > 1 || SPRITE.width - covered < CAPTION_WIDTH) continue;
      context.save();
      context.transform(SCALE, 0, 0, SCALE, x, y);
      drawCaption(context, id, language, covered / SCALE);
      context.restore();
    }
  }
  return context.canvas;
}
