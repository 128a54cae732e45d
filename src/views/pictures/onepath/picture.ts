import type { Card, Suit } from '../../../games/onepath/cards.js';
import type { Language } from '../../text/language.js';

/** Abaddons have no suit, and are shown as a sixth. */
export type God = Suit | 'abaddon';

/** A sorted hand of any size. Up to eight cards share one low shape, so that the buttons below it stay put. */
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

/** The cards left in each hand at a round's end, in rows that carry their seats' marks. */
export interface RoundEndPicture {
  readonly kind: 'round-end';
  readonly hands: readonly { readonly seat: number; readonly cards: readonly Card[]; readonly penalty: number }[];
  readonly language: Language;
}

/** A finished game, round by round. */
export interface FinalePicture {
  readonly kind: 'finale';
  /** Each round's Penalty Points by seat, or null for a seat that was out of the game. */
  readonly rounds: readonly (readonly (number | null)[])[];
  /** Seats. None if the game was stopped without a winner. */
  readonly winners: readonly number[];
  /** The total that puts a player out, if the game had one. */
  readonly limit: number | null;
  readonly language: Language;
}

/** The end of a game night. */
export interface ChampionPicture {
  readonly kind: 'champion';
  /** More than one if the final was tied. */
  readonly champions: number;
  readonly players: number;
  readonly language: Language;
}

export type OnePathPicture = HandPicture | CardPicture | RoundEndPicture | FinalePicture | ChampionPicture;
