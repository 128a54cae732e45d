import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Card } from '../../../games/onepath/cards.js';
import { godOf } from '../../card-names.js';
import type { God } from '../picture.js';

interface Look {
  /** One hue, from darkest to lightest. */
  readonly night: string;
  readonly deep: string;
  readonly main: string;
  readonly glow: string;
  readonly pale: string;
  /** An outline 100 units square, after the emoji that stands for the god in messages. */
  readonly emblem: string;
}

export const GODS: Readonly<Record<God, Look>> = {
  dwayna: {
    night: '#071a45',
    deep: '#1146a8',
    main: '#2b8cf0',
    glow: '#9fdcff',
    pale: '#e8f6ff',
    emblem: 'M50 0 96 50 50 100 4 50ZM50 22 24 50 50 78 76 50ZM50 30 68 50 50 70 32 50Z',
  },
  melandru: {
    night: '#06200f',
    deep: '#12602a',
    main: '#3fa535',
    glow: '#d0f07a',
    pale: '#f3fbd9',
    emblem: 'M96 3C99 58 76 96 27 83L12 99 4 92 18 76C0 30 40 6 96 3ZM26 72 31 76C44 58 58 42 76 23 54 36 38 52 26 72Z',
  },
  grenth: {
    night: '#080b0f',
    deep: '#232d36',
    main: '#586c76',
    glow: '#bfe3dc',
    pale: '#eef5f2',
    emblem:
      'M50 2C22 2 7 20 7 43 7 58 14 68 25 73V92Q25 98 32 98H38V84H44V98H56V84H62V98H68Q75 98 75 92V73C86 68 93 58 93 43 93 20 78 2 50 2Z' +
      'M19 47a12 12 0 1 0 24 0 12 12 0 1 0-24 0ZM57 47a12 12 0 1 0 24 0 12 12 0 1 0-24 0ZM50 59 43 73H57Z',
  },
  lyssa: {
    night: '#22062f',
    deep: '#701487',
    main: '#c93bc0',
    glow: '#ffb0ec',
    pale: '#fdeafb',
    emblem:
      'M6 2Q50 22 94 2C99 56 80 88 50 100 20 88 1 56 6 2ZM18 42Q30 22 44 42 30 48 18 42ZM56 42Q70 22 82 42 70 48 56 42Z' +
      'M26 59Q50 72 74 59 66 84 50 84 34 84 26 59Z',
  },
  balthazar: {
    night: '#2a0605',
    deep: '#a3190c',
    main: '#f0601a',
    glow: '#ffd060',
    pale: '#fff1d6',
    emblem:
      'M48 0C68 14 72 30 69 44 76 41 80 34 81 27 102 62 88 100 50 100 14 100 0 68 21 34 22 43 26 48 31 50 27 30 48 22 48 0Z' +
      'M50 56C46 68 36 72 37 82 38 94 62 94 63 82 64 72 55 68 50 56Z',
  },
  abaddon: {
    night: '#030209',
    deep: '#171040',
    main: '#4a36b0',
    glow: '#7ff5e0',
    pale: '#e6fffa',
    emblem:
      'M0 50Q50-12 100 50 50 112 0 50ZM27 50a23 23 0 1 0 46 0 23 23 0 1 0-46 0ZM35 50a15 15 0 1 0 30 0 15 15 0 1 0-30 0ZM51 44a5 5 0 1 0 10 0 5 5 0 1 0-10 0Z',
  },
};

export function lookOf(card: Card): Look {
  return GODS[godOf(card)];
}

/** Fills an outline 100 units square so that it is `size` wide and centred on (x, y). */
export function drawGlyph(context: SKRSContext2D, outline: string, x: number, y: number, size: number): void {
  const scale = size / 100;
  const path = new Path2D(outline).transform({ a: scale, b: 0, c: 0, d: scale, e: x - size / 2, f: y - size / 2 });
  context.fill(path, 'evenodd');
}
