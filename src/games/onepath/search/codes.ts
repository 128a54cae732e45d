/**
 * Cards and moves as small numbers, for playouts. A hand is four words of bits, and a card's code is its bit. The
 * first three words run from the cheapest card to the dearest, so the dearest match is the highest bit that is set.
 * The fourth holds the Abaddons.
 *
 * Hot loops copy what they need from here into constants of their own: V8 folds those into the code, but reads an
 * imported name afresh at each use, which halves the speed of a playout.
 */

import { type Card, type CardId, cardOf, SUITS, type Suit } from '../cards.js';
import type { Move } from '../moves.js';
import { RULEBOOK } from '../rules.js';

export const WORDS = 4;
export const WILD_WORD = 3;
export const FIRST_WILD = WILD_WORD * 32;
export const CODES = WORDS * 32;

/** Calls that are not a card's own: a suit named by an Abaddon (add the suit's index), and the empty Discard Pile. */
export const NAMED_SUIT = CODES - 8;
export const ANY_CARD = CODES - 1;

/** The move that plays or takes no card. Any other is a card's code, plus `CODES` times the suit an Abaddon names. */
export const NO_CARD = -1;

/** Cards of equal points share a word, so that a tie shows in one mask. */
function wordOf({ kind, points }: Card): number {
  if (kind === 'abaddon') return WILD_WORD;
  return points < 3 ? 0 : points < 9 ? 1 : 2;
}

const CHEAPEST_FIRST = RULEBOOK.deck.cards.toSorted((a, b) => a.points - b.points);
const CARD_AT = Array.from(
  { length: CODES },
  (_, code): Card | undefined => CHEAPEST_FIRST.filter((card) => wordOf(card) === code >> 5)[code & 31],
);
const CODE_OF = new Map(CARD_AT.flatMap((card, code) => (card ? [[card.id, code] as const] : [])));

export function codeOf(id: CardId): number {
  const code = CODE_OF.get(id);
  if (code === undefined) throw new Error(`${id} does not fit in its word of bits`);
  return code;
}

export const DIRGE_OF_BALTHAZAR = codeOf('dirge-balthazar');
export const DIRGE_OF_GRENTH = codeOf('dirge-grenth');
export const DIRGE_OF_LYSSA = codeOf('dirge-lyssa');
export const DIRGE_OF_MELANDRU = codeOf('dirge-melandru');

export function actionOf(move: Move): number {
  if (move.kind === 'take') return codeOf(move.card);
  return move.kind === 'play' ? codeOf(move.card) + CODES * (move.suit ? SUITS.indexOf(move.suit) : 0) : NO_CARD;
}

export function callOf(card: CardId | undefined, suit: Suit | null): number {
  if (card === undefined || suit === null) return ANY_CARD;
  return cardOf(RULEBOOK.deck, card).kind === 'abaddon' ? NAMED_SUIT + SUITS.indexOf(suit) : codeOf(card);
}

export const POINTS = Int32Array.from(CARD_AT, (card) => card?.points ?? 0);
export const IS_DIRGE = Uint8Array.from(CARD_AT, (card) => Number(card?.kind === 'dirge'));

/** The index of the suit that a call asks for. */
export const SUIT = Int32Array.from(CARD_AT, (card, code) =>
  card?.suit ? SUITS.indexOf(card.suit) : code - NAMED_SUIT,
);

/** A tally counts cards in one word: four bits for each suit, and the count of all cards above them. */
export const SIZE_SHIFT = 4 * SUITS.length;
export const TALLY = Int32Array.from(
  CARD_AT,
  (card) => (1 << SIZE_SHIFT) + (card?.suit ? 1 << (4 * SUITS.indexOf(card.suit)) : 0),
);

export function countOfSuit(tally: number, suit: number): number {
  return (tally >> (4 * suit)) & 15;
}

/** For each code, a hand of the cards that are related to it, Abaddons apart. */
function masks(related: (code: number, other: Card) => boolean): Int32Array {
  const table = new Int32Array(CODES * WORDS);
  for (let code = 0; code < CODES; code++) {
    for (const [bit, other] of CARD_AT.entries()) {
      const word = code * WORDS + (bit >> 5);
      if (other?.suit && related(code, other)) table[word] = (table[word] ?? 0) | (1 << bit);
    }
  }
  return table;
}

const sharesNumber = (code: number, other: Card): boolean =>
  other.number !== null && other.number === CARD_AT[code]?.number;

export const FOLLOWS = masks(
  (call, other) => call === ANY_CARD || other.suit === SUITS[SUIT[call] ?? 0] || sharesNumber(call, other),
);
export const SAME_NUMBER = masks((code, other) => other !== CARD_AT[code] && sharesNumber(code, other));
export const SAME_POINTS = masks((code, other) => other.points === POINTS[code]);

export function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}
