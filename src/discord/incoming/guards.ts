import type { Clock } from '../../clock.js';

/** Long enough for a double tap, and too short for anyone to have read a new screen. */
const GUARD_MS = 500;

/** The messages whose buttons have just changed under their player's finger. Forgetting them in a restart is harmless. */
export class Guards {
  /** By Discord's id for the message, oldest first. */
  readonly #untilMs = new Map<string, number>();
  readonly #lengthMs: number;

  constructor(
    private readonly clock: Clock,
    beatMs: number,
  ) {
    this.#lengthMs = Math.min(GUARD_MS, beatMs);
  }

  /** From the tap until Discord has shown its answer. */
  raise(discordId: string): void {
    if (this.#lengthMs > 0) this.#untilMs.set(discordId, Infinity);
  }

  /** Discord has shown the answer, so the guard has only a moment left. */
  shown(discordId: string): void {
    const nowMs = this.clock.elapsed();
    this.#untilMs.delete(discordId);
    this.#untilMs.set(discordId, nowMs + this.#lengthMs);
    for (const [id, untilMs] of this.#untilMs) if (untilMs <= nowMs) this.#untilMs.delete(id);
  }

  leftMs(discordId: string): number {
    return Math.max(0, (this.#untilMs.get(discordId) ?? 0) - this.clock.elapsed());
  }
}
