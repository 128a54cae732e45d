import type { CardId as OnePathCardId, Suit } from '../../games/onepath/cards.js';
import type { CardId as SenderoCardId, Stats } from '../../games/sendero/cards.js';
import type { Throw } from '../../games/sendero/trail.js';
import type { Language } from '../text/language.js';

/** The board's Call Card and the suit to follow. Both are null before the opening card. */
export interface CallPicture {
  readonly kind: 'call';
  readonly card: OnePathCardId | null;
  readonly suit: Suit | null;
  readonly language: Language;
}

/** A sorted hand of any size, always on a canvas of the same shape so that the buttons below it stay put. */
export interface HandPicture {
  readonly kind: 'hand';
  readonly cards: readonly OnePathCardId[];
  readonly language: Language;
}

/** One card, large, for the card browser. */
export interface CardPicture {
  readonly kind: 'card';
  readonly card: OnePathCardId;
  readonly language: Language;
}

/** A Sendero card on the trail, or the trailhead if `card` is null. */
export interface ScenePicture {
  readonly kind: 'scene';
  readonly card: SenderoCardId | null;
  /** From 0, early morning, to `LIGHTS - 1`, night. */
  readonly light: number;
  readonly fell: Throw | null;
  readonly language: Language;
}

export const LIGHTS = 9;

/** A finished run: the stats after each card, in order. */
export interface EndingPicture {
  readonly kind: 'ending';
  readonly survived: boolean;
  readonly trail: readonly (Pick<Stats, 'vida' | 'relics'> & { readonly card: SenderoCardId })[];
  /** How the coin or die fell, if the Devil's Bargain was the last card. */
  readonly fell: Throw | null;
  readonly language: Language;
}

/** Plain data that fully decides a picture, so that equal descriptions can share one painting. */
export type Picture = CallPicture | HandPicture | CardPicture | ScenePicture | EndingPicture;

/** Whether other players are likely to need the same picture. */
export function isShared({ kind }: Picture): boolean {
  return kind !== 'hand' && kind !== 'ending';
}
