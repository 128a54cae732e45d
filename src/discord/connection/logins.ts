import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Meta } from '../../store/meta.js';

/** Logins that may come in a rush, beyond one for each shard. */
const RUSH = 30;
/** After a rush, one login in this long: 480 a day, of the 1,000 at which Discord resets the token. */
const INTERVAL_MS = 3 * MINUTE_MS;
const KEY = 'logins-paid-at';

/** Spaces out logins. Each adds one interval to a debt that time pays off, and the debt outlives a crash. */
export class Logins {
  #paidAtMs: number;

  constructor(
    private readonly meta: Pick<Meta, 'get' | 'set'>,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    this.#paidAtMs = Number(meta.get(KEY)) || 0;
  }

  /** Resolves when one more login may be sent, and counts it. Rejects, without counting, if the signal aborts. */
  async take(shards: number, signal: AbortSignal): Promise<void> {
    const mostDebtMs = (RUSH + shards) * INTERVAL_MS;
    for (;;) {
      const nowMs = this.clock.now();
      // The upper bound matters only after the system's clock has been set back.
      this.#paidAtMs = Math.min(Math.max(this.#paidAtMs, nowMs), nowMs + mostDebtMs);
      const waitMs = this.#paidAtMs + INTERVAL_MS - nowMs - mostDebtMs;
      if (waitMs <= 0) break;
      const seconds = Math.ceil(waitMs / SECOND_MS);
      this.logger.warn(`Waiting ${seconds} s to log in: after so many logins, Discord's daily limit needs sparing.`);
      await this.#wait(waitMs, signal);
    }
    this.#paidAtMs += INTERVAL_MS;
    try {
      this.meta.set(KEY, String(this.#paidAtMs));
    } catch (error) {
      this.logger.warn({ err: error }, 'Could not record a login.');
    }
  }

  #wait(waitMs: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        cancel();
        reject(signal.reason);
      };
      const cancel = this.clock.after(waitMs, () => {
        signal.removeEventListener('abort', giveUp);
        resolve();
      });
      signal.addEventListener('abort', giveUp);
    });
  }
}
