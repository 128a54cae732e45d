import { type Clock, MINUTE_MS } from '../../clock.js';
import { Delivery } from './delivery.js';
import { MAYBE_POSTED, NOTHING_KNOWN } from './known.js';

/** After this long, what is known of a message at rest is let go. */
const IDLE_MS = 15 * MINUTE_MS;

/** The delivery of each message that has lately been in use, by the message's row. */
export class Deliveries {
  /** Least recently used first. */
  readonly #deliveries = new Map<number, Delivery>();

  constructor(
    private readonly clock: Clock,
    private readonly lastIdBeforeStart: number,
  ) {}

  get all(): Delivery[] {
    return [...this.#deliveries.values()];
  }

  find(id: number): Delivery | undefined {
    return this.#deliveries.get(id);
  }

  /** Begins one if there is none. */
  use(id: number): Delivery {
    const nowMs = this.clock.elapsed();
    const delivery = this.find(id) ?? new Delivery(id, id <= this.lastIdBeforeStart ? MAYBE_POSTED : NOTHING_KNOWN);
    this.#deliveries.delete(id);
    for (const old of this.#deliveries.values()) {
      if (old.usedAtMs > nowMs - IDLE_MS) break;
      if (old.mayBeForgotten) this.#deliveries.delete(old.id);
    }
    delivery.usedAtMs = nowMs;
    this.#deliveries.set(id, delivery);
    return delivery;
  }

  forget(id: number): void {
    this.#deliveries.delete(id);
  }
}
