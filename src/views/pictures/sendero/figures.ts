import { mix } from './light.js';
import { around, box, oval, polygon, star, times } from './outlines.js';
import { CREAM, GOLD, INK, RED, type Stage, TURQUOISE, WOOD } from './stage.js';

// People stand on the origin and are 100 units tall.
const SKIN = '#c88c60';
export const HAT = 'M-19 -87Q0 -82 21 -89Q14 -92 8 -92L6 -101H-6L-8 -91Q-14 -91 -19 -87Z';

/** The player: any age and anybody, under a hat and a serape. */
export function traveller(stage: Stage, x: number, y: number, scale: number, degrees = 0): void {
  const { near } = stage;
  stage.tilted(x, y, scale, degrees, () => {
    near.fill(oval(2, 0, 28, 4), '#30182850');
    if (stage.light.stars > 0) stage.glow(33, -68, 56, '#ffb848');
    near.line('M-4 -36L-8 -18L-14 -3h6M4 -36L9 -19V-3h7', INK, 7);
    near.line('M27 -88L24 0M14 -58L25 -60', INK, 3.5);
    near.shape(oval(-15, -63, 9, 12), WOOD);
    near.shape(oval(1, -83, 6.5, 7), '#84543c');
    near.shape('M-6 -77H6Q15 -72 19 -42L2 -30L-18 -38Q-15 -70 -6 -77Z', RED);
    near.line('M-15 -46L2 -39L16 -49', CREAM, 3);
    near.line('M-14 -54L2 -47L15 -56', TURQUOISE, 3);
    near.shape(HAT, '#ecc880');
    if (stage.light.stars > 0) stage.bright.shape('M30 -74l3 -5l3 5v10h-6Z', '#ffe890');
  });
}

/** Someone in a robe, and a hood or a rebozo, facing us. */
export function robed(stage: Stage, robe: string, mantle: string): void {
  const { near } = stage;
  near.fill(oval(0, 0, 32, 4), '#30182850');
  near.shape('M-14 -66Q-20 -30 -24 0H24Q20 -30 14 -66Z', robe);
  near.line('M-9 -34L-12 -3M3 -30V-3M12 -34L15 -3', '#24141c50', 1.2);
  near.shape('M0 -100Q-13 -99 -13 -80Q-25 -70 -24 -40L-6 -50L0 -58L14 -34L24 -42Q25 -70 13 -80Q13 -99 0 -100Z', mantle);
  near.shape(oval(0, -85, 7, 8.5), SKIN);
  near.line('M-4.5 -86q1.5 1.4 3 0M1.5 -86q1.5 1.4 3 0M-2 -81q2 1.4 4 0', INK, 0.8);
  near.shape(oval(-24, -52, 3.4), SKIN);
}

export function beard(stage: Stage, colour: string): void {
  stage.near.shape('M-7 -82Q0 -78 7 -82Q7 -68 0 -61Q-7 -68 -7 -82Z', colour);
}

/** La Llorona, her face bowed into her hands and her hem running into the water. */
export function weepingWoman(stage: Stage): void {
  const { bright } = stage;
  stage.glow(0, -56, 76, '#b8e0ff');
  bright.fade('M-6 -99Q8 -104 14 -88Q26 -66 58 -58Q40 -54 30 -60Q44 -36 70 -28Q36 -22 12 -52Z', -100, -20, [
    '#ffffffe0',
    '#b8e0ff40',
  ]);
  bright.fade('M-8 -78Q-16 -72 -10 -54Q-16 -30 -30 2H44Q16 -24 9 -54Q16 -72 6 -80Z', -80, 4, [
    '#ffffff',
    '#e4f4ff',
    '#b8e0ff50',
  ]);
  bright.line('M-4 -50Q-8 -24 -16 -4M2 -48Q4 -24 4 -4M7 -44Q14 -20 26 -4', '#7ca4cc90', 0.9);
  bright.fill(oval(-5, -87, 6.5, 8), '#d4e4f0');
  bright.fill('M-12 -90Q-8 -100 2 -97Q10 -92 10 -78Q12 -62 22 -48Q6 -54 1 -70Q-2 -80 -3 -90Z', '#141428');
  bright.line('M-2 -73L-17 -63L-12 -83', '#7ca4cc', 5.6);
  bright.line('M-2 -73L-17 -63L-12 -83', '#f4faff', 4.2);
  bright.line('M-34 2q34 6 78 0M-46 6q48 9 104 0', '#e4f4ffa0', 1);
}

