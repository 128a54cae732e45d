import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Card } from '../../../games/onepath/cards.js';
import type { Language } from '../../text/language.js';
import { TEXTS } from '../../text/text.js';
import { fitFont, fitText } from '../kit.js';
import { CARD_WIDTH, INK, IVORY, METALS } from './brush.js';
import { GODS, godOf } from './gods.js';

export function signed(points: number): string {
  return String(points).replace('-', '−');
}

/** Breaks a name at the space nearest its middle. */
export function halves(text: string): string[] {
  const offCentre = (index: number): number => Math.abs(index + 0.5 - text.length / 2);
  const [space] = [...text.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => offCentre(a) - offCentre(b));
  return space === undefined ? [text] : [text.slice(0, space), text.slice(space + 1)];
}

/** The card's name, or a Dirge's effect, centred in what shows to the right of `covered`. */
export function drawCaption(context: SKRSContext2D, card: Card, language: Language, covered: number): void {
  const text = card.effect ? TEXTS[language].onePathPictures.effects[card.effect] : TEXTS[language].onePathCard(card);
  const width = CARD_WIDTH - covered - 32;
  const x = (CARD_WIDTH + covered) / 2 - (covered ? 3 : 0);
  context.textAlign = 'center';
  context.fillStyle = card.kind === 'boss' ? METALS.gold[3] : IVORY;
  const lines = fitFont(context, text, { face: 'serif', size: 30, width }) >= 26 ? [text] : halves(text);
  if (lines.length === 1) {
    context.fillText(text, x, 327);
    return;
  }
  const size = Math.min(...lines.map((line) => fitFont(context, line, { face: 'serif', size: 25, width })));
  lines.forEach((line, index) => fitText(context, line, x, 316 + index * 24, { face: 'serif', size, width }));
}

/** A tab at the top left that names the god, or the kind of a special card. */
export function drawHeading(context: SKRSContext2D, card: Card, language: Language): void {
  const text = card.kind === 'creature' ? GODS[godOf(card)].name : TEXTS[language].onePathPictures.kinds[card.kind];
  fitFont(context, text, { face: 'heavy', size: 17, width: 124 });
  context.beginPath();
  context.roundRect(19, 20, context.measureText(text).width + 20, 27, 13.5);
  context.fillStyle = `${INK}dd`;
  context.fill();
  context.textAlign = 'left';
  context.fillStyle = card.kind === 'boss' ? METALS.gold[3] : GODS[godOf(card)].glow;
  context.fillText(text, 29, 39.5);
}
