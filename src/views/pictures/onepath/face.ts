import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Card, SUITS, type Suit } from '../../../games/onepath/cards.js';
import { fitText } from '../kit.js';
import { drawArt } from './art.js';
import {
  CARD_HEIGHT,
  CARD_WIDTH,
  cardEdge,
  circle,
  fade,
  GILT,
  halo,
  INK,
  IVORY,
  METALS,
  outline,
  star,
} from './brush.js';
import { drawGlyph, GODS, godOf } from './gods.js';
import { drawRays, drawRing } from './realms.js';
import { signed } from './words.js';

const MIDDLE = CARD_WIDTH / 2;
const PENNANT = { x: 206, half: 36, length: 132 };
const CROWN = 'M0 18 27 46 50 4 73 46 100 18 88 76H12ZM12 83H88V94H12Z';

/** What a Dirge does, shown where a creature has its number. */
const EFFECT_SIGNS: Readonly<Record<Suit, { glyph: string } | { text: string }>> = {
  dwayna: { glyph: 'M50 0 86 40H62V70H38V40H14ZM2 60H18V84H82V60H98V100H2Z' },
  melandru: { glyph: 'M2 0H60V18H30V78H2ZM38 26H98V100H38Z' },
  grenth: { glyph: 'M0 12 42 50 0 88ZM42 12 84 50 42 88ZM85 12H100V88H85Z' },
  lyssa: { glyph: 'M4 18H62V0L100 27 62 54V36H4ZM96 64H38V46L0 73 38 100V82H96Z' },
  balthazar: { text: '+1' },
};

function drawNumeral(context: SKRSContext2D, text: string, x: number, y: number, size: number): void {
  context.save();
  context.textAlign = 'center';
  context.fontVariantNumeric = 'lining-nums';
  // Two figures are narrowed rather than shrunk, so that every number stands equally tall.
  context.translate(x, y + size * 0.31);
  context.scale(text.length > 1 ? 0.82 : 1, 1);
  fitText(context, text, 0, 0, { face: 'serif', size, width: size * 1.2 });
  context.restore();
}

/** The number, or whatever the card has in its place, in the context's colour. */
function drawRank(context: SKRSContext2D, card: Card, x: number, y: number, size: number): void {
  if (card.number !== null) {
    drawNumeral(context, String(card.number), x, y, size * 1.3);
  } else if (card.kind === 'abaddon') {
    drawGlyph(context, GODS.abaddon.emblem, x, y, size * 1.05);
  } else if (card.kind === 'dirge') {
    const sign = EFFECT_SIGNS[card.suit];
    if ('glyph' in sign) drawGlyph(context, sign.glyph, x, y, size * 0.8);
    else drawNumeral(context, sign.text, x, y, size * 1.15);
  } else {
    circle(context, x, y, size * 0.56);
    context.fillStyle = fade(context, y - size * 0.5, y + size * 1.1, METALS[card.kind]);
    context.fill();
    outline(context, INK, 2);
    context.fillStyle = INK;
    drawNumeral(context, signed(card.points), x, y, size * 0.92);
  }
}

function drawSuitWheel(context: SKRSContext2D, x: number, y: number, radius: number): void {
  SUITS.forEach((suit, index) => {
    context.beginPath();
    context.moveTo(x, y);
    context.arc(x, y, radius, (index * 0.4 - 0.5) * Math.PI, (index * 0.4 - 0.1) * Math.PI);
    context.closePath();
    context.fillStyle = GODS[suit].main;
    context.fill();
    outline(context, IVORY, 1.5);
  });
}

/** Number and suit hang together at the top right, which is all that a crowded hand shows of a card. */
function drawPennant(context: SKRSContext2D, card: Card): void {
  const { night, deep, main, glow, emblem } = GODS[godOf(card)];
  const { x, half, length } = PENNANT;
  const dark = card.kind === 'dirge' || card.kind === 'abaddon';
  const cloth = card.kind === 'boss' ? ['#fff0b0', '#f2c84b'] : dark ? [INK, night] : ['#ffffff', '#f3e6c8'];
  context.beginPath();
  context.roundRect(x - half, 7, 2 * half, length - 7, [0, 9, half, half]);
  outline(context, `${INK}55`, 9);
  context.fillStyle = fade(context, 0, length, cloth);
  context.fill();
  outline(context, dark ? glow : '#b98f3e', 2);
  context.fillStyle = dark ? IVORY : night;
  drawRank(context, card, x, 41, 56);
  if (card.kind === 'abaddon') {
    drawSuitWheel(context, x, 97, 25);
  } else {
    context.fillStyle = fade(context, 60, 124, dark ? [glow, glow, main] : [main, deep]);
    drawGlyph(context, emblem, x, 98, 48);
  }
}

function drawFoot(context: SKRSContext2D, card: Card): void {
  const { night, deep, main, glow, emblem } = GODS[godOf(card)];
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
  if (card.kind === 'abaddon' || (card.number !== null && ['balthazar', 'lyssa'].includes(card.suit))) {
    circle(context, MIDDLE, 369, 18);
    context.fillStyle = INK;
    context.fill();
    outline(context, GILT, 1.8);
    context.fillStyle = IVORY;
    drawNumeral(context, String(card.points), MIDDLE, 369, 28);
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

/** Everything on a card that is the same in every language. */
export function drawFace(context: SKRSContext2D, card: Card): void {
  context.save();
  cardEdge(context, 1);
  context.clip();
  drawArt(context, card);
  drawFoot(context, card);
  context.restore();
  if (card.kind === 'boss') {
    context.fillStyle = fade(context, 348, 392, METALS.gold);
    if (card.points === card.number) drawGlyph(context, CROWN, MIDDLE, 368, 32);
    drawFrame(context, METALS.gold, 8);
  } else if (card.kind === 'bronze' || card.kind === 'silver' || card.kind === 'gold') {
    drawFrame(context, METALS[card.kind], 7);
  } else {
    drawFrame(context, ['#f7e6b0', GILT, '#9c7430', GILT], 3);
  }
  drawPennant(context, card);
}

/** The five gods around Abaddon's eye. */
export function drawBack(context: SKRSContext2D): void {
  const y = CARD_HEIGHT / 2;
  context.save();
  cardEdge(context, 1);
  context.fillStyle = halo(context, MIDDLE, y, 240, ['#27507a', '#14284a', '#090f22']);
  context.fill();
  context.clip();
  drawRays(context, MIDDLE, y, { count: 60, fullness: 0.16, colour: `${GILT}44` });
  context.restore();
  context.fillStyle = GILT;
  for (const end of [54, CARD_HEIGHT - 54]) {
    star(context, MIDDLE, end, 4, 6, 24);
    context.fill();
  }
  circle(context, MIDDLE, y, 94);
  context.fillStyle = '#0b142b';
  context.fill();
  drawRing(context, MIDDLE, y, 94, GILT);
  drawGlyph(context, GODS.abaddon.emblem, MIDDLE, y, 58);
  SUITS.forEach((suit, index) => {
    const angle = index * 0.4 * Math.PI;
    context.fillStyle = GODS[suit].glow;
    drawGlyph(context, GODS[suit].emblem, MIDDLE + 63 * Math.sin(angle), y - 63 * Math.cos(angle), 36);
  });
  drawFrame(context, METALS.gold, 4);
}
