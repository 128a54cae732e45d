import { type Card, cardOf, type Deck, SUITS, type Suit } from '../../games/onepath/cards.js';
import type { Position } from '../../games/onepath/round.js';
import { figure } from '../format.js';
import type { Text } from '../text/text.js';

/** Abaddons have no suit, and are shown as a sixth. */
export type God = Suit | 'abaddon';

export const GODS: Readonly<Record<God, { readonly name: string; readonly emoji: string; readonly colour: number }>> = {
  dwayna: { name: 'Dwayna', emoji: '🔷', colour: 0x4a9be0 },
  melandru: { name: 'Melandru', emoji: '🌿', colour: 0x4fa84a },
  grenth: { name: 'Grenth', emoji: '💀', colour: 0x8fb5b0 },
  lyssa: { name: 'Lyssa', emoji: '🎭', colour: 0xc95cc0 },
  balthazar: { name: 'Balthazar', emoji: '🔥', colour: 0xe5622c },
  abaddon: { name: 'Abaddon', emoji: '👁️', colour: 0x7a5cc8 },
};

export function godOf(card: Card): God {
  return card.suit ?? 'abaddon';
}

export function godTitle(god: God): string {
  return `${GODS[god].emoji} ${GODS[god].name}`;
}

/** The cards in groups by god, leaving out a god who has none of them. */
export function byGod(cards: readonly Card[]): { god: God; cards: Card[] }[] {
  return [...SUITS, 'abaddon' as const]
    .map((god) => ({ god, cards: cards.filter((card) => godOf(card) === god) }))
    .filter((group) => group.cards.length > 0);
}

export function cardLabel(card: Card, text: Text): string {
  const { number } = card;
  return number === null ? text.onePathCard(card) : `${text.onePathCard(card)} · ${number}`;
}

/** A card's label, with its cost wherever its number does not give that. */
export function costedLabel(card: Card, text: Text): string {
  const { number, points } = card;
  return points === number ? cardLabel(card, text) : `${cardLabel(card, text)} (${text.onePath.points(points)})`;
}

export function cardTitle(card: Card, text: Text): string {
  return `${GODS[godOf(card)].emoji} ${cardLabel(card, text)}`;
}

/** A card's Penalty Points, with the sum wherever they differ from its number. */
export function pointsSum(card: Card): string {
  const { suit, number, points } = card;
  if (number === null || number === points) return figure(points);
  return suit === 'balthazar' ? `${number} × ${points / number} = ${points}` : `${number} → ${points}`;
}

/** What a card does beyond matching, or null for a creature. */
export function cardEffect(card: Card, { onePath }: Text): string | null {
  if (card.effect) return onePath.dirges[card.effect];
  if (card.kind === 'abaddon') return onePath.abaddon;
  return card.number === null ? onePath.ally(-card.points) : null;
}

/** The Call Card, and what may be played on it. */
export function callText(deck: Deck, { discardPile, suit }: Position, text: Text): string {
  const call = discardPile.at(-1);
  if (!call || !suit) return text.onePath.anyCardOpens;
  return `${text.onePath.callCard(cardTitle(cardOf(deck, call), text))}\n${text.onePath.follow(godTitle(suit), cardOf(deck, call).number)}`;
}
