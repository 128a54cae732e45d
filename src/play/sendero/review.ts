import { bestWay } from '../../games/sendero/best.js';
import { recordOf, type SenderoRecord } from '../../games/sendero/record.js';
import type { Passage } from '../../games/sendero/trail.js';
import type { Context, User } from '../context.js';
import { Refusal } from '../refusal.js';
import { closingOf, deckOf, isTrailOpen } from './daily.js';
import { isFinished, parseRun, type Run } from './run.js';

/** The best way through a Crossroads deck, beside the reader's own. */
export interface Comparison {
  /** Null for a practice run. */
  readonly date: string | null;
  /** Null if no way survives. */
  readonly best: readonly Passage[] | null;
  readonly own: { readonly id: number; readonly passed: readonly Passage[]; readonly finished: boolean } | null;
}

/** A daily trail that is still open, and so still secret. */
export interface Sealed {
  readonly closesAtMs: number;
  /** The day before, if its trail was walked and has closed. */
  readonly earlierDay: number | null;
}

export function recordOfRun(context: Context, run: Run): SenderoRecord {
  if (!isFinished(run)) throw new Refusal('record-unfinished');
  if (run.day !== null && isTrailOpen(context, run.scope, run.day)) throw new Refusal('trail-open');
  return recordOf(run.trail);
}

export function compareRun(context: Context, user: User, run: Run): Comparison | Sealed {
  if (run.day !== null) return compareDay(context, user, run.day);
  if (run.kind === 'rulebook' || !isFinished(run)) throw new Refusal('illegal-move');
  return { date: null, best: bestWay(run.trail.deck, run.roll), own: ownWay(run) };
}

export function compareDay(context: Context, { scope, userId }: User, day: number): Comparison | Sealed {
  const { store } = context;
  const closesAtMs = closingOf(context, scope, day);
  if (closesAtMs !== null) {
    const earlier = !isTrailOpen(context, scope, day - 1) && store.dailies.deck({ scope, day: day - 1 });
    return { closesAtMs, earlierDay: earlier ? day - 1 : null };
  }
  const found = deckOf(store, { scope, day });
  if (!found) throw new Refusal('no-trail');
  const row = store.runs.ofDay(scope, userId, day);
  return { date: found.date, best: bestWay(found.deck, found.roll), own: row && ownWay(parseRun(row)) };
}

function ownWay(run: Run): Comparison['own'] {
  return { id: run.id, passed: run.trail.passed, finished: isFinished(run) };
}
