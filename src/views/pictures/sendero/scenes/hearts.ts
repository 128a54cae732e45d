import type { Rank } from '../../../../games/sendero/cards.js';
import { adobe, beard, boulder, flame, robed, sparkle } from '../figures.js';
import { cottonwood, fence, nopal, pinon, spruce } from '../flora.js';
import { cliff, WATER } from '../land.js';
import { around, box, oval, rays, star, times } from '../outlines.js';
import { CREAM, GOLD, INK, RED, type Setting, type Stage, TURQUOISE, WOOD } from '../stage.js';

function pool(stage: Stage, x: number, y: number, across: number, colour: string): void {
  stage.near.shape(oval(x, y, across, across / 6), colour);
  stage.near.line(oval(x, y, across * 0.6, across / 11) + oval(x, y, across * 0.3, across / 24), '#ffffffa0', 2.5);
}

function vapour(stage: Stage, x: number, y: number, height: number): void {
  const curl = `M${x} ${y}c-44 ${-height * 0.3} 30 ${-height * 0.55} -6 ${-height}c66 ${height * 0.45} -14 ${height * 0.7} 6 ${height}Z`;
  stage.bright.fade(curl, y - height, y, ['#ffffff50', '#ffffffe0']);
}

export const HEARTS: Record<`${Rank}H`, Setting> = {
  AH: {
    land: 'foothills',
    paint(stage) {
      const { near } = stage;
      near.rod('M880 60Q700 70 560 120T390 130M680 84L620 50M560 120V150M740 74L720 150', WOOD, 10);
      for (const [x, y] of [
        [390, 130],
        [470, 136],
        [620, 52],
        [640, 98],
        [720, 150],
        [800, 64],
      ] as const) {
        near.line(rays(x, y, 4, 44, 17), '#1c4030', 6);
        near.line(rays(x, y, 4, 36, 11), '#68a058', 3.5);
      }
      for (const [row, count] of [
        [4, 1],
        [3, 2],
        [2, 3],
        [1, 4],
        [0, 3],
      ] as const) {
        const scales = times(count, (at) => oval(560 + (at - (count - 1) / 2) * 27, 164 + row * 19, 16, 15));
        near.shape(scales, row % 2 ? '#b87c44' : '#d8a060');
      }
      for (const [x, y] of [
        [548, 284],
        [580, 306],
        [510, 324],
        [556, 330],
        [612, 328],
      ] as const) {
        stage.tilted(x, y, 1, x * 7, () => near.shape(oval(0, 0, 13, 8), '#a8582c'));
      }
    },
  },
  '2H': {
    land: 'fields',
    traveller: [440, 330, 1],
    paint(stage) {
      stage.land.line('M0 318Q200 300 330 346T880 350', WATER, 16);
      cottonwood(stage, 550, 326, 2.75, stage.near);
    },
  },
  '3H': {
    land: 'mesas',
    paint(stage) {
      nopal(stage, 730, 326, 1.2);
      nopal(stage, 520, 332, 2.9);
    },
  },
  '4H': {
    land: 'fields',
    paint(stage) {
      const { near } = stage;
      fence(stage, 600, 880, 300);
      near.rod('M340 322q30 -40 60 -6t90 0M700 310q40 -50 60 -10t50 0', '#48883c', 5);
      near.shape(star(352, 300, 28, 16, 5) + star(770, 292, 30, 18, 5), '#58a048');
      near.shape(oval(620, 244, 118, 82), '#2c7040');
      near.line('M506 244Q620 110 734 244Q620 378 506 244Q620 190 734 244Q620 298 506 244', '#98cc70', 11);
      stage.tilted(470, 250, 1, -12, () => {
        near.shape('M-92 0a92 86 0 0 0 184 0Z', '#48984c');
        near.fill('M-83 0a83 77 0 0 0 166 0Z', CREAM);
        near.fill('M-75 0a75 69 0 0 0 150 0Z', '#f44454');
        const seeds = times(7, (at) => oval(...around(0, 2, at % 2 ? 32 : 50, 0.31 + at * 0.063), 3.5, 6));
        near.fill(seeds, INK);
      });
    },
  },
  '5H': {
    land: 'foothills',
    paint(stage) {
      cliff(stage, -1, 400, 50);
      stage.near.fill(oval(620, 132, 52, 28) + oval(590, 180, 26, 40) + oval(652, 190, 24, 52), '#3c7c48');
      stage.near.shape('M594 140Q618 96 644 140Z', INK);
      pool(stage, 600, 316, 150, WATER);
      stage.near.fade('M604 134H634Q646 220 648 314H584Q590 220 604 134Z', 134, 314, ['#78d0e8', '#e8fcff']);
      stage.near.line('M612 160L602 260M626 190L630 300M616 240V306', '#48a8c8', 3);
      stage.near.icon('deer', 410, 258, 140, '#c88850');
    },
  },
  '6H': {
    land: 'llano',
    paint(stage) {
      vapour(stage, 420, 220, 160);
      stage.near.icon('sheep', 790, 276, 76, CREAM);
      stage.near.icon('sheep', 700, 290, 104, CREAM);
      stage.at(560, 330, 2, () => {
        stage.near.rod('M-26 0V-96a7 7 0 1 0 -14 0', WOOD, 2);
        robed(stage, '#5c6884', '#e0cca4');
        stage.near.shape('M-20 -91Q0 -86 20 -91L9 -96L7 -105H-7L-9 -96Z', WOOD);
      });
      flame(stage, 420, 320, 1.3);
      stage.near.rod('M378 330L462 316M382 316L460 332', WOOD, 10);
    },
  },
  '7H': {
    land: 'fields',
    paint(stage) {
      const { near } = stage;
      adobe(stage, 730, 300, 1.05);
      vapour(stage, 540, 150, 116);
      near.shape('M396 312C396 90 644 90 644 312Z', '#dca470');
      near.fill('M560 154Q644 196 644 312H590Q600 220 560 154Z', '#b87850');
      near.shape(box(384, 308, 272, 22) + oval(540, 176, 9, 7), '#946048');
      near.shape('M462 308V264a42 46 0 0 1 84 0V308Z', '#481c14');
      flame(stage, 504, 306, 0.75);
      near.rod('M290 326H450', WOOD, 8);
      near.shape('M322 320a34 36 0 0 1 68 0ZM394 320a34 36 0 0 1 68 0Z', '#f4c068');
      near.line('M342 296l8 12M360 294l8 12M414 296l8 12M432 294l8 12', '#a86028', 4);
    },
  },
  '8H': {
    land: 'forest',
    paint(stage) {
      for (let at = 0; at < 8; at++) boulder(stage, 370 + at * 50, 272 + Math.abs(at - 3.5) * 4, stage.between(22, 34));
      pool(stage, 545, 304, 200, '#48dcd0');
      for (const x of [430, 510, 590, 665]) vapour(stage, x, 298, stage.between(150, 230));
      for (const x of [346, 388, 706, 750]) boulder(stage, x, 322, stage.between(20, 28));
    },
  },
  '9H': {
    land: 'llano',
    traveller: [230, 300, 1.1],
    paint(stage) {
      const { bright } = stage;
      // The range keeps its namesake red at any hour.
      for (const [x, height] of [
        [300, 140],
        [770, 160],
        [540, 212],
      ] as const) {
        stage.at(x, 262, height / 100, () => {
          bright.fill('M-150 0L-84 -48L-66 -52L-30 -84L-18 -82L0 -100L28 -76L40 -76L74 -44L150 0Z', '#c84858');
          bright.fill(
            'M-52 -64L-30 -84L-18 -82L0 -100L28 -76L40 -76L56 -60L34 -64L26 -50L12 -66L-2 -48L-14 -66L-32 -52L-32 -68Z',
            '#ffd8c8',
          );
          bright.fill('M0 -100L28 -76L40 -76L74 -44L150 0H10L22 -28L2 -52L8 -74Z', '#48185860');
        });
      }
      const treeline = times(36, (at) => spruce(at * 25, 276, stage.between(24, 44)));
      stage.land.fill(treeline, '#34585c');
      stage.land.fill('M0 270Q200 256 440 272T880 262V400H0Z', '#8ca064');
      stage.land.line('M560 278C420 290 740 296 560 318S640 350 700 400', '#b4e0e4', 8);
      stage.near.shape('M0 286L250 298L310 310L270 340L290 400H0Z', '#9c6450');
      pinon(stage, 90, 296, 1.4);
    },
  },
  '10H': {
    land: 'foothills',
    paint(stage) {
      const { near } = stage;
      stage.glow(540, 200, 240, '#ffe0a0');
      near.shape('M460 320V176L540 124L620 176V320Z', '#c88c5c');
      for (const x of [436, 644]) {
        near.shape(`M${x - 48} 320L${x - 34} 120H${x + 34}L${x + 48} 320Z`, '#e0a874');
        near.shape(`M${x - 42} 120L${x} 78L${x + 42} 120Z`, '#8c949c');
        near.fill(`M${x - 15} 178V150a15 15 0 0 1 30 0V178Z`, INK);
        near.fill(`M${x - 10} 170q3 -4 3 -14a7 7 0 0 1 14 0q0 10 3 14Z`, GOLD);
        near.rod(`M${x} 76V46m-10 11h20`, CREAM, 4);
      }
      near.rod('M540 122V72m-15 17h30', CREAM, 5);
      near.rod(`M486 222H594M486 200H594${times(7, (at) => `M${492 + at * 16} 200v22`)}`, WOOD, 3);
      stage.bright.shape('M512 320V266a28 28 0 0 1 56 0V320Z', '#ffd060');
      near.shape('M310 332V296Q400 280 490 300V332ZM770 332V296Q680 280 590 300V332Z', '#c88c5c');
      const farolitos = times(4, (at) => box(326 + at * 42, 276, 14, 17) + box(614 + at * 42, 276, 14, 17));
      stage.bright.shape(farolitos, '#ffe080');
    },
  },
  JH: {
    land: 'forest',
    paint(stage) {
      cliff(stage, -1, 460, 40);
      stage.near.shape('M500 326Q490 110 630 96Q770 120 770 326Z', '#2c1820');
      stage.glow(545, 216, 160, '#ffb848');
      stage.at(620, 330, 2.15, () => {
        stage.near.rod('M27 0L29 -104', WOOD, 2.5);
        robed(stage, '#94744c', '#b4946c');
        beard(stage, '#f4f0e8');
      });
      stage.bright.icon('lantern-flame', 560, 250, 70, '#ffe078');
    },
  },
  QH: {
    land: 'fields',
    paint(stage) {
      const { near } = stage;
      adobe(stage, 650, 322, 1.9);
      for (const x of [700, 760, 816])
        stage.tilted(x, 196, 1, 150, () => near.icon('herbs-bundle', 0, 0, 64, '#88c060'));
      stage.glow(470, 190, 170, '#fff0b0');
      stage.at(470, 334, 2.55, () => {
        robed(stage, '#8c2c54', '#2c64a8');
        near.fill('M-7 -87Q-6 -95 0 -94Q6 -95 7 -87Q2 -89 0 -92Q-2 -89 -7 -87Z', '#d8d8e0');
        near.line('M-22 -45L-7 -54M14 -40L22 -46', CREAM, 1.6);
        near.line('M-21 -8H21', GOLD, 2.5);
        near.shape('M-40 -60h24a12 10 0 0 1 -24 0Z', '#d87840');
      });
      vapour(stage, 398, 176, 90);
    },
  },
  KH: {
    land: 'sierra',
    traveller: [220, 346, 1.1],
    paint(stage) {
      const { near, bright } = stage;
      stage.glow(540, 170, 260, '#ffe8a0');
      bright.fill(star(540, 176, 230, 120, 20), '#fff0b078');
      bright.shape('M452 316V130a88 88 0 0 1 176 0V316Z', '#e0e4e8');
      bright.line('M461 310V130a79 79 0 0 1 158 0V310', TURQUOISE, 5);
      bright.fade('M470 316V130a70 70 0 0 1 140 0V316Z', 60, 316, ['#fff4c0', '#f0a030']);
      bright.shape(oval(540, 116, 40), GOLD);
      bright.line(rays(540, 116, 30, 37, 20), '#a86414', 2);
      stage.at(540, 310, 2.2, () => {
        near.rod('M-25 0V-98m-6 8h12', WOOD, 1.8);
        robed(stage, CREAM, RED);
        beard(stage, '#54382c');
      });
      const clouds = times(7, (at) => oval(420 + at * 40, 320 - (at % 2) * 8, 34, 18));
      bright.fill(clouds, '#fff8ec');
      sparkle(stage, 540, 190, 170);
    },
  },
};
