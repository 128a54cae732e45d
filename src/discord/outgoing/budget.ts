import { type Clock, SECOND_MS } from '../../clock.js';
import type { Channel } from '../../store/channels.js';
import type { Store } from '../../store/store.js';

/** Discord allows 50, and commands and emojis are registered from the same allowance. */
const PER_SECOND = 45;

/** Sends a request, or returns false if it is no longer needed. */
type Turn = () => boolean;

/** In the order in which they are served. */
const LANES = ['urgent', 'usual', 'unhurried'] as const;
type Lane = (typeof LANES)[number];

/** Paces the requests that go on the bot's own token. Those that go on an interaction's are free. */
export class Budget {
  readonly #lanes: Readonly<Record<Lane, Turn[]>> = { urgent: [], usual: [], unhurried: [] };
  readonly #spentAtMs: number[] = [];
  #cancel: (() => void) | null = null;

  constructor(private readonly clock: Clock) {}

  get waiting(): number {
    return LANES.reduce((sum, lane) => sum + this.#lanes[lane].length, 0);
  }

  /** Spends one request, if there is room and nobody is waiting for it. */
  take(): boolean {
    if (this.waiting > 0 || !this.#hasRoom()) return false;
    this.#spentAtMs.push(this.clock.elapsed());
    return true;
  }

  /** Calls back when there is room: first come first served in each lane. */
  queue(lane: Lane, turn: Turn): void {
    this.#lanes[lane].push(turn);
    this.#plan();
  }

  stop(): void {
    for (const lane of LANES) this.#lanes[lane].length = 0;
    this.#cancel?.();
  }

  #hasRoom(): boolean {
    const nowMs = this.clock.elapsed();
    while ((this.#spentAtMs[0] ?? nowMs) <= nowMs - SECOND_MS) this.#spentAtMs.shift();
    return this.#spentAtMs.length < PER_SECOND;
  }

  #plan(): void {
    if (this.#cancel || this.waiting === 0) return;
    const waitMs = this.#hasRoom() ? 0 : (this.#spentAtMs[0] ?? 0) + SECOND_MS - this.clock.elapsed();
    this.#cancel = this.clock.after(Math.ceil(waitMs), () => {
      while (this.waiting > 0 && this.#hasRoom()) {
        const { urgent, usual, unhurried } = this.#lanes;
        const turn = urgent.shift() ?? usual.shift() ?? unhurried.shift();
        if (turn?.()) this.#spentAtMs.push(this.clock.elapsed());
      }
      this.#cancel = null;
      this.#plan();
    });
  }
}

/** Why a channel takes no requests: the bot lacks a permission there, or it is a thread that is archived or locked. */
export type Closure = 'no-permission' | 'archived' | 'locked';

export type ChannelIds = Pick<Channel, 'id' | 'scope' | 'parentId'>;

/** A request on its way. `overtaken` says that its channel has changed since, so that its refusal may be old news. */
interface Watch {
  readonly channel: ChannelIds;
  overtaken: boolean;
}

/** The channels that have refused the bot. Each is left alone until something that bears on it changes. */
export class Access {
  readonly #closed = new Map<string, { readonly channel: ChannelIds; readonly closure: Closure }>();
  readonly #watches = new Set<Watch>();

  closureOf(channelId: string): Closure | null {
    return this.#closed.get(channelId)?.closure ?? null;
  }

  close(channel: ChannelIds, closure: Closure): void {
    this.#closed.set(channel.id, { channel, closure });
  }

  /** Access to these channels may have changed. Returns those of them that were closed. */
  reopen(changed: (channel: ChannelIds) => boolean): ChannelIds[] {
    for (const watch of this.#watches) watch.overtaken ||= changed(watch.channel);
    const channels = [...this.#closed.values()].map(({ channel }) => channel).filter(changed);
    for (const { id } of channels) this.#closed.delete(id);
    return channels;
  }

  /** Gives what the request does, and whether its channel changed meanwhile. */
  async watching<Value>(channel: ChannelIds, request: Promise<Value>): Promise<[Value, boolean]> {
    const watch: Watch = { channel, overtaken: false };
    this.#watches.add(watch);
    return [await request.finally(() => this.#watches.delete(watch)), watch.overtaken];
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
