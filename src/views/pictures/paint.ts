import type { Canvas } from '@napi-rs/canvas';
import { drawEmoji } from './emojis/draw.js';
import type { EmojiPicture } from './emojis/picture.js';
import { jpegOf } from './jpeg/pieces.js';
import { free } from './kit.js';
import { drawChampion } from './onepath/champion.js';
import { drawFinale } from './onepath/finale.js';
import { layOutHand } from './onepath/hand.js';
import { paintPatch } from './onepath/patch.js';
import { drawRoundEnd } from './onepath/round-end.js';
import { drawCard } from './onepath/showcase.js';
import type { Picture } from './picture.js';
import { drawSendero } from './sendero/draw.js';

/** JPEG, because WebP saves under a third of the bytes and takes five times as long. */
const QUALITY = 70;

function draw(picture: Exclude<Picture, { kind: 'hand' }>): Canvas {
  switch (picture.kind) {
    case 'card':
      return drawCard(picture);
    case 'round-end':
      return drawRoundEnd(picture);
    case 'finale':
      return drawFinale(picture);
    case 'champion':
      return drawChampion(picture);
    default:
      return drawSendero(picture);
  }
}

/** The picture as a JPEG. Equal pictures give equal bytes. */
export function paint(picture: Picture): Buffer {
  if (picture.kind === 'hand') return jpegOf(layOutHand(picture).map((row) => row.map(paintPatch)));
  const canvas = draw(picture);
  const jpeg = canvas.encodeSync('jpeg', QUALITY);
  free(canvas);
  return jpeg;
}

/** The emoji as a PNG, which keeps its corners clear. */
export function paintEmoji(picture: EmojiPicture): Buffer {
  const canvas = drawEmoji(picture);
  const png = canvas.encodeSync('png');
  free(canvas);
  return png;
}
