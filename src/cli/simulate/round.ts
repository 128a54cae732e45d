import type { CardId } from '../../games/onepath/cards.js';
import { newGame } from '../../games/onepath/game.js';
import { type Move, makeMoveText } from '../../games/onepath/moves.js';
import { handOf, makeMove, matches, type Round, type RoundEvent } from '../../games/onepath/round.js';
import { MOST_MOVES, type Rules } from '../../games/onepath/rules.js';
import { type SeatView, seatView } from '../../games/onepath/view.js';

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
