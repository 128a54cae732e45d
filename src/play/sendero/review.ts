import { z } from 'zod';
import { MINUTE_MS } from '../../clock.js';
import { CARD_IDS } from '../../games/sendero/cards.js';
import { CHOICES, type Throw } from '../../games/sendero/encounter.js';
import { recordOf, type SenderoRecord } from '../../games/sendero/record.js';
import { type RunReview, shareOf, squaresOf } from '../../games/sendero/review.js';
import type { Change, Context, Schedule } from '../context.js';
import { makeGameKey, readSnapshot } from '../hosting.js';
import { Refusal } from '../refusal.js';
import { changeDailyPost } from '../server/daily-post.js';
import { dayOf } from '../server/day.js';
import { mondayOf } from '../server/zones.js';
import { closingOf, isTrailOpen } from './daily.js';
import { isFinished, loadRun, type Run } from './run.js';

/** Enough to keep the worker busy. The rest wait in the store, where a restart cannot lose them. */
const MOST_AT_ONCE = 2;
const RETRY_MS = MINUTE_MS;

const CARD = z.enum(CARD_IDS);
const MOVE = z.object({ card: CARD, choice: z.literal(CHOICES).nullable() });
const REVIEW: z.ZodType<RunReview> = z.object({
  bestInReach: z.array(z.int().nullable()),
  costly: z.array(
    z.object({
      index: z.int(),
      stats: z.object({ vida: z.int(), fuerza: z.int(), relics: z.int() }),
      played: MOVE,
      better: MOVE,
      waitsFor: CARD.nullable(),
      reach: z.int(),
      cost: z.int().nullable(),
      unlucky: z.boolean(),
    }),
  ),
});

/** Null until a worker has made it. */
export function reviewOf({ id, review }: Run): RunReview | null {
  return review === null ? null : readSnapshot({ kind: 'run', id }, REVIEW, review);
}

/** Only the daily trail promises its luck, which is the same for everyone. */
function knownBargain(run: Run): Throw | null {
  return run.kind === 'daily' ? run.roll : null;
}

/** Has a worker review a finished run. The change that follows keeps the review, or has it tried again later. */
export async function startRunReview({ jobs }: Context, run: Run): Promise<Change> {
  const { id, scope, userId, day, trail } = run;
  const review = await jobs.reviewRun({ deck: trail.deck, passed: trail.passed, bargain: knownBargain(run) });
  return (context) => {
    const { store, nowMs } = context;
    if (!review) return store.reviews.putOff(id, nowMs + RETRY_MS);
    if (!store.reviews.keepForRun(id, JSON.stringify(review))) return;
    store.messages.touch(makeGameKey('run', id));
    if (run.kind !== 'daily' || day === null || run.date === null) return;
    // A later trail offers this one's review.
    for (const later of store.runs.idsAfterDay(run, day)) store.messages.touch(makeGameKey('run', later));
    const walk = { squares: squaresOf(review).join(''), share: shareOf(review) };
    store.dailies.addWalk({ scope, day, monday: mondayOf(run.date) }, userId, walk);
    changeDailyPost(context, scope, { hasNews: 1, wantedDay: dayOf(store, scope, nowMs).number });
  };
}

export const REVIEW_SCHEDULE: Schedule = {
  next: (store, underWay) => (underWay.length < MOST_AT_ONCE ? store.reviews.nextRun(underWay) : null),
  attend: (context, id) => startRunReview(context, loadRun(context.store, id)),
  afterGap: ({ store, nowMs }) => store.reviews.dueNoLaterThan(nowMs + RETRY_MS),
};

/** A daily trail that is still open, and so still secret. */
export interface Sealed {
  readonly closesAtMs: number;
  /** The player's last daily run before it, if that can be reviewed. */
  readonly earlierId: number | null;
}

export function sealOf(context: Context, run: Run, day: number): Sealed | null {
  const closesAtMs = closingOf(context, run.scope, day);
  if (closesAtMs === null) return null;
  const last = context.store.runs.lastBeforeDay(run, day);
  const isReady = last?.review && last.day !== null && !isTrailOpen(context, run.scope, last.day);
  return { closesAtMs, earlierId: isReady ? last.id : null };
}

export function recordOfRun(context: Context, run: Run): SenderoRecord {
  if (!isFinished(run)) throw new Refusal('record-unfinished');
  if (run.day !== null && isTrailOpen(context, run.scope, run.day)) throw new Refusal('trail-open');
  const bargain = knownBargain(run);
  return { ...recordOf(run.trail), ...(bargain && { bargain }) };
}
