import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import { textOf } from '../../text.js';
import { drawIcon, writable } from './kit.js';
import { fade, fill, GILT, IVORY, METALS, outline } from './onepath/brush.js';
import { newChancel, WIDTH } from './onepath/chancel.js';
import { drawGlory, drawPrize } from './onepath/finale.js';
import { column } from './onepath/marks.js';
import type { HallPicture } from './picture.js';

const STANDS = [
  { honour: 'trail', icon: 'compass', x: 166, top: 424, size: 150, cloth: ['#1f7f79', '#0c3538'] },
  { honour: 'season', icon: 'laurel-crown', x: 714, top: 424, size: 150, cloth: ['#9a3430', '#3d1218'] },
  { honour: 'night', icon: 'laurels-trophy', x: 440, top: 394, size: 244, cloth: ['#6247ad', '#241a4d'] },
] as const;
const HALF = 126;
const MOST_NAMES = 3;

function addBanner(context: SKRSContext2D, x: number, top: number, inset: number): void {
  const [half, foot] = [HALF - inset, top + 164 - inset / 2];
  context.beginPath();
  context.moveTo(x - half, top + inset);
  context.lineTo(x + half, top + inset);
  context.lineTo(x + half, foot);
  context.lineTo(x, foot + 34 - inset / 2);
  context.lineTo(x - half, foot);
  context.closePath();
}

/** Three prizes in the Chancel, each above a banner with its holders' names. One that nobody holds is a shadow. */
export function drawHall({ names, language }: HallPicture): Canvas {
  const text = textOf(language);
  const context = newChancel(650, language);
  drawGlory(context, 260);
  column(context, WIDTH / 2, 780)(text('champions-title'), 94, 'heavy', 70, METALS.gold[3]);
  for (const { honour, icon, x, top, size, cloth } of STANDS) {
    context.fillStyle = '#0a1522dd';
    (names[honour].length > 0 ? drawPrize : drawIcon)(context, icon, x, top - size / 2 - 2, size);
    addBanner(context, x, top, 0);
    fill(context, fade(context, top, top + 200, cloth));
    addBanner(context, x, top, 8);
    outline(context, GILT, 2);
    context.fillStyle = fade(context, top - 6, top + 6, METALS.gold);
    context.fillRect(x - HALF - 6, top - 6, 2 * HALF + 12, 12);
    const write = column(context, x, 2 * HALF - 36);
    write(text(`champions-picture-${honour}`), top + 46, 'title', 26, METALS.gold[3]);
    // A name that our fonts cannot write is in the list below the picture.
    const all = names[honour].map((name) => writable(name) ?? '…');
    const shown = all.length > MOST_NAMES ? [...all.slice(0, MOST_NAMES - 1), `+${all.length - MOST_NAMES + 1}`] : all;
    const pitch = Math.min(52, 104 / shown.length);
    for (const [row, name] of shown.entries())
      write(name, top + 106 + pitch * (row + 0.8 - shown.length / 2), 'serif', pitch * 0.9, IVORY);
    if (shown.length === 0) write(text('champions-picture-vacant'), top + 116, 'italic', 32, IVORY);
  }
  return context.canvas;
}
