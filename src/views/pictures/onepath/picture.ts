import type { Card, Suit } from '../../../games/onepath/cards.js';
import type { Language } from '../../text/language.js';

/** The board's Call Card and the suit to follow. Both are null before the opening card. */
export interface CallPicture {
  readonly kind: 'call';
  readonly card: Card | null;
  readonly suit: Suit | null;
  readonly language: Language;
}

/** A sorted hand of any size, always on a canvas of the same shape so that the buttons below it stay put. */
export interface HandPicture {
  readonly kind: 'hand';
  readonly cards: readonly Card[];
  readonly language: Language;
}

/** One card, large, for the card browser. */
export interface CardPicture {
  readonly kind: 'card';
  readonly card: Card;
  readonly language: Language;
}

export type OnePathPicture = CallPicture | HandPicture | CardPicture;
