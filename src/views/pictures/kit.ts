import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, type ImageData, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { iconOutline } from './icons.js';

const { resolve } = createRequire(import.meta.url);

const FACES = {
  title: ['cinzel', '700-normal'],
  heavy: ['cinzel', '900-normal'],
  serif: ['alegreya', '800-normal'],
  book: ['alegreya', '500-normal'],
  italic: ['alegreya', '500-italic'],
  sans: ['alegreya-sans', '700-normal'],
} as const;
export type Face = keyof typeof FACES;

/** Besides its Latin file, a face has one for each of these. It is loaded when a text first has one of its letters. */
const ALPHABETS = { 'latin-ext': /[Ā-žȘ-ț]/, vietnamese: /[ƠơƯưẠ-ỹ]/, greek: /[΄-ώ]/, cyrillic: /[Ѐ-џҐґ№]/ };
const UNWRITABLE = /[^ -~¡-žƠơƯưȘ-țẠ-ỹ΄-ώЀ-џҐґʼ–—‘’“”„…−]/gu;

const registered = new Set<string>();

/** Each file is a family of its own, so that no installed font can stand in for it. */
function register(face: Face, alphabet: string): string {
  const family = `Viajero ${face} ${alphabet}`;
  if (!registered.has(family)) {
    const [name, style] = FACES[face];
    const file = resolve(`@fontsource/${name}/files/${name}-${alphabet}-${style}.woff2`);
    if (!GlobalFonts.registerFromPath(file, family)) throw new Error(`The font ${file} could not be loaded`);
    registered.add(family);
  }
  return `"${family}"`;
}

/** A value for `context.font` that can write the text. */
export function font(face: Face, size: number, text: string): string {
  const needed = Object.entries(ALPHABETS).flatMap(([alphabet, letters]) => (letters.test(text) ? alphabet : []));
  // Cinzel has only Latin letters. They are capitals, so set `context.lang` for a Turkish i to keep its dot.
  const lacks = FACES[face][0] === 'cinzel' && needed.some((each) => each !== 'latin-ext');
  return `${size}px ${['latin', ...needed].map((alphabet) => register(lacks ? 'serif' : face, alphabet)).join(', ')}`;
}

/** The text without the symbols that our fonts lack. Null if they lack a letter of it, or nothing is left. */
export function writable(text: string): string | null {
  const plain = text.normalize('NFKC').replace(/\s/g, ' ');
  if (plain.match(UNWRITABLE)?.some((character) => /\p{L}/u.test(character))) return null;
  return plain.replace(UNWRITABLE, '').replace(/ +/g, ' ').trim() || null;
}

export interface TextFit {
  readonly face: Face;
  readonly size: number;
  readonly width: number;
}

/** Sets the font to `size`, or as much smaller as the text needs to fit `width`, and returns the size it chose. */
export function fitFont(context: SKRSContext2D, text: string, { face, size, width }: TextFit): number {
  context.font = font(face, size, text);
  const natural = context.measureText(text).width;
  if (natural <= width) return size;
  const fitted = Math.floor((2 * size * width) / natural) / 2;
  context.font = font(face, fitted, text);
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

/** Frees a canvas's pixels now. The collector cannot see them, and would let them pile up by the hundred megabytes. */
export function free(canvas: Canvas): void {
  canvas.width = 1;
  canvas.height = 1;
}

/** A drawing on a plain ground. Kept like this, it takes a third of the memory that a canvas does. */
export function pixelsOf(
  width: number,
  height: number,
  ground: string,
  draw: (context: SKRSContext2D) => void,
): ImageData {
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = ground;
  context.fillRect(0, 0, width, height);
  draw(context);
  const pixels = context.getImageData(0, 0, width, height);
  free(context.canvas);
  return pixels;
}
