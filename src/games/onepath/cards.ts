export const SUITS = ['dwayna', 'melandru', 'grenth', 'lyssa', 'balthazar'] as const;
export type Suit = (typeof SUITS)[number];

export const KINDS = ['creature', 'boss', 'dirge', 'bronze', 'silver', 'gold', 'abaddon'] as const;
export type Kind = (typeof KINDS)[number];

export const EFFECTS = ['destruction', 'resurrection', 'quickness', 'confusion', 'good-fortune'] as const;
export type Effect = (typeof EFFECTS)[number];

/** What each god's Dirge does in the rulebook. */
const EFFECT_OF_GOD: Readonly<Record<Suit, Effect>> = {
  dwayna: 'resurrection',
  melandru: 'good-fortune',
  grenth: 'quickness',
  lyssa: 'confusion',
  balthazar: 'destruction',
};

export type CardId = string;

/** What decides how a card is played. */
export type Rank =
  | { readonly kind: 'creature'; readonly suit: Suit; readonly number: number; readonly effect: null }
  | { readonly kind: 'boss'; readonly suit: Suit; readonly number: number; readonly effect: null }
  | { readonly kind: 'dirge'; readonly suit: Suit; readonly number: null; readonly effect: Effect }
  | { readonly kind: 'bronze' | 'silver' | 'gold'; readonly suit: Suit; readonly number: null; readonly effect: null }
  | { readonly kind: 'abaddon'; readonly suit: null; readonly number: null; readonly effect: null };

export type Card = Rank & {
  readonly id: CardId;
  /** Penalty Points when held. */
  readonly points: number;
  readonly name: string;
  /** What its deck's file calls it in other languages, by their codes, such as `pt-BR`. */
  readonly names: Readonly<Record<string, string>>;
  /** A name from game-icons.net. */
  readonly icon: string | null;
};

/** Plain data, so that it can be sent to another thread. Its cards are in the order in which a hand is sorted. */
export interface Deck {
  /** That of its file, or empty if it came from none. */
  readonly name: string;
  readonly cards: readonly Card[];
  readonly ids: readonly CardId[];
  readonly byId: ReadonlyMap<CardId, Card>;
}

export function makeDeck(cards: readonly Card[], name = ''): Deck {
  return { name, cards, ids: cards.map(({ id }) => id), byId: new Map(cards.map((card) => [card.id, card])) };
}

export function cardOf(deck: Deck, id: CardId): Card {
  const card = deck.byId.get(id);
  if (!card) throw new Error(`${id} is not a card`);
  return card;
}

export function isAlly({ kind }: Pick<Card, 'kind'>): boolean {
  return kind === 'bronze' || kind === 'silver' || kind === 'gold';
}

const VALUES = ['kind', 'suit', 'number', 'effect', 'points'] as const;

/** Whether two cards play and score alike, whatever they are called. */
export function areAlike(one: Card, other: Card): boolean {
  return VALUES.every((key) => one[key] === other[key]);
}

/** The same for two cards that are alike. */
export function valuesOf(card: Card): string {
  return VALUES.map((key) => card[key]).join();
}

/** By suit, then by number, with Dirges and allies after the creatures and Abaddons last. */
export function sorted(deck: Deck, ids: readonly CardId[]): Card[] {
  return deck.cards.filter(({ id }) => ids.includes(id));
}

/** The sum of a hand's Penalty Points and medals, which may be below 0. */
export function handPoints(deck: Deck, hand: readonly CardId[]): number {
  return hand.reduce((sum, id) => sum + cardOf(deck, id).points, 0);
}

/** What a hand scores at the end of a round. */
export function penalty(deck: Deck, hand: readonly CardId[]): number {
  return Math.max(0, handPoints(deck, hand));
}

/** What any deck must keep to, whether it comes from a file or from a record. */
export const DECK_SIZES = { least: 40, most: 120 } as const;
export const NUMBERS = { least: 0, most: 99 } as const;
export const POINTS = { least: -99, most: 99 } as const;
export const LONGEST_NAME = 32;
export const LONGEST_ID = 32;
/** With two, someone can always follow a suit once there is nothing left to draw. */
export const FEWEST_OF_SUIT = 2;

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

/** Each count that a deck may not have: that of all its cards, with a null suit, or that of one suit. */
export function miscounts(deck: readonly Pick<Card, 'suit'>[]): { suit: Suit | null; cards: number }[] {
  const suits = SUITS.map((suit) => ({ suit, cards: deck.filter((card) => card.suit === suit).length }));
  const fits = deck.length >= DECK_SIZES.least && deck.length <= DECK_SIZES.most;
  return [
    ...(fits ? [] : [{ suit: null, cards: deck.length }]),
    ...suits.filter(({ cards }) => cards < FEWEST_OF_SUIT),
  ];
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
