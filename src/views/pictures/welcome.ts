import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { cardOf } from '../../games/onepath/cards.js';
import { OUR_DECK } from '../../games/onepath/deck.js';
import { free } from './kit.js';
import { CARD_HEIGHT, CARD_WIDTH, CLOTH, cardEdge, outline } from './onepath/brush.js';
import { drawFace } from './onepath/face.js';
import type { WelcomePicture } from './picture.js';
import { drawTrailhead } from './sendero/scene.js';

const SIZE = { width: 880, height: 280 } as const;
const FAN = ['melandru-8', 'dwayna-15', 'abaddon-1'];

/** Both games in one low banner: the trail sets out on the left, and runs into a hand of One Path Ends. */
export function drawWelcome({ language }: WelcomePicture): Canvas {
  const context = createCanvas(SIZE.width, SIZE.height).getContext('2d');
  const trail = drawTrailhead();
  context.drawImage(trail, -20, -20, 660, 300);
  free(trail);
  const dusk = context.createLinearGradient(400, 0, 630, 0);
  dusk.addColorStop(0, `${CLOTH}00`);
  dusk.addColorStop(1, CLOTH);
  context.fillStyle = dusk;
  context.fillRect(400, 0, SIZE.width, SIZE.height);
  FAN.forEach((id, index) => {
    context.save();
    context.translate(690, 540);
    context.rotate((index - 1) * 0.21);
    context.transform(0.56, 0, 0, 0.56, -0.28 * CARD_WIDTH, -292 - 0.56 * CARD_HEIGHT);
    cardEdge(context, 0);
    for (const width of [26, 12]) outline(context, '#00000038', width);
    drawFace(context, cardOf(OUR_DECK, id), language);
    context.restore();
  });
  return context.canvas;
}
