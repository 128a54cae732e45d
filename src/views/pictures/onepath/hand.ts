import type { Canvas } from '@napi-rs/canvas';
import { stamp } from '../kit.js';
import { PICTURE_TEXTS } from '../texts.js';
import { GILT } from './brush.js';
import type { HandPicture } from './picture.js';
import { type CardSize, SIZES, smallCard } from './small-card.js';
import { newTable } from './table.js';
import { column } from './words.js';

/** Twice its width on a phone. Encoding is most of a hand's cost, and grows with its area. */
const WIDTH = 640;
const GAP = 4;
const MARGIN = 6;

function sizeFor(count: number): CardSize {
  if (count <= 6) return SIZES.wide;
  if (count <= 8) return SIZES.narrow;
  if (count <= 24) return SIZES.short;
  return count <= 55 ? SIZES.tile : SIZES.tiny;
}

export function drawHand({ cards, language }: HandPicture): Canvas {
  const size = sizeFor(cards.length);
  const [across, down] = [size.width + GAP, size.height + GAP];
  const rows = Math.max(1, Math.ceil(cards.length / Math.floor(WIDTH / across)));
  const columns = Math.ceil(cards.length / rows);
  const context = newTable(WIDTH, rows * down - GAP + 2 * MARGIN);
  if (cards.length === 0)
    column(context, WIDTH / 2, 560)(PICTURE_TEXTS[language].onePathPictures.emptyHand, 110, 'title', 44, GILT);
  const left = Math.round((WIDTH - columns * across + GAP) / 2);
  cards.forEach((card, index) => {
    const [x, y] = [left + (index % columns) * across, MARGIN + Math.floor(index / columns) * down];
    stamp(context, smallCard(card, size, language), x, y);
  });
  return context.canvas;
}
