import { type Clock, DAY_MS, HOUR_MS, MINUTE_MS } from '../clock.js';
import type { Erasures } from '../store/erasures.js';
import type { Context, Transact } from './context.js';

/** Removes all that names a player, in every game and every server. */
export function forgetPlayer(context: Context, userId: string): void {
  context.store.erasures.note(userId, context.nowMs);
  erase(context, userId);
}

/** Erases those whom the operator, or the list of earlier erasures, has named. Returns how many. */
export function eraseWaiting(erasures: Erasures, change: Transact): number {
  const userIds = erasures.waiting();
  for (const userId of userIds) change((context) => erase(context, userId));
  return userIds.length;
}

function erase(context: Context, userId: string): void {
  const { store, hosted, nowMs } = context;
  store.erasures.done(userId);
  for (const game of hosted) game.forget(context, userId);
  store.names.forget(userId);
  store.messages.forget(userId);
  store.channels.forgetUnusedDirectChannels();
  store.scrubAfterCommit(nowMs);
}

/** How long an ended game's cards and moves are kept, and a server's data after the bot has left it. */
export const KEPT_DAYS = 30;

const BATCH = { size: 20, rows: 200, everyMs: 100 } as const;

/** Deletes a little of what has been kept long enough, so that no tap waits on it. True if there may be more. */
export function pruneSome(context: Context): boolean {
  const { store, nowMs, hosted } = context;
  store.emptyLogAfterCommit();
  const cutoffMs = nowMs - KEPT_DAYS * DAY_MS;
  const pruned = hosted.reduce((sum, game) => sum + (game.prune?.(store, cutoffMs, BATCH.size) ?? 0), 0);
  if (pruned + store.spent.prune(cutoffMs, BATCH.size) > 0) return true;
  if (hosted.some((game) => game.age?.(context))) return true;
  const purged = store.channels.purgeSome(cutoffMs, BATCH.rows);
  if (purged === 'done') store.scrubAfterCommit(nowMs);
  return purged !== 'none';
}

/** Prunes soon after the start and then hourly. Returns a function that stops it. */
export function startUpkeep(change: Transact, clock: Clock, failed: (error: unknown) => void): () => void {
  const prune = (): void => {
    let more = false;
    try {
      more = change(pruneSome);
    } catch (error) {
      failed(error);
    }
    cancel = clock.after(more ? BATCH.everyMs : HOUR_MS, prune);
  };
  let cancel = clock.after(MINUTE_MS, prune);
  return () => cancel();
}
