import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Card } from '../../../games/onepath/cards.js';
import type { Language } from '../../text/language.js';
import { type Face, fitText, font, type TextFit, writable } from '../kit.js';
import { PICTURE_TEXTS } from '../texts.js';

/** Letters can be narrowed this far and still be read more easily than smaller ones. */
const NARROWEST = 0.66;
const MOST_LINES = 3;

/** A card's name, or its kind if our fonts cannot write the name. */
export function nameOf(card: Card, language: Language): string {
  const words = PICTURE_TEXTS[language].onePathPictures;
  return writable(words.cardName(card)) ?? words.kinds[card.kind];
}

/** Every way to break the pieces into `count` lines. */
function breaks(pieces: readonly string[], count: number): string[][] {
  if (count === 1) return [[pieces.join('').trim()]];
  return pieces.slice(1).flatMap((_, index) =>
    breaks(pieces.slice(index + 1), count - 1).map((rest) => [
      pieces
        .slice(0, index + 1)
        .join('')
        .trim(),
      ...rest,
    ]),
  );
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
  context.font = font(face, fit.size);
  const halves = fits([name], 0.92) ? [name] : evenLines(name, 2);
  const lines = fits(halves, NARROWEST) ? halves : evenLines(name, MOST_LINES);
  const size = lines.length > 2 ? Math.round(fit.size * 0.72) : fit.size;
  context.font = font(face, size);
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
