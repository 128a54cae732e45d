import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { figure } from '../../format.js';
import type { CardPicture } from '../picture.js';
import { PICTURE_TEXTS } from '../texts.js';
import { CARD_HEIGHT, CARD_WIDTH, cardEdge, drawBorder, drawCloth, GILT, halo, IVORY, outline, star } from './brush.js';
import { drawFace } from './face.js';
import { GODS } from './gods.js';
import { column, drawName, nameOf } from './marks.js';
import { drawSeal } from './tile.js';

const SCALE = 1.2;
const CENTRE = { x: 222, y: 270 };

/** One card, large, in its god's light, with its name and cost beside it. */
export function drawCard({ card, language }: CardPicture): Canvas {
  const context = createCanvas(864, 540).getContext('2d');
  drawCloth(context);
  drawBorder(context);
  const words = PICTURE_TEXTS[language].onePathPictures;
  const god = card.suit ?? 'abaddon';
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
    card.kind === 'dirge' ? `${words.titles[card.effect]} · ${words.effects[card.effect]}` : words.kinds[card.kind];
  if (detail !== name) write(detail, 324, 'italic', 38, glow);
  context.fillStyle = GILT;
  context.fillRect(496, 357, 240, 1.5);
  star(context, 616, 358, 4, 4, 11);
  context.fill();
  write(figure(card.points), 440, 'serif', 78, IVORY);
  write(words.penaltyPoints, 484, 'title', 28, GILT);
  return context.canvas;
}
