import type { Canvas } from '@napi-rs/canvas';
import { CARD_IDS } from '../../../games/sendero/cards.js';
import { CARDS_PER_SQUARE, type Square } from '../../../games/sendero/review.js';
import { textOf } from '../../../text.js';
import { LIGHTS, type ReviewPicture } from '../picture.js';
import { paintFrame } from './frame.js';
import { LANDFORMS } from './land.js';
import { lightAt } from './light.js';
import { paintSky } from './scene.js';
import { box, CREAM, GOLD, HEIGHT, oval, type Point, polyline, Stage, WIDTH } from './stage.js';

const CHART = { left: 132, right: 748, top: 84, base: 286 } as const;
const LEAST_SPAN = 50;
const SQUARES: Readonly<Record<Square, string>> = {
  '🟩': '#58a850',
  '🟨': '#d8a020',
  '🟥': '#d8403c',
  '⬜': '#98949c',
  '⬛': '#38303f',
};

const xAfter = (cards: number): number => CHART.left + (cards * (CHART.right - CHART.left)) / CARD_IDS.length;

/** The best in reach as a mesa that steps down at each costly choice, over the run's row of squares. */
export function drawReview({ bestInReach, squares, language }: ReviewPicture): Canvas {
  const stage = new Stage({ ...lightAt(LIGHTS - 1), orb: [WIDTH, HEIGHT] }, 'review');
  paintSky(stage);
  LANDFORMS.sierra(stage);
  stage.wash(0, HEIGHT, '#140c24', '#140c24', [0.5, 0.9]);

  const [best, left] = [bestInReach[0] ?? 0, bestInReach.at(-1) ?? null];
  // A survivor's chart leaves out the Relics that were never at stake, so that a small loss shows.
  const span = Math.max(1, Math.min(best, LEAST_SPAN + 1.5 * (best - (left ?? 0))));
  const yOf = (reach: number | null): number =>
    reach === null ? CHART.base : CHART.top + ((best - reach) / span) * (CHART.base - CHART.top);
  const steps = bestInReach.flatMap((reach, cards): Point[] => [
    [xAfter(Math.max(0, cards - 0.5)), yOf(reach)],
    [xAfter(Math.min(bestInReach.length - 1, cards + 0.5)), yOf(reach)],
  ]);
  stage.bright.line(`M${CHART.left} ${CHART.top}H${CHART.right}`, `${CREAM}50`, 2);
  stage.bright.fade(`${polyline(steps)}V${CHART.base}H${CHART.left}Z`, CHART.top, CHART.base, [
    `${GOLD}b0`,
    `${GOLD}20`,
  ]);
  stage.bright.line(polyline(steps), GOLD, 5);
  bestInReach.slice(0, -1).forEach((reach, index) => {
    const next = bestInReach[index + 1];
    if (next !== reach)
      stage.bright.shape(oval(xAfter(index + 0.5), yOf(reach), 8), next === null ? SQUARES['🟥'] : CREAM);
  });

  const figure = { face: 'heavy', size: 44, width: 92, colour: GOLD } as const;
  stage.write(String(best), CHART.left - 14, CHART.top + 15, { ...figure, align: 'right' });
  if (left !== null) stage.write(String(left), CHART.right + 14, yOf(left) + 15, { ...figure, align: 'left' });
  for (const [index, square] of squares.entries()) {
    const [first, last] = [index * CARDS_PER_SQUARE, (index + 1) * CARDS_PER_SQUARE];
    stage.bright.fill(box(xAfter(first) + 2, CHART.base + 8, xAfter(last) - xAfter(first) - 4, 14), SQUARES[square]);
    stage.write(String(last), xAfter(last), CHART.base + 48, { face: 'heavy', size: 24, width: 60, colour: CREAM });
  }
  paintFrame(stage, textOf(language)('review-picture-title'));
  return stage.canvas;
}
