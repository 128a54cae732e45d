import { SUITS } from '../cards.js';
import * as codes from './codes.js';
import type { Playout } from './playout.js';

const { CODES, countOfSuit, FIRST_WILD, highestBit, IS_DIRGE, NO_CARD, POINTS, SAME_NUMBER, SUIT } = codes;
const { DIRGE_OF_BALTHAZAR, DIRGE_OF_GRENTH, DIRGE_OF_MELANDRU, WILD_WORD, WORDS } = codes;

/** What each trait adds to the merit of playing a card. Danger is 1 over the size of the smallest other hand. */
interface Weights {
  readonly perPoint: number;
  readonly perPointInDanger: number;
  /** For each card of the suit that stays in the hand. */
  readonly perSuitMate: number;
  /** The hand has another card of that number, so the two are a bridge between suits. */
  readonly bridge: number;
  /** Times the chance that the next player lacks the suit. */
  readonly nextLacks: number;
  readonly dirge: number;
  readonly grenthWithSuitMate: number;
  /** On top of `dirge`, as is `balthazar`: both are worth keeping for later. */
  readonly melandru: number;
  readonly balthazar: number;
  /** For taking an Abaddon after Dwayna's Dirge, against its points times the danger. */
  readonly takeAbaddon: number;
}

// Fitted by stochastic gradient steps over a few million rounds against the baseline, with two seats and with four.
const DUEL: Weights = {
  perPoint: 1.0,
  perPointInDanger: 2.0,
  perSuitMate: 8.6,
  bridge: -26.9,
  nextLacks: 7.4,
  dirge: 5.6,
  grenthWithSuitMate: 18.8,
  melandru: -26.0,
  balthazar: -4.1,
  takeAbaddon: 18.9,
};
const CROWD: Weights = {
  perPoint: 1.5,
  perPointInDanger: 1.9,
  perSuitMate: 7.7,
  bridge: 2.9,
  nextLacks: 7.3,
  dirge: 6.0,
  grenthWithSuitMate: 10.7,
  melandru: -22.4,
  balthazar: -5.9,
  takeAbaddon: 17.7,
};

/** By the number of a player's cards that might be of a suit: about the chance that none is. */
const NONE_OF_SUIT = Float64Array.from({ length: CODES }, (_, cards) => 0.75 ** cards);

/** How the searcher expects to play later on: a rule of thumb that reads no other hand, though a playout shows them. */
export function shrewdAction(table: Playout): number {
  const weights = table.players === 2 ? DUEL : CROWD;
  if (table.phase === 'resurrecting') return bestDiscard(table, weights);
  const low = table.playable(0);
  const middle = table.playable(1);
  const high = table.playable(2);
  const any = low | middle | high;
  if (any === 0) return wildAction(table, weights);
  const onlyOne = (any & (any - 1)) === 0 && low + middle + high === any;
  if (onlyOne) return (low ? 0 : middle ? 32 : 64) + highestBit(any);
  const perPoint = weights.perPoint + weights.perPointInDanger * dangerOf(table);
  let best = NO_CARD;
  let most = -Infinity;
  for (let word = 0; word < WILD_WORD; word++) {
    for (let legal = word === 0 ? low : word === 1 ? middle : high; legal !== 0; legal &= legal - 1) {
      const card = word * 32 + highestBit(legal & -legal);
      const merit = perPoint * (POINTS[card] ?? 0) + cardMerit(table, weights, card);
      if (merit > most) {
        best = card;
        most = merit;
      }
    }
  }
  return best;
}

function cardMerit(table: Playout, weights: Weights, card: number): number {
  const suit = SUIT[card] ?? 0;
  const mates = countOfSuit(table.tally(table.turn), suit) - 1;
  const merit = suitMerit(table, weights, suit, mates);
  if (IS_DIRGE[card] === 0) return merit + (holdsSameNumber(table, card) ? weights.bridge : 0);
  if (card === DIRGE_OF_MELANDRU) return merit + weights.dirge + weights.melandru;
  if (card === DIRGE_OF_BALTHAZAR) return merit + weights.dirge + weights.balthazar;
  return merit + weights.dirge + (card === DIRGE_OF_GRENTH && mates > 0 ? weights.grenthWithSuitMate : 0);
}

function suitMerit(table: Playout, weights: Weights, suit: number, mates: number): number {
  const next = table.after(table.turn);
  const mightBe = Math.min(table.handSize(next), table.drawsSinceLacking(next, suit));
  return weights.perSuitMate * mates + weights.nextLacks * (NONE_OF_SUIT[mightBe] ?? 0);
}

function holdsSameNumber(table: Playout, card: number): boolean {
  let same = 0;
  for (let word = 0; word < WILD_WORD; word++)
    same |= table.word(table.turn, word) & (SAME_NUMBER[card * WORDS + word] ?? 0);
  return same !== 0;
}

function wildAction(table: Playout, weights: Weights): number {
  const wilds = table.word(table.turn, WILD_WORD);
  if (wilds === 0) return NO_CARD;
  let best = 0;
  let most = -Infinity;
  for (let suit = 0; suit < SUITS.length; suit++) {
    const merit = suitMerit(table, weights, suit, countOfSuit(table.tally(table.turn), suit));
    if (merit > most) {
      best = suit;
      most = merit;
    }
  }
  return FIRST_WILD + highestBit(wilds) + CODES * best;
}

function bestDiscard(table: Playout, weights: Weights): number {
  const danger = dangerOf(table);
  let best = NO_CARD;
  let most = -Infinity;
  for (let place = table.firstDiscard; place < table.end - 1; place++) {
    const card = table.cardAt(place);
    const merit = (card >= FIRST_WILD ? weights.takeAbaddon : 0) - (POINTS[card] ?? 0) * danger;
    if (merit > most) {
      best = card;
      most = merit;
    }
  }
  return best;
}

function dangerOf(table: Playout): number {
  let fewest = CODES;
  for (let player = 0; player < table.players; player++) {
    if (player !== table.turn) fewest = Math.min(fewest, table.handSize(player));
  }
  return 1 / fewest;
}
