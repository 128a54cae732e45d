import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { circle, GILT, halo, outline, star } from './brush.js';

function drawCloth(context: SKRSContext2D, width: number, height: number): void {
  const [x, y] = [width / 2, height / 2];
  context.fillStyle = halo(context, x, y, width * 0.6, ['#21424c', '#142a36', '#080f18']);
  context.fillRect(0, 0, width, height);
  star(context, x, y, 16, height * 0.36, height * 0.72);
  outline(context, `${GILT}16`, 1.5);
  for (const radius of [0.36, 0.72, 0.75, 1.02]) {
    circle(context, x, y, height * radius);
    outline(context, `${GILT}1c`, 1.5);
  }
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

/**
 * Returns a function that clears one table and hands it over, so a picture lasts only until the next of its kind.
 * The collector cannot see a canvas's pixels, and would let fresh ones pile up by the hundred megabytes.
 */
export function reusedTable(width: number, height: number): () => SKRSContext2D {
  let made: { readonly cloth: Canvas; readonly context: SKRSContext2D } | undefined;
  return () => {
    if (!made) {
      made = { cloth: createCanvas(width, height), context: createCanvas(width, height).getContext('2d') };
      drawCloth(made.cloth.getContext('2d'), width, height);
    }
    // A reset also drops the recorded draw calls of the last picture.
    made.context.reset();
    made.context.drawImage(made.cloth, 0, 0);
    return made.context;
  };
}
