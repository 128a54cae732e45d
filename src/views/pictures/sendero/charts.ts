import type { Canvas } from '@napi-rs/canvas';
import { CARD_IDS, cardOf, MAX_VIDA, START, type Suit } from '../../../games/sendero/cards.js';
import { CARDS_PER_SQUARE, type Square } from '../../../games/sendero/review.js';
import { textOf } from '../../../text.js';
import { type EndingPicture, LIGHTS, type ReviewPicture } from '../picture.js';
import { traveller } from './figures.js';
import { paintFrame, paintThrow } from './frame.js';
import { LANDFORMS } from './land.js';
import { lightAt } from './light.js';
import { around, box, oval, type Point, polyline, rays, star, times } from './outlines.js';
import { paintSky } from './scene.js';
import { CREAM, GOLD, HEIGHT, RED, Stage, TURQUOISE, WIDTH } from './stage.js';

/** Where a ridge is drawn. The whole trail runs from left to right. */
type Chart = Readonly<Record<'left' | 'right' | 'top' | 'base', number>>;

const VIDA_CHART: Chart = { left: 340, right: 812, top: 100, base: 184 };
const RELICS_CHART: Chart = { ...VIDA_CHART, top: 228, base: 312 };
const VIDA = '#ff7868';
const SUNSET = 6;
const SUIT_COLOURS: Record<Suit, string> = { H: VIDA, D: GOLD, C: '#78c878', S: '#b4a4ff' };

function xAfter({ left, right }: Chart, cards: number): number {
  return left + (cards * (right - left)) / CARD_IDS.length;
}

/** The range in the dark. The sun or moon goes behind it, clear of the lettering. */
function backdrop(seed: string, light: number, darkness: number): Stage {
  const stage = new Stage({ ...lightAt(light), orb: [WIDTH, HEIGHT] }, seed);
  paintSky(stage);
  LANDFORMS.sierra(stage);
  stage.wash(0, HEIGHT, '#140c24', '#140c24', [darkness, 0.9]);
  return stage;
}

/** One stat, from the trailhead on, drawn as a ridge. Returns the point where it ends. */
function ridge({ bright }: Stage, chart: Chart, values: readonly number[], most: number, colour: string): Point {
  const { left, right, top, base } = chart;
  const points = values.map((value, cards): Point => [xAfter(chart, cards), base - (value / most) * (base - top)]);
  bright.line(`M${left} ${base}H${right}`, `${CREAM}50`, 2);
  bright.fade(`${polyline(points)}V${base}H${left}Z`, top, base, [`${colour}e0`, `${colour}38`]);
  bright.line(polyline(points), colour, 4);
  return points.at(-1) ?? [left, base];
}

/** A roadside cross with a wreath, where a journey ended. */
function descanso(stage: Stage, x: number, y: number): void {
  stage.bright.rod(`M${x} ${y}v-58m-18 18h36`, CREAM, 7);
  const wreath = times(8, (at) => oval(...around(x, y - 40, 11, at / 8), 3.5));
  stage.bright.fill(wreath, RED);
}

function paintChart(stage: Stage, { trail, survived, language }: EndingPicture): void {
  const text = textOf(language);
  const stats = [START, ...trail];
  const vida = stats.map((after) => after.vida);
  const relics = stats.map((after) => after.relics);
  const { left, right, base } = RELICS_CHART;
  const [x, y] = ridge(stage, VIDA_CHART, vida, MAX_VIDA, VIDA);
  // The floor keeps a handful of Relics from looking like a mountain.
  const end = ridge(stage, RELICS_CHART, relics, Math.max(100, ...relics), GOLD);
  stage.bright.shape(star(...end, 13, 5), CREAM);
  const label = { face: 'heavy', size: 26, width: 220, align: 'left' } as const;
  const progress = text('trail-picture-cards', { drawn: trail.length, total: CARD_IDS.length });
  stage.write(`${text('trail-picture-vida')} ${vida.at(-1)}`, left, 84, { ...label, colour: '#ffb0a4' });
  stage.write(text('trail-picture-relics'), left, VIDA_CHART.base + 34, { ...label, colour: GOLD });
  stage.write(progress, right - 16, 56, { ...label, align: 'right', colour: CREAM });
  if (survived) {
    const feet = Math.max(y, 120);
    stage.glow(x + 10, feet - 34, 66, GOLD);
    traveller(stage, x + 10, feet, 0.7);
  } else descanso(stage, x, y);
  CARD_IDS.forEach((_, index) => {
    const card = trail[index]?.card;
    const suit = card && cardOf(card).suit;
    const colour = card ? (suit ? SUIT_COLOURS[suit] : TURQUOISE) : `${CREAM}28`;
    stage.bright.fill(
      box(xAfter(RELICS_CHART, index) + 1, base + 8, (right - left) / CARD_IDS.length - 2.5, 13),
      colour,
    );
  });
}

