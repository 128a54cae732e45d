import type { Rank } from '../../../../games/sendero/cards.js';
import { boulder, flame, ledge, traveller, weepingWoman } from '../figures.js';
import { deadJuniper, spruce } from '../flora.js';
import { cliff } from '../land.js';
import { around, oval, type Point, polyline, rays, star, times } from '../outlines.js';
import { CREAM, HEIGHT, INK, type Setting, type Stage, WIDTH, WOOD } from '../stage.js';

function rain(stage: Stage, count: number): void {
  const streaks = stage.scatter(count, [0, 60, WIDTH, 320], (x, y, size) => `M${x} ${y}l${-14 * size} ${40 * size}`);
  stage.bright.line(streaks, '#dce8f070', 2);
}

export const CLUBS: Record<`${Rank}C`, Setting> = {
  AC: {
    land: 'llano',
    traveller: [330, 338, 1.4],
    paint(stage) {
      const joints: string[] = [];
      const spines: string[] = [];
      const blooms: string[] = [];
      const branch = (from: Point, turn: number, depth: number): void => {
        const to = around(...from, 34 + depth * 5, turn);
        joints.push(polyline([from, to]));
        spines.push(rays(...to, 6, 19, 7));
        if (depth > 0) for (const side of [-1, 1]) branch(to, turn + side * stage.between(0.05, 0.13), depth - 1);
        else if (joints.length % 2) blooms.push(star(...to, 13, 8, 7));
      };
      for (const turn of [-0.11, 0.1]) branch([560, 322], turn, 3);
      stage.near.rod(joints.join(''), '#78a868', 11);
      stage.near.line(spines.join(''), '#fff4c8', 1.6);
      stage.near.shape(blooms.join(''), '#f040a0');
    },
  },
  '2C': {
    land: 'sierra',
    traveller: null,
    paint(stage) {
      stage.near.shape('M120 400L420 276L880 70V400Z', '#8c8490');
      for (let at = 0; at < 30; at++) {
        const x = stage.between(330, 860);
        const y = Math.min(350, 470 - x * 0.45 + stage.between(6, 130));
        boulder(stage, x, y, stage.between(9, 22), at % 2 ? '#c0b4b0' : '#a09498');
      }
      stage.near.fill(oval(430, 270, 40, 20) + oval(380, 290, 34, 16), '#f0e0c8b0');
      traveller(stage, 490, 246, 1.5, -28);
      for (const [x, y] of [
        [330, 264],
        [280, 300],
        [370, 236],
      ] as const)
        boulder(stage, x, y, 10);
    },
  },
  '3C': {
    land: 'llano',
    paint(stage) {
      const { near } = stage;
      near.fill('M526 322C530 220 490 170 430 56Q550 20 680 56C600 150 570 220 554 322Z', '#b07c48e0');
      const gusts = times(10, (at) => {
        const [x, y, reach] = [540 + Math.sin(at / 1.7) * 14 + at * 2, 300 - at * 27, 22 + at * 4 + at * at];
        return `M${x - reach * 0.7} ${y - 10}C${x - reach * 1.9} ${y + 20} ${x + reach * 1.4} ${y + 22} ${x + reach} ${y - 14}`;
      });
      near.line(gusts, '#6c4028', 9);
      near.line(gusts, '#fce4b4', 5);
      near.fill(oval(540, 324, 100, 14) + oval(500, 312, 36, 18) + oval(582, 310, 40, 20), '#fcecc8d0');
      near.icon('tumbleweed', 720, 284, 80, '#54341c', null);
      const grit = stage.scatter(24, [380, 70, 740, 300], (x, y, size) => oval(x, y, 4 * size));
      near.fill(grit, '#6c4028');
    },
  },
  '4C': {
    land: 'forest',
    traveller: null,
    paint(stage) {
      const { near } = stage;
      near.rod('M740 326C770 70 640 30 560 110', WOOD, 13);
      near.shape(
        oval(660, 70, 26, 10) + oval(600, 70, 22, 9) + oval(748, 150, 24, 10) + oval(716, 96, 22, 9),
        '#78a850',
      );
      traveller(stage, 436, 290, 1.6, -58);
      near.rod(`M560 110L446 258${oval(438, 268, 13, 10)}`, '#f4dca4', 5);
      near.rod('M560 330V290l16 -8', WOOD, 9);
      const leaves = stage.scatter(14, [440, 250, 640, 332], (x, y, size) => oval(x, y, 14 * size, 5));
      near.shape(leaves, '#e89c30');
    },
  },
  '5C': {
    land: 'mesas',
    paint(stage) {
      ledge(stage, 540, 292);
      stage.near.icon('rattlesnake', 540, 190, 240, '#ecc878');
      const markings =
        times(7, (at) => star(462 + at * 26, 288, 10, 7)) + times(5, (at) => star(484 + at * 26, 258, 10, 7));
      stage.near.fill(markings, '#844424');
      stage.near.line('M676 90q14 20 4 44M694 78q20 30 6 66', CREAM, 4);
    },
  },
  '6C': {
    land: 'llano',
    paint(stage) {
      const { near } = stage;
      near.fill(oval(560, 308, 250, 40) + oval(440, 324, 170, 26) + oval(690, 290, 150, 22), '#fce8c4');
      const cracks = times(13, (at) => {
        const kink = (reach: number): Point => {
          const [x, y] = around(0, 0, reach, (at + stage.between(-0.3, 0.3)) / 13);
          return [560 + x * 246, 310 + y * 36];
        };
        const fork = kink(0.6);
        return (
          polyline([kink(0.1), kink(0.35), fork, kink(1)]) +
          polyline([fork, [fork[0] + 36, fork[1] + stage.between(-8, 8)]])
        );
      });
      near.line(cracks, '#946040', 3);
      deadJuniper(stage, 770, 280, -1.7);
      stage.tilted(500, 232, 1, -10, () => near.icon('desert-skull', 0, 0, 180, '#fffaf0'));
      near.line('M380 80q20 -16 34 4q14 -20 34 -4M620 60q14 -12 24 3q10 -15 24 -3', INK, 5);
    },
  },
  '7C': {
    land: 'mesas',
    mood: 'storm',
    traveller: null,
    paint(stage) {
      rain(stage, 50);
      traveller(stage, 420, 336, 1.6, 14);
      for (let at = 0; at < 30; at++) {
        const [x, y] = [150 + at * 24, stage.between(80, 290)];
        stage.bright.line(`M${x} ${y}l16 -42`, '#e8f4ff70', 6);
        stage.bright.shape(oval(x, y, stage.between(6, 13)), '#f4faff');
      }
      const fallen = stage.scatter(40, [60, 300, 840, 370], (x, y, size) => oval(x, y, 8 * size, 6 * size));
      stage.bright.fill(fallen, '#e8f4ff');
    },
  },
  '8C': {
    land: 'canyon',
    paint(stage) {
      cliff(stage, -1, 330, 10);
      const dust = stage.scatter(12, [420, 250, 720, 316], (x, y, size) => oval(x, y, 64 * size, 38 * size));
      stage.near.fill(dust, '#f4dcb8d0');
      stage.near.line('M560 110l50 -60M520 96l40 -50M440 190l34 -44M640 190l30 -50', CREAM, 4);
      const rocks = [
        [630, 70, 20],
        [520, 166, 62],
        [624, 226, 38],
        [416, 228, 26],
        [680, 302, 34],
        [560, 296, 44],
        [470, 312, 26],
        [366, 296, 13],
      ] as const;
      for (const [x, y, radius] of rocks) boulder(stage, x, y, radius, '#c08868');
    },
  },
  '9C': {
    land: 'sierra',
    mood: 'storm',
    paint(stage) {
      rain(stage, 60);
      stage.land.fill('M260 400L420 310L580 268L720 296L880 280V400Z', '#48484c');
      stage.glow(570, 130, 230, '#d0d8ff');
      stage.near.fill(spruce(580, 290, 130) + spruce(700, 304, 80), '#14241c');
      stage.bright.fill('M590 16H660L590 84H636L560 142H596L578 204L566 160H506L566 100H520Z', '#fffce0');
      stage.bright.line(
        'M540 96L470 120L450 170L400 200M470 120L420 116M620 90L700 130L716 190L770 226M700 130L760 134',
        '#fffce0',
        4,
      );
      flame(stage, 584, 246, 0.6);
    },
  },
  '10C': {
    land: 'snowfield',
    mood: 'snow',
    traveller: null,
    paint(stage) {
      stage.wash(0, HEIGHT, '#e8f0ff', '#e8f0ff', [0, 0.5]);
      const footprints = times(7, (at) => oval(170 + at * 38, 344 - at * 3 + (at % 2) * 9, 12, 4));
      stage.near.fill(footprints, '#8ca0c4');
      traveller(stage, 460, 330, 1.7, 16);
      stage.near.fill('M400 336Q460 300 560 334Z', '#f4f8ff');
      const gusts = stage.scatter(
        9,
        [200, 70, WIDTH, 290],
        (x, y, size) => `M${x} ${y}q${-90 * size} 40 ${-220 * size} 30`,
      );
      stage.bright.line(gusts, '#ffffffa0', 4);
      const flakes = stage.scatter(110, [0, 0, WIDTH, 340], (x, y, size) => oval(x, y, 5 * size));
      stage.bright.fill(flakes, '#ffffff');
    },
  },
  JC: {
    land: 'canyon',
    traveller: [170, 340, -1.3],
    paint(stage) {
      const { near } = stage;
      near.shape('M250 400Q440 350 470 260Q480 196 410 206Q400 120 520 112Q620 110 700 190T880 200V400Z', '#84543c');
      near.line(
        'M400 370Q540 310 530 210M520 370Q620 300 590 190M660 360Q710 300 680 240M760 340Q800 300 790 270',
        '#e8c494',
        9,
      );
      near.rod('M640 220L770 120M716 162L706 116M560 330L680 296', '#b8a088', 15);
      const foam = [
        [404, 204],
        [400, 172],
        [422, 142],
        [456, 122],
        [496, 110],
        [540, 110],
        [580, 120],
        [300, 372],
        [350, 346],
        [396, 326],
      ] as const;
      near.fill(foam.map(([x, y]) => oval(x, y, stage.between(20, 28))).join(''), CREAM);
      const spray = stage.scatter(18, [320, 130, 400, 310], (x, y, size) => oval(x, y, 7 * size));
      near.fill(spray, CREAM);
    },
  },
  QC: {
    land: 'river',
    mood: 'haunted',
    paint(stage) {
      for (let ring = 1; ring < 7; ring++) {
        const radius = ring * 66;
        const wave = `M${650 - radius * 0.9} ${176 - radius * 0.36}a${radius} ${radius} 0 0 0 0 ${radius * 0.72}`;
        stage.bright.line(wave, `#d8f0ff${(250 - ring * 26).toString(16)}`, 3 + ring);
      }
      stage.at(660, 308, 1.55, () => weepingWoman(stage));
    },
  },
  KC: {
    land: 'canyon',
    mood: 'haunted',
    traveller: [450, 300, 1.35],
    paint(stage) {
      cliff(stage, 1, 330, 30);
      cliff(stage, -1, 330, 20);
      stage.wash(0, HEIGHT, INK, INK, [0.3, 0.05]);
      deadJuniper(stage, 690, 290, -2);
      stage.glow(450, 270, 170, '#8c94c0');
      for (let step = 0; step < 14; step++) {
        const angle = (step / 14) * 2 * Math.PI;
        const print = (): void => stage.bright.icon(step < 7 ? 'footprint' : 'paw-print', 0, 0, 38, '#f0dcc0', null);
        const [x, y] = [450 + Math.cos(angle + 0.2) * 220, 290 + Math.sin(angle + 0.2) * 38];
        stage.tilted(x, y, 1 + Math.sin(angle) * 0.2, step < 7 ? -80 : 80, print);
      }
    },
  },
};
