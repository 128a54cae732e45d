import { type Card, cardOf, isAlly, type Suit } from '../../games/onepath/cards.js';
import type { PlayView, TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { GOD_NAMES } from '../card-names.js';
import { cardEmojiName } from '../emojis.js';
import { liveTime } from '../format.js';
import type { Aside } from '../screen.js';
import { playerName } from './buttons.js';
import { cardLabel, godTitle } from './cards.js';

export function roundTitle({ settings: { end } }: TableView, round: number, text: Text): string {
  return 'rounds' in end
    ? text('table-round-of', { round, rounds: end.rounds })
    : text('table-round-to', { round, limit: end.limit });
}

/** Whose turn it is, as an onlooker is told. */
export function turnTitle(table: TableView, { round }: PlayView, text: Text): string {
  if (table.paused) return text('table-paused');
  return text('table-turn-of', { name: playerName(table.players[round.phase.seat], text) });
}

/** Some words, and then the turn's clock if it has one. */
export function withClock(words: string, { deadlineMs }: PlayView, text: Text): string {
  return deadlineMs === null ? words : `${words} · ${text('table-ends', { time: liveTime(deadlineMs) })}`;
}

export function callCard({ rules }: TableView, { round }: PlayView): Card | null {
  const id = round.discardPile.at(-1);
  return id === undefined ? null : cardOf(rules.deck, id);
}

/** What may be played on the Call Card, besides an Abaddon. */
export function matchLine(table: TableView, play: PlayView, text: Text): string {
  const card = callCard(table, play);
  const { suit } = play.round;
  if (!card || !suit) return text('table-any-card-opens');
  const kind = card.kind === 'dirge' ? 'dirge' : isAlly(card) ? 'ally' : 'nothing';
  const or = card.number !== null ? 'number' : table.rules.kindsMatch ? kind : 'nothing';
  return text('table-match', { suit: godTitle(suit), or, number: card.number ?? 0 });
}

export function callAlt(card: Card, suit: Suit, text: Text): string {
  return text('table-call-alt', { card: cardLabel(card, text), suit: GOD_NAMES[suit] });
}

/** A paragraph with the Call Card's picture beside it. */
export function besideCallCard(words: string, table: TableView, play: PlayView, text: Text): string | Aside {
  const card = callCard(table, play);
  const { suit } = play.round;
  if (!card || !suit) return words;
  return { text: words, beside: { emojiName: cardEmojiName(card), alt: callAlt(card, suit, text) } };
}
