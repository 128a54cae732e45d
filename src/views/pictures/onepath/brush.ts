import type { SKRSContext2D } from '@napi-rs/canvas';

export interface CardSize {
  readonly width: number;
  readonly height: number;
  /** Whether there is room for the card's picture and name. */
  readonly named: boolean;
}

/** Cards never overlap. In a large hand they are tiles, whose number and suit are larger than on a card. */
export const SIZES = {
  wide: { width: 98, height: 168, named: true },
  narrow: { width: 72, height: 168, named: true },
  bigTile: { width: 72, height: 96, named: false },
  tile: { width: 50, height: 70, named: false },
  tiny: { width: 38, height: 52, named: false },
} as const satisfies Record<string, CardSize>;

type Gradient = ReturnType<SKRSContext2D['createLinearGradient']>;

/** Cards are drawn in these units and scaled to their place. */
export const CARD_WIDTH = 250;
export const CARD_HEIGHT = 400;
const CARD_RADIUS = 16;

export const CLOTH = '#12242f';
export const INK = '#0d0a10';
export const IVORY = '#fff8e7';
export const GILT = '#e2bd6b';

export const GILDING = ['#f7e6b0', GILT, '#9c7430', GILT];

/** An outline 100 units square. */
export const CROWN = 'M0 18 27 46 50 4 73 46 100 18 88 76H12ZM12 83H88V94H12Z';

export const METALS = {
  gold: ['#fff3bd', '#f2c84b', '#b9821c', '#f7dc82'],
  silver: ['#ffffff', '#d5dce6', '#8d99ab', '#e8edf4'],
  bronze: ['#f5c39a', '#cf8449', '#8f4d22', '#dd9a62'],
} as const;

function spread(gradient: Gradient, colours: readonly string[]): Gradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** Evenly spaced colours from the height `top` down to `bottom`. */
export function fade(context: SKRSContext2D, top: number, bottom: number, colours: readonly string[]): Gradient {
  return spread(context.createLinearGradient(0, top, 0, bottom), colours);
}

/** Evenly spaced colours from (x, y) outward. */
export function halo(
  context: SKRSContext2D,
  x: number,
  y: number,
  radius: number,
  colours: readonly string[],
): Gradient {
  return spread(context.createRadialGradient(x, y, 0, x, y, radius), colours);
}

export function circle(context: SKRSContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function disc(context: SKRSContext2D, x: number, y: number, radius: number, colour: string | Gradient): void {
  circle(context, x, y, radius);
  fill(context, colour);
}

export function fill(context: SKRSContext2D, colour: SKRSContext2D['fillStyle']): void {
  context.fillStyle = colour;
  context.fill();
}

export function outline(context: SKRSContext2D, colour: string | Gradient, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** Begins the path of a star, whose points reach `outer` from hollows at `inner`. */
export function star(context: SKRSContext2D, x: number, y: number, points: number, inner: number, outer: number): void {
  context.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const radius = corner % 2 ? inner : outer;
    const angle = (corner * Math.PI) / points;
    context.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  context.closePath();
}

/** Begins the path of a card's edge, or of a frame `inset` within it. */
export function cardEdge(context: SKRSContext2D, inset: number, width = CARD_WIDTH): void {
  context.beginPath();
  context.roundRect(inset, inset, width - 2 * inset, CARD_HEIGHT - 2 * inset, Math.max(4, CARD_RADIUS - inset));
}

export function drawCloth(context: SKRSContext2D): void {
  const { width, height } = context.canvas;
  const [x, y] = [width / 2, height / 2];
  context.fillStyle = halo(context, x, y, Math.max(width, height) * 0.6, ['#21424c', '#142a36', '#080f18']);
  context.fillRect(0, 0, width, height);
  star(context, x, y, 16, height * 0.36, height * 0.72);
  outline(context, `${GILT}16`, 1.5);
  for (const radius of [0.36, 0.72, 0.75, 1.02]) {
    circle(context, x, y, height * radius);
    outline(context, `${GILT}1c`, 1.5);
  }
}

/** A gilt line around a picture that is made to be looked at, and not only read. */
export function drawBorder(context: SKRSContext2D): void {
  const { width, height } = context.canvas;
  context.beginPath();
  context.roundRect(8, 8, width - 16, height - 16, 10);
  outline(context, `${GILT}88`, 2);
  context.fillStyle = GILT;
  for (const left of [24, width - 24]) {
    for (const top of [24, height - 24]) {
      star(context, left, top, 4, 2.5, 9);
      context.fill();
    }
  }
}
