import type { Channel } from '../../store/channels.js';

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
