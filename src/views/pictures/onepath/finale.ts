import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import { textOf } from '../../../text.js';
import { drawIcon, writable } from '../kit.js';
import type { ChampionPicture, FinalePicture } from '../picture.js';
import { CROWN, disc, fade, GILT, halo, INK, IVORY, METALS, outline } from './brush.js';
import { newChancel, WIDTH } from './chancel.js';
import { drawGlyph } from './gods.js';
import { column } from './marks.js';
import { drawRays } from './realms.js';
import { drawJewel, drawSeat, seatColour } from './seats.js';

const Y = 350;

/** Lights the middle of the Chancel, for a prize of this size. */
export function drawGlory(context: SKRSContext2D, size: number): void {
  const glow = halo(context, WIDTH / 2, Y, size * 1.1, ['#fff3bdcc', '#f2c84b44', '#f2c84b00']);
  disc(context, WIDTH / 2, Y, size * 1.1, glow);
  const colour = halo(context, WIDTH / 2, Y, size * 1.4, ['#fff3bd55', '#fff3bd00']);
  drawRays(context, WIDTH / 2, Y, { count: 28, fullness: 0.3, colour });
}

/** Places for winners in the middle of the Chancel, each with `room` if there are few enough. */
function sideBySide(count: number, room: number): { x: number; size: number }[] {
  const size = Math.min(room, 800 / count);
  return Array.from({ length: count }, (_, index) => ({ x: WIDTH / 2 + (index - (count - 1) / 2) * size, size }));
}

/** A golden icon that stands clear of the light behind it. */
export function drawPrize(context: SKRSContext2D, icon: string, x: number, y: number, size: number): void {
  context.save();
  Object.assign(context, { shadowColor: INK, shadowBlur: 10 });
  context.fillStyle = fade(context, y - size / 2, y + size / 2, METALS.gold);
  drawIcon(context, icon, x, y, size);
  context.restore();
}

function drawCrown(context: SKRSContext2D, x: number, y: number, size: number): void {
  context.save();
  Object.assign(context, { shadowColor: INK, shadowBlur: size / 10 });
  context.fillStyle = fade(context, y - size / 2, y + size / 2, METALS.gold);
  drawGlyph(context, CROWN, x, y, size);
  context.restore();
}

/** The winning seats' marks, crowned and wreathed. */
function drawWinners(context: SKRSContext2D, seats: readonly number[]): void {
  if (seats.length === 0) return;
  drawGlory(context, 230);
  sideBySide(seats.length, 230).forEach(({ x, size }, index) => {
    drawPrize(context, 'laurels', x, Y + 4, size);
    drawJewel(context, seats[index] ?? 0, x, Y + 6, size * 0.42);
    drawCrown(context, x, Y - size * 0.36, size * 0.3);
  });
}

/** A cup for each champion, on the floor of the Chancel. */
export function drawChampion({ champions, players, language }: ChampionPicture): Canvas {
  const text = textOf(language);
  const context = newChancel(600, language);
  drawGlory(context, 260);
  for (const { x, size } of sideBySide(champions, 260)) drawPrize(context, 'laurels-trophy', x, 490 - size / 2, size);
  const write = column(context, WIDTH / 2, 780);
  write(text('table-picture-champions', { champions }), 94, 'heavy', 76, METALS.gold[3]);
  write(text('table-picture-night', { players }), 536, 'serif', 40, IVORY);
  write(`One Path Ends · ${text('table-picture-chancel')}`, 574, 'title', 26, GILT);
  return context.canvas;
}

/** Paths start together at the top left and sink as points are taken, so that the best is the highest. */
const CHART = { left: 96, right: 640, top: 486 };
/** The room under the chart, for the rounds' numbers. */
const FOOT = 86;
const TOTALS_X = 706;
const MOST_ROUND_LABELS = 10;
const FAINT = '#b7c7cf';

type Point = readonly [x: number, y: number];

interface Path {
  readonly seat: number;
  /** The total at the start, and after each round that the seat played. */
  readonly totals: readonly number[];
  readonly total: number;
}

function pathsOf(rounds: FinalePicture['rounds'], winners: readonly number[]): Path[] {
  const seats = Math.max(0, ...rounds.map(({ length }) => length));
  return Array.from({ length: seats }, (_, seat) => {
    const played = rounds.slice(0, rounds.findLastIndex((round) => typeof round[seat] === 'number') + 1);
    let total = 0;
    const totals = [0, ...played.map((round) => (total += round[seat] ?? 0))];
    return { seat, totals, total };
  }).sort((one, other) => one.total - other.total || +winners.includes(other.seat) - +winners.includes(one.seat));
}

