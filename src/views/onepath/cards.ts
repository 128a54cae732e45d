import { type Card, SUITS } from '../../games/onepath/cards.js';
import type { Text } from '../../text.js';
import { nameOfCard } from '../card-names.js';
import { cardEmoji, godEmoji } from '../emojis.js';
import { figure, lines, plainName } from '../format.js';
import type { God } from '../pictures/picture.js';

export const GODS: Readonly<Record<God, { readonly name: string; readonly colour: number }>> = {
  dwayna: { name: 'Dwayna', colour: 0x4a9be0 },
  melandru: { name: 'Melandru', colour: 0x4fa84a },
  grenth: { name: 'Grenth', colour: 0x8fb5b0 },
  lyssa: { name: 'Lyssa', colour: 0xc95cc0 },
  balthazar: { name: 'Balthazar', colour: 0xe5622c },
  abaddon: { name: 'Abaddon', colour: 0x7a5cc8 },
};

export function godOf(card: Card): God {
  return card.suit ?? 'abaddon';
}

/** For a message's text. A label cannot hold its emoji. */
export function godTitle(god: God): string {
  return `${godEmoji(god)} ${GODS[god].name}`;
}

/** The cards in groups by god, leaving out a god who has none of them. */
export function byGod(cards: readonly Card[]): { god: God; cards: Card[] }[] {
  return [...SUITS, 'abaddon' as const]
    .map((god) => ({ god, cards: cards.filter((card) => godOf(card) === god) }))
    .filter((group) => group.cards.length > 0);
}

/** Whether two cards differ only in their ids. */
export function areEqual(one: Card, other: Card): boolean {
  return (['name', 'kind', 'suit', 'number', 'effect', 'points'] as const).every((key) => one[key] === other[key]);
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
  const heading = (god: God): string => (god === 'abaddon' ? '' : `${GODS[god].name}: `);
  return byGod(cards).map((group) => heading(group.god) + group.cards.map(entry).join(', '));
}

/** For a hand too large to be listed by name: each card's number or kind, and its cost if that differs. */
export function briefCardList(cards: readonly Card[], text: Text): string[] {
  const entry = (card: Card): string => {
    const mark = card.number ?? (card.effect ? text(`dirge-title-${card.effect}`) : '✦');
    return card.points === card.number ? `${mark}` : `${mark} (${figure(card.points)})`;
  };
  return byGod(cards).map((group) => `${GODS[group.god].name}: ${group.cards.map(entry).join(', ')}`);
}

/** Discord's id takes the place of the Unicode in an emoji of ours. */
const OWN_EMOJI = /(<:\w+:)[^<>:]*>/g;
const LONGEST_ID = '0'.repeat(20);
/** Discord also limits a message's bytes, to about this many for each character that it allows. */
const BYTES_PER_CHARACTER = 2.5;

/** About how many letters of small text fill a line on a phone, and how many of them an emoji is as wide as. */
const LINE_LETTERS = 48;
const EMOJI_LETTERS = 3;

/** Whether some small text is likely to stay on one line of a phone. */
export function fitsOneLine(words: string): boolean {
  const emoji = 'x'.repeat(EMOJI_LETTERS);
  const shown = words.replace(OWN_EMOJI, emoji).replace(/\p{Extended_Pictographic}\ufe0f?/gu, emoji);
  return shown.replace(/\*\*|\\/g, '').length <= LINE_LETTERS;
}

/** The most that some texts can take of Discord's limit. */
export function roomTaken(...texts: readonly string[]): number {
  const sent = texts.join('').replace(OWN_EMOJI, `$1${LONGEST_ID}>`);
  return Math.max(sent.length, Math.ceil(Buffer.byteLength(sent) / BYTES_PER_CHARACTER));
}

/** The full text if there is room for it, and otherwise the brief one. */
export function fullOrBrief(room: number, full: string, brief: () => string): string {
  return roomTaken(full) <= room ? full : brief();
}

/** As many of the last entries as there is room for. */
export function latestThatFit(room: number, entries: readonly string[]): string[] {
  let left = room;
  const firstLeftOut = entries.findLastIndex((entry) => (left -= roomTaken(entry, ' · ')) < 0);
  return entries.slice(firstLeftOut + 1);
}

/** Lines in pages that each fit the room. There is always a page. */
export function paged(room: number, most: number, all: readonly string[]): string[] {
  const pages: string[][] = [[]];
  for (const line of all) {
    const page = pages.at(-1) ?? [];
    if (page.length < most && roomTaken(lines(...page, line)) <= room) page.push(line);
    else pages.push([line]);
  }
  return pages.map((page) => lines(...page));
}
