import type { Channel } from '../../store/channels.js';

/** Why a channel takes no requests: the bot lacks a permission there, or it is a thread that is archived or locked. */
export type Closure = 'no-permission' | 'archived' | 'locked';

export type Place = Pick<Channel, 'id' | 'scope' | 'parentId'>;

/** A request on its way. `overtaken` says that its channel has changed since, so that its refusal may be old news. */
interface Watch {
  readonly place: Place;
  overtaken: boolean;
}

/** The channels that have refused the bot. Each is left alone until something that bears on it changes. */
export class Access {
  readonly #closed = new Map<string, { readonly place: Place; readonly closure: Closure }>();
  readonly #watches = new Set<Watch>();

  closureOf(channelId: string): Closure | null {
    return this.#closed.get(channelId)?.closure ?? null;
  }

  close(place: Place, closure: Closure): void {
    this.#closed.set(place.id, { place, closure });
  }

  /** Access to these places may have changed. Returns those of them that were closed. */
  reopen(changed: (place: Place) => boolean): Place[] {
    for (const watch of this.#watches) watch.overtaken ||= changed(watch.place);
    const places = [...this.#closed.values()].map(({ place }) => place).filter(changed);
    for (const { id } of places) this.#closed.delete(id);
    return places;
  }

  async watching<Result>(place: Place, request: Promise<Result>): Promise<{ result: Result; overtaken: boolean }> {
    const watch: Watch = { place, overtaken: false };
    this.#watches.add(watch);
    const result = await request.finally(() => this.#watches.delete(watch));
    return { result, overtaken: watch.overtaken };
  }
}
