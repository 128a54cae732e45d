import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import { PICTURE_TEXTS } from '../texts.js';
import { GILT, IVORY, METALS, outline } from './brush.js';
import { newChancel, WIDTH } from './chancel.js';
import type { FinalePicture } from './picture.js';
import { drawSeat, seatColour } from './seats.js';
import { drawCrown, drawWinners } from './winners.js';
import { column } from './words.js';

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
  column(context, 76, 78)(PICTURE_TEXTS[language].onePathPictures.round, height - 36, 'sans', 28, GILT);
  const step = stepFor(rounds.length, MOST_ROUND_LABELS);
  for (let round = step; round <= rounds.length; round += step) {
    column(context, xOf(round), 48)(String(round), height - 36, 'sans', 28, FAINT);
  }
  return { xOf, yOf };
}

/** The winners stand crowned in the Chancel, above a chart of every seat's total after each round. */
export function drawFinale(picture: FinalePicture): Canvas {
  const { rounds, winners, language } = picture;
  const words = PICTURE_TEXTS[language].onePathPictures;
  const paths = pathsOf(rounds, winners);
  const height = paths.length > 4 ? 890 : 780;
  const context = newChancel(height);
  drawWinners(context, winners);
  const write = column(context, WIDTH / 2, 780);
  write('One Path Ends', 66, 'heavy', 50, METALS.gold[3]);
  write(`${words.chancel} · ${words.landing}`, 101, 'italic', 30, IVORY);

  Object.assign(context, { lineJoin: 'round', lineCap: 'round' });
  const { xOf, yOf } = drawAxes(context, picture, paths.at(-1)?.total ?? 0);
  const labels = spreadOut(
    paths.map(({ total }) => yOf(total)),
    paths.length > 6 ? 45 : 54,
    height - FOOT,
  );
  const crowded = rounds.length > 15 || rounds.length * paths.length > 48;
  // From the last place up, so that the winner's path lies on top.
  for (const [place, { seat, totals, total }] of [...paths.entries()].reverse()) {
    const won = winners.includes(seat);
    const points = totals.map((sum, round): Point => [xOf(round), yOf(sum)]);
    const y = labels[place] ?? 0;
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