export function boulder(stage: Stage, x: number, y: number, radius: number, colour = '#a88c7c'): void {
  const corners = Array.from({ length: 7 }, (_, at) =>
    around(x, y, radius * stage.between(0.82, 1.08), (at + 0.3) / 7),
  );
  stage.near.shape(polygon(corners), colour);
  stage.near.fill(polygon([[x - radius * 0.1, y + radius * 0.1], ...corners.slice(1, 5)]), '#38203848');
}

/** A flat-topped rock that holds a find, with its top at (x, y). */
export function ledge(stage: Stage, x: number, y: number): void {
  stage.at(x, y, 1, () => {
    stage.near.shape('M-110 -8L70 -14L122 4L140 50H-146L-132 14Z', '#9c6c58');
    stage.near.fill('M-110 -8L70 -14L122 4L40 16L-132 14Z', '#d0a484');
    stage.near.line('M40 16L52 48M-60 16l-8 20', '#5c3834', 3);
  });
}

export function sparkle(stage: Stage, x: number, y: number, reach: number, count = 6): void {
  const glints = times(count, (at) =>
    star(...around(x, y, reach * stage.between(0.75, 1.1), (at / count - 0.42) * 0.7), stage.between(8, 18)),
  );
  stage.bright.fill(glints, '#fffce8');
}

export function flame(stage: Stage, x: number, y: number, scale: number, outer = '#ff7c24', inner = '#ffe878'): void {
  const tongue =
    'M0 0C-30 0 -34 -28 -20 -48Q-18 -36 -12 -34C-16 -60 -2 -72 8 -88C6 -66 18 -58 20 -42Q26 -46 26 -56C38 -30 30 0 0 0Z';
  stage.glow(x, y - 34 * scale, 100 * scale, outer);
  stage.at(x, y, scale, () => stage.bright.fill(tongue, outer));
  stage.at(x, y - 2, scale * 0.6, () => stage.bright.fill(tongue, inner));
}

/** A flat-roofed adobe house with vigas, a blue door and a ristra. */
export function adobe(stage: Stage, x: number, y: number, scale: number): void {
  const { near } = stage;
  stage.at(x, y, scale, () => {
    near.shape('M-104 0L-100 -92Q-100 -100 -90 -100H44V-114H62V-100H90Q100 -100 100 -92L104 0Z', '#d89c68');
    near.fill(box(-103, -12, 206, 12), '#b87850');
    const vigas = times(7, (at) => oval(-81 + at * 27, -82, 4.5));
    near.fill(vigas, '#54341c');
    near.shape(box(-20, -62, 34, 62) + box(42, -60, 34, 30), TURQUOISE);
    stage.bright.fill(box(46, -56, 11, 22) + box(61, -56, 11, 22), stage.light.stars > 0 ? GOLD : '#34405c');
    const ristra = times(6, (at) => oval(-54 + (at % 2) * 3, -66 + at * 7, 7 - Math.abs(at - 2) * 0.7, 6));
    near.shape(ristra, RED);
  });
}

/** A pair of slanted eyes, shining. */
export function eyes(stage: Stage, x: number, y: number, scale: number, colour: string): void {
  for (const side of [-1, 1]) stage.glow(x + side * 18 * scale, y, 24 * scale, colour);
  stage.at(x, y, scale, () =>
    stage.bright.fill('M-28 -7Q-12 -6 -7 4Q-24 8 -28 -7ZM28 -7Q12 -6 7 4Q24 8 28 -7Z', mix(colour, '#ffffff', 0.5)),
  );
}

/** Tracks from the foreground toward (x, y), which begin as a coyote's and end as bare feet. */
export function tracks(stage: Stage, x: number, y: number): void {
  for (let step = 0; step < 7; step++) {
    const share = step / 6;
    const paint = (): void => stage.near.icon(step < 4 ? 'paw-print' : 'footprint', 0, 0, 36, '#f0dcc0', null);
    stage.tilted(290 + (x - 290) * share, 330 + (y - 330) * share + (step % 2) * 20 - 10, 1 - share * 0.15, 72, paint);
  }
}
