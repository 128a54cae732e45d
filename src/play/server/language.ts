import type { Store } from '../../store/store.js';
import { changeSettings, serverSettings } from './settings.js';

/** The locale of a message that a whole channel reads. `opener` is that of whoever opened the game, if it is known. */
export function sharedLocale(store: Store, channelId: string, opener: string | null): string {
  const channel = store.channels.get(channelId);
  const chosen = channel && serverSettings(store, channel.scope).language;
  return chosen || channel?.locale || (opener ?? '');
}

/** The public messages of open games follow at once. */
export function setLanguage(store: Store, scope: string, language: string | null): void {
  changeSettings(store, scope, { language });
  for (const gameKey of store.servers.gamesOnShow(scope)) store.messages.touch(gameKey);
}
