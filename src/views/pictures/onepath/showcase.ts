import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { SUITS } from '../../../games/onepath/cards.js';
import { textOf } from '../../../text.js';
import { GOD_NAMES, godOf } from '../../card-names.js';
import { figure } from '../../format.js';
import type { CardPicture, TablePicture } from '../picture.js';
import {
  CARD_HEIGHT,
  CARD_WIDTH,
  CLOTH,
  cardEdge,
  drawBorder,
  drawCloth,
  GILT,
  halo,
  INK,
  IVORY,
  outline,
  star,
} from './brush.js';
import { drawFace } from './face.js';
import { drawGlyph, GODS } from './gods.js';
import { column, drawName, nameOf } from './marks.js';
import { drawSeal } from './tile.js';

const SCALE = 1.2;
const CENTRE = { x: 222, y: 270 };

/** One card, large, in its god's light, with its name and cost beside it. */
export function drawCard({ card, language }: CardPicture): Canvas {
  const context = createCanvas(864, 540).getContext('2d');
  drawCloth(context);
  drawBorder(context);
  const text = textOf(language);
  const god = godOf(card);
  const write = column(context, 616, 400);
  const { main, glow } = GODS[god];
  context.fillStyle = halo(context, CENTRE.x, CENTRE.y, 340, [`${main}cc`, `${main}55`, `${main}00`]);
  context.fillRect(0, 0, CENTRE.x + 340, 540);

  context.save();
  context.transform(SCALE, 0, 0, SCALE, CENTRE.x - (CARD_WIDTH * SCALE) / 2, CENTRE.y - (CARD_HEIGHT * SCALE) / 2);
  // Stacked outlines pass for a shadow at a fraction of a blur's cost.
  cardEdge(context, 0);
  for (const width of [20, 13, 6]) outline(context, '#00000026', width);
  drawFace(context, card, language);
  context.restore();

  drawSeal(context, god, 616, 100, 46);
  context.fillStyle = IVORY;
  const name = nameOf(card, language);
  drawName(context, name, 616, 222, { face: 'serif', size: 54, width: 400 });
  const detail =
    card.kind === 'dirge'
      ? `${text(`dirge-title-${card.effect}`)} · ${text(`dirge-brief-${card.effect}`)}`
      : text(`card-kind-${card.kind}`);
  if (detail !== name) write(detail, 324, 'italic', 38, glow);
  context.fillStyle = GILT;
  context.fillRect(496, 357, 240, 1.5);
  star(context, 616, 358, 4, 4, 11);
  context.fill();
  write(figure(card.points), 440, 'serif', 78, IVORY);
  write(text('table-picture-penalty-points'), 484, 'title', 28, GILT);
  return context.canvas;
}

/** It is drawn at `scale`, since it is uploaded with most moves. */
const TABLE = { width: 624, height: 256, scale: 0.875 };

/** Draws in a card's own units, for a card that lies centred on `x` and turned by `angle`. */
function onTable(context: SKRSContext2D, x: number, scale: number, angle: number, draw: () => void): void {
  context.save();
  context.translate(x, TABLE.height / 2);
  context.rotate(angle);
  context.scale(scale, scale);
  context.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2);
  cardEdge(context, 0);
  draw();
  context.restore();
}

/** The five gods in a ring. */
function drawBack(context: SKRSContext2D): void {
  const [x, y] = [CARD_WIDTH / 2, CARD_HEIGHT / 2];
  context.fillStyle = halo(context, x, y, 220, [GODS.abaddon.deep, INK]);
  context.fill();
  outline(context, GILT, 4);
  context.fillStyle = GILT;
  star(context, x, y, 5, 14, 36);
  context.fill();
  SUITS.forEach((suit, index) => {
    const angle = (2 * Math.PI * index) / SUITS.length;
    drawGlyph(context, GODS[suit].emblem, x + 76 * Math.sin(angle), y - 76 * Math.cos(angle), 52);
  });
}

/** The Draw Pile, the Call Card and the suit to follow, in that god's light. */
export function drawTable({ callCard, suit, language }: TablePicture): Canvas {
  const { width, height, scale } = TABLE;
  const [x, y] = [width / 2, height / 2];
  const context = createCanvas(width * scale, height * scale).getContext('2d');
  context.scale(scale, scale);
  const { main, deep, night, glow } = GODS[suit ?? 'abaddon'];
  context.fillStyle = INK;
  context.fillRect(0, 0, width, height);
  context.roundRect(5, 5, width - 10, height - 10, y);
  context.fillStyle = halo(context, x, y, x, suit ? [main, deep, night] : ['#2c5a64', CLOTH]);
  context.fill();
  outline(context, GILT, 3);

  onTable(context, 120, 0.4, -0.1, () => drawBack(context));
  onTable(context, 126, 0.4, 0, () => drawBack(context));
  if (!callCard || !suit) {
    onTable(context, x, 0.56, 0, () => outline(context, `${GILT}88`, 4));
    SUITS.forEach((each, index) => {
      const angle = (2 * Math.PI * index) / SUITS.length;
      drawSeal(context, each, 498 + 48 * Math.sin(angle), y - 48 * Math.cos(angle), 26);
    });
    return context.canvas;
  }
  context.fillStyle = `${INK}88`;
  for (const angle of [-0.2, 0.14]) onTable(context, x, 0.52, angle, () => context.fill());
  onTable(context, x, 0.57, 0, () => drawFace(context, callCard, language));
  drawSeal(context, suit, 498, y - 20, 50);
  column(context, 498, 160)(GOD_NAMES[suit], y + 62, 'heavy', 28, glow);
  return context.canvas;
}
