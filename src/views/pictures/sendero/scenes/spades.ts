import type { Rank } from '../../../../games/sendero/cards.js';
import { boulder, eyes, flame, HAT, ledge, tracks, weepingWoman } from '../figures.js';
import { deadJuniper, fence, pinon } from '../flora.js';
import { oval, rays, times } from '../outlines.js';
import { CREAM, GHOST, HEIGHT, INK, type Setting, type Stage, WOOD } from '../stage.js';

const AURA = '#58e8b8';
const SHADOW = '#141024';

/** A dark body with a rim of cold light: how every solid-seeming spirit is told from a living thing. */
function apparition(stage: Stage, outline: string, rim: number): void {
  stage.bright.line(outline, GHOST, rim);
  stage.bright.fill(outline, SHADOW);
}

const haunt = (land: Setting['land'], paint: Setting['paint']): Setting => ({ land, mood: 'haunted', paint });

export const SPADES: Record<`${Rank}S`, Setting> = {
  AS: haunt('foothills', (stage) => {
    stage.bright.line('M690 290Q600 310 620 270T510 240', `${GHOST}60`, 6);
    flame(stage, 490, 256, 1.3, AURA, '#f0fff8');
    stage.bright.fill(oval(482, 232, 4, 7) + oval(500, 232, 4, 7), SHADOW);
  }),
  '2S': haunt('llano', (stage) => {
    stage.glow(540, 170, 170, AURA);
    stage.near.line('M380 300Q460 310 540 280Q630 310 720 280T880 276', INK, 2);
    stage.near.rod('M540 330V256M720 316V268M380 326L372 290', WOOD, 18);
    stage.at(540, 164, -1, () => stage.bright.icon('raven', 0, 0, 190, SHADOW, GHOST));
  }),
  '3S': haunt('mesas', (stage) => {
    stage.glow(530, 170, 190, AURA);
    stage.bright.line(rays(530, 170, 96, 128, 18), `${GHOST}b0`, 4);
    stage.bright.shape('M400 170Q530 50 660 170Q530 290 400 170Z', '#e8fff4');
    stage.bright.shape(oval(514, 172, 52), '#28a884');
    stage.bright.line(rays(514, 172, 28, 48, 20), '#a8f068', 2.5);
    stage.bright.fill(`${oval(512, 172, 22)}M400 170Q530 50 660 170Q530 116 400 170Z`, SHADOW);
    stage.bright.fill(oval(528, 160, 7), '#ffffff');
  }),
  '4S': haunt('forest', (stage) => {
    stage.glow(520, 140, 170, AURA);
    deadJuniper(stage, 640, 372, -2.2);
    stage.bright.fill(oval(520, 134, 54, 72), SHADOW);
    stage.bright.icon('owl', 520, 128, 180, GHOST, SHADOW);
  }),
  '5S': haunt('llano', (stage) => {
    stage.bright.line('M860 250Q800 120 740 200Q680 60 600 290Q520 90 420 230', `${AURA}60`, 5);
    for (const [x, y, scale] of [
      [750, 230, 0.7],
      [650, 160, 0.9],
      [400, 270, 1.1],
      [560, 316, 1.7],
      [470, 140, 0.7],
    ] as const) {
      flame(stage, x, y, scale, '#68e048', '#f4ffb0');
    }
  }),
  '6S': haunt('fields', (stage) => {
    stage.near.rod('M440 320V84M720 320V84M416 88H744', WOOD, 15);
    stage.glow(570, 220, 190, AURA);
    stage.at(570, 332, 2.1, () => {
      apparition(
        stage,
        'M-74 -58L-56 -68L-50 -76L-48 -94L-38 -80L-30 -92L-27 -76L-20 -80L-16 -72L-8 -75Q14 -62 36 -66Q52 -66 58 -56Q72 -60 76 -80Q82 -52 60 -46L58 -28L66 -18L64 0H53L57 -5L56 -16L42 -30L38 -16L40 0H29L32 -5L29 -20L31 -38Q10 -32 -6 -30L-6 0H-18L-14 -5L-17 -28L-26 -18L-30 0H-42L-37 -5L-33 -34Q-42 -42 -46 -48L-66 -42L-68 -46L-54 -53L-72 -52Z',
        3,
      );
      stage.bright.fill('M-70 -52l2 5l2 -5l2 4l2 -4Z', CREAM);
      const chain = times(9, (at) => oval(-32 + at * 6, -54 + Math.sqrt(at) * 17, 3.4, 2.6));
      stage.bright.line(chain, '#a8b4c0', 1.3);
      stage.glow(-50, -66, 14, '#ff5020');
      stage.bright.fill('M-56 -65L-45 -70Q-46 -62 -56 -65Z', '#ffb040');
    });
  }),
  '7S': haunt('foothills', (stage) => {
    stage.land.line('M380 310Q560 330 800 290', '#fff0d068', 16);
    stage.glow(540, 190, 190, AURA);
    stage.at(540, 326, 2.7, () => {
      apparition(
        stage,
        'M-22 -84Q-22 -98 -8 -97Q2 -96 6 -86Q24 -80 26 -50Q28 -22 46 -2L28 -8L20 2L10 -8L0 2L-8 -8L-20 0L-16 -48L-30 -40L-36 -60L-16 -72Z',
        3,
      );
      stage.bright.line('M-4 -62Q-6 -40 -8 -16M8 -68Q12 -40 10 -18M-36 -60L-44 -64V-54', `${GHOST}90`, 1.2);
      stage.bright.line(oval(-13, -84, 6, 8), GHOST, 1.2);
      stage.glow(-44, -44, 24, GHOST);
      stage.bright.icon('lantern-flame', -44, -44, 24, GHOST, SHADOW);
    });
  }),
  '8S': haunt('mesas', (stage) => {
    stage.glow(560, 190, 220, AURA);
    stage.at(560, 330, 2.2, () => {
      const horse =
        'M-72 -62L-58 -84L-56 -94L-50 -87Q-32 -86 -22 -64Q0 -58 24 -64Q42 -66 48 -56Q66 -68 86 -52Q72 -54 78 -36Q62 -40 49 -49L50 -34L66 -22L76 -4L70 -2L60 -18L38 -28L40 -16L28 0L21 -2L32 -17L24 -32Q4 -27 -16 -31L-28 -18L-22 -2L-29 0L-36 -19L-30 -33L-50 -36L-56 -20L-62 -23L-55 -43L-38 -45Q-42 -58 -50 -68L-66 -56Z';
      const rider =
        'M-10 -98H2Q24 -96 54 -102L42 -90L56 -84L36 -78L42 -70L10 -62L-2 -50L0 -36H-10L-12 -54L-6 -66L-10 -82L-28 -74L-30 -79Z';
      apparition(stage, horse, 3);
      const ribs = times(4, (at) => `M${6 + at * 6} -55q3 9 -1 18`);
      stage.bright.line(ribs, GHOST, 1.4);
      stage.bright.fill(rider + oval(-5, -104, 6) + oval(-56, -77, 2), GHOST);
      stage.at(-5, -20, 1, () => apparition(stage, HAT, 2));
      stage.bright.line(`M-29 -77Q-44 -96 -40 -112${oval(-56, -116, 22, 7)}`, GHOST, 1.2);
    });
  }),
  '9S': haunt('canyon', (stage) => {
    const { near } = stage;
    stage.glow(520, 180, 220, AURA);
    stage.at(520, 334, 2.75, () => {
      stage.bright.fade('M-14 -76Q-24 -30 -20 0L-6 -8L6 0L18 -8L44 -2Q26 -36 16 -76Z', -76, 0, [GHOST, `${AURA}30`]);
      near.rod(
        'M-7 -38L-10 -20L-9 -3h-5M7 -38L10 -20L11 -3h5M-14 -70L-24 -56L-35 -62M14 -70L22 -56L15 -46',
        '#8c98a0',
        5,
      );
      near.shape('M-11 -48H11L18 -30Q0 -24 -18 -30Z', '#8c98a0');
      near.line('M-13 -42Q0 -38 13 -42M-15 -36Q0 -31 15 -36', INK, 0.9);
      near.shape(
        `M-13 -76H13Q15 -58 10 -48L0 -44L-10 -48Q-15 -58 -13 -76Z${oval(-15, -72, 6, 5)}${oval(15, -72, 6, 5)}`,
        '#b4c0c4',
      );
      near.fill('M0 -76H12Q15 -58 10 -48L0 -44Z', '#788490');
      near.shape(oval(0, -84, 7.5), SHADOW);
      near.shape(
        'M-20 -96Q-14 -90 -9 -91Q-9 -100 -4 -101Q0 -110 4 -101Q9 -100 9 -91Q14 -90 20 -96Q14 -85 0 -87Q-14 -85 -20 -96Z',
        '#b4c0c4',
      );
      near.rod('M-34 -58L-52 -104M-42 -63L-31 -68', GHOST, 2);
      eyes(stage, 0, -83, 0.2, GHOST);
    });
  }),
  '10S': {
    land: 'sierra',
    mood: 'haunted',
    traveller: [250, 346, 0.85],
    paint(stage) {
      stage.glow(520, 130, 290, AURA);
      const half =
        'M0 28Q-44 34 -50 100Q-130 96 -210 64L-270 74L-312 116L-266 94L-284 142L-246 102L-244 148L-222 106Q-200 130 -196 180L-170 156L-156 214L-126 186Q-104 250 -170 322L-90 304L-60 330L0 312';
      for (const side of [1, -1]) {
        stage.at(520, 0, side, () => {
          stage.bright.line(half, GHOST, 6);
          stage.bright.fill(`${half}H2V28Z`, SHADOW);
        });
      }
      eyes(stage, 520, 88, 1.15, GHOST);
      const lost = stage.scatter(
        9,
        [440, 160, 600, 280],
        (x, y) => oval(x - 5, y, 2.5) + oval(x + 5, y, 2.5) + oval(x, y + 10, 2.5, 5),
      );
      stage.bright.fill(lost, `${GHOST}90`);
    },
  },
  JS: haunt('mesas', (stage) => {
    const { near } = stage;
    fence(stage, 690, 880, 320);
    stage.glow(530, 190, 210, '#f07848');
    ledge(stage, 540, 296);
    stage.at(540, 296, 2.2, () => {
      near.shape(
        'M-34 -54L-34 -82L-22 -62L-16 -98L-8 -68L4 -104L8 -70L24 -98L22 -64L42 -84L34 -56L54 -64L42 -44Z',
        '#c8d058',
      );
      near.rod('M42 -42Q74 -30 72 -56T88 -74M-18 -36L-10 -18L-20 -2h-7M26 -36L14 -20L28 -12L22 -2h-7', '#586860', 4);
      near.shape(
        'M-76 -40L-60 -54L-54 -60L-48 -80L-42 -60L-34 -56Q-6 -80 24 -66Q46 -58 46 -38L40 -24L54 -14L50 0H36L44 -5L45 -11L26 -22L22 -44Q4 -30 -20 -32L-32 -20L-42 -2L-56 0L-46 -6L-39 -24L-34 -38L-46 -36L-66 -22L-68 -26L-55 -38L-72 -35Z',
        '#8c9c88',
      );
      const ribs = times(4, (at) => `M${-14 + at * 8} -58q5 10 0 ${20 - at * 2}`);
      near.line(ribs, '#404c48', 1.6);
      stage.bright.fill('M-72 -36l2 10l3 -11ZM-64 -37l2 7l2 -8Z', '#ffffff');
      stage.glow(-54, -49, 16, '#ff3020');
      stage.bright.shape('M-60 -47L-49 -54Q-48 -44 -60 -47Z', '#ff5030');
    });
  }),
  QS: haunt('river', (stage) => {
    stage.near.fade('M250 400Q330 300 520 290H880V400Z', 290, 400, ['#5888a8', '#183458']);
    const reeds = Array.from({ length: 7 }, (_, at) => [716 + at * 19, stage.between(200, 270)] as const);
    stage.land.line(reeds.map(([x, y]) => `M${x + 8} 350L${x} ${y - 26}`).join(''), '#284838', 3);
    stage.land.line(reeds.map(([x, y]) => `M${x} ${y - 14}l1 26`).join(''), '#54301c', 9);

    stage.at(530, 322, 2.85, () => weepingWoman(stage));
  }),
  KS: haunt('foothills', (stage) => {
    for (const [x, scale] of [
      [470, 1.9],
      [810, 2.6],
      [640, 3.2],
    ] as const)
      pinon(stage, x, 310, scale);
    boulder(stage, 770, 312, 30, '#585068');
    stage.wash(0, HEIGHT, SHADOW, SHADOW, [0.15, 0.35]);
    eyes(stage, 630, 150, 1.5, '#ffc040');
    tracks(stage, 620, 304);
  }),
};
