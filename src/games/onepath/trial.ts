import { seededRandom, shuffled } from '../../random.js';
import { baselineMove } from './baseline.js';
import type { CardId, Deck } from './cards.js';
import { newGame, type SeatView, seatView } from './game.js';
import { handOf, makeMove, matches, type Round, type RoundEvent } from './round.js';
import { MIN_SEATS, MOST_MOVES, type Move, makeMoveText, maxSeats, RULEBOOK, type Rules } from './rules.js';

// Rounds that computers play among themselves, to try out a deck, some rules or a computer.

export const ONE_ROUND = { rounds: 1 };

export interface PlayedRound {
  /** Not yet over, if it was stopped at `MOST_MOVES`. */
  readonly round: Round;
  readonly moves: readonly string[];
  readonly forcedDraws: number;
}

/** Deals the deck and plays the round. `events` hides nothing, so `choose` must do that for a computer. */
export function playRound(
  rules: Rules,
  players: number,
  deck: readonly CardId[],
  choose: (view: SeatView, events: readonly RoundEvent[]) => Move | undefined,
): PlayedRound {
  let { round } = newGame(rules, players, ONE_ROUND, deck);
  let forcedDraws = 0;
  const moves: string[] = [];
  const events: RoundEvent[] = [];
  while (round.phase.kind !== 'over' && moves.length < MOST_MOVES) {
    const { seat } = round.phase;
    const move = choose(seatView(round, seat), events);
    const step = move && makeMove(rules, round, move);
    if (!move || !step?.ok) throw new Error(`Seat ${seat} made no legal move`);
    if (move.kind === 'draw' && !handOf(round, seat).some((card) => matches(rules, round, card))) forcedDraws++;
    moves.push(makeMoveText(move));
    events.push(...step.events);
    round = step.round;
  }
  return { round, moves, forcedDraws };
}

export const TRIAL_ROUNDS = 50;

export interface Trial {
  readonly players: number;
  /** How many rounds reached `MOST_MOVES`. */
  readonly stopped: number;
  readonly meanMoves: number;
  readonly mostMoves: number;
}

/** Seeded rounds by the rulebook between normal computers, at the smallest table, at one of four and at the largest. */
export function tryDeck(deck: Deck): Trial[] {
  const rules = { ...RULEBOOK, deck };
  const random = seededRandom('deck check');
  return [MIN_SEATS, 4, maxSeats(rules)].map((players) => {
    const played = Array.from({ length: TRIAL_ROUNDS }, () =>
      playRound(rules, players, shuffled(deck.ids, random), (view) => baselineMove(rules, view, random)),
    );
    const lengths = played.map(({ moves }) => moves.length);
    const stopped = played.filter(({ round }) => round.phase.kind !== 'over').length;
    const meanMoves = Math.round(lengths.reduce((sum, length) => sum + length) / TRIAL_ROUNDS);
    return { players, stopped, meanMoves, mostMoves: Math.max(...lengths) };
  });
}
