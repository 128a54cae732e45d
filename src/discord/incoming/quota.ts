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