function paintScore(stage: Stage, { trail, survived, fell, language }: EndingPicture): void {
  const text = textOf(language);
  const last = trail.at(-1);
  const x = 170;
  const outcome = text(survived ? 'trail-picture-victory' : 'trail-picture-defeat');
  stage.write(outcome, x, 84, { face: 'serif', size: 44, width: 260, colour: CREAM });
  if (survived) {
    const stars = times(5, (at) => star(x + (at - 2) * 32, 112, 13 - Math.abs(at - 2) * 3));
    stage.bright.fill(stars, GOLD);
  } else if (last) {
    stage.write(text(`sendero-card-${last.card}`), x, 118, { face: 'italic', size: 29, width: 270, colour: CREAM });
  }
  stage.write(String(last?.relics ?? START.relics), x, 226, { face: 'heavy', size: 118, width: 250, colour: GOLD });
  stage.write(text('trail-picture-relics'), x, 266, { face: 'title', size: 34, width: 250, colour: GOLD });
  if (fell) stage.at(x, 314, 0.52, () => paintThrow(stage, fell, language));
  else stage.bright.line(`M${x - 96} 300h70m52 0h70${rays(x, 300, 6, 17, 12)}`, `${CREAM}80`, 2.5);
}

export function drawEnding(picture: EndingPicture): Canvas {
  const stage = picture.survived ? backdrop('ending', LIGHTS - 1, 0.25) : backdrop('ending', SUNSET, 0.5);
  stage.context.lang = picture.language;
  paintChart(stage, picture);
  paintScore(stage, picture);
  paintFrame(stage, textOf(picture.language)('trail-picture-title'));
  return stage.canvas;
}

const REACH: Chart = { left: 132, right: 748, top: 84, base: 286 };
const LEAST_SPAN = 50;
const SQUARES: Readonly<Record<Square, string>> = {
  '🟩': '#58a850',
  '🟨': '#d8a020',
  '🟥': '#d8403c',
  '⬜': '#98949c',
  '⬛': '#38303f',
};

/** The best in reach as a mesa that steps down at each costly choice, over the run's row of squares. */
export function drawReview({ bestInReach, squares, language }: ReviewPicture): Canvas {
  const stage = backdrop('review', LIGHTS - 1, 0.5);
  const [best, left] = [bestInReach[0] ?? 0, bestInReach.at(-1) ?? null];
  // A survivor's chart leaves out the Relics that were never at stake, so that a small loss shows.
  const span = Math.max(1, Math.min(best, LEAST_SPAN + 1.5 * (best - (left ?? 0))));
  const yOf = (reach: number | null): number =>
    reach === null ? REACH.base : REACH.top + ((best - reach) / span) * (REACH.base - REACH.top);
  const steps = bestInReach.flatMap((reach, cards): Point[] => [
    [xAfter(REACH, Math.max(0, cards - 0.5)), yOf(reach)],
    [xAfter(REACH, Math.min(bestInReach.length - 1, cards + 0.5)), yOf(reach)],
  ]);
  stage.bright.line(`M${REACH.left} ${REACH.top}H${REACH.right}`, `${CREAM}50`, 2);
  const mesa = `${polyline(steps)}V${REACH.base}H${REACH.left}Z`;
  stage.bright.fade(mesa, REACH.top, REACH.base, [`${GOLD}b0`, `${GOLD}20`]);
  stage.bright.line(polyline(steps), GOLD, 5);
  bestInReach.slice(0, -1).forEach((reach, index) => {
    const next = bestInReach[index + 1];
    if (next !== reach)
      stage.bright.shape(oval(xAfter(REACH, index + 0.5), yOf(reach), 8), next === null ? SQUARES['🟥'] : CREAM);
  });

  const figure = { face: 'heavy', size: 44, width: 92, colour: GOLD } as const;
  stage.write(String(best), REACH.left - 14, REACH.top + 15, { ...figure, align: 'right' });
  if (left !== null) stage.write(String(left), REACH.right + 14, yOf(left) + 15, { ...figure, align: 'left' });
  for (const [index, square] of squares.entries()) {
    const [first, last] = [index * CARDS_PER_SQUARE, (index + 1) * CARDS_PER_SQUARE];
    const [from, to] = [xAfter(REACH, first), xAfter(REACH, last)];
    stage.bright.fill(box(from + 2, REACH.base + 8, to - from - 4, 14), SQUARES[square]);
    stage.write(String(last), to, REACH.base + 48, { face: 'heavy', size: 24, width: 60, colour: CREAM });
  }
  paintFrame(stage, textOf(language)('review-picture-title'));
  return stage.canvas;
}
