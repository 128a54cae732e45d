export type SeatReason =
  | 'rounds-and-limit'
  | 'not-seated'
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
  | 'slow-in-private-thread'
  | 'no-computer'
  | 'player-not-seated'
  | 'name-a-player';

export type MoveReason = 'not-your-turn' | 'no-hints' | 'only-watching';

export type RunReason = 'not-your-run' | 'no-run' | 'too-little-fuerza' | 'daily-stays' | 'trail-open' | 'no-trail';

export type SettingsReason = 'servers-only' | 'manage-server' | 'season-in-private-thread';

export type NightReason =
  | 'manage-events'
  | 'night-needs-channel'
  | 'night-needs-threads'
  | 'night-deck-too-small'
  | 'night-full'
  | 'night-started'
  | 'night-over'
  | 'night-too-few'
  | 'night-moved-on'
  | 'organiser-only'
  | 'already-entered'
  | 'not-entered';

export type ServerReason = SettingsReason | NightReason;

export type SharedReason = 'game-gone' | 'record-unfinished' | 'illegal-move' | 'too-many-openings';
export type Reason = SharedReason | RunReason | SeatReason | MoveReason | ServerReason;

/** A request that is turned down. Throwing it rolls back the transaction, and the player is told the reason. */
export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}
