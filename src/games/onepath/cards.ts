import { DECK } from './deck.js';

export const SUITS = ['dwayna', 'melandru', 'grenth', 'lyssa', 'balthazar'] as const;
export type Suit = (typeof SUITS)[number];
export type Card = (typeof DECK)[number];
export type CardId = Card['id'];

export const CARD_IDS: readonly CardId[] = DECK.map((card) => card.id);

const BY_ID = new Map<string, Card>(DECK.map((card) => [card.id, card]));

export function isCardId(text: string): text is CardId {
  return BY_ID.has(text);
}

export function cardOf(id: CardId): Card {
  const card = BY_ID.get(id);
  if (!card) throw new Error(`${id} is not a card`);
  return card;
}

/** By suit, then by number, with Dirges and allies after the creatures and Abaddons last. */
export function sorted(cards: readonly CardId[]): CardId[] {
  return CARD_IDS.filter((id) => cards.includes(id));
}

/** The sum of a hand's Penalty Points and medals, which may be below 0. */
export function handPoints(hand: readonly CardId[]): number {
  return hand.reduce((sum, id) => sum + cardOf(id).points, 0);
}

/** What a hand scores at the end of a round. */
export function penalty(hand: readonly CardId[]): number {
  return Math.max(0, handPoints(hand));
}
