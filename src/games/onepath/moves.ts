import { type Card, type CardId, type Deck, SUITS, type Suit } from './cards.js';

export type Move =
  | { readonly kind: 'play'; readonly card: CardId; readonly suit?: Suit }
  | { readonly kind: 'take'; readonly card: CardId }
  | { readonly kind: 'draw' | 'stop' };

/** A move as records write it: `grenth-3`, `abaddon-2:lyssa`, `draw`, `take:gold-dwayna` or `stop`. */
export function makeMoveText(move: Move): string {
  if (move.kind === 'play') return move.suit ? `${move.card}:${move.suit}` : move.card;
  return move.kind === 'take' ? `take:${move.card}` : move.kind;
}

/** The move that the text spells, legal or not, or null if it spells none. */
export function parseMove(deck: Deck, text: string): Move | null {
  if (text === 'draw' || text === 'stop') return { kind: text };
  const [first = '', second, ...rest] = text.split(':');
  if (rest.length > 0) return null;
  if (first === 'take') return second !== undefined && deck.byId.has(second) ? { kind: 'take', card: second } : null;
  if (!deck.byId.has(first)) return null;
  if (second === undefined) return { kind: 'play', card: first };
  const suit = SUITS.find((name) => name === second);
  return suit ? { kind: 'play', card: first, suit } : null;
}

export function isSameMove(one: Move, other: Move): boolean {
  if (one.kind === 'play') return other.kind === 'play' && one.card === other.card && one.suit === other.suit;
  return one.kind === 'take' ? other.kind === 'take' && one.card === other.card : one.kind === other.kind;
}

/** The ways to play a card: one, or one for each suit that an Abaddon can name. */
export function playsOf({ id: card, kind }: Card): Move[] {
  if (kind !== 'abaddon') return [{ kind: 'play', card }];
  return SUITS.map((suit) => ({ kind: 'play', card, suit }));
}
