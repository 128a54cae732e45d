import type { Canvas } from '@napi-rs/canvas';
import { PICTURE_TEXTS } from '../texts.js';
import { GILT, IVORY, METALS } from './brush.js';
import { newChancel, WIDTH } from './chancel.js';
import type { ChampionPicture } from './picture.js';
import { drawInGlory, drawPrize } from './winners.js';
import { column } from './words.js';

/** A cup for each champion, on the floor of the Chancel. */
export function drawChampion({ champions, players, language }: ChampionPicture): Canvas {
  const words = PICTURE_TEXTS[language].onePathPictures;
  const context = newChancel(600);
  drawInGlory(context, { count: champions, size: 260 }, (_index, x, size) =>
    drawPrize(context, 'laurels-trophy', x, 490 - size / 2, size),
  );
  const write = column(context, WIDTH / 2, 780);
  write(words.champions(champions), 94, 'heavy', 76, METALS.gold[3]);
  write(words.night(players), 536, 'serif', 40, IVORY);
  write(`One Path Ends · ${words.chancel}`, 574, 'title', 26, GILT);
  return context.canvas;
}
