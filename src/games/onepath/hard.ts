import type { Random } from '../../random.js';
import { baselineMove } from './baseline.js';
import type { Move } from './moves.js';
import type { RoundEvent } from './round.js';
import type { SeatView } from './view.js';

/** The `hard` computer. `history` is every event of the round so far, as this seat saw it. */
export function hardMove(view: SeatView, _history: readonly RoundEvent[], random: Random): Move {
  return baselineMove(view, random);
}
