import type { Rank } from '../../../../games/sendero/cards.js';
import { boulder, eyes, flame, HAT, ledge, sparkle } from '../figures.js';
import { deadJuniper, pinon } from '../flora.js';
import { around, box, oval, rays, star, times } from '../outlines.js';
import { CREAM, GOLD, INK, RED, type Setting, SILVER, type Stage, TURQUOISE, WOOD } from '../stage.js';

function coins(stage: Stage, x: number, y: number, count: number, colour: string): void {
  for (let at = 0; at < count; at++) {
    stage.bright.shape(oval(x + stage.between(-9, 9) * count, y + stage.between(-9, 9), 14, 7), colour);
  }
}

function devil(stage: Stage): void {
  const { near, bright } = stage;
  near.rod('M8 -34Q44 -14 40 -44T52 -66', RED, 1.6);
  near.shape('M48 -70L59 -71L53 -61Z', RED);
  near.shape('M-10 -78Q-26 -50 -24 -16L0 -24L30 -12Q28 -52 10 -78Z', '#a01424');
  near.line('M-5 -40L-6 -3h-6M5 -40L10 -22L5 -12L8 -2', INK, 6);
  near.shape('M-12 -76H12L10 -52L15 -28L0 -42L-13 -30L-9 -52Z', '#30202c');
  near.fill('M-5 -77H5L0 -56Z', CREAM);
  near.fill('M-3 -75H3L0 -66Z', RED);
  near.line('M-11 -73L-21 -58L-35 -62', '#30202c', 5);
  near.shape(`${oval(-38, -63, 4, 2.4)}M-7 -91H7Q8 -82 0 -73Q-8 -82 -7 -91Z`, '#e04834');
  near.shape('M-7 -93Q-17 -98 -12 -109Q-11 -100 -3 -97ZM7 -93Q17 -98 12 -109Q11 -100 3 -97Z', CREAM);
  stage.at(0, -3, 1, () => near.shape(HAT, '#30202c'));
  bright.line('M-3.5 -81Q0 -78 3.5 -81.5', CREAM, 0.9);
  eyes(stage, 0, -85, 0.2, '#ffe860');
}

