import { chamiso, cottonwood, pinon, spruce } from './flora.js';
import { mix, multiply } from './light.js';
import { oval, type Point, polygon, times } from './outlines.js';
import { HEIGHT, type Stage, WIDTH } from './stage.js';

const HORIZON = 252;
const ROCK = '#c8704c';
const ROCK_SHADE = '#8c4440';
export const WATER = '#48a8c8';

/** One peak of the Sangre de Cristo, shaded on the side away from the sun. */
function peak(stage: Stage, x: number, height: number, haze: number): void {
  const { light, bright } = stage;
  const top = HORIZON - height;
  const slope = (lean: number): Point[] =>
    [0.14, 0.3, 0.42, 0.62, 0.8, 1.1].map((down) => [
      x + height * (lean * down + stage.between(-0.09, 0.09)),
      top + height * down,
    ]);
  const [left, spine, right] = [slope(-1.45), slope(0.1), slope(1.45)];
  const outline = (depth: number): Point[] => [
    ...left.slice(0, depth).toReversed(),
    [x, top],
    ...right.slice(0, depth),
  ];
  const colour = mix(light.peaks, light.horizon, haze);
  bright.fill(polygon(outline(6)), colour);
  if (height > 95) {
    const hem = [0.24, 0.14, 0.04, -0.06, -0.16, -0.26].map(
      (out, at): Point => [x + out * height, top + height * (at % 2 ? 0.38 : 0.23)],
    );
    bright.fill(polygon([...outline(2), ...hem]), mix(multiply('#ffffff', light.ambient), light.horizon, 0.15));
  }
  const shaded = light.orb[0] < WIDTH / 2 ? right : left;
  bright.fill(polygon([...spine.toReversed(), [x, top], ...shaded]), `${mix(light.zenith, '#181030', 0.5)}40`);
}

function range(stage: Stage, height: number): void {
  for (let x = stage.between(-40, 60); x < WIDTH + 80; x += height * stage.between(1.1, 1.7)) {
    peak(stage, x, height * stage.between(0.8, 1.1), 0.16);
  }
  const { horizon } = stage.light;
  stage.wash(HORIZON - Math.round(height * 0.7), HORIZON + 16, horizon, horizon, [0, 0.4]);
  for (let x = stage.between(0, 90); x < WIDTH + 80; x += height * stage.between(1.2, 1.8)) {
    peak(stage, x, Math.min(94, height * stage.between(0.45, 0.62)), 0.06);
  }
}

function mesa(stage: Stage, x: number, width: number, height: number): void {
  const [right, top, foot, base] = [x + width, HORIZON - height, HORIZON - height * 0.45, HORIZON + 10];
  stage.land.fill(
    `M${x - height} ${base}L${x - 8} ${foot}L${x} ${top + 5}l8 -5H${right - 12}l10 7L${right + 6} ${foot}L${right + height} ${base}Z`,
    '#d88c60',
  );
  stage.land.fill(`M${x - 8} ${foot}L${x} ${top + 5}l8 -5H${right - 12}l10 7L${right + 6} ${foot}Z`, ROCK);
  stage.land.line(`M${x + 2} ${top + 13}H${right - 2}M${x - 6} ${foot}H${right + 4}`, '#f0c494', 3);
  const gullies = times(Math.ceil(width / 34), (at) => {
    const left = x + 12 + at * 30 + stage.between(-6, 6);
    return `M${left} ${top + 4}L${left + 9} ${foot}L${left + 26} ${base}L${left - 3} ${foot + 6}Z`;
  });
  stage.land.fill(gullies, `${ROCK_SHADE}70`);
}

function hill(stage: Stage, y: number, swell: number, colour: string): void {
  const level = (): number => y + stage.between(-swell, swell);
  const crest = times(3, (at) => `S${at * 300 + 170} ${level()} ${at * 300 + 300} ${y}`);
  stage.land.fill(`M0 ${level()}${crest}V${HEIGHT}H0Z`, colour);
}

/** Foothills dotted with piñón, then the near ground with the trail across it. */
function ground(stage: Stage, far: string, close: string): void {
  hill(stage, HORIZON - 4, 16, far);
  const trees = stage.scatter(46, [0, HORIZON + 2, WIDTH, HORIZON + 26], (x, y, size) =>
    oval(x, y, 8 * size, 5 * size),
  );
  stage.land.fill(trees, '#48604c');
  hill(stage, HORIZON + 30, 16, close);
  stage.wash(HORIZON + 30, HEIGHT, '#803828', '#40203c', [0, 0.34]);
  const bend = stage.between(330, 420);
  stage.land.fill(
    `M40 400C120 330 ${bend} 330 ${bend - 40} 304S${bend} 286 ${bend + 30} 280h14C${bend - 10} 296 ${bend + 90} 300 ${bend + 10} 330S280 370 270 400Z`,
    '#fff0d068',
  );
  const tufts = stage.scatter(
    22,
    [0, 300, WIDTH, 385],
    (x, y, size) => `M${x - 6} ${y - 7 * size}L${x} ${y}v${-11 * size}M${x} ${y}l7 ${-8 * size}`,
  );
  stage.land.line(tufts, '#6c583c80', 2);
}

