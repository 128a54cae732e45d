import { type Card, cardOf, isAlly } from '../../games/onepath/cards.js';
import type { PlayView, TableView } from '../../play/onepath/view.js';
import { cardEmojiName } from '../emojis.js';
import { liveTime } from '../format.js';
import type { Aside } from '../screen.js';
import type { Text } from '../text/text.js';
import { playerName } from './buttons.js';
import { cardLabel, GODS, godTitle } from './cards.js';

export function roundTitle({ settings: { end } }: TableView, round: number, { onePath }: Text): string {
  return 'rounds' in end ? onePath.roundOf(round, end.rounds) : onePath.roundTo(round, end.limit);
}

/** Whose turn it is, as an onlooker is told. */
export function turnTitle(table: TableView, { round }: PlayView, text: Text): string {
  if (table.paused) return text.onePath.paused;
  return text.onePath.turnOf(playerName(table.players[round.phase.seat], text));
}

/** Some words, and then the turn's clock if it has one. */
export function withClock(words: string, { deadlineMs }: PlayView, { onePath }: Text): string {
  return deadlineMs === null ? words : `${words} · ${onePath.ends(liveTime(deadlineMs))}`;
}

export function callCard({ rules }: TableView, { round }: PlayView): Card | null {
  const id = round.discardPile.at(-1);
  return id === undefined ? null : cardOf(rules.deck, id);
}

/** What may be played on the Call Card, besides an Abaddon. */
export function matchLine(table: TableView, play: PlayView, { onePath }: Text): string {
  const card = callCard(table, play);
  const { suit } = play.round;
  if (!card || !suit) return onePath.anyCardOpens;
  const kind = card.kind === 'dirge' ? onePath.anyDirge : isAlly(card) ? onePath.anyAlly : null;
  return onePath.match(godTitle(suit), card.number ?? (table.rules.kindsMatch ? kind : null));
}

/** A paragraph with the Call Card's picture beside it. */
export function besideCallCard(words: string, table: TableView, play: PlayView, text: Text): string | Aside {
  const card = callCard(table, play);
  const { suit } = play.round;
  if (!card || !suit) return words;
  const alt = text.onePath.callAlt(cardLabel(card, text), GODS[suit].name);
  return { text: words, beside: { emojiName: cardEmojiName(card), alt } };
}
