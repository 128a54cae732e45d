import { type Clock, MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Store } from '../../store/store.js';
import type { Budget } from '../rest/budget.js';

const WRITE_EVERY_MS = 2 * SECOND_MS;

/**
 * Tells the store which messages are current, and deletes the tokens that are no longer needed. It works in batches,
 * since a crash before one costs only a needless edit.
 */
export class Bookkeeping {
  readonly #current = new Map<number, { readonly final: boolean; readonly provenToken: string | null }>();
  #planned: { readonly atMs: number; readonly cancel: () => void } | null = null;
  #stopped = false;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    /** The games whose change the outbox has yet to take up. */
    private readonly changedGames: ReadonlySet<string>,
  ) {}

  /** `provenToken` is the latest token whose answer Discord took. A newer one may be void, and no older one is needed. */
  current(id: number, final: boolean, provenToken: string | null): void {
    this.#current.set(id, { final, provenToken });
    this.plan();
  }

  behind(id: number): void {
    this.#current.delete(id);
  }

  plan(delayMs = WRITE_EVERY_MS): void {
    const atMs = this.clock.elapsed() + delayMs;
    if (this.#stopped || (this.#planned && this.#planned.atMs <= atMs)) return;
    this.#planned?.cancel();
    this.#planned = { atMs, cancel: this.clock.after(delayMs, () => this.write()) };
  }

  write(): void {
    const { messages, tokens } = this.store;
    this.#planned?.cancel();
    this.#planned = null;
    try {
      for (const gameKey of this.changedGames) for (const { id } of messages.of(gameKey)) this.behind(id);
      this.store.transaction(() => {
        for (const [id, { final, provenToken }] of this.#current) {
          if (final) messages.drop(id);
          else messages.markCurrent(id);
          if (provenToken) tokens.dropOlder(id, provenToken);
        }
        tokens.deleteExpired(this.clock.now());
      });
      this.#current.clear();
      const expiryMs = tokens.nextExpiryMs();
      if (expiryMs !== null) this.plan(Math.min(Math.max(expiryMs - this.clock.now(), WRITE_EVERY_MS), 15 * MINUTE_MS));
    } catch {
      // A database that takes no changes is reported where a move fails.
      this.plan(MINUTE_MS);
    }
  }

  stop(): void {
    this.#stopped = true;
    this.write();
  }
}

const BATCH = { size: 10, everyMs: 100 } as const;

/** Works through the messages that the store has as behind, after a start or a gap. Games in play go first. */
export class CatchUp {
  #cancel: (() => void) | null = null;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly budget: Budget,
    private readonly wake: (messageId: number) => void,
  ) {}

  start(afterId = 0): void {
    this.stop();
    const ids = this.budget.waiting > 0 ? null : this.store.messages.behindAfter(afterId, BATCH.size);
    for (const id of ids ?? []) this.wake(id);
    const lastId = ids ? ids[BATCH.size - 1] : afterId;
    if (lastId !== undefined) this.#cancel = this.clock.after(BATCH.everyMs, () => this.start(lastId));
  }

  stop(): void {
    this.#cancel?.();
  }
}
