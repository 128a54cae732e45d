import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { SUITS } from '../../../games/onepath/cards.js';
import { seededRandom } from '../../../random.js';
import type { Language } from '../../../text.js';
import { disc, drawBorder, fade, fill, GILT, halo, outline } from './brush.js';
import { GODS } from './gods.js';
import { drawSeal } from './tile.js';

export const WIDTH = 880;
/** Where the sea meets the sky, seen through the windows. */
const HORIZON = 330;
const FLOOR = 440;
const WINDOW = { pitch: 168, half: 66 };

function drawNight(context: SKRSContext2D): void {
  const random = seededRandom('Siren’s Landing');
  context.fillStyle = fade(context, 90, HORIZON, ['#0c1740', '#174a70', '#4fb0a8', '#f4d99a']);
  context.fillRect(0, 0, WIDTH, HORIZON);
  for (let count = 0; count < 140; count++)
    disc(context, random() * WIDTH, random() * 270, 0.5 + random(), '#ffffffcc');
  // The coral spires of a shore that has risen from the sea.
  context.beginPath();
  for (let x = 0; x < WIDTH; x += 12 + random() * 40) {
    const [tall, lean] = [14 + random() ** 2 * 80, random() * 30 - 15];
    context.moveTo(x - 16, HORIZON);
    context.quadraticCurveTo(x - 2, HORIZON - tall / 3, x + lean, HORIZON - tall);
    context.quadraticCurveTo(x + 4, HORIZON - tall / 3, x + 16, HORIZON);
  }
  fill(context, '#123a4c');
  context.fillStyle = fade(context, HORIZON, FLOOR, ['#3f9a9a', '#14506a', '#0b2a44']);
  context.fillRect(0, HORIZON, WIDTH, FLOOR - HORIZON);
  context.fillStyle = '#f4e9c055';
  for (let count = 0; count < 90; count++) {
    const depth = random() ** 2;
    context.fillRect(random() * WIDTH, HORIZON + 3 + depth * 100, 10 + depth * 40, 1 + depth);
  }
}

function addWindow(context: SKRSContext2D, x: number, grow: number): void {
  const half = WINDOW.half + grow;
  context.moveTo(x - half, FLOOR);
  context.lineTo(x - half, 240);
  context.bezierCurveTo(x - half, 180, x - 26, 160 - grow, x, 128 - grow * 1.6);
  context.bezierCurveTo(x + 26, 160 - grow, x + half, 180, x + half, 240);
  context.lineTo(x + half, FLOOR);
}

/** A new canvas with the Chancel of Echoes on it: a window on the sea for each god's Reliquary, and a ringing floor. */
export function newChancel(height: number, language: Language): SKRSContext2D {
  const context = createCanvas(WIDTH, height).getContext('2d');
  context.lang = language;
  const windows = SUITS.map((suit, index) => ({ suit, x: WIDTH / 2 + (index - 2) * WINDOW.pitch }));
  drawNight(context);

  context.beginPath();
  context.rect(0, 0, WIDTH, FLOOR);
  for (const { x } of windows) addWindow(context, x, 0);
  context.fillStyle = fade(context, 0, FLOOR, ['#070c18', '#101d30', '#1a3040']);
  context.fill('evenodd');
  context.fillStyle = fade(context, FLOOR, height, ['#1b3c48', '#0e2030', '#0a1522', '#070c18']);
  context.fillRect(0, FLOOR, WIDTH, height - FLOOR);
  for (let echo = 1; echo <= 9; echo++) {
    context.beginPath();
    context.ellipse(WIDTH / 2, FLOOR, echo * 76, (echo * (height - FLOOR)) / 7, 0, 0, Math.PI);
    outline(context, `${GILT}1c`, 1.5);
  }
  for (const { suit, x } of windows) {
    for (const grow of [0, 9]) {
      context.beginPath();
      addWindow(context, x, grow);
      outline(context, grow ? `${GILT}44` : `${GILT}bb`, 2);
    }
    const { main } = GODS[suit];
    context.fillStyle = halo(context, x, 200, 84, [`${main}cc`, `${main}44`, `${main}00`]);
    context.fillRect(x - 84, 116, 168, 168);
    drawSeal(context, suit, x, 200, 30);
  }
  drawBorder(context);
  return context;
}
