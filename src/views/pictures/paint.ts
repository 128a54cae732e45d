import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Suit } from '../../games/sendero/cards.js';
import { drawHall } from './hall.js';
import { drawIcon, free } from './kit.js';
import { drawChampion, drawFinale } from './onepath/finale.js';
import { drawHand } from './onepath/hand.js';
import { drawRoundEnd } from './onepath/round-end.js';
import { drawCard, drawTable } from './onepath/showcase.js';
import { drawSeal, drawTile, TILE_SIZE } from './onepath/tile.js';
import type { EmojiPicture, Picture, SenderoPicture } from './picture.js';
import { drawEnding, drawReview } from './sendero/charts.js';
import { signOf } from './sendero/frame.js';
import { drawFork, drawScene } from './sendero/scene.js';
import { CREAM } from './sendero/stage.js';
import { drawWelcome } from './welcome.js';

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

function drawEmoji(picture: EmojiPicture): Canvas {
  const context = createCanvas(TILE_SIZE, TILE_SIZE).getContext('2d');
  if (picture.of === 'card') drawTile(context, picture.card);
  else if (picture.of === 'god') drawSeal(context, picture.god, MIDDLE, MIDDLE, MIDDLE);
  else drawSuit(context, picture.suit);
  return context.canvas;
}

/** On a canvas made for this one picture. */
function drawSendero(picture: SenderoPicture): Canvas {
  if (picture.kind === 'fork') return drawFork(picture);
  if (picture.kind === 'review') return drawReview(picture);
  return picture.kind === 'scene' ? drawScene(picture) : drawEnding(picture);
}

/** JPEG, because WebP saves under a third of the bytes and takes five times as long. */
const QUALITY = 70;
/** For the pictures that are sent with nearly every move. */
const LEAN_QUALITY = 60;

function draw(picture: Picture): Canvas {
  switch (picture.kind) {
    case 'welcome':
      return drawWelcome(picture);
    case 'hall':
      return drawHall(picture);
    case 'hand':
      return drawHand(picture);
    case 'table':
      return drawTable(picture);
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
  const canvas = draw(picture);
  const jpeg = canvas.encodeSync('jpeg', picture.kind === 'hand' || picture.kind === 'table' ? LEAN_QUALITY : QUALITY);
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
