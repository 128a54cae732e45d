import { type Clock, DAY_MS, HOUR_MS, MINUTE_MS } from '../clock.js';
import type { Store } from '../store/store.js';

/** How long an ended game's cards and moves are kept, and a server's data after the bot has left it. */
export const KEPT_DAYS = 30;

const BATCH = { size: 20, everyMs: 100 } as const;

/** Deletes a little of what has been kept long enough, so that no tap waits on it. True if there may be more. */
function pruneSome(store: Store, nowMs: number): boolean {
  const cutoffMs = nowMs - KEPT_DAYS * DAY_MS;
  const pruned = store.tables.prune(cutoffMs, BATCH.size) + store.runs.prune(cutoffMs, BATCH.size);
  if (pruned > 0) return true;
  const purged = store.channels.purgeOneGuild(cutoffMs);
  if (purged) store.scrubAfterCommit();
  return purged;
}

/** Prunes soon after the start and then hourly. Returns a function that stops it. */
export function startUpkeep(store: Store, clock: Clock, failed: (error: unknown) => void): () => void {
  const prune = (): void => {
    let more = false;
    try {
      more = store.transaction(() => pruneSome(store, clock.now()));
    } catch (error) {
      failed(error);
    }
    cancel = clock.after(more ? BATCH.everyMs : HOUR_MS, prune);
  };
  let cancel = clock.after(MINUTE_MS, prune);
  return () => cancel();
}
