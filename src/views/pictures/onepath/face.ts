import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Card } from '../../../games/onepath/cards.js';
import type { Language } from '../../../text.js';
import { textOf } from '../../../text.js';
import { figure } from '../../format.js';
import { fitFont } from '../kit.js';
import { drawArt } from './art.js';
import {
  CARD_HEIGHT,
  CARD_WIDTH,
  CROWN,
  cardEdge,
  circle,
  fade,
  GILDING,
  GILT,
  INK,
  IVORY,
  METALS,
  outline,
  star,
} from './brush.js';
import { drawGlyph, lookOf } from './gods.js';
import { drawIndex, drawName, drawNumeral, drawRank, hasOwnCost, metalOf, nameOf, pennantOf } from './marks.js';

const MIDDLE = CARD_WIDTH / 2;
const PENNANT = { x: 206, half: 36, length: 132 };

/** Number and suit hang together at the top right. */
function drawPennant(context: SKRSContext2D, card: Card): void {
  const { x, half, length } = PENNANT;
  const { cloth, hem } = pennantOf(card);
  context.beginPath();
  context.roundRect(x - half, 7, 2 * half, length - 7, [0, 9, half, half]);
  outline(context, `${INK}55`, 9);
  context.fillStyle = fade(context, 0, length, cloth);
  context.fill();
  outline(context, hem, 2);
  drawIndex(context, card, { rank: { x, y: 41, size: 56 }, suit: { x, y: 98, size: 48 } });
}

function drawFoot(context: SKRSContext2D, card: Card): void {
  const { night, deep, main, glow, emblem } = lookOf(card);
  context.fillStyle = fade(context, 288, CARD_HEIGHT, [night, night, deep]);
  context.fillRect(0, 288, CARD_WIDTH, CARD_HEIGHT);
  context.fillStyle = GILT;
  context.fillRect(0, 287, CARD_WIDTH, 2);
  star(context, MIDDLE, 288, 4, 3.5, 8);
  context.fill();
  context.fillStyle = card.kind === 'boss' ? METALS.gold[3] : IVORY;
  drawRank(context, card, 42, 364, 36);
  context.fillStyle = fade(context, 350, 390, [glow, main]);
  drawGlyph(context, emblem, 212, 365, 28);
  if (hasOwnCost(card)) {
    circle(context, MIDDLE, 369, 18);
    context.fillStyle = INK;
    context.fill();
    outline(context, GILT, 1.8);
    context.fillStyle = IVORY;
    drawNumeral(context, figure(card.points), MIDDLE, 369, 28);
  }
}

function drawFrame(context: SKRSContext2D, metal: readonly string[], width: number): void {
  cardEdge(context, 3.5);
  outline(context, INK, 7);
  cardEdge(context, 6);
  outline(context, fade(context, 0, CARD_HEIGHT, metal), width);
  cardEdge(context, 10 + width / 2);
  outline(context, `${GILT}66`, 0.9);
}

/** A tab at the top left that names a creature's god, a Dirge's title, or the kind of any other card. */
function drawHeading(context: SKRSContext2D, card: Card, language: Language): void {
  const words = textOf(language);
  const text = card.effect
    ? words(`dirge-title-${card.effect}`)
    : card.kind === 'creature'
      ? lookOf(card).name
      : words(`card-kind-${card.kind}`);
  fitFont(context, text, { face: 'heavy', size: 17, width: 124 });
  context.beginPath();
  context.roundRect(19, 20, context.measureText(text).width + 20, 27, 13.5);
  context.fillStyle = `${INK}dd`;
  context.fill();
  context.textAlign = 'left';
  context.fillStyle = card.kind === 'boss' ? METALS.gold[3] : lookOf(card).glow;
  context.fillText(text, 29, 39.5);
}

/** A whole card, as it would be printed. */
export function drawFace(context: SKRSContext2D, card: Card, language: Language): void {
  context.lang = language;
  context.save();
  cardEdge(context, 1);
  context.clip();
  drawArt(context, card);
  drawFoot(context, card);
  context.restore();
  if (card.kind === 'boss' && !hasOwnCost(card)) {
    context.fillStyle = fade(context, 348, 392, METALS.gold);
    drawGlyph(context, CROWN, MIDDLE, 368, 32);
  }
  const metal = metalOf(card);
  drawFrame(context, metal ?? GILDING, metal ? 7 : 3);
  drawPennant(context, card);
  drawHeading(context, card, language);
  context.fillStyle = card.kind === 'boss' ? METALS.gold[3] : IVORY;
  drawName(context, nameOf(card, language), MIDDLE, 320, { face: 'serif', size: 25, width: CARD_WIDTH - 36 });
}
