import type { Random } from '../../random.js';
import { cardOf, valuesOf } from './cards.js';
import type { SeatView } from './game.js';
import { legalMoves, type RoundEvent } from './round.js';
import type { Move, Rules } from './rules.js';
import { baselineAction } from './search/baseline-action.js';
import { Codes } from './search/codes.js';
import { Guesser } from './search/guesser.js';
import { Playout } from './search/playout.js';
import { shrewdAction } from './search/shrewd-action.js';

/** The moves played out for one decision. */
const WORK = 240_000;
/** How much a point for the average opponent is worth, against a point of its own. */
const OPPONENT_SHARE = 0.8;
/** A guess at the unseen cards takes about as long as this many moves. */
const WORK_PER_GUESS = 40;
/** A playout this long is scored as it stands. */
const LONGEST_PLAYOUT = 300;
const BATCHES = 20;

interface Candidate {
  readonly move: Move;
  readonly action: number;
  /** Summed over the guesses so far, which are the same for every candidate still in. */
  loss: number;
}

/**
 * The `hard` computer. `history` is every event of the round so far, as this seat saw it.
 * It plays each of its moves out to the end of the round on the same guesses at the unseen cards, drops the worse half,
 * and goes on until one is left. Its effort is a count of moves, so the same seed gives the same move on any machine.
 */
export function hardMove(rules: Rules, view: SeatView, history: readonly RoundEvent[], random: Random): Move {
  const codes = new Codes(rules);
  let candidates = distinctMoves(rules, view).map((move) => candidateFor(codes, move));
  if (candidates.length > 1) {
    const guesser = new Guesser(codes, view, history, random);
    const workPerHeat = WORK / Math.ceil(Math.log2(candidates.length));
    while (candidates.length > 1) {
      runHeat(codes, candidates, guesser, workPerHeat);
      candidates = candidates.toSorted((a, b) => a.loss - b.loss).slice(0, Math.ceil(candidates.length / 2));
    }
  }
  if (!candidates[0]) throw new Error('The round is over, so there is no move to choose');
  return candidates[0].move;
}

/**
 * The points that `other` gains over `played`, and the standard error of that figure. The guesses are new ones, since
 * those that picked a move would flatter it. Each guess is much like the last, so the error is taken between batches.
 */
export function gainOver(
  rules: Rules,
  view: SeatView,
  history: readonly RoundEvent[],
  moves: readonly [played: Move, other: Move],
  random: Random,
): { points: number; error: number } {
  const codes = new Codes(rules);
  const guesser = new Guesser(codes, view, history, random);
  const gains = Array.from({ length: BATCHES }, () => {
    const [played, other] = [candidateFor(codes, moves[0]), candidateFor(codes, moves[1])];
    const guesses = runHeat(codes, [played, other], guesser, WORK / BATCHES);
    return (played.loss - other.loss) / guesses;
  });
  const points = gains.reduce((sum, gain) => sum + gain) / BATCHES;
  const variance = gains.reduce((sum, gain) => sum + (gain - points) ** 2, 0) / (BATCHES - 1);
  return { points, error: Math.sqrt(variance / BATCHES) };
}

/** The same for two moves whose cards play and score alike. */
export function likenessOf({ deck }: Rules, move: Move): string {
  return 'card' in move ? `${valuesOf(cardOf(deck, move.card))} ${'suit' in move ? move.suit : ''}` : move.kind;
}

/** The legal moves, with one standing for all that are alike. */
function distinctMoves(rules: Rules, view: SeatView): Move[] {
  return [...new Map(legalMoves(rules, view, view.hand).map((move) => [likenessOf(rules, move), move])).values()];
}

function candidateFor(codes: Codes, move: Move): Candidate {
  return { move, action: codes.actionOf(move), loss: 0 };
}

/** Adds to each candidate's loss, and returns the number of guesses. */
function runHeat(codes: Codes, candidates: readonly Candidate[], guesser: Guesser, work: number): number {
  const [guess, table] = [new Playout(codes), new Playout(codes)];
  let guesses = 0;
  for (let done = 0; done < work; done += WORK_PER_GUESS, guesses++) {
    guesser.guess(guess);
    for (const candidate of candidates) {
      table.copy(guess);
      table.apply(candidate.action);
      done += 1 + playOut(table, guess.turn);
      candidate.loss += lossOf(table, guess.turn);
    }
  }
  return guesses;
}

/** Plays to the end of the round, and returns the number of moves. */
function playOut(table: Playout, searcher: number): number {
  let moves = 0;
  for (; table.phase !== 'over' && moves < LONGEST_PLAYOUT; moves++) {
    table.apply(table.turn === searcher ? shrewdAction(table) : baselineAction(table));
  }
  return moves;
}

function lossOf(table: Playout, searcher: number): number {
  let others = 0;
  for (let player = 0; player < table.players; player++) if (player !== searcher) others += table.penalty(player);
  return table.penalty(searcher) - (OPPONENT_SHARE * others) / (table.players - 1);
}
