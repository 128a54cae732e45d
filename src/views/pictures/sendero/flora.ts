import { around, oval, polygon, polyline, times } from './outlines.js';
import { type Brush, type Stage, WOOD } from './stage.js';

export function pinon(stage: Stage, x: number, y: number, scale: number, brush: Brush = stage.land): void {
  stage.at(x, y, scale, () => {
    brush.fill(oval(0, 0, 40, 5), '#30182838');
    brush.line('M0 0Q-6 -18 2 -40M-2 -16L-22 -36M0 -24L22 -40', '#4c3024', 7);
    brush.fill(
      oval(-28, -38, 24, 14) + oval(26, -42, 26, 15) + oval(-8, -60, 30, 18) + oval(10, -76, 20, 13),
      '#2c4c38',
    );
    brush.fill(oval(-32, -43, 15, 7) + oval(26, -48, 17, 7) + oval(-16, -65, 16, 8) + oval(8, -81, 13, 6), '#52784c');
  });
}

export function chamiso(stage: Stage, x: number, y: number, scale: number): void {
  const tips = Array.from({ length: 11 }, (_, at) => around(0, 0, stage.between(30, 44), (at - 5) / 26));
  stage.at(x, y, scale, () => {
    stage.land.line(tips.map((tip) => polyline([[tip[0] / 5, 0], tip])).join(''), '#5c7458', 4.5);
    stage.land.fill(tips.map(([left, top]) => oval(left, top, 6.5, 4.5)).join(''), '#f4c430');
  });
}

/** The outline of a spruce standing on (x, y). */
export function spruce(x: number, y: number, height: number): string {
  const side = [
    [0.09, 0.72],
    [0.04, 0.73],
    [0.16, 0.44],
    [0.08, 0.46],
    [0.24, 0.12],
    [0.03, 0.15],
    [0.03, 0],
  ] as const;
  return polygon([
    [x, y - height],
    ...side.map(([out, up]) => [x + out * height, y - up * height] as const),
    ...side.toReversed().map(([out, up]) => [x - out * height, y - up * height] as const),
  ]);
}

export function cottonwood(stage: Stage, x: number, y: number, scale: number, brush: Brush = stage.land): void {
  const leaves = (count: number, spread: number, top: number, radius: number): string =>
    times(count, (at) => {
      const [left, up] = around(0, 0, 1, (at / (count - 1) - 0.5) * 0.56);
      return oval(left * spread + stage.between(-4, 4), top + up * spread * 0.5, radius, radius * 0.75);
    });
  stage.at(x, y, scale, () => {
    brush.fill(oval(0, 0, 62, 7), '#30182848');
    brush.fill(leaves(8, 48, -64, 20) + oval(0, -68, 40, 18), '#c07c1c');
    brush.fill('M-12 0Q-4 -22 -8 -38L-34 -64L-29 -67L-3 -48L2 -76H7L6 -46L32 -66L35 -62L9 -34Q6 -16 14 0Z', '#54382c');
    brush.fill(leaves(8, 44, -72, 15) + oval(0, -82, 26, 12), '#ecb028');
    brush.fill(leaves(7, 36, -80, 8), '#ffdc58');
  });
}

export function deadJuniper(stage: Stage, x: number, y: number, scale: number): void {
  stage.at(x, y, scale, () => {
    stage.near.shape(
      'M-14 0Q0 -20 -8 -42L-30 -58L-46 -60L-30 -63L-33 -80L-25 -62L-5 -52L-2 -74L-12 -98L2 -80L14 -102L5 -72L5 -62L34 -78L62 -76L76 -86L64 -72L35 -72L7 -50Q14 -20 14 0Z',
      '#8c7464',
    );
    stage.near.line('M-4 -4Q6 -22 -1 -46M6 -6Q9 -20 5 -34', '#54403c', 1);
  });
}

export function nopal(stage: Stage, x: number, y: number, scale: number): void {
  const pads = [
    [-30, -34, -48],
    [26, -36, 42],
    [-8, -36, -8],
    [-12, 0, -24],
    [12, 0, 22],
  ] as const;
  stage.at(x, y, scale, () => {
    pads.forEach(([left, up, degrees], index) => {
      stage.tilted(left * 0.8, up * 0.9, 1, degrees, () => {
        if (index < 3)
          stage.near.shape(oval(-11, -42, 4.5, 6.5) + oval(0, -48, 4.5, 6.5) + oval(11, -42, 4.5, 6.5), '#e82c74');
        stage.near.shape('M0 2C-26 -14 -20 -42 0 -42S26 -14 0 2Z', index % 2 ? '#58a060' : '#78b868');
        const spines = times(6, (at) => oval(-7 + (at % 3) * 7, -28 + (at % 2) * 11, 0.9));
        stage.near.fill(spines, '#fbf0d8');
      });
    });
  });
}

export function fence(stage: Stage, left: number, right: number, y: number): void {
  const latillas = times(
    Math.floor((right - left) / 13),
    (at) => `M${left + at * 13} ${y}l${stage.between(-3, 3)} ${-stage.between(62, 88)}`,
  );
  stage.land.line(latillas, WOOD, 9);
  stage.land.line(`M${left - 6} ${y - 44}H${right - 6}`, '#44281c', 4);
}
