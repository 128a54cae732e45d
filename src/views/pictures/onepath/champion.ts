import type { Canvas } from '@napi-rs/canvas';
import { TEXTS } from '../../text/text.js';
import { drawIcon } from '../kit.js';
import { fade, GILT, INK, IVORY, METALS } from './brush.js';
import { drawGlory, newChancel, WIDTH } from './chancel.js';
import type { ChampionPicture } from './picture.js';
import { column } from './words.js';

/** A cup for each champion, on the floor of the Chancel. */
export function drawChampion({ champions, players, language }: ChampionPicture): Canvas {
  const words = TEXTS[language].onePathPictures;
  const context = newChancel(600);
  drawGlory(context, 366, 300);

  const size = Math.min(260, 800 / champions);
  context.save();
  Object.assign(context, { shadowColor: INK, shadowBlur: 10 });
  context.fillStyle = fade(context, 490 - size, 490, METALS.gold);
  for (let cup = 0; cup < champions; cup++) {
    drawIcon(context, 'laurels-trophy', WIDTH / 2 + (cup - (champions - 1) / 2) * size, 490 - size / 2, size);
  }
  context.restore();

  const write = column(context, WIDTH / 2, 780);
  write(words.champions(champions), 94, 'heavy', 76, METALS.gold[3]);
  write(words.night(players), 536, 'serif', 40, IVORY);
  write(`One Path Ends · ${words.chancel}`, 574, 'title', 26, GILT);
  return context.canvas;
}
