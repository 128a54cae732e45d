import { type Card, cardOf, type Deck, SUITS, sorted } from '../../games/onepath/cards.js';
import { type Move, makeMoveText, parseMove } from '../../games/onepath/moves.js';
import { matches, type Position } from '../../games/onepath/round.js';
import type { Request } from '../../play/onepath/moves.js';
import type { Own, TableView } from '../../play/onepath/view.js';
import { makeButtonId } from '../button-id.js';
import { lines, small } from '../format.js';
import { BUTTONS_PER_ROW, type Button, type Menu, type Row } from '../screen.js';
import type { Text } from '../text/text.js';
import { byGod, cardEffect, cardLabel, cardTitle, costedLabel, GODS, godOf, godTitle } from './cards.js';

/** More would pass Discord's 40 components, so they go in menus. */
const MAX_CARD_BUTTONS = 20;
const BACK = 'back';

/** What the player on turn can do. */
export interface Choices {
  readonly says: string;
  /** The cards in their hand that they may play. */
  readonly playable: readonly Card[];
  readonly rows: readonly Row[];
}

/** Reads the detail of a `move` button. An Abaddon without a suit asks for one. */
export function parseRequest(deck: Deck, detail: string): Request | null {
  if (detail === BACK) return { kind: 'back' };
  const move = parseMove(deck, detail);
  const unnamed = move?.kind === 'play' && !move.suit && cardOf(deck, move.card).kind === 'abaddon';
  return unnamed ? { kind: 'name-suit', card: move.card } : move;
}

function moveId({ id, revision }: TableView, detail: string): string {
  return makeButtonId('move', { id, revision, detail });
}

export function choicesOf(table: TableView, round: Position, own: Own, text: Text): Choices {
  const { hand: words } = text;
  const { deck } = table.rules;
  if (own.naming) return suitChoices(table, cardOf(deck, own.naming), sorted(deck, own.hand), text);
  if (round.phase.kind === 'resurrecting') {
    const discards = sorted(deck, round.discardPile.slice(0, -1));
    const rows = cardRows(table, discards, (card) => ({ kind: 'take', card: card.id }), text);
    return { says: words.takeOne, playable: [], rows };
  }
  const second = round.phase.kind === 'second-card';
  const playable = sorted(deck, own.hand).filter((card) => second || matches(table.rules, round, card.id));
  // Nothing follows a last card, so an Abaddon that goes out is not asked for a suit.
  const play = (card: Card): Move =>
    own.hand.length === 1 && godOf(card) === 'abaddon'
      ? { kind: 'play', card: card.id, suit: SUITS[0] }
      : { kind: 'play', card: card.id };
  const stop: Button[] = second ? [{ id: moveId(table, makeMoveText({ kind: 'stop' })), label: words.stop }] : [];
  return {
    says: lines(second ? words.playSecond : words.playOne, ...effectNotes(playable, text)),
    playable,
    rows: [...cardRows(table, playable, play, text), stop],
  };
}

/** What each Dirge and Abaddon on offer does, and one word for all the allies. */
function effectNotes(cards: readonly Card[], text: Text): string[] {
  const notes = cards.flatMap((card) => {
    const { kind, number } = card;
    if (kind === 'abaddon') return `${godTitle('abaddon')}: ${cardEffect(card, text)}`;
    if (kind === 'dirge') return `${cardTitle(card, text)}: ${cardEffect(card, text)}`;
    return number === null ? text.hand.keepAllies : [];
  });
  return [...new Set(notes)].map(small);
}

function suitChoices(table: TableView, card: Card, hand: readonly Card[], text: Text): Choices {
  const suits = SUITS.map((suit): Button => {
    const held = hand.filter((other) => godOf(other) === suit).length;
    const id = moveId(table, makeMoveText({ kind: 'play', card: card.id, suit }));
    const label = held > 0 ? `${GODS[suit].name} · ${text.onePath.cards(held)}` : GODS[suit].name;
    return { id, label, emoji: GODS[suit].emoji, style: held > 0 ? 'main' : 'plain' };
  });
  const back = { id: moveId(table, BACK), label: text.hand.back };
  return { says: text.hand.nameSuit, playable: [card], rows: [suits, [back]] };
}

function cardRows(table: TableView, cards: readonly Card[], moveOf: (card: Card) => Move, text: Text): Row[] {
  // The discards are listed nowhere else, so each says what it would cost.
  const label = (card: Card): string => (moveOf(card).kind === 'take' ? costedLabel : cardLabel)(card, text);
  if (cards.length > MAX_CARD_BUTTONS) {
    return byGod(cards).map(
      (group): Menu => ({
        id: moveId(table, group.god),
        placeholder: `${godTitle(group.god)} · ${text.onePath.cards(group.cards.length)}`,
        options: group.cards.map((card) => ({ label: label(card), value: makeMoveText(moveOf(card)) })),
      }),
    );
  }
  const buttons = cards.map(
    (card): Button => ({
      id: moveId(table, makeMoveText(moveOf(card))),
      label: label(card),
      emoji: GODS[godOf(card)].emoji,
      style: 'main',
    }),
  );
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_PER_ROW) }, (_, row) =>
    buttons.slice(row * BUTTONS_PER_ROW, (row + 1) * BUTTONS_PER_ROW),
  );
}
