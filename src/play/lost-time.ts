import type { Store } from '../store/store.js';

/**
 * All the time in which nobody could tap: restarts, gaps in the connection, and jumps of the machine's clock. A game
 * stores the total that it was saved at, and its deadlines move by what has been lost since, so a gap rewrites no game.
 */
export interface LostTime {
  /** A clock that is set back counts as less than 0. */
  readonly totalMs: number;
  readonly lastGapEndedAtMs: number;
}

export function lostTime({ meta }: Store): LostTime {
  const [totalMs = 0, lastGapEndedAtMs = 0] = meta.get('lost-time')?.split(' ').map(Number) ?? [];
  return { totalMs, lastGapEndedAtMs };
}

export function addLostTime(store: Store, gapMs: number, nowMs: number): void {
  store.meta.set('lost-time', `${lostTime(store).totalMs + Math.round(gapMs)} ${nowMs}`);
}
