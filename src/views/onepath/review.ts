import { cardOf, type Deck, sorted } from '../../games/onepath/cards.js';
import type { Mark } from '../../games/onepath/review.js';
import type { Move } from '../../games/onepath/rules.js';
import type { Text } from '../../text.js';
import { lines, small, titled } from '../format.js';
import { COLOURS, type Screen } from '../screen.js';
import { cardTitle, costed, godTitle } from './cards.js';
import { handAsText } from './hand.js';

/** Of Discord's limit on text, for each of three hands. */
const HAND_ROOM = 500;
/** Any more would not fit that room, however brief. */
const MOST_LISTED = 30;

/** A player's costliest choices, for their eyes only. */
export function tableReviewScreen(deck: Deck, marks: readonly Mark[], text: Text): Screen {
  const isEmpty = marks.length === 0;
  return {
    colour: COLOURS.onePath,
    head: titled('One Path Ends', text(isEmpty ? 'review-table-none' : 'review-table-title')),
    body: [
      ...marks.map((mark) => markText(deck, mark, text)),
      isEmpty ? text('review-table-none-why') : small(text('review-table-note')),
    ],
  };
}

function markText(deck: Deck, mark: Mark, text: Text): string {
  const { round, hand, rivalHands, call, suit, played, better, points } = mark;
  const calling = call && suit && moveText(deck, { kind: 'play', card: call, suit }, text);
  return lines(
    text('review-table-mark', { round: round + 1, points: Math.round(points) }),
    calling ? text('table-call-card', { card: calling }) : text('table-any-card-opens'),
    text('review-table-played', { move: moveText(deck, played, text) }),
    text('review-table-better', { move: moveText(deck, better, text) }),
    small(text('review-table-hand', { cards: hand.length, rivals: rivalHands.map(String) })),
    handAsText(sorted(deck, hand).slice(0, MOST_LISTED), HAND_ROOM, text) + (hand.length > MOST_LISTED ? '…' : ''),
  );
}

function moveText(deck: Deck, move: Move, text: Text): string {
  if (!('card' in move)) return text(`review-table-${move.kind}`);
  const held = cardOf(deck, move.card);
  const card = costed(cardTitle(held, text), held, text);
  if (move.kind === 'take') return text('review-table-take', { card });
  return held.suit || !move.suit ? card : text('review-table-naming', { card, suit: godTitle(move.suit) });
}
