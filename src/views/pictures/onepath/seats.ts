import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { fade, halo, INK, METALS } from './brush.js';

interface Mark {
  readonly colour: string;
  /** An outline 100 units square. */
  readonly shape: string;
}

const RED_CIRCLE: Mark = { colour: '#f4485c', shape: 'M4 50a46 46 0 1 0 92 0 46 46 0 1 0-92 0Z' };

/** In the order of `seatEmoji`, and after its emojis: circle, square, heart, star, flower, diamond, snowflake, umbrella. */
const MARKS: readonly Mark[] = [
  RED_CIRCLE,
  { colour: '#4aa4f5', shape: 'M18 8H82Q92 8 92 18V82Q92 92 82 92H18Q8 92 8 82V18Q8 8 18 8Z' },
  { colour: '#74c853', shape: 'M50 96C-28 44 12-20 50 24 88-20 128 44 50 96Z' },
  { colour: '#ffd43b', shape: 'M50 0 65 33 101 37 74 62 81 98 50 80 19 98 26 62-1 37 35 33Z' },
  {
    colour: '#ffa9c6',
    shape: 'M36 31C20-10 80-10 64 31 98 3 117 60 73 57 110 81 61 116 50 74 39 116-10 81 27 57-17 60 2 3 36 31Z',
  },
  { colour: '#ff9020', shape: 'M50-2 102 50 50 102-2 50Z' },
  {
    colour: '#d4f3ff',
    shape:
      'M44 0H56V14L66 6 73 15 56 29V40L65 34 69 12 80 14 78 27 90 20 96 30 84 37 96 42 92 53 71 45 62 50 71 55 92 47 96 58 ' +
      '84 63 96 70 90 80 78 73 80 86 69 88 65 66 56 60V71L73 85 66 94 56 86V100H44V86L34 94 27 85 44 71V60L35 66 31 88 20 86 ' +
      '22 73 10 80 4 70 16 63 4 58 8 47 29 55 38 50 29 45 8 53 4 42 16 37 4 30 10 20 22 27 20 14 31 12 35 34 44 40V29L27 15 34 6 44 14Z',
  },
  {
    colour: '#b184f0',
    shape:
      'M0 56C2-14 98-14 100 56Q84 42 68 56 62 50 55 49V84C55 104 24 104 24 82H34C34 92 45 92 45 84V49Q38 50 32 56 16 42 0 56Z',
  },
];

function markOf(seat: number): Mark {
  return MARKS[seat] ?? RED_CIRCLE;
}

export function seatColour(seat: number): string {
  return markOf(seat).colour;
}

function inSquare(context: SKRSContext2D, x: number, y: number, size: number, draw: () => void): void {
  context.save();
  context.transform(size / 100, 0, 0, size / 100, x - size / 2, y - size / 2);
  context.lineJoin = 'round';
  draw();
  context.restore();
}

/** The colour and shape that stand for a player, `size` wide and centred on (x, y). */
export function drawSeat(context: SKRSContext2D, seat: number, x: number, y: number, size: number): void {
  const path = new Path2D(markOf(seat).shape);
  inSquare(context, x, y, size, () => {
    Object.assign(context, { strokeStyle: INK, lineWidth: 14, fillStyle: seatColour(seat) });
    context.stroke(path);
    context.fill(path);
  });
}

/** A seat's mark as a polished stone set in gold. */
export function drawJewel(context: SKRSContext2D, seat: number, x: number, y: number, size: number): void {
  const path = new Path2D(markOf(seat).shape);
  inSquare(context, x, y, size, () => {
    const edge = (lineWidth: number, strokeStyle: SKRSContext2D['strokeStyle']): void =>
      Object.assign(context, { lineWidth, strokeStyle }).stroke(path);
    edge(19, INK);
    edge(15, fade(context, -8, 108, METALS.gold));
    edge(3, INK);
    context.fillStyle = seatColour(seat);
    context.fill(path);
    context.fillStyle = halo(context, 36, 32, 84, ['#ffffffcc', '#ffffff11', '#00000022', '#00000088']);
    context.fill(path);
  });
}
