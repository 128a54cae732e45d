import { adobe, boulder, sparkle } from '../figures.js';
import { fence, pinon } from '../flora.js';
import { around, box, oval, polyline, star } from '../outlines.js';
import { CREAM, GOLD, type Setting, TURQUOISE, WOOD } from '../stage.js';

export const JOKERS: Record<'X1' | 'X2', Setting> = {
  X1: {
    land: 'mesas',
    mood: 'haunted',
    paint(stage) {
      stage.glow(540, 172, 220, '#d860f0');
      [TURQUOISE, '#ff68b0', GOLD].forEach((colour, arm) => {
        const spiral = Array.from({ length: 44 }, (_, at) => around(0, 0, 6 + at * 3.4, arm / 3 + at / 34));
        stage.at(540, 172, 1, () => stage.bright.line(polyline(spiral), colour, 10));
      });
      for (const [x, y, radius] of [
        [340, 130, 24],
        [372, 250, 16],
        [730, 110, 18],
        [744, 226, 30],
      ] as const) {
        boulder(stage, x, y, radius, '#b8a0d0');
      }
      sparkle(stage, 540, 190, 180, 9);
    },
  },
  X2: {
    land: 'llano',
    paint(stage) {
      const { near, bright } = stage;
      const doorway = 'M476 322V160a64 64 0 0 1 128 0V322Z';
      stage.glow(540, 200, 230, '#a0fff0');
      bright.fade('M476 322H604L560 400H250Z', 322, 400, ['#e0fff8d0', '#e0fff820']);
      near.shape('M430 324L440 130Q444 112 466 108Q480 56 540 54Q600 56 614 108Q636 112 640 130L650 324Z', '#d89c68');
      bright.shape(doorway, CREAM);
      bright.fade(doorway, 96, 322, ['#241060', '#7048d0', '#48e0d8', '#ffffff']);
      const stars = stage.scatter(16, [494, 124, 588, 250], (x, y, size) => star(x, y, 9 * size));
      bright.fill(stars, CREAM);
      near.shape('M604 322V150L690 128V340Z', '#2c84c8');
      near.line(`M620 166L674 152V226L620 232ZM620 250L674 248V320L620 310Z${oval(682, 238, 2)}`, '#14487c', 4);
      near.shape(box(462, 322, 150, 9), '#a88c7c');
    },
  },
};

export const TRAILHEAD: Setting = {
  land: 'sierra',
  traveller: [340, 338, 1.75],
  paint(stage) {
    fence(stage, 20, 90, 322);
    adobe(stage, 150, 322, 0.8);
    pinon(stage, 770, 322, 1.6);
    stage.near.rod('M560 326V180', WOOD, 10);
    stage.near.shape('M506 196L606 186L634 208L610 236L510 244Z', '#a87040');
    stage.near.line('M534 232V206L556 229V203M574 215L608 211M596 201L608 211L598 224', CREAM, 6);
    for (const x of [532, 590, 560]) boulder(stage, x, 322, 20);
  },
};
