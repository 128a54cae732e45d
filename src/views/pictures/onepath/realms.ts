import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Suit } from '../../../games/onepath/cards.js';
import type { Random } from '../../../random.js';
import { CARD_HEIGHT, CARD_WIDTH, circle, disc, fade, fill, outline, star } from './brush.js';
import { GODS } from './gods.js';

/** Adds one feature of a skyline to the path, standing on (x, y). */
type Landmark = (context: SKRSContext2D, x: number, y: number, height: number) => void;

const cloud: Landmark = (context, x, y, height) => {
  context.moveTo(x, y);
  context.arc(x, y - height * 0.3, 13 + height * 0.2, 0, 2 * Math.PI);
  context.rect(x - 14, y - height * 0.3, 28, height);
};

const pine: Landmark = (context, x, y, height) => {
  for (let tier = 0; tier < 5; tier++) {
    const base = y - (tier * height) / 5.6;
    const reach = 17 - tier * 2.7;
    context.moveTo(x - reach, base);
    context.lineTo(x, base - height / 2.6);
    context.lineTo(x + reach, base);
  }
};

const iceShard: Landmark = (context, x, y, height) => {
  const lean = (x - CARD_WIDTH / 2) * 0.0016 * height;
  context.moveTo(x - 14, y);
  context.lineTo(x - 7 + lean, y - height * 0.75);
  context.lineTo(x + lean * 1.4, y - height * 1.1);
  context.lineTo(x + 7 + lean, y - height * 0.6);
  context.lineTo(x + 14, y);
};

const minaret: Landmark = (context, x, y, height) => {
  const eave = y - height * 0.7;
  context.moveTo(x - 6, y);
  context.lineTo(x - 6, eave);
  context.bezierCurveTo(x - 19, eave - 14, x - 2, eave - 18, x, eave - 34);
  context.bezierCurveTo(x + 2, eave - 18, x + 19, eave - 14, x + 6, eave);
  context.lineTo(x + 6, y);
};

const flame: Landmark = (context, x, y, height) => {
  context.moveTo(x - 14, y);
  context.bezierCurveTo(x - 26, y - height * 0.5, x + 8, y - height * 0.6, x - 3, y - height * 1.15);
  context.bezierCurveTo(x + 24, y - height * 0.7, x + 6, y - height * 0.4, x + 18, y);
};

const LANDMARKS: Readonly<Record<Suit, Landmark>> = {
  dwayna: cloud,
  melandru: pine,
  grenth: iceShard,
  lyssa: minaret,
  balthazar: flame,
};

/** Three ranks of the god's own scenery, darker as they come nearer, and low in the middle to make room for the icon. */
export function drawRealm(context: SKRSContext2D, suit: Suit, random: Random): void {
  const { night, deep, main, glow } = GODS[suit];
  const ranks = [
    { ground: 262, height: 110, colours: [glow, main] },
    { ground: 282, height: 90, colours: [main, deep] },
    { ground: 302, height: 66, colours: [deep, night] },
  ];
  for (const { ground, height, colours } of ranks) {
    context.beginPath();
    for (let x = random() * 12; x < CARD_WIDTH + 12; x += 17 + random() * 9) {
      const outward = Math.abs(x / (CARD_WIDTH / 2) - 1);
      LANDMARKS[suit](context, x, ground, height * (0.2 + 0.8 * outward ** 1.5) * (0.7 + random() * 0.45));
    }
    context.rect(0, ground - 1, CARD_WIDTH, CARD_HEIGHT);
    fill(context, fade(context, ground - height * 1.25, ground - 8, colours));
  }
}

export function drawMotes(context: SKRSContext2D, colour: string, random: Random): void {
  context.save();
  context.fillStyle = colour;
  for (let mote = 0; mote < 46; mote++) {
    const [x, y] = [random() * CARD_WIDTH, random() * 250];
    context.globalAlpha = 0.3 + random() * 0.6;
    if (mote % 8) circle(context, x, y, 0.5 + random());
    else star(context, x, y, 4, 1.1, 4 + random() * 3);
    context.fill();
  }
  context.restore();
}

interface Rays {
  readonly count: number;
  /** The share of the circle that is lit. */
  readonly fullness: number;
  readonly colour: SKRSContext2D['fillStyle'];
}

/** Wedges of light around (x, y). */
export function drawRays(context: SKRSContext2D, x: number, y: number, { count, fullness, colour }: Rays): void {
  const step = (2 * Math.PI) / count;
  context.beginPath();
  for (let ray = 0; ray < count; ray++) {
    context.moveTo(x, y);
    context.arc(x, y, CARD_HEIGHT, (ray - fullness / 2) * step, (ray + fullness / 2) * step);
  }
  fill(context, colour);
}

/** A beaded ring, as on an astrolabe. */
export function drawRing(context: SKRSContext2D, x: number, y: number, radius: number, colour: string): void {
  circle(context, x, y, radius);
  outline(context, colour, 1.6);
  for (let bead = 0; bead < 48; bead++) {
    const angle = (bead * Math.PI) / 24;
    disc(context, x + (radius + 6) * Math.sin(angle), y + (radius + 6) * Math.cos(angle), bead % 4 ? 0.8 : 1.9, colour);
  }
}
