import { type Clock, MINUTE_MS } from '../../clock.js';

/** How often each user may do something in a minute. */
export class Quota {
  readonly #counts = new Map<string, number>();
  #sinceMs = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly perMinute: number,
  ) {}

  /** Counts one more, and says whether that is within the limit. */
  take(userId: string): boolean {
    const nowMs = this.clock.elapsed();
    if (nowMs >= this.#sinceMs + MINUTE_MS) {
      this.#counts.clear();
      this.#sinceMs = nowMs;
    }
    const count = (this.#counts.get(userId) ?? 0) + 1;
    this.#counts.set(userId, count);
    return count <= this.perMinute;
  }
}

/** Long enough for a double tap, and too short for anyone to have read a new screen. */
const GUARD_MS = 500;

interface Guard {
  readonly userId: string;
  readonly tappedId: string;
  /** The tap's own id. Ids grow with time, so a message with a greater one has come up since. */
  readonly tapId: string;
  untilMs: number;
}

/** The one rule for double taps: the tapped message, and any newer than the tap, ignore that player for a moment. */
export class Guards {
  readonly #guards = new Set<Guard>();
  readonly #lengthMs: number;

  constructor(
    private readonly clock: Clock,
    beatMs: number,
  ) {
    this.#lengthMs = Math.min(GUARD_MS, beatMs);
  }

  /** Call the result when Discord has shown the tap's answer, from when the guard has only its moment left. */
  raise(tap: Omit<Guard, 'untilMs'>): () => void {
    const { clock } = this;
    const guard = { ...tap, untilMs: Infinity };
    const nowMs = clock.elapsed();
    for (const old of this.#guards) if (old.untilMs <= nowMs) this.#guards.delete(old);
    if (this.#lengthMs > 0) this.#guards.add(guard);
    return () => {
      guard.untilMs = Math.min(guard.untilMs, clock.elapsed() + this.#lengthMs);
    };
  }

  /** For how much longer the message ignores the player. */
  leftMs(messageId: string, playerId: string): number {
    let lastMs = 0;
    for (const { userId, tappedId, tapId, untilMs } of this.#guards) {
      const covers = userId === playerId && (messageId === tappedId || BigInt(messageId) > BigInt(tapId));
      if (covers) lastMs = Math.max(lastMs, untilMs);
    }
    return Math.max(0, lastMs - this.clock.elapsed());
  }
}
