import type { MoveReason } from './onepath/move-reasons.js';
import type { SeatReason } from './onepath/seat-reasons.js';
import type { RunReason } from './sendero/run-reasons.js';
import type { ServerReason } from './server/server-reasons.js';

export type SharedReason = 'game-gone' | 'record-unfinished' | 'illegal-move' | 'too-many-openings';
export type Reason = SharedReason | RunReason | SeatReason | MoveReason | ServerReason;

/** A request that is turned down. Throwing it rolls back the transaction, and the player is told the reason. */
export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}
