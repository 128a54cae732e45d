import type { Card, Suit } from '../../games/onepath/cards.js';
import type { CardId, Suit as SenderoSuit, Stats } from '../../games/sendero/cards.js';
import type { Throw } from '../../games/sendero/encounter.js';
import type { RunReview, Square } from '../../games/sendero/review.js';
import type { Language } from '../../text.js';

/** Plain data that fully decides a picture, so that equal descriptions can share one painting. */
export type Picture = WelcomePicture | HallPicture | OnePathPicture | SenderoPicture;

const ONE_OF_A_KIND: readonly Picture['kind'][] = ['hand', 'round-end', 'finale', 'ending', 'review', 'hall'];

/** Whether other players are likely to need the same picture. */
export function isShared({ kind }: Picture): boolean {
  return !ONE_OF_A_KIND.includes(kind);
}

/** Both games, above the greeting and the home screen. */
export interface WelcomePicture {
  readonly kind: 'welcome';
  readonly language: Language;
}

export type Honour = 'night' | 'trail' | 'season';

/** A server's hall of fame, with its reigning champions. */
export interface HallPicture {
  readonly kind: 'hall';
  readonly names: Readonly<Record<Honour, readonly string[]>>;
  readonly language: Language;
}

export type EmojiSubject =
  | { readonly of: 'card'; readonly card: Card }
  | { readonly of: 'god'; readonly god: God }
  /** Null is the joker. */
  | { readonly of: 'suit'; readonly suit: SenderoSuit | null };

export type EmojiPicture = EmojiSubject & { readonly kind: 'emoji' };

/** Abaddons have no suit, and are shown as a sixth. */
export type God = Suit | 'abaddon';

/** A sorted hand of any size. Up to eight cards share one low shape, so that the buttons below it stay put. */
export interface HandPicture {
  readonly kind: 'hand';
  readonly cards: readonly Card[];
  /** The ids of the cards that cannot be played now. */
  readonly dimmed?: readonly string[];
  readonly language: Language;
}

/** The middle of a table. It leaves out the seats, so that all tables share it and a draw does not change it. */
export interface TablePicture {
  readonly kind: 'table';
  /** Null, like the suit, until a card has been played. */
  readonly callCard: Card | null;
  readonly suit: Suit | null;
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
  /** What the winners are called. */
  readonly names: readonly string[];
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

type OnePathPicture = HandPicture | TablePicture | CardPicture | RoundEndPicture | FinalePicture | ChampionPicture;

/** A Sendero card on the trail, or the trailhead if `card` is null. */
export interface ScenePicture {
  readonly kind: 'scene';
  readonly card: CardId | null;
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
  readonly trail: readonly (Pick<Stats, 'vida' | 'relics'> & { readonly card: CardId })[];
  /** How the coin or die fell, if the Devil's Bargain was the last card. */
  readonly fell: Throw | null;
  readonly language: Language;
}

/** A run of the Crossroads in hindsight. */
export interface ReviewPicture extends Pick<RunReview, 'bestInReach'> {
  readonly kind: 'review';
  readonly squares: readonly Square[];
  readonly language: Language;
}

/** The two ways on at the Crossroads. It has no words and one time of day, so that all who meet a pair share its painting. */
export interface ForkPicture {
  readonly kind: 'fork';
  readonly left: CardId | null;
  readonly right: CardId | null;
}

export type SenderoPicture = ScenePicture | ForkPicture | EndingPicture | ReviewPicture;
