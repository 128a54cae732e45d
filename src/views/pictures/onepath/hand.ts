import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { HandPicture } from '../picture.js';
import { PICTURE_TEXTS } from '../texts.js';
import { type CardSize, CLOTH, GILT, SIZES } from './brush.js';
import { column } from './marks.js';
import { smallCard } from './small-card.js';

/** A little over twice its width on a phone. */
const WIDTH = 672;
const GAP = 6;

function sizeFor(count: number): CardSize {
  if (count <= 6) return SIZES.wide;
  if (count <= 16) return SIZES.narrow;
  if (count <= 24) return SIZES.short;
  return count <= 50 ? SIZES.tile : SIZES.tiny;
}

export function drawHand({ cards, language }: HandPicture): Canvas {
  const size = sizeFor(cards.length);
  const [across, down] = [size.width + GAP, size.height + 8];
  const rows = Math.max(1, Math.ceil(cards.length / Math.floor(WIDTH / across)));
  const columns = Math.ceil(cards.length / rows);
  const context = createCanvas(WIDTH, rows * down).getContext('2d');
  context.fillStyle = CLOTH;
  context.fillRect(0, 0, WIDTH, rows * down);
  const left = (WIDTH - columns * across + GAP) / 2;
  cards.forEach((card, index) => {
    const [x, y] = [left + (index % columns) * across, 4 + Math.floor(index / columns) * down];
    context.putImageData(smallCard(card, size, language), x, y);
  });
  const { emptyHand } = PICTURE_TEXTS[language].onePathPictures;
  if (cards.length === 0) column(context, WIDTH / 2, 560)(emptyHand, 110, 'title', 44, GILT);
  return context.canvas;
}
