import type { Canvas } from '@napi-rs/canvas';
import { CARD_IDS, cardOf, MAX_VIDA, START, type Suit } from '../../../games/sendero/cards.js';
import { textOf } from '../../../text.js';
import { type EndingPicture, LIGHTS } from '../picture.js';
import { traveller } from './figures.js';
import { paintFrame, paintThrow } from './frame.js';
import { LANDFORMS } from './land.js';
import { lightAt } from './light.js';
import { paintSky } from './scene.js';
import {
  around,
  box,
  CREAM,
  GOLD,
  HEIGHT,
  oval,
  type Point,
  polyline,
  RED,
  rays,
  Stage,
  star,
  TURQUOISE,
  times,
  WIDTH,
} from './stage.js';

const CHART = { left: 340, right: 812, vidaBase: 184, relicsBase: 312, height: 84 } as const;
const CARD_WIDTH = (CHART.right - CHART.left) / CARD_IDS.length;
const VIDA = '#ff7868';
const SUNSET = 6;
const SUIT_COLOURS: Record<Suit, string> = { H: VIDA, D: GOLD, C: '#78c878', S: '#b4a4ff' };

const xAfter = (cards: number): number => CHART.left + cards * CARD_WIDTH;

/** One stat, from the trailhead on, drawn as a ridge. Returns the point where it ends. */
function ridge(stage: Stage, values: readonly number[], top: number, base: number, colour: string): Point {
  const points = values.map((value, cards): Point => [xAfter(cards), base - (value / top) * CHART.height]);
  const end = points.at(-1) ?? [CHART.left, base];
  stage.bright.line(`M${CHART.left} ${base}H${CHART.right}`, `${CREAM}50`, 2);
  stage.bright.fade(`${polyline(points)}V${base}H${CHART.left}Z`, base - CHART.height, base, [
    `${colour}e0`,
    `${colour}38`,
  ]);
  stage.bright.line(polyline(points), colour, 4);
  return end;
}

/** A roadside cross with a wreath, where a journey ended. */
function descanso(stage: Stage, x: number, y: number): void {
  stage.bright.rod(`M${x} ${y}v-58m-18 18h36`, CREAM, 7);
  stage.bright.fill(
    times(8, (at) => oval(...around(x, y - 40, 11, at / 8), 3.5)),
    RED,
  );
}

function paintChart(stage: Stage, { trail, survived, language }: EndingPicture): void {
  const text = textOf(language);
  const stats = [START, ...trail];
  const relics = stats.map((after) => after.relics);
  const label = { face: 'heavy', size: 26, width: 220, align: 'left' } as const;
  const [x, y] = ridge(
    stage,
    stats.map((after) => after.vida),
    MAX_VIDA,
    CHART.vidaBase,
    VIDA,
  );
  // The floor keeps a handful of Relics from looking like a mountain.
  const end = ridge(stage, relics, Math.max(100, ...relics), CHART.relicsBase, GOLD);
  stage.bright.shape(star(...end, 13, 5), CREAM);
  stage.write(`${text('trail-picture-vida')} ${stats.at(-1)?.vida}`, CHART.left, 84, { ...label, colour: '#ffb0a4' });
  stage.write(text('trail-picture-relics'), CHART.left, CHART.vidaBase + 34, { ...label, colour: GOLD });
  stage.write(text('trail-picture-cards', { drawn: trail.length, total: CARD_IDS.length }), CHART.right - 16, 56, {
    ...label,
    align: 'right',
    colour: CREAM,
  });
  if (survived) {
    const feet = Math.max(y, 120);
    stage.glow(x + 10, feet - 34, 66, GOLD);
    traveller(stage, x + 10, feet, 0.7);
  } else descanso(stage, x, y);
  CARD_IDS.forEach((_, index) => {
    const card = trail[index]?.card;
    const suit = card && cardOf(card).suit;
    const colour = card ? (suit ? SUIT_COLOURS[suit] : TURQUOISE) : `${CREAM}28`;
    stage.bright.fill(box(xAfter(index) + 1, CHART.relicsBase + 8, CARD_WIDTH - 2.5, 13), colour);
  });
}

function paintScore(stage: Stage, { trail, survived, fell, language }: EndingPicture): void {
  const text = textOf(language);
  const last = trail.at(-1);
  const x = 170;
  stage.write(survived ? text('trail-picture-victory') : text('trail-picture-defeat'), x, 84, {
    face: 'serif',
    size: 44,
    width: 260,
    colour: CREAM,
  });
  if (last && !survived) {
    stage.write(textOf(language)(`sendero-card-${last.card}`), x, 118, {
      face: 'italic',
      size: 29,
      width: 270,
      colour: CREAM,
    });
  }
  if (survived)
    stage.bright.fill(
      times(5, (at) => star(x + (at - 2) * 32, 112, 13 - Math.abs(at - 2) * 3)),
      GOLD,
    );
  stage.write(String(last?.relics ?? START.relics), x, 226, { face: 'heavy', size: 118, width: 250, colour: GOLD });
  stage.write(text('trail-picture-relics'), x, 266, { face: 'title', size: 34, width: 250, colour: GOLD });
  if (fell) stage.at(x, 314, 0.52, () => paintThrow(stage, fell, language));
  else stage.bright.line(`M${x - 96} 300h70m52 0h70${rays(x, 300, 6, 17, 12)}`, `${CREAM}80`, 2.5);
}

export function drawEnding(picture: EndingPicture): Canvas {
  const light = lightAt(picture.survived ? LIGHTS - 1 : SUNSET);
  // The sun or moon goes behind the range, clear of the lettering.
  const stage = new Stage({ ...light, orb: [WIDTH, HEIGHT] }, 'ending');
  stage.context.lang = picture.language;
  paintSky(stage);
  LANDFORMS.sierra(stage);
  stage.wash(0, HEIGHT, '#140c24', '#140c24', [picture.survived ? 0.25 : 0.5, 0.9]);
  paintChart(stage, picture);
  paintScore(stage, picture);
  paintFrame(stage, textOf(picture.language)('trail-picture-title'));
  return stage.canvas;
}
