import { type Card, cardOf, type Deck, SUITS, sorted } from '../../games/onepath/cards.js';
import { legalMoves } from '../../games/onepath/round.js';
import { type Move, makeMoveText, parseMove } from '../../games/onepath/rules.js';
import type { Request } from '../../play/onepath/moves.js';
import type { Own, PlayView, TableView } from '../../play/onepath/view.js';
import type { Text } from '../../text.js';
import { GOD_NAMES, godOf } from '../card-names.js';
import { cardEmoji, godEmoji } from '../emojis.js';
import { small } from '../format.js';
import { type Block, type Button, chunks, inRows, MENU_SIZE, type Menu, makeButtonId } from '../screen.js';
import { areEqual, byGod, cardLabel, costed } from './cards.js';

/** More would push the question off a phone's screen, so they go in menus. */
const MAX_CARD_BUTTONS = 8;
const TALL_BUTTONS = 3;
/** Up to this many cards are one row of a hand's picture. */
const LOW_HAND = 8;
/** How many rows of buttons a phone has room for: fewer under a taller picture, or a first game's goal. */
const ROWS = { roomy: 6, tight: 4 };
/** A longer label would leave no room for words beside it on a phone. */
const LONGEST_BESIDE = 21;
const BACK = 'back';
/** The detail of the `move` button that goes on from a round's scores. It carries that round in place of a revision. */
export const NEXT = 'next';

/** What the player on turn is asked, and how they answer. */
export interface Choices {
  readonly question: 'play' | 'second-card' | 'take' | 'suit';
  readonly answers: readonly Block[];
  /** Answers that are not a card or a suit. */
  readonly others: readonly Button[];
  /** Whether there is more than one answer. */
  readonly open: boolean;
  /** Whether the answers leave no line to spare on a phone. */
  readonly tall: boolean;
}

