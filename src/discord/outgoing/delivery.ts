import { hash } from 'node:crypto';
import { type Clock, MINUTE_MS } from '../../clock.js';
import type { Change } from '../../play/context.js';
import type { Screen } from '../../views/screen.js';
import type { Attached } from '../rest/payload.js';

/** What one message is believed to hold in Discord. All of it can be lost, at the cost of one more request. */
export interface Remote {
  /** The fingerprint of the screen that it shows. */
  readonly shown: string | null;
  /** It shows that screen's words, and its picture has yet to follow. */
  readonly pictureLate: boolean;
  readonly attached: Attached | null;
  /** Set after an edit that got no reply. Until then, that edit may still land on top of a newer one. */
  readonly doubtUntilMs: number | null;
  /** Set after a post that got no reply, and so may be there. Until then, Discord knows a repeat by its nonce. */
  readonly nonceHoldsUntilMs: number | null;
  /** Until then, a post that timed out may still be on its way. */
  readonly mayLandUntilMs: number;
}

export const UNSENT: Remote = {
  shown: null,
  pictureLate: false,
  attached: null,
  doubtUntilMs: null,
  nonceHoldsUntilMs: null,
  mayLandUntilMs: -Infinity,
};

/** For a message that an answer, or the bot before its restart, may have posted. Only a search can tell. */
export const MAYBE_POSTED: Remote = { ...UNSENT, nonceHoldsUntilMs: -Infinity };

export function fingerprintOf(screen: Screen, pictures: boolean): string {
  return hash('sha1', JSON.stringify([screen, pictures]));
}

/** Where the delivery of one message stands. */
export type Status =
  /** It shows what it should, as far as anyone has looked. */
  | { readonly kind: 'current' }
  /** It does, but a lost edit may still land on it, so it is sent once more after a while. */
  | { readonly kind: 'doubted'; readonly cancel: () => void }
  /** A request is in flight, and no other may start. `changed` says that the game has moved on since. */
  | { readonly kind: 'sending'; readonly changed: boolean }
  /** It waits its turn to be drawn, or for room in the bot's budget. Changes that come meanwhile are merged. */
  | { readonly kind: 'queued' }
  /** It waits for another message of its game, or for an answer. */
  | { readonly kind: 'waiting' }
  | { readonly kind: 'backing-off'; readonly cancel: () => void }
  /** Trying again is no use until its game or its channel changes. */
  | { readonly kind: 'blocked' };

/** All that the outbox holds about one message. Nothing else writes it. */
export class Delivery {
  /** Since it was last current. */
  failures = 0;
  /** Until when Discord has said to wait, for each kind of request. A limit on one does not hold up another. */
  readonly notBeforeMs = new Map<string, number>();
  /** What the store has yet to learn. It is kept until that works, so that a full disk makes nothing be posted twice. */
  unsaved: Change | null = null;
  /** The latest token whose answer Discord took. */
  provenToken: string | null = null;
  usedAtMs = 0;
  #status: Status = { kind: 'current' };

  constructor(
    readonly id: number,
    public remote: Remote,
  ) {}

  get status(): Status {
    return this.#status;
  }

  /** Leaving a status cancels its timer. */
  set status(status: Status) {
    if ('cancel' in this.#status) this.#status.cancel();
    this.#status = status;
  }

  /** Whether it has failed, so that no other message should wait for it. */
  get isStuck(): boolean {
    return this.#status.kind === 'backing-off' || this.#status.kind === 'blocked';
  }

  get isBehind(): boolean {
    return this.isStuck || this.#status.kind === 'queued' || this.#status.kind === 'waiting';
  }

  /** The store knows that a blocked message is behind, but not that a post of it may have been lost. */
  get mayBeForgotten(): boolean {
    return (
      this.#status.kind === 'current' || (this.#status.kind === 'blocked' && this.remote.nonceHoldsUntilMs === null)
    );
  }
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10 * MINUTE_MS;
/** About an hour and a half. After that a message waits for its game's next change, or a new connection. */
export const MAX_FAILURES = 20;
/** However long a message has been failing, a new screen is tried again within seconds. */
export const FAILURES_REMEMBERED = 4;
/** Being told to wait is ordinary, so the first few times add no delay of our own. */
const FREE_LIMITS = 5;

export function retryDelayMs(failures: number, retryAfterMs: number | undefined): number {
  const doublings = failures - 1 - (retryAfterMs === undefined ? 0 : FREE_LIMITS);
  return Math.max(retryAfterMs ?? 0, Math.min(FIRST_RETRY_MS * 2 ** doublings, LONGEST_RETRY_MS));
}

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
    const delivery = this.find(id) ?? new Delivery(id, id <= this.lastIdBeforeStart ? MAYBE_POSTED : UNSENT);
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
