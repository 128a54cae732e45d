import { areAlike, type Card, SUITS } from '../../games/onepath/cards.js';
import type { Text } from '../../text.js';
import { GOD_NAMES, godOf, nameOfCard } from '../card-names.js';
import { cardEmoji, godEmoji } from '../emojis.js';
import { figure, plainName } from '../format.js';
import type { God } from '../pictures/picture.js';

export const GOD_COLOURS: Readonly<Record<God, number>> = {
  dwayna: 0x4a9be0,
  melandru: 0x4fa84a,
  grenth: 0x8fb5b0,
  lyssa: 0xc95cc0,
  balthazar: 0xe5622c,
  abaddon: 0x7a5cc8,
};

/** For a message's text. A label cannot hold its emoji. */
export function godTitle(god: God): string {
  return `${godEmoji(god)} ${GOD_NAMES[god]}`;
}

/** The cards in groups by god, leaving out a god who has none of them. */
export function byGod(cards: readonly Card[]): { god: God; cards: Card[] }[] {
  return [...SUITS, 'abaddon' as const]
    .map((god) => ({ god, cards: cards.filter((card) => godOf(card) === god) }))
    .filter((group) => group.cards.length > 0);
}

/** Whether two cards differ only in their ids. */
export function areEqual(one: Card, other: Card): boolean {
  return one.name === other.name && areAlike(one, other);
}

function numbered(name: string, { number }: Card): string {
  return number === null ? name : `${name} · ${number}`;
}

/** Adds a card's cost wherever its number does not give that. */
export function costed(label: string, { number, points }: Card, text: Text): string {
  return points === number ? label : `${label} (${text('table-points', { points })})`;
}

/** A name comes from a deck file, so in a message's text it must not be read as markdown. */
export function cardName(card: Card, text: Text): string {
  return plainName(nameOfCard(card, text));
}

/** For a label or alt text, where there is no markdown. */
export function cardLabel(card: Card, text: Text): string {
  return numbered(nameOfCard(card, text), card);
}

export function cardTitle(card: Card, text: Text): string {
  return `${cardEmoji(card)} ${numbered(cardName(card, text), card)}`;
}

/** A card's Penalty Points, with the sum wherever they differ from its number. */
export function pointsSum({ suit, number, points }: Card): string {
  if (number === null || number === points) return figure(points);
  return suit === 'balthazar' && points === 2 * number ? `${number} × 2 = ${points}` : `${number} → ${figure(points)}`;
}

/** What a card does beyond matching, or null for a creature. */
export function cardEffect(card: Card, text: Text): string | null {
  if (card.effect) return `**${text(`dirge-title-${card.effect}`)}.** ${text(`dirge-effect-${card.effect}`)}`;
  if (card.kind === 'abaddon') return text('table-abaddon');
  return card.number === null && card.points < 0 ? text('table-ally', { medal: -card.points }) : null;
}

/** Every card and its cost, a line for each god. `nameOf` gives a name as the place for the list needs it. */
export function cardList(cards: readonly Card[], nameOf: (card: Card) => string, text: Text): string[] {
  const entry = (card: Card): string => costed(numbered(nameOf(card), card), card, text);
  const heading = (god: God): string => (god === 'abaddon' ? '' : `${GOD_NAMES[god]}: `);
  return byGod(cards).map((group) => heading(group.god) + group.cards.map(entry).join(', '));
}

/** For a hand too large to be listed by name: each card's number or kind, and its cost if that differs. */
export function briefCardList(cards: readonly Card[], text: Text): string[] {
  const entry = (card: Card): string => {
    const mark = card.number ?? (card.effect ? text(`dirge-title-${card.effect}`) : '✦');
    return card.points === card.number ? `${mark}` : `${mark} (${figure(card.points)})`;
  };
  return byGod(cards).map((group) => `${GOD_NAMES[group.god]}: ${group.cards.map(entry).join(', ')}`);
}
