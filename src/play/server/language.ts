import type { Store } from '../../store/store.js';

/** The locale of a message that a whole channel reads. `opener` is that of whoever opened the game, if it is known. */
export function sharedLocale(store: Store, channelId: string, opener: string | null): string {
  return store.channels.get(channelId)?.locale || (opener ?? '');
}
