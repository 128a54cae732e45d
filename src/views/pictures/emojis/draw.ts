import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Suit } from '../../../games/sendero/cards.js';
import { drawIcon } from '../kit.js';
import { drawSeal, drawTile, TILE_SIZE } from '../onepath/tile.js';
import { signOf } from '../sendero/frame.js';
import { CREAM } from '../sendero/stage.js';
import type { EmojiPicture } from './picture.js';

const MIDDLE = TILE_SIZE / 2;

/** On cream in a tin rim, as on a scene's medallion, so that the dark suits show on a dark theme. */
function drawSuit(context: SKRSContext2D, suit: Suit | null): void {
  const { icon, colour } = signOf(suit);
  context.roundRect(4, 4, TILE_SIZE - 8, TILE_SIZE - 8, 26);
  Object.assign(context, { fillStyle: CREAM, strokeStyle: '#848c98', lineWidth: 7 });
  context.fill();
  context.stroke();
  context.fillStyle = colour;
  drawIcon(context, icon, MIDDLE, MIDDLE, 100);
}

export function drawEmoji(picture: EmojiPicture): Canvas {
  const context = createCanvas(TILE_SIZE, TILE_SIZE).getContext('2d');
  if (picture.of === 'card') drawTile(context, picture.card);
  else if (picture.of === 'god') drawSeal(context, picture.god, MIDDLE, MIDDLE, MIDDLE);
  else drawSuit(context, picture.suit);
  return context.canvas;
}
