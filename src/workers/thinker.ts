import type { SeatView } from '../games/onepath/game.js';
import { hardMove } from '../games/onepath/hard.js';
import type { RoundEvent } from '../games/onepath/round.js';
import type { Move, Rules } from '../games/onepath/rules.js';
import { seededRandom } from '../random.js';

export type Position = [rules: Rules, view: SeatView, history: readonly RoundEvent[], seed: string];

export function think([rules, view, history, seed]: Position): Move {
  return hardMove(rules, view, history, seededRandom(seed));
}
