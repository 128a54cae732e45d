import type { Canvas } from '@napi-rs/canvas';
import { type CardId, cardOf, type Suit } from '../../../games/sendero/cards.js';
import { type Throw, winsBargain } from '../../../games/sendero/encounter.js';
import { type Language, textOf } from '../../../text.js';
import { fitFont } from '../kit.js';
import { lightAt } from './light.js';
import { around, box, oval, rays, star, times } from './outlines.js';
import { CREAM, GOLD, HEIGHT, INK, RED, SILVER, Stage, WIDTH } from './stage.js';

const TIN = ['#e4e6e4', '#9ca4ac', '#d4d8d8', '#848c98', '#c0c4c8'];
const PUNCH = '#3c4050';
const BAND = 16;

type Sign = Readonly<Record<'icon' | 'colour', string>>;

const SIGNS: Record<Suit, Sign> = {
  H: { icon: 'hearts', colour: '#c01c30' },
  D: { icon: 'diamonds', colour: '#c04c0c' },
  C: { icon: 'clubs', colour: '#1c5038' },
  S: { icon: 'spades', colour: INK },
};

/** How a suit is drawn, or a joker for null. */
export function signOf(suit: Suit | null): Sign {
  return suit ? SIGNS[suit] : { icon: 'jester-hat', colour: '#6c2c94' };
}

/** Dents, each with the glint on its lower lip. */
function punch(stage: Stage, dents: string): void {
  stage.at(0.8, 1.2, 1, () => stage.bright.fill(dents, '#ffffff'));
  stage.bright.fill(dents, PUNCH);
}

function rosette(stage: Stage, x: number, y: number, radius: number): void {
  stage.bright.line(oval(x, y, radius), PUNCH, 3);
  stage.bright.fade(oval(x, y, radius), y - radius, y + radius, TIN);
  stage.bright.line(rays(x, y, radius * 0.35, radius * 0.8, 16), PUNCH, 1.6);
}

let tinwork: Canvas | undefined;

/** The frame and its hundreds of dents are the same in every picture, so they are punched once. */
function punchFrame(): Canvas {
  const stage = new Stage(lightAt(0), 'frame');
  const opening = `M${BAND} ${BAND}V${HEIGHT - BAND}H${WIDTH - BAND}V${BAND}Z`;
  stage.bright.line(opening, `${INK}90`, 5);
  stage.bright.fade(box(0, 0, WIDTH, HEIGHT) + opening, 0, HEIGHT, TIN);
  const dent = (x: number, y: number, at: number): string => (at % 3 ? oval(x, y, 1.7) : star(x, y, 5.5, 2.6));
  const across = times(58, (at) => dent(41 + at * 14, BAND / 2, at) + dent(41 + at * 14, HEIGHT - BAND / 2, at));
  const down = times(25, (at) => dent(BAND / 2, 32 + at * 14, at) + dent(WIDTH - BAND / 2, 32 + at * 14, at));
  punch(stage, across + down);
  for (const x of [10, WIDTH - 10]) for (const y of [10, HEIGHT - 10]) rosette(stage, x, y, 30);
  return stage.keep();
}

/** The punched tin frame, with a plate along the bottom that bears the title. */
export function paintFrame(stage: Stage, title: string): void {
  const { bright, context } = stage;
  tinwork ??= punchFrame();
  stage.overlay(tinwork);
  const lettering = { face: 'serif', size: 36, width: 520, colour: CREAM } as const;
  fitFont(context, title, lettering);
  const half = Math.round(context.measureText(title).width / 2) + 22;
  const plate = (grow: number): string =>
    `M${WIDTH / 2 - half} ${349 - grow}h${half * 2}l${16 + grow} ${22 + grow}l${-16 - grow} ${22 + grow}h${-half * 2}l${-16 - grow} ${-22 - grow}Z`;
  bright.line(plate(4), PUNCH, 3);
  bright.fade(plate(4), 345, 397, TIN);
  bright.fill(plate(0), INK);
  stage.write(title, WIDTH / 2, 382, lettering);
}

/** The card's rank and suit, in a scalloped tin medallion. */
export function paintIndex(stage: Stage, card: CardId): void {
  const { bright } = stage;
  const { rank, suit } = cardOf(card);
  const [x, y] = [68, 68];
  const scallops = times(18, (at) => oval(...around(x, y, 54, at / 18), 11));
  bright.line(scallops, PUNCH, 3);
  bright.fade(scallops + oval(x, y, 54), 4, 132, TIN);
  const dents = times(18, (at) => oval(...around(x, y, 57, at / 18), 2));
  punch(stage, dents);
  bright.shape(oval(x, y, 47), CREAM);
  const { icon, colour } = signOf(suit);
  if (!rank) return bright.icon(icon, x, y - 2, 68, colour, null);
  // The tails of J and Q would run into the suit.
  const [baseline, size] = rank === 'J' || rank === 'Q' ? [y - 5, 43] : [y + 2, 48];
  stage.write(rank, x, baseline, { face: 'heavy', size, width: 58, colour });
  bright.icon(icon, x, y + 25, 37, colour, null);
}

/** A die's pips lie in opposite pairs, around one in the middle if the roll is odd. */
function pips(roll: number): string {
  const pairs = [-26, 26, 0].slice(0, Math.floor(roll / 2)).map((y) => oval(-26, y, 10) + oval(26, -y, 10));
  return (roll % 2 ? oval(0, 0, 10) : '') + pairs.join('');
}

/** The coin or the die as it fell, about 120 units across and centred on the origin. */
export function paintThrow(stage: Stage, fell: Throw, language: Language): void {
  const { bright } = stage;
  const won = winsBargain(fell);
  stage.glow(0, 0, 120, won ? GOLD : INK);
  if (won) bright.line(rays(0, 0, 76, 92, 16), GOLD, 4);
  if (typeof fell === 'number') {
    bright.rod('M-38 -32h80v78h-80Z', '#bca484', 22);
    bright.line('M-40 -40h80v80h-80Z', CREAM, 22);
    bright.fill('M-40 -40h80v80h-80Z', CREAM);
    bright.fill(pips(fell), won ? INK : RED);
    return;
  }
  bright.shape(oval(0, 0, 64), won ? GOLD : SILVER);
  bright.line(rays(0, 0, 57, 62, 40), '#24141c90', 2);
  const head = 'M-14 8L-10 -4Q-20 -12 -16 -28L-19 -46L-8 -37L0 -49L7 -37L17 -46L14 -28L21 -16L15 -14Q17 -2 6 -2L9 8Z';
  const cross = box(-4, -44, 8, 48) + box(-24, -24, 48, 8) + times(4, (at) => oval(...around(0, -20, 23, at / 4), 6.5));
  bright.fill(won ? head : cross, INK);
  stage.write(textOf(language)(`trail-picture-${fell}`), 0, 34, { face: 'heavy', size: 25, width: 84, colour: INK });
}
