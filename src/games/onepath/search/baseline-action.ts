import { SUITS } from '../cards.js';
import * as codes from './codes.js';
import type { Playout } from './playout.js';

const { CODES, countOfSuit, FIRST_WILD, highestBit, NO_CARD, POINTS, SAME_POINTS, WILD_WORD, WORDS } = codes;

/** The move of `baselineMove`, except that a tie between three cards never falls to the middle one. */
export function baselineAction(table: Playout): number {
  if (table.phase === 'resurrecting') return cheapestDiscard(table);
  for (let word = WILD_WORD - 1; word >= 0; word--) {
    const legal = table.playable(word);
    if (legal === 0) continue;
    const dearest = word * 32 + highestBit(legal);
    const tied = legal & (SAME_POINTS[dearest * WORDS + word] ?? 0);
    return (tied & (tied - 1)) === 0 || table.roll() < 128 ? dearest : word * 32 + highestBit(tied & -tied);
  }
  const wilds = table.word(table.turn, WILD_WORD);
  return wilds === 0 ? NO_CARD : FIRST_WILD + highestBit(wilds) + CODES * longestSuit(table);
}

function cheapestDiscard(table: Playout): number {
  let cheapest = NO_CARD;
  let least = Infinity;
  for (let place = table.firstDiscard; place < table.end - 1; place++) {
    const card = table.cardAt(place);
    const points = POINTS[card] ?? 0;
    if (points < least || (points === least && table.roll() < 128)) {
      cheapest = card;
      least = points;
    }
  }
  return cheapest;
}

function longestSuit(table: Playout): number {
  const tally = table.tally(table.turn);
  let longest = 0;
  let most = -1;
  for (let suit = 0; suit < SUITS.length; suit++) {
    const length = countOfSuit(tally, suit) * 256 + table.roll();
    if (length > most) {
      longest = suit;
      most = length;
    }
  }
  return longest;
}
