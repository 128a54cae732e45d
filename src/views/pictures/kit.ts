import { createRequire } from 'node:module';
import { GlobalFonts, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { iconOutline } from './icons.js';

const { resolve } = createRequire(import.meta.url);

/** Each Latin file covers Spanish, the minus sign and curly quotes. */
const FACES = {
  title: 'cinzel/files/cinzel-latin-700-normal',
  heavy: 'cinzel/files/cinzel-latin-900-normal',
  serif: 'alegreya/files/alegreya-latin-800-normal',
  italic: 'alegreya/files/alegreya-latin-500-italic',
  sans: 'alegreya-sans/files/alegreya-sans-latin-700-normal',
} as const;
export type Face = keyof typeof FACES;

const registered = new Set<Face>();

/** A value for `context.font`. Each face is a family of its own, so that no installed font can stand in for it. */
export function font(face: Face, size: number): string {
  const family = `Viajero ${face}`;
  if (!registered.has(face)) {
    const file = resolve(`@fontsource/${FACES[face]}.woff2`);
    if (!GlobalFonts.has(family) && !GlobalFonts.registerFromPath(file, family)) {
      throw new Error(`The font ${file} could not be loaded`);
    }
    registered.add(face);
  }
  return `${size}px "${family}"`;
}

export interface TextFit {
  readonly face: Face;
  readonly size: number;
  readonly width: number;
}

/** Sets the font to `size`, or as much smaller as the text needs to fit `width`, and returns the size it chose. */
export function fitFont(context: SKRSContext2D, text: string, { face, size, width }: TextFit): number {
  context.font = font(face, size);
  const natural = context.measureText(text).width;
  if (natural <= width) return size;
  const fitted = Math.floor((2 * size * width) / natural) / 2;
  context.font = font(face, fitted);
  return fitted;
}

/** Fills one line within `fit.width`, in the context's own colour and alignment. */
export function fitText(context: SKRSContext2D, text: string, x: number, y: number, fit: TextFit): void {
  fitFont(context, text, fit);
  context.fillText(text, x, y);
}

/** The side of the square in which every icon is drawn. */
export const ICON_SIZE = 512;

/** A game-icons.net icon, from 0 to `ICON_SIZE` on both axes. */
export function iconPath(name: string): Path2D {
  const outline = iconOutline(name);
  if (!outline) throw new Error(`game-icons has no icon named ${name}`);
  return new Path2D(outline);
}

/** Fills an icon `size` wide, centred on (x, y), in the context's own fill style. */
export function drawIcon(context: SKRSContext2D, name: string, x: number, y: number, size: number): void {
  const scale = size / ICON_SIZE;
  // Moving the path rather than the context leaves gradients in the caller's coordinates.
  context.fill(iconPath(name).transform({ a: scale, b: 0, c: 0, d: scale, e: x - size / 2, f: y - size / 2 }));
}
