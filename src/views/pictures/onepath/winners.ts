import type { SKRSContext2D } from '@napi-rs/canvas';
import { drawIcon } from '../kit.js';
import { CROWN, circle, fade, halo, INK, METALS } from './brush.js';
import { WIDTH } from './chancel.js';
import { drawGlyph } from './gods.js';
import { drawRays } from './realms.js';
import { drawJewel } from './seats.js';

const Y = 350;

interface Row {
  readonly count: number;
  /** The room that each winner has, if there are few enough. */
  readonly size: number;
}

/** Lights the middle of the Chancel, and draws each winner there, side by side. */
export function drawInGlory(
  context: SKRSContext2D,
  row: Row,
  draw: (index: number, x: number, size: number) => void,
): void {
  const size = Math.min(row.size, 800 / row.count);
  circle(context, WIDTH / 2, Y, row.size * 1.1);
  context.fillStyle = halo(context, WIDTH / 2, Y, row.size * 1.1, ['#fff3bdcc', '#f2c84b44', '#f2c84b00']);
  context.fill();
  const colour = halo(context, WIDTH / 2, Y, row.size * 1.4, ['#fff3bd55', '#fff3bd00']);
  drawRays(context, WIDTH / 2, Y, { count: 28, fullness: 0.3, colour });
  for (let index = 0; index < row.count; index++) draw(index, WIDTH / 2 + (index - (row.count - 1) / 2) * size, size);
}

/** A golden icon that stands clear of the light behind it. */
export function drawPrize(context: SKRSContext2D, icon: string, x: number, y: number, size: number): void {
  context.save();
  Object.assign(context, { shadowColor: INK, shadowBlur: 10 });
  context.fillStyle = fade(context, y - size / 2, y + size / 2, METALS.gold);
  drawIcon(context, icon, x, y, size);
  context.restore();
}

export function drawCrown(context: SKRSContext2D, x: number, y: number, size: number): void {
  context.save();
  Object.assign(context, { shadowColor: INK, shadowBlur: size / 10 });
  context.fillStyle = fade(context, y - size / 2, y + size / 2, METALS.gold);
  drawGlyph(context, CROWN, x, y, size);
  context.restore();
}

/** The winning seats' marks, crowned and wreathed. */
export function drawWinners(context: SKRSContext2D, seats: readonly number[]): void {
  if (seats.length === 0) return;
  drawInGlory(context, { count: seats.length, size: 230 }, (index, x, size) => {
    drawPrize(context, 'laurels', x, Y + 4, size);
    drawJewel(context, seats[index] ?? 0, x, Y + 6, size * 0.42);
    drawCrown(context, x, Y - size * 0.36, size * 0.3);
  });
}
