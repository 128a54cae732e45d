import type { ImageData, SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Card } from '../../../games/onepath/cards.js';
import { type Language, textOf } from '../../../text.js';
import { font, pixelsOf } from '../kit.js';
import { drawArt, FIGURE_Y } from './art.js';
import { CARD_WIDTH, type CardSize, CLOTH, fade, fill, GILDING, GILT, INK, IVORY, METALS, outline } from './brush.js';
import { lookOf } from './gods.js';
import { column, drawIndex, drawName, hasOwnCost, metalOf, nameOf, pennantOf } from './marks.js';
import { drawTile, TILE_SIZE } from './tile.js';

const HEAD = 40;
const FOOT = 46;

function costColour(card: Card): string {
  return card.points < 0 ? '#a8f0a0' : hasOwnCost(card) ? '#ffd75e' : IVORY;
}

/** Dark tabs stacked upward from `bottom`: the cost, and above it a Dirge's title. A free Dirge needs no cost. */
function drawTabs(context: SKRSContext2D, card: Card, language: Language, width: number, bottom: number): void {
  const text = textOf(language);
  const tabs = [
    ...(card.effect && card.points === 0 ? [] : [[text('table-points', card), costColour(card)] as const]),
    ...(card.effect ? [[text(`dirge-title-${card.effect}`), lookOf(card).glow] as const] : []),
  ];
  context.textAlign = 'center';
  context.fontVariantNumeric = 'lining-nums';
  tabs.forEach(([text, colour], index) => {
    context.font = font('sans', 20, text);
    const length = Math.min(width - 8, context.measureText(text).width);
    const top = bottom - 20 * (index + 1);
    context.beginPath();
    context.roundRect((width - length) / 2 - 6, top, length + 12, 20, [8, 8, 0, 0]);
    fill(context, INK);
    context.fillStyle = colour;
    context.fillText(text, width / 2, top + 16, length);
  });
}

function drawNamedCard(context: SKRSContext2D, card: Card, { width, height }: CardSize, language: Language): void {
  const { night, deep } = lookOf(card);
  const footTop = height - FOOT;
  const edge = (inset: number): void => {
    context.beginPath();
    context.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, 9 - inset);
  };
  context.save();
  edge(1);
  context.clip();

  context.save();
  const scale = Math.max(width / CARD_WIDTH, Math.min(width / 180, (footTop - HEAD) / 205));
  context.translate(width / 2, (HEAD + footTop) / 2 - 6);
  context.scale(scale, scale);
  context.translate(-CARD_WIDTH / 2, -FIGURE_Y);
  drawArt(context, card);
  context.restore();

  context.fillStyle = fade(context, 0, HEAD, pennantOf(card).cloth);
  context.fillRect(0, 0, width, HEAD);
  const y = HEAD / 2 + 1;
  drawIndex(context, card, { rank: { x: width / 2 - 15, y, size: 31 }, suit: { x: width / 2 + 19, y, size: 26 } });

  context.fillStyle = fade(context, footTop, height + FOOT, [night, night, deep]);
  context.fillRect(0, footTop, width, FOOT);
  drawTabs(context, card, language, width, footTop);
  context.fillStyle = GILT;
  for (const top of [HEAD, footTop]) context.fillRect(0, top, width, 1);
  context.fillStyle = card.kind === 'boss' ? METALS.gold[3] : IVORY;
  drawName(context, nameOf(card, language), width / 2, footTop + 22, { face: 'sans', size: 20, width: width - 8 });
  context.restore();

  const metal = metalOf(card);
  edge(metal ? 1.5 : 1);
  outline(context, fade(context, 0, height, metal ?? GILDING), metal ? 3 : 2);
}

function drawCostedTile(context: SKRSContext2D, card: Card, { width, height }: CardSize, language: Language): void {
  context.save();
  context.scale(width / TILE_SIZE, width / TILE_SIZE);
  drawTile(context, card);
  context.restore();
  const cost = textOf(language)('table-points', card);
  column(context, width / 2, width)(cost, height - 4, 'sans', height - width, costColour(card));
}

/** A card as a hand shows it, with its corner at the origin. */
export function drawSmallCard(context: SKRSContext2D, card: Card, size: CardSize, language: Language): void {
  (size.named ? drawNamedCard : drawCostedTile)(context, card, size, language);
}

/** Room for our deck at the two sizes that most hands use. */
const drawn = new LRUCache<string, ImageData>({ maxSize: 10 * 2 ** 20, sizeCalculation: ({ data }) => data.length });

/** A small card on the cloth. It is kept, since drawing it takes longer than all else in a picture. */
export function smallCard(card: Card, size: CardSize, language: Language): ImageData {
  const key = JSON.stringify([card, size, language]);
  const draw = (context: SKRSContext2D): void => drawSmallCard(context, card, size, language);
  const pixels = drawn.get(key) ?? pixelsOf(size.width, size.height, CLOTH, draw);
  drawn.set(key, pixels);
  return pixels;
}
