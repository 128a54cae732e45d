import type { Store } from '../store/store.js';
import type { Context } from './context.js';

/** Ends the games of a channel that has been deleted, or whose server the bot has left, and stops their messages. */
export function closeChannel(context: Context, channelId: string): void {
  for (const game of context.games) game.channels?.close(context, channelId);
  context.store.messages.dropAllIn(channelId);
  context.store.channels.forget(channelId);
}

/** Stops a channel's games while nobody can tap there, or lets them go on. */
export function holdChannel(context: Context, channelId: string, held: boolean): void {
  for (const game of context.games) game.channels?.hold?.(context, channelId, held);
}

const outageKey = (guildId: string): string => `outage:${guildId}`;

export function isInOutage(store: Store, guildId: string): boolean {
  return store.meta.get(outageKey(guildId)) !== null;
}

/** Holds a server's games while Discord has it as unavailable. That is stored, since the bot may restart meanwhile. */
export function setOutage(context: Context, guildId: string, out: boolean): void {
  const { store } = context;
  if (out === isInOutage(store, guildId)) return;
  if (out) store.meta.set(outageKey(guildId), '');
  else store.meta.delete(outageKey(guildId));
  for (const channelId of store.channels.idsIn(guildId)) holdChannel(context, channelId, out);
}
