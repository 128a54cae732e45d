import { RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { type Clock, SECOND_MS } from '../../clock.js';
import type { Access, Place } from '../outgoing/access.js';
import type { Budget } from '../outgoing/budget.js';
import { isRefused, type Requests } from '../outgoing/requests.js';

export type Finding = 'gone' | 'refused' | 'locked' | 'open';

const THREAD = z.object({ thread_metadata: z.object({ locked: z.boolean() }) });
/** The waits double, so the last try comes after about 17 minutes. */
const TRIES = { most: 11, firstWaitMs: SECOND_MS } as const;

/** Null for a channel that is no thread. */
export function lockOf(channel: unknown): boolean | null {
  const mayBeThread = typeof channel === 'object' && channel !== null && 'thread_metadata' in channel;
  return mayBeThread ? (THREAD.safeParse(channel).data?.thread_metadata.locked ?? null) : null;
}

/** Asks Discord what has become of a channel that the bot may have missed news of. */
export class Probes {
  /** The channels that have been asked after, with no reply yet. */
  readonly #inDoubt = new Set<string>();
  readonly #timers = new Set<() => void>();
  #stopped = false;

  constructor(
    private readonly requests: Requests,
    private readonly budget: Budget,
    private readonly access: Access,
    private readonly clock: Clock,
  ) {}

  ask(place: Place, found: (finding: Finding) => void, tries = 1): void {
    if (tries === 1) this.#inDoubt.add(place.id);
    this.budget.queue(false, () => {
      void this.#send(place).then((heard) => {
        if (this.#stopped) return;
        if (typeof heard === 'string') {
          this.#inDoubt.delete(place.id);
          found(heard);
        } else if (tries < TRIES.most)
          this.#later(Math.max(heard, TRIES.firstWaitMs * 2 ** (tries - 1)), () => this.ask(place, found, tries + 1));
      });
      return true;
    });
  }

  /** The channel has been heard of in another way. Returns whether it was in doubt. */
  settle(channelId: string): boolean {
    return this.#inDoubt.delete(channelId);
  }

  stop(): void {
    this.#stopped = true;
    for (const cancel of this.#timers) cancel();
  }

  /** A finding, or how long at least to wait before asking again. */
  async #send(place: Place): Promise<Finding | number> {
    const request = this.requests.send({ method: 'GET', route: Routes.channel(place.id), asBot: true });
    const { result, overtaken } = await this.access.watching(place, request);
    if (result.kind === 'limited') return result.retryAfterMs;
    if (isRefused(result, Code.UnknownChannel)) return 'gone';
    if (overtaken || result.kind === 'unknown' || result.kind === 'timed-out') return 0;
    if (result.kind === 'refused') return 'refused';
    return lockOf(result.body) ? 'locked' : 'open';
  }

  #later(delayMs: number, callback: () => void): void {
    const cancel = this.clock.after(delayMs, () => {
      this.#timers.delete(cancel);
      callback();
    });
    this.#timers.add(cancel);
  }
}
