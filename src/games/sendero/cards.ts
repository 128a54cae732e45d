export const SUITS = ['H', 'D', 'C', 'S'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type CardId = `${Rank}${Suit}` | 'X1' | 'X2';

export interface Stats {
  readonly vida: number;
  readonly fuerza: number;
  readonly relics: number;
}

export interface Enemy {
  readonly hp: number;
  readonly damage: number;
}

export type Encounter =
  | {
      readonly kind: 'effect';
      readonly add: Partial<Stats>;
      readonly set: Partial<Stats>;
      readonly halvesRelics?: true;
    }
  | { readonly kind: 'combat'; readonly enemy: Enemy }
  | { readonly kind: 'bargain' };

export interface Card {
  readonly id: CardId;
  /** Null for a joker, as is the rank. */
  readonly suit: Suit | null;
  readonly rank: Rank | null;
  readonly encounter: Encounter;
}

export const START: Stats = { vida: 100, fuerza: 10, relics: 0 };
export const MAX_VIDA = 100;
export const MAX_FUERZA = 20;

const effect = (add: Partial<Stats>, set: Partial<Stats> = {}): Encounter => ({ kind: 'effect', add, set });
const combat = (hp: number, damage: number): Encounter => ({ kind: 'combat', enemy: { hp, damage } });

const BY_RANK_VALUE: Record<Suit, (value: number) => Encounter> = {
  H: (value) => effect({ vida: value * 3 }),
  D: (value) => effect({ relics: value * 5 }),
  C: (value) => effect({ vida: value * -3 }),
  S: (value) => combat(value * 5, value * 2),
};

const FACE_CARDS: Partial<Record<CardId, Encounter>> = {
  JH: effect({ vida: 20, fuerza: 5 }),
  QH: effect({ vida: 40 }, { fuerza: MAX_FUERZA }),
  KH: effect({ vida: 50, relics: 100 }),
  JD: effect({ relics: 50 }),
  QD: effect({ relics: 100 }),
  KD: { kind: 'bargain' },
  JC: effect({ vida: -15 }),
  QC: effect({ vida: -30, relics: -10 }),
  KC: effect({ vida: -30, fuerza: -10 }),
  JS: combat(40, 15),
  QS: combat(75, 20),
  KS: combat(60, 30),
};

export const CARDS: readonly Card[] = [
  ...SUITS.flatMap((suit) =>
    RANKS.map((rank, index): Card => {
      const id: CardId = `${rank}${suit}`;
      return { id, suit, rank, encounter: FACE_CARDS[id] ?? BY_RANK_VALUE[suit](index + 1) };
    }),
  ),
  {
    id: 'X1',
    suit: null,
    rank: null,
    encounter: { kind: 'effect', add: {}, set: { vida: 75, fuerza: 15 }, halvesRelics: true },
  },
  { id: 'X2', suit: null, rank: null, encounter: effect({}, { vida: MAX_VIDA, fuerza: MAX_FUERZA, relics: 0 }) },
];

export const CARD_IDS: readonly CardId[] = CARDS.map((card) => card.id);

/** The face cards and Jokers, which are the author's own figures. */
export const FIGURES: readonly CardId[] = CARDS.filter(({ id, suit }) => !suit || id in FACE_CARDS).map(({ id }) => id);

const BY_ID = new Map<string, Card>(CARDS.map((card) => [card.id, card]));

export function isCardId(text: string): text is CardId {
  return BY_ID.has(text);
}

export function cardOf(id: CardId): Card {
  const card = BY_ID.get(id);
  if (!card) throw new Error(`${id} is not a card`);
  return card;
}
