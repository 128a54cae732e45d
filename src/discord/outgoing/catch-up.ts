import type { Clock } from '../../clock.js';
import type { Store } from '../../store/store.js';
import type { Budget } from './budget.js';
import type { Outbox } from './outbox.js';

const BATCH = { size: 10, everyMs: 100 } as const;

/** Works through the messages that the store has as behind, after a start or a gap. Games in play go first. */
export class CatchUp {
  #cancel: (() => void) | null = null;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly budget: Budget,
    private readonly outbox: Outbox,
  ) {}

  start(afterId = 0): void {
    this.stop();
    const ids = this.budget.waiting > 0 ? null : this.store.messages.behindAfter(afterId, BATCH.size);
    for (const id of ids ?? []) this.outbox.wake(id);
    const lastId = ids ? ids[BATCH.size - 1] : afterId;
    if (lastId !== undefined) this.#cancel = this.clock.after(BATCH.everyMs, () => this.start(lastId));
  }

  stop(): void {
    this.#cancel?.();
  }
}
