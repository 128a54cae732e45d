import { DAY_MS } from '../../clock.js';
import { type CardId, isCardId } from '../../games/sendero/cards.js';
import type { Best, Board, Period } from '../../store/bests.js';
import { DM_SCOPE } from '../../store/channels.js';
import type { RunTotals, ScoredRun } from '../../store/runs.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { type Leaderboard, PAGE_SIZE, pageOf } from '../leaderboard.js';
import type { Run } from './run.js';

export { PERIODS } from '../../store/bests.js';
export type { Best, ScoredRun };

const WEEK_MS = 7 * DAY_MS;

export interface BoardChoice {
  readonly period: Period;
  readonly survivors: boolean;
}

/** Where a finished run leaves its player. */
export interface RunStanding {
  readonly best: number;
  readonly isBest: boolean;
  /** The player's all-time place in the server, or null in a DM. */
  readonly rank: { readonly place: number; readonly of: number } | null;
}

export interface RunStats extends RunTotals {
  readonly deadliest: { readonly card: CardId; readonly times: number } | null;
}

/** Midnight, UTC. */
export function startOfDay(timeMs: number): number {
  return timeMs - (timeMs % DAY_MS);
}

export function enterOnBoards(context: Context, { scope, userId, firstOfDay, startedAtMs }: Run, run: ScoredRun): void {
  if (scope === DM_SCOPE) return;
  const { bests } = context.store;
  expire(context, scope);
  for (const survivors of run.survived ? [false, true] : [false]) {
    bests.offer({ scope, survivors, period: 'all' }, userId, run, null);
    bests.offer({ scope, survivors, period: 'week' }, userId, run, run.endedAtMs + WEEK_MS);
    if (firstOfDay) bests.offer({ scope, survivors, period: 'today' }, userId, run, startOfDay(startedAtMs) + DAY_MS);
  }
}

/** Ages entries off the boards. A player's next best run of the week takes the place of one that is too old. */
function expire({ store, nowMs }: Context, scope: string): void {
  for (const entry of store.bests.takeExpired(scope, nowMs)) {
    if (entry.period !== 'week') continue;
    const board: Board = { scope, period: 'week', survivors: entry.survivors === 1 };
    const [run] = store.runs.best({ ...board, userId: entry.userId, endedAfterMs: nowMs - WEEK_MS }, 1);
    if (run) store.bests.offer(board, entry.userId, run, run.endedAtMs + WEEK_MS);
  }
}

export function serverBoard(
  context: Context,
  user: Pick<User, 'scope' | 'userId'>,
  choice: BoardChoice,
  page: number,
): Leaderboard<Best> {
  const { bests } = context.store;
  const board: Board = { scope: user.scope, ...choice };
  expire(context, user.scope);
  const own = bests.of(board, user.userId);
  const placed = own && { ...own, place: bests.placeOf(board, own) };
  return pageOf(bests.size(board), page, placed, (offset, limit) => bests.page(board, offset, limit));
}

export function ownBestRuns({ store, nowMs }: Context, { scope, userId }: User, choice: BoardChoice): ScoredRun[] {
  const endedAfterMs = { all: 0, week: nowMs - WEEK_MS, today: startOfDay(nowMs) - 1 }[choice.period];
  return store.runs.best({ scope, userId, survivors: choice.survivors, endedAfterMs }, PAGE_SIZE);
}

export function standingOf(store: Store, { id, scope, userId }: Run): RunStanding | null {
  const board: Board = { scope, period: 'all', survivors: false };
  const entry = store.bests.of(board, userId);
  const best = entry ?? store.runs.best({ ...board, userId, endedAfterMs: 0 }, 1)[0];
  if (!best) return null;
  const rank = entry && { place: store.bests.placeOf(board, entry), of: store.bests.size(board) };
  return { best: best.relics, isBest: best.runId === id, rank };
}

export function runStats(store: Store, scope: string, userId: string): RunStats | null {
  const totals = store.runs.totals(scope, userId);
  const deadliest = store.runs.deadliestCard(scope, userId);
  const known = deadliest && isCardId(deadliest.card) ? { card: deadliest.card, times: deadliest.times } : null;
  return totals && { ...totals, deadliest: known };
}
