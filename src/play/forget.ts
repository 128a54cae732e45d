import type { Context } from './context.js';

/** Removes all that names a player, in every game and every server. */
export function forgetPlayer(context: Context, userId: string): void {
  const { store, games } = context;
  for (const game of games) game.forget(context, userId);
  store.names.forget(userId);
  store.messages.forget(userId);
  store.channels.forgetUnusedDirectChannels();
  store.scrubAfterCommit();
}
