import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Card } from '../../../games/onepath/cards.js';
import { figure } from '../../format.js';
import { drawIcon } from '../kit.js';
import type { God } from '../picture.js';
import { iconOf } from './art.js';
import { circle, fade, GILDING, GILT, halo, INK, IVORY, outline } from './brush.js';
import { drawGlyph, GODS, lookOf } from './gods.js';
import { drawNumeral, drawRank, drawSuitWheel, isDark, metalOf } from './marks.js';
import { drawRays } from './realms.js';

/**
 * Tiles and seals are drawn in a square of this side, which is an emoji's.
 * A change to them needs a new `DESIGN` in `views/emojis.ts`.
 */
export const TILE_SIZE = 128;
const MIDDLE = TILE_SIZE / 2;

function tileEdge(context: SKRSContext2D, inset: number): void {
  context.beginPath();
  context.roundRect(inset, inset, TILE_SIZE - 2 * inset, TILE_SIZE - 2 * inset, 20 - inset);
}

/** As large as the tile's right half allows. A medal would be a blot at this size, so an ally shows its bare points. */
function drawTileRank(context: SKRSContext2D, card: Card): void {
  context.fillStyle = metalOf(card)?.[0] ?? '#ffffff';
  if (card.kind === 'dirge') return drawRank(context, card, 88, 66, 68);
  const text = figure(card.number ?? card.points);
  context.translate(88, 68);
  if (text.length > 1) context.scale(card.number === null ? 0.74 : 0.8, 1);
  drawNumeral(context, text, text.length > 1 ? -2 : 0, 0, text.length > 1 ? 96 : 120);
}

/** A card cut down to what decides a match, large enough to be read in a line of text. */
export function drawTile(context: SKRSContext2D, card: Card): void {
  const { night, deep, main, glow, pale, emblem } = lookOf(card);
  const metal = metalOf(card);
  const dark = isDark(card);
  context.save();
  tileEdge(context, 1);
  context.clip();
  context.fillStyle = halo(context, 34, 34, 130, dark ? [main, deep, night, INK] : [main, main, deep, deep, night]);
  context.fill();
  drawRays(context, 36, 36, { count: 20, fullness: 0.4, colour: `${glow}18` });
  Object.assign(context, { shadowColor: night, shadowBlur: 6 });
  if (card.kind === 'abaddon') {
    drawSuitWheel(context, MIDDLE, MIDDLE, 92);
    circle(context, MIDDLE, MIDDLE, 49);
    context.fillStyle = night;
    context.fill();
    context.fillStyle = fade(context, 30, 100, [pale, glow]);
    drawIcon(context, iconOf(card), MIDDLE, MIDDLE, 84);
  } else {
    context.fillStyle = glow;
    drawIcon(context, iconOf(card), 33, 95, 42);
    context.fillStyle = pale;
    drawGlyph(context, emblem, 34, 36, 46);
    drawTileRank(context, card);
  }
  context.restore();
  tileEdge(context, 2);
  outline(context, INK, 4);
  tileEdge(context, metal ? 5.5 : 4);
  outline(context, fade(context, 0, TILE_SIZE, metal ?? GILDING), metal ? 7 : 3.5);
}

/** A god's emblem on a disc of their colour. */
export function drawSeal(context: SKRSContext2D, god: God, x: number, y: number, radius: number): void {
  const { night, deep, main, glow, emblem } = GODS[god];
  circle(context, x, y, radius * 0.97);
  context.fillStyle = halo(context, x, y - radius / 3, radius * 1.9, [main, deep, night]);
  context.fill();
  outline(context, GILT, radius * 0.06);
  context.fillStyle = fade(context, y - radius / 2, y + radius * 1.6, [IVORY, glow]);
  drawGlyph(context, emblem, x, y, radius * (god === 'abaddon' ? 1.6 : 1.3));
}
