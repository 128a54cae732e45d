import type { Logger } from 'pino';
import { type Clock, SECOND_MS } from '../../clock.js';
import type { Change, Transact } from '../../play/context.js';
import { isStorageFault } from '../../store/store.js';

const RETRY_MS = 2 * SECOND_MS;

/** Stores Discord's news in order. Discord will not repeat it, so it waits here while the database takes no changes. */
export class Backlog {
  readonly #changes: Change[] = [];
  #cancelRetry: (() => void) | null = null;

  constructor(
    private readonly change: Transact,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  add(change: Change): void {
    this.#changes.push(change);
    if (!this.#cancelRetry) this.#drain();
  }

  stop(): void {
    this.#cancelRetry?.();
  }

  #drain(): void {
    this.#cancelRetry = null;
    for (let next = this.#changes[0]; next; next = this.#changes[0]) {
      try {
        this.change(next);
      } catch (err) {
        if (isStorageFault(err)) {
          this.#cancelRetry = this.clock.after(RETRY_MS, () => this.#drain());
          return;
        }
        this.logger.error({ err }, 'A change to a channel could not be stored');
      }
      this.#changes.shift();
    }
  }
}