/** The least of 1, 2, 5, 10, 20, 50… that reaches `range` in `most` steps. */
function stepFor(range: number, most: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(range / most)));
  return power * ([1, 2, 5].find((digit) => digit * power * most >= range) ?? 10);
}

/** Moves heights, given from the top down, just enough to keep them `gap` apart and on the chart. */
function spreadOut(heights: readonly number[], gap: number, bottom: number): number[] {
  let above = Number.NEGATIVE_INFINITY;
  return heights.map((height, index) => {
    above = Math.min(Math.max(height, above + gap), bottom - (heights.length - 1 - index) * gap);
    return above;
  });
}

function addLine(context: SKRSContext2D, points: readonly Point[], dashes: number[] = []): void {
  context.setLineDash(dashes);
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
}

interface Scales {
  readonly xOf: (round: number) => number;
  readonly yOf: (total: number) => number;
}

function drawAxes(context: SKRSContext2D, { rounds, limit, language }: FinalePicture, highest: number): Scales {
  const { height } = context.canvas;
  const deepest = Math.max(10, limit ?? 0, highest);
  const xOf = (round: number): number => CHART.left + ((CHART.right - CHART.left) * round) / Math.max(1, rounds.length);
  const yOf = (total: number): number => CHART.top + ((height - FOOT - CHART.top) * total) / deepest;
  const level = (total: number): Point[] => [0, Math.max(1, rounds.length)].map((round) => [xOf(round), yOf(total)]);
  for (let total = 0; total <= deepest; total += stepFor(deepest, 5)) {
    addLine(context, level(total));
    outline(context, '#ffffff22', 1.5);
    column(context, 54, 56)(String(total), yOf(total) + 9, 'sans', 28, FAINT);
  }
  if (limit !== null) {
    addLine(context, level(limit), [12, 10]);
    outline(context, '#ff8a70', 3);
  }
  column(context, 76, 78)(textOf(language)('table-picture-round'), height - 36, 'sans', 28, GILT);
  const step = stepFor(rounds.length, MOST_ROUND_LABELS);
  for (let round = step; round <= rounds.length; round += step) {
    column(context, xOf(round), 48)(String(round), height - 36, 'sans', 28, FAINT);
  }
  return { xOf, yOf };
}

/** The winners stand crowned in the Chancel, above a chart of every seat's total if there were several rounds. */
export function drawFinale(picture: FinalePicture): Canvas {
  const { rounds, winners, names, language } = picture;
  const text = textOf(language);
  const paths = pathsOf(rounds, winners);
  const height = rounds.length === 1 ? 510 : paths.length > 4 ? 890 : 780;
  const context = newChancel(height, language);
  drawWinners(context, winners);
  const write = column(context, WIDTH / 2, 780);
  const named = writable(names.join(' · '));
  write(named ?? 'One Path Ends', 74, named ? 'serif' : 'heavy', 62, METALS.gold[3]);
  const place = `${named ? 'One Path Ends' : text('table-picture-landing')} · ${text('table-picture-chancel')}`;
  write(place, 110, 'italic', 28, IVORY);
  if (rounds.length === 1) return context.canvas;

  Object.assign(context, { lineJoin: 'round', lineCap: 'round' });
  const { xOf, yOf } = drawAxes(context, picture, paths.at(-1)?.total ?? 0);
  const ends = paths.map(({ total }) => yOf(total));
  const labels = spreadOut(ends, paths.length > 6 ? 45 : 54, height - FOOT);
  const crowded = rounds.length > 15 || rounds.length * paths.length > 48;
  // From the last place up, so that the winner's path lies on top.
  for (const [rank, { seat, totals, total }] of [...paths.entries()].reverse()) {
    const won = winners.includes(seat);
    const points = totals.map((sum, round): Point => [xOf(round), yOf(sum)]);
    const y = labels[rank] ?? 0;
    addLine(context, [...points.slice(-1), [CHART.right, yOf(total)], [TOTALS_X, y]], [1, 8]);
    outline(context, seatColour(seat), 3);
    addLine(context, points);
    if (won) outline(context, `${seatColour(seat)}44`, 20);
    outline(context, seatColour(seat), won ? 8 : 5);
    for (const point of points.slice(crowded ? -1 : 1)) drawSeat(context, seat, ...point, 26);
    drawSeat(context, seat, TOTALS_X, y, 38);
    column(context, TOTALS_X + 62, 70)(String(total), y + 14, 'serif', 44, won ? METALS.gold[3] : IVORY);
    if (won) drawCrown(context, TOTALS_X + 122, y, 38);
  }
  return context.canvas;
}
