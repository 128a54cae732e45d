import {
  type Card,
  type Deck,
  EFFECT_OF_GOD,
  type Effect,
  KINDS,
  type Kind,
  makeDeck,
  type Rank,
  SUITS,
  type Suit,
} from './cards.js';

/** What any deck must keep to, whether it comes from a file or from a record. */
export const DECK_SIZES = { least: 40, most: 120 } as const;
export const NUMBERS = { least: 0, most: 99 } as const;
export const POINTS = { least: -99, most: 99 } as const;
export const LONGEST_NAME = 32;
export const LONGEST_ID = 32;
/** With two, someone can always follow a suit once there is nothing left to draw. */
const FEWEST_OF_SUIT = 2;

export const ID_RULE = `1 to ${LONGEST_ID} of a-z, 0-9 and "-", other than draw, stop and take`;

export function isCardId(text: string): boolean {
  return text.length <= LONGEST_ID && /^(?!(draw|stop|take)$)[a-z0-9-]+$/.test(text);
}

/** A card's values as they were written, with null for one that was left out. */
export interface RankFields {
  readonly kind: Kind;
  readonly suit: Suit | null;
  readonly number: number | null;
  readonly effect: Effect | null;
}

export interface RankFault {
  readonly field: keyof RankFields;
  /** Follows the name of the field. */
  readonly message: string;
}

/** Each value that the card's kind needs and lacks, or has no use for. */
export function rankFaults({ kind, suit, number, effect }: RankFields): RankFault[] {
  const numbered = kind === 'creature' || kind === 'boss';
  const faults: (RankFault | false)[] = [
    kind === 'abaddon' && suit !== null && { field: 'suit', message: 'must be left out, as an Abaddon has no suit' },
    kind !== 'abaddon' && suit === null && { field: 'suit', message: 'is missing: only an Abaddon has no suit' },
    numbered && number === null && { field: 'number', message: `is missing: a ${kind} needs one` },
    !numbered &&
      number !== null && { field: 'number', message: 'must be left out, as only a creature or a boss has one' },
    kind !== 'dirge' && effect !== null && { field: 'effect', message: 'must be left out, as only a Dirge has one' },
  ];
  return faults.filter((fault) => fault !== false);
}

/** For values in which `rankFaults` finds nothing. A Dirge that names no effect has its god's. */
export function rankOf({ kind, suit, number, effect }: RankFields): Rank {
  if (kind === 'abaddon' || !suit) return { kind: 'abaddon', suit: null, number: null, effect: null };
  if (kind === 'dirge') return { kind, suit, number: null, effect: effect ?? EFFECT_OF_GOD[suit] };
  if (kind === 'creature' || kind === 'boss') return { kind, suit, number: number ?? 0, effect: null };
  return { kind, suit, number: null, effect: null };
}

export const POINTS_OF_KIND = { dirge: 0, bronze: -2, silver: -4, gold: -8, abaddon: 20 } as const;

/** What the rulebook says that a card costs, or null for Lyssa's creatures, whose points follow no rule. */
export function rulebookPoints(rank: Rank): number | null {
  if (rank.kind !== 'creature' && rank.kind !== 'boss') return POINTS_OF_KIND[rank.kind];
  if (rank.suit === 'lyssa') return null;
  return rank.suit === 'balthazar' ? 2 * rank.number : rank.number;
}

/** What is wrong with the cards as a whole. Each message follows the words "the deck". */
export function deckFaults(cards: readonly Pick<Card, 'suit'>[]): string[] {
  const { least, most } = DECK_SIZES;
  const faults =
    cards.length < least || cards.length > most ? [`must have ${least} to ${most} cards, not ${cards.length}`] : [];
  for (const suit of SUITS) {
    const count = cards.filter((card) => card.suit === suit).length;
    if (count < FEWEST_OF_SUIT)
      faults.push(`must have at least ${FEWEST_OF_SUIT} cards of the suit ${suit}, not ${count}`);
  }
  return faults;
}

/** A deck of cards that came in any order. */
export function customDeck(cards: readonly Card[], name?: string): Deck {
  const suitOf = ({ suit }: Card): number => (suit ? SUITS.indexOf(suit) : SUITS.length);
  const placeOf = ({ number, kind }: Card): number => number ?? NUMBERS.most + KINDS.indexOf(kind);
  return makeDeck(
    cards.toSorted((a, b) => suitOf(a) - suitOf(b) || placeOf(a) - placeOf(b)),
    name,
  );
}
