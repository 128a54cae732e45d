import { seededRandom } from '../../random.js';
import { type CardId, type Suit, sorted } from './cards.js';
import { seatView, seenBy } from './game.js';
import { gainOver, hardMove, likenessOf } from './hard.js';
import type { OnePathReplay } from './replay.js';
import type { Seat } from './round.js';
import type { Move } from './rules.js';

/** A move is marked only if another was better by this many points, and by this many standard errors. */
const POINTS_THAT_MATTER = 2;
const ERRORS_THAT_CONVINCE = 3;

/** A choice that cost its player points. `round` and `move` count from 0, as in the record. */
export interface Mark {
  readonly round: number;
  readonly move: number;
  readonly seat: Seat;
  readonly hand: readonly CardId[];
  /** How many cards each rival held. */
  readonly rivalHands: readonly number[];
  readonly call: CardId | null;
  readonly suit: Suit | null;
  readonly played: Move;
  /** What `hard` would have played. */
  readonly better: Move;
  /** What `better` was worth against the player's rivals, to one decimal place. */
  readonly points: number;
}

/** The marked choices of one seat or of all, costliest first. Each is judged from what its seat could then see. */
export function markChoices({ rules, record, rounds }: OnePathReplay, onlySeat?: Seat): Mark[] {
  const marks: Mark[] = [];
  for (const [round, { moves }] of rounds.entries()) {
    const notOwn = new Set(record.rounds[round]?.notOwn);
    for (const [move, { before, move: played }] of moves.entries()) {
      const { seat } = before.phase;
      if (notOwn.has(move) || seat !== (onlySeat ?? seat)) continue;
      const view = seatView(before, seat);
      const history = moves.slice(0, move).flatMap(({ events }) => events.map((event) => seenBy(event, seat)));
      // A seed taken from the deck would let the hidden cards sway the verdict.
      const random = seededRandom(`review ${round} ${move}`);
      const better = hardMove(rules, view, history, random);
      if (likenessOf(rules, better) === likenessOf(rules, played)) continue;
      const { points, error } = gainOver(rules, view, history, [played, better], random);
      if (points < Math.max(POINTS_THAT_MATTER, ERRORS_THAT_CONVINCE * error)) continue;
      const hand = sorted(rules.deck, view.hand).map(({ id }) => id);
      const rivalHands = view.seats.flatMap((other) => (other === seat ? [] : (view.handSizes[other] ?? 0)));
      const seen = { hand, rivalHands, call: view.discardPile.at(-1) ?? null, suit: view.suit };
      marks.push({ round, move, seat, ...seen, played, better, points: Math.round(10 * points) / 10 });
    }
  }
  return marks.sort((a, b) => b.points - a.points);
}
