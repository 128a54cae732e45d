export type Reason =
  | 'game-gone'
  | 'not-your-run'
  | 'no-run'
  | 'too-little-fuerza'
  | 'record-unfinished'
  | 'rounds-and-limit'
  | 'not-seated'
  | 'not-your-turn'
  | 'illegal-move'
  | 'no-table-here'
  | 'table-over'
  | 'table-full'
  | 'table-locked'
  | 'last-round'
  | 'had-a-seat'
  | 'was-removed'
  | 'seated-elsewhere'
  | 'too-many-seats'
  | 'too-many-tables'
  | 'already-started'
  | 'too-few-players'
  | 'host-starts'
  | 'host-only'
  | 'host-or-moderator'
  | 'no-computer'
  | 'player-not-seated'
  | 'name-a-player';

/** A request that is turned down. Throwing it rolls back the transaction, and the player is told the reason. */
export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}
