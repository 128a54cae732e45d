import type { SKRSContext2D } from '@napi-rs/canvas';
import { circle, GILT, halo, outline, star } from './brush.js';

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
