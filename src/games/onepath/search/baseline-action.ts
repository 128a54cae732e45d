import { SUITS } from '../cards.js';
import * as constants from './codes.js';
import type { Playout } from './playout.js';

const { CODES, highestBit, NO_CARD, WORDS } = constants;

/** The move of `baselineMove`, except that some of the cards in a tie are never picked. */
export function baselineAction(table: Playout): number {
  if (table.phase === 'resurrecting') return cheapestDiscard(table);
  for (let word = table.codes.tameWords - 1; word >= 0; word--) {
    const legal = table.playable(word);
    if (legal === 0) continue;
    const dearest = word * 32 + highestBit(legal);
    const tied = legal & (table.codes.samePoints[dearest * WORDS + word] ?? 0);
    return (tied & (tied - 1)) === 0 || table.roll() < 128 ? dearest : word * 32 + highestBit(tied & -tied);
  }
  const wild = table.wild();
  return wild === NO_CARD ? NO_CARD : wild + CODES * longestSuit(table);
}

function cheapestDiscard(table: Playout): number {
  let cheapest = NO_CARD;
  let least = Infinity;
  for (let place = table.firstDiscard; place < table.end - 1; place++) {
    const card = table.cardAt(place);
    const points = table.codes.points[card] ?? 0;
    if (points < least || (points === least && table.roll() < 128)) {
      cheapest = card;
      least = points;
    }
  }
  return cheapest;
}

function longestSuit(table: Playout): number {
  let longest = 0;
  let most = -1;
  for (let suit = 0; suit < SUITS.length; suit++) {
    const length = table.countOfSuit(table.turn, suit) * 256 + table.roll();
    if (length > most) {
      longest = suit;
      most = length;
    }
  }
  return longest;
}
