import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Meta } from '../../store/meta.js';

/** Logins that may come in a rush, beyond one for each shard. */
const RUSH = 30;
/** After a rush, one login in this long: 480 a day, of the 1,000 at which Discord resets the token. */
const INTERVAL_MS = 3 * MINUTE_MS;
/** Wall-clock times, for the next process: when the debt will be paid off, and when that was worked out. */
const PAID_AT = 'logins-paid-at';
const NOTED_AT = 'logins-noted-at';

/** Spaces out logins. Each adds one interval to a debt that time pays off, and the debt outlives a crash. */
export class Logins {
  /** On the clock that never jumps. */
  #paidAtMs: number;

  constructor(
    private readonly meta: Pick<Meta, 'get' | 'set'>,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    const stored = (key: string): number => Number(meta.get(key)) || 0;
    // A clock that has been set back since the last login adds nothing to the debt.
    this.#paidAtMs = clock.elapsed() + stored(PAID_AT) - Math.max(clock.now(), stored(NOTED_AT));
  }

  /** Resolves when one more login may be sent, and counts it. Rejects, without counting, if the signal aborts. */
  async take(shards: number, signal: AbortSignal): Promise<void> {
    const { clock, logger, meta } = this;
    const mostDebtMs = (RUSH + shards) * INTERVAL_MS;
    const debtMs = (): number => Math.min(Math.max(0, this.#paidAtMs - clock.elapsed()), mostDebtMs);
    while (debtMs() + INTERVAL_MS > mostDebtMs) {
      this.#paidAtMs = clock.elapsed() + debtMs();
      const waitMs = debtMs() + INTERVAL_MS - mostDebtMs;
      const seconds = Math.ceil(waitMs / SECOND_MS);
      logger.warn(`Waiting ${seconds} s to log in: after so many logins, Discord's daily limit needs sparing.`);
      await this.#wait(waitMs, signal);
    }
    this.#paidAtMs = clock.elapsed() + debtMs() + INTERVAL_MS;
    try {
      meta.set(NOTED_AT, String(clock.now()));
      meta.set(PAID_AT, String(clock.now() + Math.round(debtMs())));
    } catch (error) {
      logger.warn({ err: error }, 'Could not record a login.');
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
