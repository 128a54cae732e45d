import type { Canvas } from '@napi-rs/canvas';
import { drawHand } from './onepath/hand.js';
import { drawCall, drawCard } from './onepath/showcase.js';
import type { Picture } from './picture.js';
import { drawSendero } from './sendero/draw.js';

const MAX_BYTES = 100_000;
const QUALITIES = [80, 64, 48, 32, 16];

function encode(canvas: Canvas): Buffer {
  for (const quality of QUALITIES) {
    const jpeg = canvas.encodeSync('jpeg', quality);
    if (jpeg.length < MAX_BYTES) return jpeg;
  }
  throw new Error(`A picture of ${canvas.width} by ${canvas.height} does not fit in ${MAX_BYTES} bytes`);
}

/** For a canvas made for one picture. Shrinking frees its pixels now, where the collector would let them pile up. */
function encodeAndFree(canvas: Canvas): Buffer {
  const jpeg = encode(canvas);
  canvas.width = 1;
  canvas.height = 1;
  return jpeg;
}

/** The picture as a JPEG under 100 kB, at the best quality that fits. Equal pictures give equal bytes. */
export function paint(picture: Picture): Buffer {
  switch (picture.kind) {
    case 'call':
      return encode(drawCall(picture));
    case 'hand':
      return encode(drawHand(picture));
    case 'card':
      return encode(drawCard(picture));
    case 'round-end':
      return encode(drawHand({ ...picture, kind: 'hand', cards: picture.hands.flatMap(({ cards }) => cards) }));
    case 'finale':
    case 'champion':
      return encode(drawCall({ kind: 'call', card: null, suit: null, language: picture.language }));
    default:
      return encodeAndFree(drawSendero(picture));
  }
}
