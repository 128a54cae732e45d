import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Message } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import type { Api } from './api.js';
import { type Outcome, Sender } from './sender.js';

export interface OutboxParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly api: Api;
  readonly attempt: (message: Message, sender: Sender) => Promise<Outcome>;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10 * MINUTE_MS;
/** About an hour and a half. After that a message waits for its game's next change, or a new connection. */
const MAX_FAILURES = 20;
/** However long a message has been failing, a new screen is tried again within seconds. */
const FAILURES_REMEMBERED = 4;
/** Being told to wait is ordinary, so the first few times add no delay of our own. */
const FREE_LIMITS = 5;
const TIDY_MS = 2 * SECOND_MS;
const SENDER_IDLE_MS = 15 * MINUTE_MS;
const CATCH_UP = { batch: 10, everyMs: 100 } as const;

/**
 * Keeps each message up to date with one request in flight at most. Each request draws the newest state, so changes
 * that come meanwhile are merged and an older screen never follows a newer one.
 */
export class Outbox {
  readonly #parts: OutboxParts;
  /** Least recently used first. */
  readonly #senders = new Map<number, Sender>();
  /** Messages known to be current. The store is told in batches, since forgetting costs only a needless edit. */
  readonly #settled = new Map<number, 'current' | 'final'>();
  readonly #running = new Set<Promise<void>>();
  readonly #lastIdBeforeStart: number;
  #tidying: { readonly atMs: number; readonly cancel: () => void } | null = null;
  #cancelCatchUp: (() => void) | null = null;
  #stopped = false;

  constructor(parts: OutboxParts) {
    this.#parts = parts;
    this.#lastIdBeforeStart = parts.store.messages.lastId();
  }

  /** Starts on the messages of every game that has changed. */
  flush(): void {
    const { messages } = this.#parts.store;
    for (const gameKey of messages.touched) {
      messages.touched.delete(gameKey);
      for (const { id } of messages.of(gameKey)) this.renew(id);
    }
  }

  /** Works through the messages that the store has as behind, a few at a time. */
  catchUp(afterId = 0): void {
    const { store, clock } = this.#parts;
    this.#cancelCatchUp?.();
    const ids = store.messages.behindAfter(afterId, CATCH_UP.batch);
    for (const id of ids) this.renew(id);
    const lastId = ids[CATCH_UP.batch - 1];
    if (lastId !== undefined) this.#cancelCatchUp = clock.after(CATCH_UP.everyMs, () => this.catchUp(lastId));
    this.#planTidy(clock.now() + TIDY_MS);
  }

  /** Wakes a message for a new reason, which earns it more tries. */
  renew(id: number): void {
    const sender = this.#senders.get(id);
    if (sender) sender.failures = Math.min(sender.failures, FAILURES_REMEMBERED);
    this.wake(id);
  }