export const DIAMONDS: Record<`${Rank}D`, Setting> = {
  AD: {
    land: 'llano',
    paint(stage) {
      stage.land.line('M420 400Q520 300 640 280M700 400Q640 310 670 280', '#9c744880', 12);
      stage.tilted(540, 262, 1, -16, () => {
        stage.near.shape(oval(8, 2, 72), '#8c949c');
        stage.near.shape(oval(0, 0, 72), SILVER);
        stage.near.line(rays(0, 0, 58, 66, 30), '#8c949c', 3);
        stage.near.fill('M-34 24L-42 -24L-18 -4L0 -36L18 -4L42 -24L34 24Z', '#8c949c');
      });
      stage.land.fill('M420 338Q490 296 560 316T680 338Z', '#d8ac6c');
      sparkle(stage, 540, 262, 104, 3);
    },
  },
  '2D': {
    land: 'mesas',
    paint(stage) {
      deadJuniper(stage, 680, 332, -2.9);
      stage.glow(510, 226, 150, '#ffd070');
      stage.near.rod(`M510 118V140${oval(510, 150, 10)}`, SILVER, 3);
      stage.near.shape('M466 200L510 158L554 200ZM470 200h80v92h-80ZM462 292h96v10h-96Z', '#9ca8b4');
      const holes = times(12, (at) => oval(...around(510, 246, 32, at / 12), 3.5));
      stage.bright.fill(holes + star(510, 246, 24, 9, 8) + times(3, (at) => oval(494 + at * 16, 188, 3.5)), '#fff4a0');
    },
  },
  '3D': {
    land: 'foothills',
    paint(stage) {
      ledge(stage, 550, 288);
      stage.tilted(540, 226, 1, -8, () => {
        stage.near.rod('M-112 -40Q-140 0 -106 44', WOOD, 14);
        stage.near.rod('M-112 -40H-60C10 -40 10 44 -60 44H-106M-6 2Q30 -16 76 -6', SILVER, 15);
        stage.near.shape(star(84, -6, 66, 22, 10), SILVER);
        stage.near.shape(oval(84, -6, 10) + oval(-110, -40, 12) + oval(-106, 44, 12), TURQUOISE);
      });
      sparkle(stage, 560, 230, 140, 4);
    },
  },
  '4D': {
    land: 'canyon',
    paint(stage) {
      stage.glow(500, 236, 160, '#90fff0');
      ledge(stage, 500, 292);
      boulder(stage, 500, 226, 78, '#38dcd0');
      stage.near.line('M452 196L484 216L478 250L508 272M484 216L522 200L548 224M522 200L516 170', '#54402c', 3);
      boulder(stage, 590, 276, 26, '#38dcd0');
      boulder(stage, 418, 282, 18, '#38dcd0');
      sparkle(stage, 500, 226, 116, 5);
    },
  },
  '5D': {
    land: 'river',
    paint(stage) {
      stage.tilted(590, 292, 0.9, -8, () => {
        stage.near.shape(oval(0, 0, 146, 72), '#8890a0');
        stage.near.shape(oval(0, 8, 112, 48), '#343848');
        stage.near.fill('M-104 18Q0 -10 108 14Q70 56 0 56T-104 18Z', '#4890b0');
      });
      stage.glow(590, 292, 100, GOLD);
      for (const [x, y, radius] of [
        [512, 276, 14],
        [612, 262, 16],
        [560, 258, 27],
        [590, 286, 10],
      ] as const) {
        boulder(stage, x + 30, y + 32, radius, GOLD);
      }
      sparkle(stage, 590, 286, 104, 5);
    },
  },
  '6D': {
    land: 'mesas',
    paint(stage) {
      const { near } = stage;
      pinon(stage, 690, 316, 2.7, near);
      near.rod('M450 216Q510 150 580 220', WOOD, 22);
      for (const [x, degrees] of [
        [590, 8],
        [450, -7],
      ] as const) {
        stage.tilted(x, 210, 1, degrees, () => {
          near.shape('M-58 0H58Q72 116 30 116H-30Q-72 116 -58 0Z', '#a86434');
          near.shape('M-60 -4H60Q62 58 0 66Q-62 58 -60 -4Z', '#d08c4c');
          near.rod('M0 36V94', WOOD, 11);
          near.shape(star(0, 34, 18, 12, 8), SILVER);
        });
      }
      coins(stage, 400, 326, 7, GOLD);
      sparkle(stage, 380, 310, 64, 3);
    },
  },
  '7D': {
    land: 'llano',
    paint(stage) {
      const { near } = stage;
      stage.tilted(570, 290, 1, 9, () => {
        near.rod('M-140 -20L-240 44M60 -70Q70 -200 100 -190T130 -70', WOOD, 6);
        near.shape('M-130 -70L-156 -190Q-50 -160 56 -184L40 -150L66 -130L44 -104L70 -70Z', CREAM);
        near.line('M-76 -72L-86 -172M-16 -72V-170', '#bca484', 4);
        near.shape('M-146 -74H146L132 -12H-132Z', '#4878a0');
        near.line('M-138 -54H138M-134 -32H134', '#284860', 3);
        near.rod(oval(-84, 4, 44) + rays(-84, 4, 4, 44, 10), '#c85838', 5);
      });
      near.rod(`${oval(700, 324, 56, 13)}M644 324H756M672 313L728 335M728 313L672 335`, '#c85838', 5);
      coins(stage, 590, 326, 5, SILVER);
    },
  },
  '8D': {
    land: 'sierra',
    paint(stage) {
      const { near } = stage;
      const vein =
        'M462 322L516 256L530 208L500 150L548 194L606 168L648 112L710 98L790 56L722 114L668 132L640 178L694 202L790 196L690 220L622 198L564 222L540 268Z';
      near.shape('M380 334L430 200L480 110L600 60L720 30H880V340Z', '#5c5468');
      near.fill('M380 334L430 200L480 110L500 220L450 334ZM700 338L740 240L880 160V340Z', '#443c54');
      stage.glow(610, 190, 170, GOLD);
      near.line(vein, '#d8d0d8', 12);
      stage.bright.fill(vein, GOLD);
      near.rod('M340 332L394 214', WOOD, 9);
      near.shape('M336 204Q404 176 448 252Q396 208 336 204Z', SILVER);
      sparkle(stage, 620, 200, 110);
    },
  },
  '9D': {
    land: 'forest',
    paint(stage) {
      const { near } = stage;
      near.shape('M340 326L440 150L540 72L680 56L800 130L880 150V330Z', '#a8805c');
      near.fill('M680 56L800 130L880 150V330H760Z', '#805c4c');
      near.fill(box(540, 150, 160, 176), '#140c14');
      near.rod('M534 322L542 148M706 322L698 148M516 146L724 138M546 196L588 150M694 196L654 148', '#b88448', 16);
      near.rod('M590 318L400 350M660 318L520 356', '#8890a0', 4);
      stage.glow(490, 240, 110, GOLD);
      for (const x of [448, 528, 474, 504]) boulder(stage, x, 232 + Math.abs(x - 490) / 4, 23, GOLD);
      near.shape('M412 246H566L548 312H430Z', '#84402c');
      near.shape(oval(454, 318, 17) + oval(524, 318, 17), '#585c6c');
      sparkle(stage, 490, 240, 76, 4);
    },
  },
  '10D': {
    land: 'canyon',
    paint(stage) {
      boulder(stage, 640, 206, 112, '#b08068');
      stage.near.line('M650 124V196M624 148H676', '#48282c', 9);
      stage.glow(500, 260, 190, '#e8f4ff');
      for (let row = 0; row < 4; row++) {
        for (let at = 0; at < 4 - row; at++) {
          stage.at(370 + row * 43 + at * 86, 330 - row * 37, 1, () => {
            stage.bright.shape('M-41 0L-32 -35H32L41 0Z', '#b4c0d0');
            stage.bright.fill('M-34 -26L-32 -35H32L34 -26Z', '#ffffff');
            stage.bright.fill('M-10 -6L-13 -20L-5 -14L0 -22L5 -14L13 -20L10 -6Z', '#586078');
          });
        }
      }
      coins(stage, 720, 326, 6, SILVER);
      sparkle(stage, 500, 270, 140, 7);
    },
  },
  JD: {
    land: 'fields',
    paint(stage) {
      const { near } = stage;
      near.shape('M520 316V190H560V150H620V110H760V150H800V220H840V316Z', '#c88c5c');
      const bricks = times(5, (at) => `M${630 + (at % 2) * 50} ${140 + at * 34}h70m-30 0v16`);
      near.line(bricks, '#946048', 4);
      flame(stage, 750, 326, 0.8, '#3c9cff', '#d8f4ff');
      near.shape('M420 230L404 150Q500 104 596 150L580 230Z', '#58301c');
      stage.glow(500, 220, 160, GOLD);
      for (let row = 0; row < 4; row++) coins(stage, 500, 206 + row * 10, 3 + row * 2, GOLD);
      near.shape(box(408, 242, 184, 88), '#985428');
      near.shape(box(428, 242, 16, 88) + box(556, 242, 16, 88) + box(484, 250, 32, 38), '#585c6c');
      sparkle(stage, 500, 220, 130);
    },
  },
  QD: {
    land: 'canyon',
    paint(stage) {
      stage.glow(510, 170, 240, GOLD);
      stage.bright.fill(star(510, 170, 200, 116, 16), '#ffe89068');
      ledge(stage, 510, 292);
      stage.bright.fill(oval(510, 160, 78, 92), '#6c300c');
      stage.bright.icon('calavera', 510, 172, 256, GOLD, '#6c300c');
      const marigolds = times(4, (at) => star(392 + at * 34 + (at > 1 ? 134 : 0), 290, 19, 14, 10));
      stage.near.shape(marigolds, '#ff8c1c');
      sparkle(stage, 510, 180, 160, 7);
    },
  },
  KD: {
    land: 'mesas',
    mood: 'infernal',
    paint(stage, fell) {
      const { near } = stage;
      stage.glow(630, 200, 230, '#ff9030');
      stage.land.line('M250 296L860 340', '#fff0d060', 22);
      flame(stage, 780, 326, 0.9);
      stage.at(630, 336, 2.7, () => devil(stage));
      near.rod('M350 334L360 286M470 334L460 286M336 284H484', WOOD, 9);
      if (fell) return;
      stage.bright.shape(oval(380, 258, 19), GOLD);
      stage.bright.shape(box(422, 243, 34, 34), CREAM);
      stage.bright.fill(times(3, (at) => oval(430 + at * 9, 251 + at * 9, 3.5)) + star(380, 258, 12), INK);
    },
  },
};
