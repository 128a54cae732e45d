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
  let candidates = distinctMoves(rules, view).map(
    (move): Candidate => ({ move, action: codes.actionOf(move), loss: 0 }),
  );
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

/** The legal moves, with one card standing for all that play and score alike. */
function distinctMoves(rules: Rules, view: SeatView): Move[] {
  const keyOf = (move: Move): string =>
    'card' in move ? `${valuesOf(cardOf(rules.deck, move.card))} ${'suit' in move ? move.suit : ''}` : move.kind;
  return [...new Map(legalMoves(rules, view, view.hand).map((move) => [keyOf(move), move])).values()];
}

function runHeat(codes: Codes, candidates: readonly Candidate[], guesser: Guesser, work: number): void {
  const [guess, table] = [new Playout(codes), new Playout(codes)];
  for (let done = 0; done < work; done += WORK_PER_GUESS) {
    guesser.guess(guess);
    for (const candidate of candidates) {
      table.copy(guess);
      table.apply(candidate.action);
      done += 1 + playOut(table, guess.turn);
      candidate.loss += lossOf(table, guess.turn);
    }
  }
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
