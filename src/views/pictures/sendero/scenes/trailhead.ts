import { adobe, boulder } from '../figures.js';
import { fence, pinon } from '../flora.js';
import { CREAM, WOOD } from '../stage.js';
import type { Setting } from './setting.js';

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
