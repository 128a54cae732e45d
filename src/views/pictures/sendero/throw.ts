import { type Throw, winsBargain } from '../../../games/sendero/encounter.js';
import type { Language } from '../../text/language.js';
import { PICTURE_TEXTS } from '../texts.js';
import { around, box, oval, type Point, rays, times } from './shapes.js';
import { CREAM, GOLD, INK, RED, SILVER, type Stage } from './stage.js';

function pips(roll: number): Point[] {
  const pairs = (
    [
      [-26, -26],
      [-26, 26],
      [-26, 0],
    ] as const
  ).slice(0, Math.floor(roll / 2));
  const centre: Point[] = roll % 2 ? [[0, 0]] : [];
  return [
    ...centre,
    ...pairs.flatMap(([x, y]): Point[] => [
      [x, y],
      [-x, -y],
    ]),
  ];
}

/** The coin or the die as it fell, about 120 units across and centred on the origin. */
export function paintThrow(stage: Stage, fell: Throw, language: Language): void {
  const { bright } = stage;
  const won = winsBargain(fell);
  stage.glow(0, 0, 120, won ? GOLD : INK);
  if (won) bright.line(rays(0, 0, 76, 92, 16), GOLD, 4);
  if (typeof fell === 'number') {
    bright.rod('M-38 -32h80v78h-80Z', '#bca484', 22);
    bright.line('M-40 -40h80v80h-80Z', CREAM, 22);
    bright.fill('M-40 -40h80v80h-80Z', CREAM);
    bright.fill(
      pips(fell)
        .map(([x, y]) => oval(x, y, 10))
        .join(''),
      won ? INK : RED,
    );
    return;
  }
  bright.shape(oval(0, 0, 64), won ? GOLD : SILVER);
  bright.line(rays(0, 0, 57, 62, 40), '#24141c90', 2);
  const head = 'M-14 8L-10 -4Q-20 -12 -16 -28L-19 -46L-8 -37L0 -49L7 -37L17 -46L14 -28L21 -16L15 -14Q17 -2 6 -2L9 8Z';
  const cross = box(-4, -44, 8, 48) + box(-24, -24, 48, 8) + times(4, (at) => oval(...around(0, -20, 23, at / 4), 6.5));
  bright.fill(won ? head : cross, INK);
  stage.write(PICTURE_TEXTS[language].senderoPictures[fell], 0, 34, {
    face: 'heavy',
    size: 25,
    width: 84,
    colour: INK,
  });
}
