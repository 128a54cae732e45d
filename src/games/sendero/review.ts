import { seededRandom, shuffled } from '../../random.js';
import { bestScore, bestWay } from './best.js';
import { CARD_IDS, type CardId, cardOf, START, type Stats } from './cards.js';
import type { Move } from './crossroads.js';
import { isThrow, meet, type Throw } from './encounter.js';
import type { Passage, Trail } from './trail.js';

export const CARDS_PER_SQUARE = 6;
/** The orders of the unseen cards that are tried, to tell bad luck from a mistake. A choice that never gains needs few. */
const OTHER_ORDERS = { least: 4, most: 16 } as const;
/** A choice was unlucky if in those it costs under this part of what it did. */
const UNLUCKY_BELOW = 0.1;
/** What a lost trail counts as there, in Relics. */
const FALL = -100;

/** A choice that took something off the best in reach. */
export interface CostlyChoice {
  /** The number of choices before it. */
  readonly index: number;
  readonly stats: Stats;
  readonly played: Move;
  readonly better: Move;
  /** For a card of Relics that was met too soon, the joker that the best way lets go by first. */
  readonly waitsFor: CardId | null;
  /** The best in reach before it, which `better` would have kept. */
  readonly reach: number;
  /** In Relics, or null if it lost the trail. */
  readonly cost: number | null;
  /** Whether `better` was better only because of the cards not yet seen. */
  readonly unlucky: boolean;
}

/** A Crossroads run in hindsight. */
export interface RunReview {
  /** The best score still to be had, before the first choice and after each. Null once no way survives. */
  readonly bestInReach: readonly (number | null)[];
  readonly costly: readonly CostlyChoice[];
}

export interface Walked extends Pick<Trail, 'deck' | 'passed'> {
  /** How the Devil's Bargain was going to fall, if that is known. It counts only if it was never met. */
  readonly bargain: Throw | null;
}

export function reviewRun({ deck, passed, bargain }: Walked): RunReview {
  const fell = passed.map(({ choice }) => choice).find(isThrow) ?? bargain ?? 'heads';
  const met = passed.map(({ card }) => card);
  const restAfter = (choices: number): CardId[] => deck.filter((card) => !met.slice(0, choices).includes(card));
  const bestInReach = neverRising(passed.length, (choices) =>
    bestScore(restAfter(choices), fell, passed[choices - 1]?.after ?? START),
  );
  const costly = passed.flatMap(({ card, choice, before: stats, after }, index): CostlyChoice[] => {
    const [reach = null, left = null] = bestInReach.slice(index);
    if (reach === null || left === reach) return [];
    const rest = restAfter(index);
    const played = { card, choice };
    const way = bestWay(rest, fell, stats) ?? [];
    if (!way[0]) throw new Error(`No choice at card ${index + 1} keeps the best in reach`);
    const better = { card: way[0].card, choice: way[0].choice };
    const limit = UNLUCKY_BELOW * (reach - (left ?? FALL));
    const unlucky = after.vida > 0 && usuallyCostsUnder(limit, played, better, stats, rest);
    return [
      {
        index,
        stats,
        played,
        better,
        waitsFor: jokerAwaited(card, way),
        reach,
        cost: left === null ? null : reach - left,
        unlucky,
      },
    ];
  });
  return { bestInReach, costly };
}

function jokerAwaited(card: CardId, way: readonly Passage[]): CardId | null {
  if (cardOf(card).suit !== 'D' && card !== 'KH') return null;
  const order = way.map((passage) => passage.card);
  return order.slice(0, order.indexOf(card)).findLast((other) => cardOf(other).suit === null) ?? null;
}

/** The values from 0 to `last` of a figure that never rises, so that between two equal ones none need be worked out. */
function neverRising(last: number, valueAt: (index: number) => number | null): (number | null)[] {
  const after = (from: number, high: number | null, to: number, low: number | null): (number | null)[] => {
    if (high === low || to - from === 1) return Array.from({ length: to - from }, () => low);
    const middle = Math.floor((from + to) / 2);
    const value = valueAt(middle);
    return [...after(from, high, middle, value), ...after(middle, value, to, low)];
  };
  const first = valueAt(0);
  return [first, ...after(0, first, last, valueAt(last))];
}

/** `rest` is the cards not yet met, of which the first two lie face up. */
function reachAfter({ card, choice }: Move, stats: Stats, rest: readonly CardId[], fell: Throw): number | null {
  const after = meet(stats, cardOf(card).encounter, isThrow(choice) ? fell : choice);
  const others = rest.filter((other) => other !== card);
  return 'code' in after ? null : bestScore(others, fell, after);
}

/** Whether `played` loses under `limit` to `better` on average, when the unseen cards and the Bargain fall in other ways. */
function usuallyCostsUnder(limit: number, played: Move, better: Move, stats: Stats, rest: readonly CardId[]): boolean {
  const random = seededRandom('other orders');
  const unseen = CARD_IDS.filter((card) => rest.includes(card, 2));
  const costs: number[] = [];
  const isOver = (): boolean => costs.reduce((sum, cost) => sum + cost, 0) >= limit * OTHER_ORDERS.most;
  while (costs.length < OTHER_ORDERS.most) {
    const other = [...rest.slice(0, 2), ...shuffled(unseen, random)];
    const fell = costs.length % 2 === 0 ? 'heads' : 'tails';
    const worth = (move: Move): number => reachAfter(move, stats, other, fell) ?? FALL;
    costs.push(worth(better) - worth(played));
    if (costs.length >= OTHER_ORDERS.least && isOver() && Math.min(...costs) >= 0) break;
  }
  return !isOver();
}

/** The choice that lost the trail, or else the first of the costliest. */
export function turningPoint({ costly }: RunReview): CostlyChoice | null {
  return costly.toSorted((a, b) => (b.cost ?? Infinity) - (a.cost ?? Infinity))[0] ?? null;
}

/** A survivor's Relics as a whole percentage of the best score. Null for anyone else. */
export function shareOf({ bestInReach }: RunReview): number | null {
  const [best = null, relics = null] = [bestInReach[0], bestInReach[CARD_IDS.length]];
  if (best === null || relics === null) return null;
  return best === 0 ? 100 : Math.floor((100 * relics) / best);
}

export type Square = '⬛' | '🟥' | '⬜' | '🟨' | '🟩';

/** A square for each six cards, which names none of them. */
export function squaresOf({ bestInReach, costly }: RunReview): Square[] {
  return Array.from({ length: CARD_IDS.length / CARDS_PER_SQUARE }, (_, square) => {
    const first = square * CARDS_PER_SQUARE;
    const here = costly.filter(({ index }) => index >= first && index < first + CARDS_PER_SQUARE);
    if (first >= bestInReach.length - 1) return '⬛';
    if (here.some(({ cost }) => cost === null)) return '🟥';
    if (bestInReach[first] === null) return '⬜';
    return here.length > 0 ? '🟨' : '🟩';
  });
}
