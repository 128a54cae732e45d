import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import type { Card } from '../../../games/onepath/cards.js';
import type { Language } from '../../text/language.js';
import { TEXTS } from '../../text/text.js';
import { CARD_HEIGHT, CARD_WIDTH, cardEdge, GILT, halo, IVORY, outline, star } from './brush.js';
import { drawBack, drawFace } from './face.js';
import { GODS } from './gods.js';
import type { CallPicture, CardPicture, God } from './picture.js';
import { drawBorder, newTable } from './table.js';
import { drawSeal } from './tile.js';
import { column, drawName, nameOf, signed } from './words.js';

interface Pose {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly turn: number;
}

/** Lays a card centred on the pose: face up if there is a `face`, otherwise face down. */
export function layCard(context: SKRSContext2D, pose: Pose, face?: { card: Card; language: Language }): void {
  context.save();
  context.translate(pose.x, pose.y);
  context.rotate(pose.turn);
  context.scale(pose.scale, pose.scale);
  context.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2);
  // Stacked outlines pass for a shadow at a fraction of a blur's cost.
  cardEdge(context, 0);
  for (const width of [20, 13, 6]) outline(context, '#00000026', width);
  if (face) {
    drawFace(context, face.card, face.language);
  } else {
    drawBack(context);
  }
  context.restore();
}

function drawLamplight(context: SKRSContext2D, god: God, x: number, y: number, radius: number): void {
  const { main } = GODS[god];
  context.fillStyle = halo(context, x, y, radius, [`${main}cc`, `${main}55`, `${main}00`]);
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

export function drawCall({ card, suit, language }: CallPicture): Canvas {
  const context = newTable(768, 320);
  // Laid out on 864 by 360.
  context.scale(8 / 9, 8 / 9);
  const words = TEXTS[language].onePathPictures;
  const write = column(context, 668, 324);
  if (card === null) {
    for (const place of [-1, 1, 0]) {
      layCard(context, { x: 262 + place * 112, y: 176 + place ** 2 * 10, scale: 0.7, turn: place * 0.17 });
    }
    write('One Path', 138, 'heavy', 62, GILT);
    write('Ends', 204, 'heavy', 62, GILT);
    write(words.opening, 266, 'italic', 38, IVORY);
    return context.canvas;
  }
  const god = suit ?? card.suit ?? 'abaddon';
  drawLamplight(context, god, 356, 180, 270);
  layCard(context, { x: 126, y: 182, scale: 0.58, turn: -0.07 });
  layCard(context, { x: 360, y: 180, scale: 0.8, turn: 0.035 }, { card, language });
  drawSeal(context, god, 668, 146, 60);
  write(GODS[god].name, 270, 'heavy', 56, GODS[god].pale);
  // An Abaddon that ends the round names no suit.
  if (god !== 'abaddon') {
    write(words.follow, 60, 'title', 29, GILT);
    write(card.number === null ? words.orAbaddon : words.orNumber(card.number), 320, 'serif', 40, GODS[god].glow);
  }
  return context.canvas;
}

export function drawCard({ card, language }: CardPicture): Canvas {
  const context = newTable(864, 540);
  drawBorder(context);
  const words = TEXTS[language].onePathPictures;
  const god = card.suit ?? 'abaddon';
  const write = column(context, 616, 400);
  drawLamplight(context, god, 222, 270, 340);
  layCard(context, { x: 222, y: 270, scale: 1.2, turn: 0 }, { card, language });
  drawSeal(context, god, 616, 100, 46);
  context.fillStyle = IVORY;
  const name = nameOf(card, language);
  drawName(context, name, 616, 222, { face: 'serif', size: 54, width: 400 });
  const detail =
    card.kind === 'dirge' ? `${words.titles[card.effect]} · ${words.effects[card.effect]}` : words.kinds[card.kind];
  if (detail !== name) write(detail, 324, 'italic', 38, GODS[god].glow);
  context.fillStyle = GILT;
  context.fillRect(496, 357, 240, 1.5);
  star(context, 616, 358, 4, 4, 11);
  context.fill();
  write(signed(card.points), 440, 'serif', 78, IVORY);
  write(words.penaltyPoints, 484, 'title', 28, GILT);
  return context.canvas;
}
