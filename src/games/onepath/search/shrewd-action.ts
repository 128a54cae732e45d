import { SUITS } from '../cards.js';
import * as constants from './codes.js';
import type { Playout } from './playout.js';

const { CODES, DESTRUCTION, GOOD_FORTUNE, highestBit, NO_CARD, NO_EFFECT, QUICKNESS, WORDS } = constants;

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
  readonly quicknessWithSuitMate: number;
  /** On top of `dirge`, as is `destruction`: both are worth keeping for later. */
  readonly goodFortune: number;
  readonly destruction: number;
  /** For taking an Abaddon after the Dirge of Resurrection, against its points times the danger. */
  readonly takeAbaddon: number;
}

// Fitted by stochastic gradient steps over a few million rounds against the baseline, with two seats and with four,
// under the rulebook.
const DUEL: Weights = {
  perPoint: 1.0,
  perPointInDanger: 2.0,
  perSuitMate: 8.6,
  bridge: -26.9,
  nextLacks: 7.4,
  dirge: 5.6,
  quicknessWithSuitMate: 18.8,
  goodFortune: -26.0,
  destruction: -4.1,
  takeAbaddon: 18.9,
};
const CROWD: Weights = {
  perPoint: 1.5,
  perPointInDanger: 1.9,
  perSuitMate: 7.7,
  bridge: 2.9,
  nextLacks: 7.3,
  dirge: 6.0,
  quicknessWithSuitMate: 10.7,
  goodFortune: -22.4,
  destruction: -5.9,
  takeAbaddon: 17.7,
};

/** By the number of a player's cards that might be of a suit: about the chance that none is. */
const NONE_OF_SUIT = Float64Array.from({ length: CODES }, (_, cards) => 0.75 ** cards);

/** How the searcher expects to play later on: a rule of thumb that reads no other hand, though a playout shows them. */
export function shrewdAction(table: Playout): number {
  const weights = table.players === 2 ? DUEL : CROWD;
  if (table.phase === 'resurrecting') return bestDiscard(table, weights);
  const { tameWords } = table.codes;
  let only = NO_CARD;
  for (let word = 0; word < tameWords; word++) {
    const legal = table.playable(word);
    if (legal === 0) continue;
    if (only !== NO_CARD || (legal & (legal - 1)) !== 0) return bestPlay(table, weights);
    only = word * 32 + highestBit(legal);
  }
  return only === NO_CARD ? wildAction(table, weights) : only;
}

function bestPlay(table: Playout, weights: Weights): number {
  const { points, tameWords } = table.codes;
  const perPoint = weights.perPoint + weights.perPointInDanger * dangerOf(table);
  let best = NO_CARD;
  let most = -Infinity;
  for (let word = 0; word < tameWords; word++) {
    for (let legal = table.playable(word); legal !== 0; legal &= legal - 1) {
      const card = word * 32 + highestBit(legal & -legal);
      const merit = perPoint * (points[card] ?? 0) + cardMerit(table, weights, card);
      if (merit > most) {
        best = card;
        most = merit;
      }
    }
  }
  return best;
}

function cardMerit(table: Playout, weights: Weights, card: number): number {
  const suit = table.codes.suit[card] ?? 0;
  const effect = table.codes.effect[card];
  const mates = table.countOfSuit(table.turn, suit) - 1;
  const merit = suitMerit(table, weights, suit, mates);
  if (effect === NO_EFFECT) return merit + (holdsSameNumber(table, card) ? weights.bridge : 0);
  if (effect === GOOD_FORTUNE) return merit + weights.dirge + weights.goodFortune;
  if (effect === DESTRUCTION) return merit + weights.dirge + weights.destruction;
  return merit + weights.dirge + (effect === QUICKNESS && mates > 0 ? weights.quicknessWithSuitMate : 0);
}

function suitMerit(table: Playout, weights: Weights, suit: number, mates: number): number {
  const next = table.after(table.turn);
  const mightBe = Math.min(table.handSize(next), table.drawsSinceLacking(next, suit));
  return weights.perSuitMate * mates + weights.nextLacks * (NONE_OF_SUIT[mightBe] ?? 0);
}

function holdsSameNumber(table: Playout, card: number): boolean {
  let same = 0;
  for (let word = 0; word < table.codes.tameWords; word++)
    same |= table.word(table.turn, word) & (table.codes.sameNumber[card * WORDS + word] ?? 0);
  return same !== 0;
}

function wildAction(table: Playout, weights: Weights): number {
  const wild = table.wild();
  if (wild === NO_CARD) return NO_CARD;
  let best = 0;
  let most = -Infinity;
  for (let suit = 0; suit < SUITS.length; suit++) {
    const merit = suitMerit(table, weights, suit, table.countOfSuit(table.turn, suit));
    if (merit > most) {
      best = suit;
      most = merit;
    }
  }
  return wild + CODES * best;
}

function bestDiscard(table: Playout, weights: Weights): number {
  const danger = dangerOf(table);
  let best = NO_CARD;
  let most = -Infinity;
  for (let place = table.firstDiscard; place < table.end - 1; place++) {
    const card = table.cardAt(place);
    const merit = (card >= table.codes.firstWild ? weights.takeAbaddon : 0) - (table.codes.points[card] ?? 0) * danger;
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
