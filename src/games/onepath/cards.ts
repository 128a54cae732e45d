export const SUITS = ['dwayna', 'melandru', 'grenth', 'lyssa', 'balthazar'] as const;
export type Suit = (typeof SUITS)[number];

export const KINDS = ['creature', 'boss', 'dirge', 'bronze', 'silver', 'gold', 'abaddon'] as const;
export type Kind = (typeof KINDS)[number];

export const EFFECTS = ['destruction', 'resurrection', 'quickness', 'confusion', 'good-fortune'] as const;
export type Effect = (typeof EFFECTS)[number];

/** What each god's Dirge does in the rulebook. */
export const EFFECT_OF_GOD: Readonly<Record<Suit, Effect>> = {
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
  readonly nameEs: string | null;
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

/** The same for two cards that play and score alike, whatever they are called. */
export function valuesOf({ kind, suit, number, effect, points }: Card): string {
  return [kind, suit, number, effect, points].join();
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
