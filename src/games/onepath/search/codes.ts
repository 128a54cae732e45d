import { type Card, type CardId, EFFECTS, SUITS, type Suit } from '../cards.js';
import { matches } from '../round.js';
import type { Move, Rules } from '../rules.js';

/**
 * Cards and moves as small numbers, for playouts. A hand is four words of bits, and a card's code is its bit. Codes run
 * from the cheapest card to the dearest, so the dearest match is the highest bit that is set. Abaddons come after all.
 *
 * Hot loops copy the constants that they need from here: V8 folds a module's own into the code, but reads an imported
 * name afresh at each use, which halves the speed of a playout.
 */

export const WORDS = 4;
export const CODES = WORDS * 32;

/** Calls that are not a card's own: a suit named by an Abaddon (add the suit's index), and the empty Discard Pile. */
export const NAMED_SUIT = CODES - 8;
export const ANY_CARD = CODES - 1;

/** The move that plays or takes no card. Any other is a card's code, plus `CODES` times the suit an Abaddon names. */
export const NO_CARD = -1;

/** Abaddons are counted as a sixth suit. */
export const WILD = SUITS.length;

export const NO_EFFECT = -1;
export const DESTRUCTION = EFFECTS.indexOf('destruction');
export const QUICKNESS = EFFECTS.indexOf('quickness');
export const CONFUSION = EFFECTS.indexOf('confusion');
export const GOOD_FORTUNE = EFFECTS.indexOf('good-fortune');

/** One game's rules and deck, as tables to look up by code. Fields start with a value so that V8 knows their type. */
export class Codes {
  readonly rules: Rules;
  readonly firstWild: number = 0;
  /** How many words hold a card that is no Abaddon. */
  readonly tameWords: number = 0;
  readonly points = new Int32Array(CODES);
  /** The index of a card's suit, or of the suit that a call asks for. */
  readonly suit = new Int32Array(CODES);
  /** The index of a Dirge's effect. */
  readonly effect = new Int32Array(CODES);
  /** Each of these holds a hand for each code: the cards that are related to it, Abaddons apart. */
  readonly follows = new Int32Array(CODES * WORDS);
  readonly sameNumber = new Int32Array(CODES * WORDS);
  readonly samePoints = new Int32Array(CODES * WORDS);
  private readonly byId: ReadonlyMap<CardId, number>;

  constructor(rules: Rules) {
    const cheapestFirst = rules.deck.cards.toSorted((a, b) => a.points - b.points);
    const tame = cheapestFirst.filter(({ suit }) => suit !== null);
    const cards = [...tame, ...cheapestFirst.filter(({ suit }) => suit === null)];
    if (cards.length > NAMED_SUIT) throw new Error(`The search has codes for ${NAMED_SUIT} cards`);
    this.rules = rules;
    this.firstWild = tame.length;
    this.tameWords = Math.ceil(tame.length / 32);
    this.byId = new Map(cards.map(({ id }, code) => [id, code]));
    this.points.set(cards.map(({ points }) => points));
    this.effect.set(cards.map(({ effect }) => (effect ? EFFECTS.indexOf(effect) : NO_EFFECT)));
    this.suit.set(cards.map(({ suit }) => (suit ? SUITS.indexOf(suit) : WILD)));
    this.suit.set([...SUITS.keys()], NAMED_SUIT);

    const relate = (table: Int32Array, code: number, related: (other: Card) => boolean): void =>
      tame.forEach((other, bit) => {
        const word = code * WORDS + (bit >> 5);
        if (related(other)) table[word] = (table[word] ?? 0) | (1 << bit);
      });
    for (const [code, card] of tame.entries()) {
      const call = { discardPile: [card.id], suit: card.suit };
      relate(this.follows, code, (other) => matches(rules, call, other.id));
      relate(this.sameNumber, code, (other) => other !== card && other.number !== null && other.number === card.number);
      relate(this.samePoints, code, (other) => other.points === card.points);
    }
    for (const [index, suit] of SUITS.entries())
      relate(this.follows, NAMED_SUIT + index, (other) => other.suit === suit);
    relate(this.follows, ANY_CARD, () => true);
  }

  of(id: CardId): number {
    const code = this.byId.get(id);
    if (code === undefined) throw new Error(`${id} is not a card`);
    return code;
  }

  actionOf(move: Move): number {
    if (move.kind === 'take') return this.of(move.card);
    return move.kind === 'play' ? this.of(move.card) + CODES * (move.suit ? SUITS.indexOf(move.suit) : 0) : NO_CARD;
  }

  callOf(card: CardId | undefined, suit: Suit | null): number {
    if (card === undefined || suit === null) return ANY_CARD;
    return this.of(card) < this.firstWild ? this.of(card) : NAMED_SUIT + SUITS.indexOf(suit);
  }
}

export function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}
