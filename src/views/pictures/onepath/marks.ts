import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Card, type Effect, SUITS } from '../../../games/onepath/cards.js';
import { type Language, textOf } from '../../../text.js';
import { GOD_NAMES, nameOfCard } from '../../card-names.js';
import { figure } from '../../format.js';
import { type Face, fitText, font, type TextFit, writable } from '../kit.js';
import { disc, fade, fill, INK, IVORY, METALS, outline } from './brush.js';
import { drawGlyph, GODS, lookOf } from './gods.js';

/** What a Dirge does, shown where a creature has its number. */
const EFFECT_SIGNS: Readonly<Record<Effect, { glyph: string } | { text: string }>> = {
  resurrection: { glyph: 'M50 0 86 40H62V70H38V40H14ZM2 60H18V84H82V60H98V100H2Z' },
  'good-fortune': { glyph: 'M2 0H60V18H30V78H2ZM38 26H98V100H38Z' },
  quickness: { glyph: 'M0 12 42 50 0 88ZM42 12 84 50 42 88ZM85 12H100V88H85Z' },
  confusion: { glyph: 'M4 18H62V0L100 27 62 54V36H4ZM96 64H38V46L0 73 38 100V82H96Z' },
  destruction: { text: '+1' },
};

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** Whether a card costs something that its number or medal does not show. */
export function hasOwnCost({ kind, number, points }: Card): boolean {
  return kind === 'abaddon' || (kind === 'dirge' ? points !== 0 : number !== null && number !== points);
}

/** The metal that frames a Boss or an ally. */
export function metalOf({ kind }: Card): readonly string[] | null {
  if (kind === 'boss') return METALS.gold;
  return kind === 'bronze' || kind === 'silver' || kind === 'gold' ? METALS[kind] : null;
}

export function isDark({ kind }: Card): boolean {
  return kind === 'dirge' || kind === 'abaddon';
}

/** The colours of the cloth that bears a card's number and suit. */
export function pennantOf(card: Card): { cloth: readonly string[]; hem: string } {
  const { night, glow } = lookOf(card);
  if (isDark(card)) return { cloth: [INK, night], hem: glow };
  return { cloth: card.kind === 'boss' ? ['#fff0b0', '#f2c84b'] : ['#ffffff', '#f3e6c8'], hem: '#b98f3e' };
}

export function drawNumeral(context: SKRSContext2D, text: string, x: number, y: number, size: number): void {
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
export function drawRank(context: SKRSContext2D, card: Card, x: number, y: number, size: number): void {
  if (card.number !== null) {
    drawNumeral(context, String(card.number), x, y, size * 1.3);
  } else if (card.kind === 'abaddon') {
    drawGlyph(context, GODS.abaddon.emblem, x, y, size * 1.05);
  } else if (card.kind === 'dirge') {
    const sign = EFFECT_SIGNS[card.effect];
    if ('glyph' in sign) drawGlyph(context, sign.glyph, x, y, size * 0.8);
    else drawNumeral(context, sign.text, x, y, size * 1.15);
  } else {
    disc(context, x, y, size * 0.56, fade(context, y - size * 0.5, y + size * 1.1, METALS[card.kind]));
    outline(context, INK, size / 28);
    context.fillStyle = INK;
    drawNumeral(context, figure(card.points), x, y, size * 0.92);
  }
}

/** The five suits' colours, which an Abaddon has in place of a suit. */
export function drawSuitWheel(context: SKRSContext2D, x: number, y: number, radius: number): void {
  SUITS.forEach((suit, index) => {
    context.beginPath();
    context.moveTo(x, y);
    context.arc(x, y, radius, (index * 0.4 - 0.5) * Math.PI, (index * 0.4 - 0.1) * Math.PI);
    context.closePath();
    fill(context, GODS[suit].main);
    outline(context, IVORY, radius / 16);
  });
}

/** A card's number and suit, in the colours that show on its pennant. */
export function drawIndex(context: SKRSContext2D, card: Card, { rank, suit }: { rank: Spot; suit: Spot }): void {
  const { night, deep, main, glow, emblem } = lookOf(card);
  const { x, y, size } = suit;
  context.fillStyle = isDark(card) ? IVORY : night;
  drawRank(context, card, rank.x, rank.y, rank.size);
  if (card.kind === 'abaddon') return drawSuitWheel(context, x, y, size / 2);
  context.fillStyle = fade(context, y - size * 0.8, y + size * 0.55, isDark(card) ? [glow, glow, main] : [main, deep]);
  drawGlyph(context, emblem, x, y, size);
}

/** Letters can be narrowed this far and still be read more easily than smaller ones. */
const NARROWEST = 0.66;
const MOST_LINES = 3;

/** A card's name, or its kind if our fonts cannot write the name. */
export function nameOf(card: Card, language: Language): string {
  const text = textOf(language);
  return writable(nameOfCard(card, text)) ?? text(`card-kind-${card.kind}`);
}

/** What heads a whole card: a creature's god, a Dirge's title, or the kind of any other. */
export function headingOf(card: Card, language: Language): string {
  if (card.kind === 'creature') return GOD_NAMES[card.suit];
  return textOf(language)(card.effect ? `dirge-title-${card.effect}` : `card-kind-${card.kind}`);
}

/** Every way to break the pieces into `count` lines. */
function breaks(pieces: readonly string[], count: number): string[][] {
  if (count === 1) return [[pieces.join('').trim()]];
  return pieces.slice(1).flatMap((_, index) => {
    const first = pieces.slice(0, index + 1).join('');
    return breaks(pieces.slice(index + 1), count - 1).map((rest) => [first.trim(), ...rest]);
  });
}

/** Breaks after spaces and hyphens, and inside a word only if it is longer than any real one. */
function evenLines(text: string, count: number): string[] {
  const longest = (lines: readonly string[]): number => Math.max(...lines.map(({ length }) => length));
  const pieces = text.match(/[^ -]{0,14}(?:[ -]|$)|[^ -]{11}/g)?.filter(Boolean) ?? [text];
  return breaks(pieces, Math.min(count, pieces.length)).reduce((best, lines) =>
    longest(lines) < longest(best) ? lines : best,
  );
}

/** Writes a name centred on (x, y), within `width` and the height of two lines of `size`. */
export function drawName(context: SKRSContext2D, name: string, x: number, y: number, fit: TextFit): void {
  const { face, width } = fit;
  const fits = (lines: readonly string[], narrowest: number): boolean =>
    lines.every((line) => context.measureText(line).width * narrowest <= width);
  context.font = font(face, fit.size, name);
  const halves = fits([name], 0.92) ? [name] : evenLines(name, 2);
  const lines = fits(halves, NARROWEST) ? halves : evenLines(name, MOST_LINES);
  const size = lines.length > 2 ? Math.round(fit.size * 0.72) : fit.size;
  context.font = font(face, size, name);
  context.textAlign = 'center';
  context.fontVariantNumeric = 'lining-nums';
  lines.forEach((line, index) => {
    context.fillText(line, x, y + size * (0.28 + index - (lines.length - 1) / 2), width);
  });
}

type Write = (text: string, y: number, face: Face, size: number, colour: string) => void;

/** Returns a function that writes lines down a centred column. */
export function column(context: SKRSContext2D, x: number, width: number): Write {
  return (text, y, face, size, colour) => {
    context.textAlign = 'center';
    context.fontVariantNumeric = 'lining-nums';
    context.fillStyle = colour;
    fitText(context, text, x, y, { face, size, width });
  };
}
