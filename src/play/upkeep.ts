import { type Clock, DAY_MS, HOUR_MS, MINUTE_MS } from '../clock.js';
import type { Context, Transact } from './context.js';

/** How long an ended game's cards and moves are kept, and a server's data after the bot has left it. */
export const KEPT_DAYS = 30;

const BATCH = { size: 20, everyMs: 100 } as const;

/** Deletes a little of what has been kept long enough, so that no tap waits on it. True if there may be more. */
function pruneSome({ store, nowMs, games }: Context): boolean {
  const cutoffMs = nowMs - KEPT_DAYS * DAY_MS;
  const pruned = games.reduce((sum, game) => sum + game.prune(store, cutoffMs, BATCH.size), 0);
  if (pruned > 0) return true;
  const purged = store.channels.purgeOneGuild(cutoffMs);
  if (purged) store.scrubAfterCommit();
  return purged;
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
