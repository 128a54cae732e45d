import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { textOf } from '../../../text.js';
import type { HandPicture } from '../picture.js';
import { type CardSize, CLOTH, GILT, SIZES } from './brush.js';
import { column } from './marks.js';
import { smallCard } from './small-card.js';

/** A little over twice its width on a phone. */
const WIDTH = 624;
const GAP = 6;

/** The largest cards that keep the picture low enough for a phone to show the whole turn. */
function sizeFor(count: number): CardSize {
  if (count <= 12) return count === 7 || count === 8 ? SIZES.narrow : SIZES.wide;
  if (count <= 24) return SIZES.bigTile;
  return count <= 44 ? SIZES.tile : SIZES.tiny;
}

export function drawHand({ cards, dimmed = [], language }: HandPicture): Canvas {
  const size = sizeFor(cards.length);
  const [across, down] = [size.width + GAP, size.height + GAP];
  const rows = Math.max(1, Math.ceil(cards.length / Math.floor(WIDTH / across)));
  const columns = Math.ceil(cards.length / rows);
  const context = createCanvas(WIDTH, rows * down + 2).getContext('2d');
  context.lang = language;
  context.fillStyle = CLOTH;
  context.fillRect(0, 0, WIDTH, context.canvas.height);
  context.fillStyle = `${CLOTH}90`;
  const left = (WIDTH - columns * across + GAP) / 2;
  cards.forEach((card, index) => {
    const [x, y] = [left + (index % columns) * across, 4 + Math.floor(index / columns) * down];
    context.putImageData(smallCard(card, size, language), x, y);
    if (dimmed.includes(card.id)) context.fillRect(x, y, size.width, size.height);
  });
  const emptyHand = textOf(language)('table-picture-empty-hand');
  if (cards.length === 0) column(context, WIDTH / 2, 560)(emptyHand, 102, 'title', 44, GILT);
  return context.canvas;
}