/** A wall of banded sandstone from the left edge, or from the right if `side` is -1. */
export function cliff(stage: Stage, side: 1 | -1, reach: number, top: number): void {
  const steps = [0, 1, 2, 3, 4].map(
    (at): Point => [reach - 70 + at * 16 + stage.between(-10, 10), top + ((316 - top) * at) / 5],
  );
  stage.at(side === 1 ? 0 : WIDTH, 0, side, () => {
    steps.forEach(([x, y], at) => {
      const colour = at % 2 ? '#dc9464' : ROCK;
      const foot = at === 4 ? `L${x + 60} 326Q${x - 60} 346 0 340` : `L${x + 8} 318H0`;
      stage.land.fill(`M0 ${y - 10}L${x - 14} ${y}l14 10${foot}Z`, colour);
      stage.land.fill(`M${x - 14} ${y}l14 10l4 ${(316 - top) / 5}h-34Z`, `${ROCK_SHADE}90`);
    });
    const cracks = stage.scatter(
      Math.round(reach / 24),
      [10, top + 10, reach - 100, 270],
      (x, y, size) => `M${x} ${y}l4 ${20 * size}l-3 ${24 * size}`,
    );
    stage.land.line(cracks, `${ROCK_SHADE}90`, 3);
  });
}

const RIVER = 'M560 272h60C560 292 900 290 880 330V400H330C360 340 640 330 540 300Q500 284 560 272Z';

export const LANDFORMS = {
  llano(stage): void {
    range(stage, 62);
    mesa(stage, stage.between(60, 700), 90, 44);
    ground(stage, '#c4ac74', '#e8c880');
  },
  mesas(stage): void {
    range(stage, 84);
    mesa(stage, stage.between(-30, 60), stage.between(150, 240), stage.between(80, 104));
    mesa(stage, stage.between(350, 420), 30, 66);
    mesa(stage, stage.between(690, 760), 220, stage.between(70, 116));
    ground(stage, '#d4986c', '#e8ac74');
  },
  foothills(stage): void {
    range(stage, 132);
    ground(stage, '#a49c6c', '#dcb47c');
    pinon(stage, stage.between(60, 110), 304, 0.8);
    pinon(stage, stage.between(780, 830), 300, 0.7);
  },
  sierra(stage): void {
    range(stage, 186);
    ground(stage, '#648468', '#a8ac6c');
  },
  forest(stage): void {
    range(stage, 150);
    const treeline = times(36, (at) => spruce(at * 25, 268, stage.between(46, 84)));
    stage.land.fill(treeline, '#3c6460');
    ground(stage, '#54785c', '#94a064');
    stage.land.fill(
      spruce(44, 340, 230) + spruce(108, 316, 150) + spruce(842, 340, 260) + spruce(786, 310, 140),
      '#20403c',
    );
  },
  canyon(stage): void {
    range(stage, 104);
    ground(stage, '#c48c64', '#e4b07c');
    cliff(stage, 1, stage.between(150, 200), stage.between(60, 110));
    cliff(stage, -1, stage.between(170, 230), stage.between(20, 70));
  },
  river(stage): void {
    range(stage, 112);
    ground(stage, '#8c9c68', '#b8b474');
    for (const x of [70, 290, 730, 820]) cottonwood(stage, x + stage.between(-24, 24), 286, stage.between(0.55, 0.9));
    stage.land.line(RIVER, '#ecd8a8', 10);
    stage.land.fade(RIVER, 270, 390, ['#b4e0e4', WATER, '#286c9c']);
    const ripples = stage.scatter(14, [560, 316, 830, 380], (x, y, size) => `M${x} ${y}h${44 * size}`);
    stage.land.line(ripples, '#e0f8f8b0', 2.5);
  },
  fields(stage): void {
    range(stage, 120);
    ground(stage, '#88a060', '#ccb070');
    const furrows = times(9, (at) => `M${470 + at * 44} 292L${380 + at * 90} 400`);
    stage.land.line(furrows, '#6c904890', 9);
    for (const x of [90, 800]) cottonwood(stage, x, 284, 0.75);
  },
  snowfield(stage): void {
    range(stage, 196);
    hill(stage, HORIZON, 30, '#d4e0f0');
    const spruces = stage.scatter(14, [0, 270, WIDTH, 296], (x, y, size) => spruce(x, y, 90 * size));
    stage.land.fill(spruces, '#486470');
    stage.near.fill('M0 300Q220 270 440 300T880 280V400H0Z', '#f0f4fc');
  },
} satisfies Record<string, (stage: Stage) => void>;
export type Landform = keyof typeof LANDFORMS;

/** Chamiso in the bottom corners, which sets the rest of the scene back. */
export function paintForeground(stage: Stage): void {
  chamiso(stage, stage.between(44, 70), 388, stage.between(1.1, 1.5));
  chamiso(stage, stage.between(810, 840), 390, stage.between(1.1, 1.6));
}