  wake(id: number): void {
    if (this.#stopped) return;
    const sender = this.#senderOf(id);
    const limitedForMs = sender.limitedUntilMs - this.#parts.clock.now();
    this.#settled.delete(id);
    sender.dirty = true;
    if (sender.busy) return;
    if (limitedForMs > 0) this.#wakeIn(id, sender, limitedForMs);
    else void this.#run(id, sender, this.#parts.attempt);
  }

  /** Wakes the game's messages that may have been waiting for something, but none that is backing off. */
  nudge(gameKey: string, exceptId: number | null): void {
    for (const { id } of this.#parts.store.messages.of(gameKey)) {
      if (id === exceptId || this.#settled.has(id) || this.isStuck(id)) continue;
      const sender = this.#senders.get(id);
      if (sender?.busy) sender.nudged = true;
      else this.wake(id);
    }
  }

  /** Lets an interaction's answer be the message's next request, unless another is in flight. */
  async carry(id: number, answer: OutboxParts['attempt']): Promise<void> {
    const sender = this.#senderOf(id);
    if (sender.busy || sender.unsaved) return;
    this.#settled.delete(id);
    await this.#run(id, sender, answer);
  }

  isStuck(id: number): boolean {
    return (this.#senders.get(id)?.failures ?? 0) > 0;
  }

  /** The requests that are under way. */
  get running(): readonly Promise<void>[] {
    return [...this.#running];
  }

  get behind(): number {
    return [...this.#senders.values()].filter(
      ({ dirty, failures, budget }) => dirty || failures > 0 || budget === 'queued',
    ).length;
  }

  stop(): void {
    this.#stopped = true;
    this.#tidy();
    this.#tidying?.cancel();
    this.#cancelCatchUp?.();
    for (const sender of this.#senders.values()) sender.cancelTimer?.();
  }

  #senderOf(id: number): Sender {
    const sender = this.#senders.get(id) ?? new Sender(id <= this.#lastIdBeforeStart);
    sender.usedAtMs = this.#parts.clock.now();
    this.#senders.delete(id);
    this.#senders.set(id, sender);
    return sender;
  }

  #run(id: number, sender: Sender, attempt: OutboxParts['attempt']): Promise<void> {
    sender.busy = true;
    sender.dirty = false;
    sender.nudged = false;
    sender.cancelTimer?.();
    sender.cancelTimer = null;
    const running: Promise<void> = this.#step(id, sender, attempt)
      .catch((error: unknown) => {
        this.#parts.logger.error({ err: error, messageId: id }, 'A message could not be brought up to date');
        sender.busy = false;
        if (!this.#stopped) this.#backOff(id, sender, undefined);
      })
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }

  async #step(id: number, sender: Sender, attempt: OutboxParts['attempt']): Promise<void> {
    const message = this.#parts.store.messages.get(id);
    if (!message) {
      this.#senders.delete(id);
      return;
    }
    const outcome: Outcome = sender.unsaved ? { kind: 'again', save: sender.unsaved } : await attempt(message, sender);
    if (this.#stopped) return;
    sender.unsaved = outcome.save ?? null;
    this.#save(sender);
    sender.busy = false;
    const wasStuck = sender.failures > 0;
    this.#follow(id, sender, outcome);
    // A post or a deletion, or the first failure of one, may be what another message is waiting for.
    if (outcome.save || (!wasStuck && sender.failures > 0)) this.nudge(message.gameKey, id);
    if (outcome.save) this.flush();
  }

  /** Kept until it succeeds, so that a message posted while the disk is full is not posted again. */
  #save(sender: Sender): void {
    if (sender.unsaved) this.#parts.store.transaction(sender.unsaved);
    sender.unsaved = null;
  }

  #follow(id: number, sender: Sender, outcome: Outcome): void {
    const { api, clock } = this.#parts;
    sender.dirty ||= sender.nudged && outcome.kind !== 'current' && outcome.kind !== 'final';
    if (outcome.kind !== 'no-room' && sender.budget === 'granted' && !sender.dirty) sender.budget = 'none';
    if (outcome.kind === 'failed') return this.#backOff(id, sender, outcome.retryAfterMs);
    if (outcome.kind === 'blocked') sender.failures = Math.max(1, sender.failures);
    if (outcome.kind === 'current' || outcome.kind === 'final' || outcome.kind === 'waiting') sender.failures = 0;
    if (outcome.kind === 'no-room' && sender.budget === 'none') {
      sender.budget = 'queued';
      api.whenRoom(() => {
        sender.budget = 'granted';
        this.wake(id);
      });
    } else if (sender.dirty || outcome.kind === 'again') this.wake(id);
    else if (outcome.kind === 'current' || outcome.kind === 'final') {
      if (sender.recheckAtMs !== null) return this.#recheck(id, sender, sender.recheckAtMs);
      this.#settled.set(id, outcome.kind);
      this.#planTidy(clock.now() + TIDY_MS);
    }
  }

  #backOff(id: number, sender: Sender, retryAfterMs: number | undefined): void {
    const { clock, logger } = this.#parts;
    sender.failures += 1;
    const doublings = sender.failures - 1 - (retryAfterMs === undefined ? 0 : FREE_LIMITS);
    const delayMs = Math.max(retryAfterMs ?? 0, Math.min(FIRST_RETRY_MS * 2 ** doublings, LONGEST_RETRY_MS));
    if (retryAfterMs !== undefined) sender.limitedUntilMs = clock.now() + retryAfterMs;
    if (sender.failures > MAX_FAILURES) logger.warn({ messageId: id }, 'A message is left behind for now');
    else this.#wakeIn(id, sender, delayMs);
  }

  #wakeIn(id: number, sender: Sender, delayMs: number): void {
    sender.cancelTimer?.();
    sender.cancelTimer = this.#parts.clock.after(delayMs, () => this.wake(id));
  }

  #recheck(id: number, sender: Sender, atMs: number): void {
    const { clock } = this.#parts;
    sender.cancelTimer = clock.after(Math.max(0, atMs - clock.now()), () => {
      sender.recheckAtMs = null;
      sender.forget();
      this.wake(id);
    });
  }

  #planTidy(atMs: number): void {
    const { clock } = this.#parts;
    if (this.#stopped || (this.#tidying && this.#tidying.atMs <= atMs)) return;
    this.#tidying?.cancel();
    const cancel = clock.after(atMs - clock.now(), () => {
      this.#tidying = null;
      this.#tidy();
    });
    this.#tidying = { atMs, cancel };
  }

  #trimTokens(id: number): void {
    const sender = this.#senders.get(id);
    if (!sender?.proven) return;
    this.#parts.store.tokens.trim({ id, gameKey: sender.proven.gameKey }, sender.proven.token);
    sender.proven = null;
  }

  /** Tells the store which messages are current, deletes expired tokens, and lets go of idle senders. */
  #tidy(): void {
    const { store, clock, logger } = this.#parts;
    const nowMs = clock.now();
    try {
      for (const gameKey of store.messages.touched)
        for (const { id } of store.messages.of(gameKey)) this.#settled.delete(id);
      store.transaction(() => {
        for (const [id, state] of this.#settled) {
          if (state === 'final') store.messages.drop(id);
          else store.messages.markCurrent(id);
          this.#trimTokens(id);
        }
        store.tokens.deleteExpired(nowMs);
      });
      for (const [id, state] of this.#settled) if (state === 'final') this.#senders.delete(id);
      this.#settled.clear();
      const expiryMs = store.tokens.nextExpiryMs();
      if (expiryMs !== null) this.#planTidy(Math.max(expiryMs, nowMs + TIDY_MS));
    } catch (error) {
      logger.warn({ err: error }, 'Could not tidy the database');
      this.#planTidy(nowMs + MINUTE_MS);
    }
    for (const [id, sender] of this.#senders) {
      if (sender.usedAtMs > nowMs - SENDER_IDLE_MS) return;
      if (!sender.busy && sender.failures === 0 && sender.budget === 'none') this.#senders.delete(id);
    }
  }
}
