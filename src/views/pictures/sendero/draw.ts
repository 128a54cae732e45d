import type { Canvas } from '@napi-rs/canvas';
import { drawEnding } from './ending.js';
import { drawFork } from './fork.js';
import type { SenderoPicture } from './picture.js';
import { drawScene } from './scene.js';

/** On a canvas made for this one picture. */
export function drawSendero(picture: SenderoPicture): Canvas {
  if (picture.kind === 'fork') return drawFork(picture);
  return picture.kind === 'scene' ? drawScene(picture) : drawEnding(picture);
}