/** One card, standing for all that are equal to it. */
interface Offer {
  readonly card: Card;
  readonly label: string;
  readonly briefLabel: string;
  readonly detail: string;
  readonly hinted: boolean;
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

export function choicesOf(table: TableView, { round }: PlayView, own: Own, text: Text): Choices {
  const moves = legalMoves(table.rules, round, own.hand);
  const { kind } = round.phase;
  if (own.naming || kind === 'drawn') return suitChoices(table, moves, own, text);
  const offers = offersOf(table, moves, own, text);
  const empty = round.drawPileSize === 0 && round.discardPile.length < 2;
  const others = moves.flatMap((move): Button[] => {
    if ('card' in move) return [];
    const label = move.kind === 'stop' ? text('hand-stop') : empty ? text('hand-pass') : text('hand-draw');
    const style = own.hint?.kind === move.kind ? 'good' : offers.length > 0 ? 'plain' : 'main';
    return [{ id: moveId(table, move.kind), label, style }];
  });
  const question = kind === 'resurrecting' ? 'take' : kind === 'second-card' ? kind : 'play';
  // Taking a card must not look like playing one.
  const buttons = question === 'take' ? null : fitted(offers, own);
  const answers = buttons ? cardButtons(table, buttons, text) : cardMenus(table, offers, question, text);
  return { question, answers, others, open: moves.length > 1, tall: buttons !== null && offers.length >= TALL_BUTTONS };
}

/** A name takes a row, so with too many, numbered cards go by their emoji and number. Null if that is not enough. */
function fitted(offers: readonly Offer[], { hand, learning }: Own): readonly Offer[] | null {
  const rows = hand.length > LOW_HAND || learning ? ROWS.tight : ROWS.roomy;
  if (offers.length <= rows) return offers;
  const named = offers.filter(({ card }) => card.number === null).length;
  if (offers.length > MAX_CARD_BUTTONS || named + Math.ceil((offers.length - named) / 2) > rows) return null;
  return offers.map((offer) => ({ ...offer, label: offer.briefLabel }));
}

function offersOf({ rules: { deck } }: TableView, moves: readonly Move[], { hand, hint }: Own, text: Text): Offer[] {
  const cards = sorted(
    deck,
    moves.flatMap((move) => ('card' in move ? move.card : [])),
  );
  return cards.flatMap((card) => {
    const equals = cards.filter((other) => areEqual(card, other));
    const move = moves.find((legal) => 'card' in legal && legal.card === card.id);
    if (equals[0] !== card || !move) return [];
    // Nothing follows a last card, so an Abaddon that goes out is not asked for a suit.
    const detail = move.kind === 'play' && hand.length > 1 ? card.id : makeMoveText(move);
    const copies = equals.length > 1 ? ` ×${equals.length}` : '';
    const labelled = (name: string): string =>
      card.number === null && card.points === 0 ? name + copies : costed(name + copies, card, text);
    const label = labelled(cardLabel(card, text));
    const briefLabel = card.number === null ? label : labelled(String(card.number));
    const hinted = hint !== null && 'card' in hint && areEqual(cardOf(deck, hint.card), card);
    return { card, label, briefLabel, detail, hinted };
  });
}

/** In a few words, what a Dirge or an Abaddon would do at this table. Null for any other card. */
function effectHere({ rules, play }: TableView, { kind, effect }: Card, text: Text): string | null {
  if (!effect) return kind === 'abaddon' ? text('table-wild') : null;
  const forTwo = rules.reverseSkips ? text('dirge-brief-quickness') : text('table-no-confusion');
  const does = effect === 'confusion' && play?.round.seats.length === 2 ? forTwo : text(`dirge-brief-${effect}`);
  return `${text(`dirge-title-${effect}`)}: ${does}`;
}

/** A card that does something has its effect beside it. */
function cardButtons(table: TableView, offers: readonly Offer[], text: Text): Block[] {
  const button = ({ card, label, detail, hinted }: Offer): Button => ({
    id: moveId(table, detail),
    label,
    emoji: cardEmoji(card),
    style: hinted ? 'good' : 'main',
  });
  const special = offers.flatMap((offer): Block[] => {
    const effect = effectHere(table, offer.card, text);
    if (effect === null) return [];
    return offer.label.length > LONGEST_BESIDE
      ? [[button(offer)], small(effect)]
      : [{ text: small(effect), beside: button(offer) }];
  });
  return [...inRows(offers.filter(({ card }) => effectHere(table, card, text) === null).map(button)), ...special];
}

function cardMenus(table: TableView, offers: readonly Offer[], question: Choices['question'], text: Text): Menu[] {
  return chunks(offers, MENU_SIZE).map((part, index, all) => {
    const gods = byGod(part.map(({ card }) => card)).map(({ god }) => GOD_NAMES[god]);
    const prompt = question === 'take' ? text('hand-pick-to-take') : text('hand-pick-to-play');
    return {
      id: moveId(table, `menu-${index}`),
      placeholder: all.length > 1 ? gods.join(', ') : prompt,
      options: part.map(({ card, label, detail, hinted }) => ({
        label,
        value: detail,
        emoji: hinted ? '💡' : cardEmoji(card),
        description: effectHere(table, card, text) ?? GOD_NAMES[godOf(card)],
      })),
    };
  });
}

/** For the Abaddon that the player has tapped, or has drawn and must play. */
function suitChoices(table: TableView, moves: readonly Move[], { hand, naming, hint }: Own, text: Text): Choices {
  const cards = sorted(table.rules.deck, hand);
  const suits = SUITS.flatMap((suit): Button[] => {
    const move = moves.find(
      (legal) => legal.kind === 'play' && legal.suit === suit && legal.card === (naming ?? legal.card),
    );
    if (!move) return [];
    const held = cards.filter((card) => godOf(card) === suit).length;
    const label = held > 0 ? `${GOD_NAMES[suit]} ×${held}` : GOD_NAMES[suit];
    const style = hint?.kind === 'play' && hint.suit === suit ? 'good' : 'plain';
    return [{ id: moveId(table, makeMoveText(move)), label, emoji: godEmoji(suit), style }];
  });
  const others = naming ? [{ id: moveId(table, BACK), label: text('hand-back') }] : [];
  return { question: 'suit', answers: [suits], others, open: true, tall: true };
}
