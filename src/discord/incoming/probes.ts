import { RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { type Clock, SECOND_MS } from '../../clock.js';
import type { Access, ChannelIds } from '../outgoing/access.js';
import type { Budget } from '../rest/budget.js';
import { isRefused } from '../rest/http.js';
import type { Requests } from '../rest/requests.js';

export type Finding = 'gone' | 'refused' | 'locked' | 'open';

const THREAD = z.object({ thread_metadata: z.object({ locked: z.boolean() }) });
/** The waits double, so the last try comes after about 17 minutes. */
const TRIES = { most: 11, firstWaitMs: SECOND_MS } as const;

/** Null for a channel that is no thread. */
export function lockOf(channel: unknown): boolean | null {
  const mayBeThread = typeof channel === 'object' && channel !== null && 'thread_metadata' in channel;
  return mayBeThread ? (THREAD.safeParse(channel).data?.thread_metadata.locked ?? null) : null;
}

interface Probe {
  readonly channel: ChannelIds;
  readonly found: (finding: Finding) => void;
  tries: number;
  /** It has been asked for again since its request left, so the reply may be old news. */
  outdated: boolean;
  /** Set while it waits to try again. */
  cancel: (() => void) | null;
}

/** Asks Discord what has become of a channel that the bot may have missed news of, with one request at a time. */
export class Probes {
  /** The channels that have been asked after, with no reply yet. */
  readonly #inDoubt = new Set<string>();
  readonly #underWay = new Map<string, Probe>();
  #stopped = false;

  constructor(
    private readonly requests: Requests,
    private readonly budget: Budget,
    private readonly access: Access,
    private readonly clock: Clock,
  ) {}

  ask(channel: ChannelIds, found: Probe['found']): void {
    this.#inDoubt.add(channel.id);
    const earlier = this.#underWay.get(channel.id);
    if (earlier && !earlier.cancel) {
      earlier.outdated = true;
      return;
    }
    earlier?.cancel?.();
    const probe = { channel, found, tries: 0, outdated: false, cancel: null };
    this.#underWay.set(channel.id, probe);
    this.#queue(probe);
  }

  /** The channel has been heard of in another way. Returns whether it was in doubt. */
  settle(channelId: string): boolean {
    return this.#inDoubt.delete(channelId);
  }

  stop(): void {
    this.#stopped = true;
    for (const { cancel } of this.#underWay.values()) cancel?.();
  }

  #queue(probe: Probe): void {
    probe.cancel = null;
    this.budget.queue('usual', () => {
      void this.#send(probe).then((heard) => this.#stopped || this.#follow(probe, heard));
      return true;
    });
  }

  /** A finding, or how long at least to wait before asking again. */
  async #send(probe: Probe): Promise<Finding | number> {
    probe.tries += 1;
    probe.outdated = false;
    const request = this.requests.send({ method: 'GET', route: Routes.channel(probe.channel.id), asBot: true });
    const [reply, overtaken] = await this.access.watching(probe.channel, request);
    if ('retryAfterMs' in reply) return reply.retryAfterMs;
    if (isRefused(reply, Code.UnknownChannel)) return 'gone';
    if (overtaken || probe.outdated || reply.kind === 'unknown') return 0;
    if (reply.kind === 'refused') return 'refused';
    return lockOf(reply.body) ? 'locked' : 'open';
  }

  #follow(probe: Probe, heard: Finding | number): void {
    const { channel } = probe;
    if (typeof heard === 'string') {
      this.#underWay.delete(channel.id);
      this.#inDoubt.delete(channel.id);
      return probe.found(heard);
    }
    if (probe.outdated) probe.tries = 0;
    if (probe.tries >= TRIES.most) return void this.#underWay.delete(channel.id);
    const waitMs = Math.max(heard, TRIES.firstWaitMs * 2 ** (probe.tries - 1));
    probe.cancel = this.clock.after(waitMs, () => this.#queue(probe));
  }
}
