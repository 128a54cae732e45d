import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Card } from '../../../games/onepath/cards.js';
import type { Language } from '../../../text.js';
import { figure } from '../../format.js';
import { fitFont } from '../kit.js';
import { drawArt } from './art.js';
import {
  CARD_HEIGHT,
  CARD_WIDTH,
  CROWN,
  cardEdge,
  disc,
  fade,
  fill,
  GILDING,
  GILT,
  INK,
  IVORY,
  METALS,
  outline,
  star,
} from './brush.js';
import { drawGlyph, lookOf } from './gods.js';
import {
  drawIndex,
  drawName,
  drawNumeral,
  drawRank,
  hasOwnCost,
  headingOf,
  metalOf,
  nameOf,
  pennantOf,
} from './marks.js';

const PENNANT = { half: 36, length: 132 };

/** Number and suit hang together at the top right. */
function drawPennant(context: SKRSContext2D, card: Card, x: number): void {
  const { half, length } = PENNANT;
  const { cloth, hem } = pennantOf(card);
  context.beginPath();
  context.roundRect(x - half, 7, 2 * half, length - 7, [0, 9, half, half]);
  outline(context, `${INK}55`, 9);
  fill(context, fade(context, 0, length, cloth));
  outline(context, hem, 2);
  drawIndex(context, card, { rank: { x, y: 41, size: 56 }, suit: { x, y: 98, size: 48 } });
}

function drawFoot(context: SKRSContext2D, card: Card, width: number): void {
  const { night, deep, main, glow, emblem } = lookOf(card);
  context.fillStyle = fade(context, 288, CARD_HEIGHT, [night, night, deep]);
  context.fillRect(0, 288, width, CARD_HEIGHT);
  context.fillStyle = GILT;
  context.fillRect(0, 287, width, 2);
  star(context, width / 2, 288, 4, 3.5, 8);
  context.fill();
  context.fillStyle = card.kind === 'boss' ? METALS.gold[3] : IVORY;
  drawRank(context, card, 42, 364, 36);
  context.fillStyle = fade(context, 350, 390, [glow, main]);
  drawGlyph(context, emblem, width - 38, 365, 28);
  if (hasOwnCost(card)) {
    disc(context, width / 2, 369, 18, INK);
    outline(context, GILT, 1.8);
    context.fillStyle = IVORY;
    drawNumeral(context, figure(card.points), width / 2, 369, 28);
  }
}

function drawFrame(context: SKRSContext2D, metal: readonly string[], thickness: number, width: number): void {
  cardEdge(context, 3.5, width);
  outline(context, INK, 7);
  cardEdge(context, 6, width);
  outline(context, fade(context, 0, CARD_HEIGHT, metal), thickness);
  cardEdge(context, 10 + thickness / 2, width);
  outline(context, `${GILT}66`, 0.9);
}

/** A tab at the top left. */
function drawHeading(context: SKRSContext2D, card: Card, language: Language): void {
  const text = headingOf(card, language);
  fitFont(context, text, { face: 'heavy', size: 17, width: 124 });
  context.beginPath();
  context.roundRect(19, 20, context.measureText(text).width + 20, 27, 13.5);
  fill(context, `${INK}dd`);
  context.textAlign = 'left';
  context.fillStyle = card.kind === 'boss' ? METALS.gold[3] : lookOf(card).glow;
  context.fillText(text, 29, 39.5);
}

/** A whole card. On a wider one, the picture grows upward from the foot. */
export function drawFace(context: SKRSContext2D, card: Card, language: Language, width = CARD_WIDTH): void {
  const zoom = width / CARD_WIDTH;
  context.lang = language;
  context.save();
  cardEdge(context, 1, width);
  context.clip();
  context.save();
  context.transform(zoom, 0, 0, zoom, 0, 288 * (1 - zoom));
  drawArt(context, card);
  context.restore();
  drawFoot(context, card, width);
  context.restore();
  if (card.kind === 'boss' && !hasOwnCost(card)) {
    context.fillStyle = fade(context, 348, 392, METALS.gold);
    drawGlyph(context, CROWN, width / 2, 368, 32);
  }
  const metal = metalOf(card);
  drawFrame(context, metal ?? GILDING, metal ? 7 : 3, width);
  drawPennant(context, card, width - 44);
  drawHeading(context, card, language);
  context.fillStyle = card.kind === 'boss' ? METALS.gold[3] : IVORY;
  drawName(context, nameOf(card, language), width / 2, 320, { face: 'serif', size: 25, width: width - 36 });
}
