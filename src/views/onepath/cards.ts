import { type CardId, cardOf, SUITS, type Suit } from '../../games/onepath/cards.js';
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

export function godOf(id: CardId): God {
  return cardOf(id).suit ?? 'abaddon';
}

export function godTitle(god: God): string {
  return `${GODS[god].emoji} ${GODS[god].name}`;
}

/** The cards in groups by god, leaving out a god who has none of them. */
export function byGod(cards: readonly CardId[]): { god: God; cards: CardId[] }[] {
  return [...SUITS, 'abaddon' as const]
    .map((god) => ({ god, cards: cards.filter((id) => godOf(id) === god) }))
    .filter((group) => group.cards.length > 0);
}

export function cardLabel(id: CardId, text: Text): string {
  const { number } = cardOf(id);
  return number === null ? text.onePathCard(id) : `${text.onePathCard(id)} · ${number}`;
}

/** A card's label, with its cost wherever its number does not give that. */
export function costedLabel(id: CardId, text: Text): string {
  const { number, points } = cardOf(id);
  return points === number ? cardLabel(id, text) : `${cardLabel(id, text)} (${text.onePath.points(points)})`;
}

export function cardTitle(id: CardId, text: Text): string {
  return `${GODS[godOf(id)].emoji} ${cardLabel(id, text)}`;
}

/** A card's Penalty Points, with the sum wherever they differ from its number. */
export function pointsSum(id: CardId): string {
  const { suit, number, points } = cardOf(id);
  if (number === null || number === points) return figure(points);
  return suit === 'balthazar' ? `${number} × ${points / number} = ${points}` : `${number} → ${points}`;
}

/** What a card does beyond matching, or null for a creature. */
export function cardEffect(id: CardId, { onePath }: Text): string | null {
  const card = cardOf(id);
  if (card.kind === 'dirge') return onePath.dirges[card.suit];
  if (card.kind === 'abaddon') return onePath.abaddon;
  return card.number === null ? onePath.ally(-card.points) : null;
}

/** The Call Card, and what may be played on it. */
export function callText({ discardPile, suit }: Position, text: Text): string {
  const call = discardPile.at(-1);
  if (!call || !suit) return text.onePath.anyCardOpens;
  return `${text.onePath.callCard(cardTitle(call, text))}\n${text.onePath.follow(godTitle(suit), cardOf(call).number)}`;
}
