import { DAY_MS } from '../../clock.js';
import { type CardId, isCardId } from '../../games/sendero/cards.js';
import { type Best, type Board, meritOf, type Period } from '../../store/bests.js';
import { DM_SCOPE } from '../../store/channels.js';
import { RUN_KINDS, type RunKind, type RunTotals, type ScoredRun } from '../../store/runs.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { type Leaderboard, PAGE_SIZE, pageOf } from '../leaderboard.js';
import { dayOf } from '../server/day.js';
import { isTrailOpen } from './daily.js';
import { streaksOn } from './daily-standings.js';
import type { Run } from './run.js';

export { PERIODS } from '../../store/bests.js';
export type { Best, ScoredRun };

const WEEK_MS = 7 * DAY_MS;

export type Player = Pick<User, 'scope' | 'userId'>;

export interface BoardChoice {
  readonly period: Period;
  readonly survivors: boolean;
}

export interface Rank {
  readonly place: number;
  readonly of: number;
}

/** Where a finished run leaves its player, among runs of its kind. */
export interface RunStanding {
  readonly best: number;
  readonly isBest: boolean;
  /** The player's place on the server's all-time board, if they have one. */
  readonly rank: Rank | null;
}

export function enterOnBoards(context: Context, { scope, userId, firstOfDay, startedAtMs }: Run, run: ScoredRun): void {
  if (scope === DM_SCOPE) return;
  const { store, nowMs } = context;
  const countsToday = firstOfDay && startedAtMs >= dayOf(store, scope, nowMs).startMs;
  expire(context, scope);
  for (const survivors of run.survived ? [false, true] : [false]) {
    store.bests.offer({ scope, survivors, period: 'all' }, userId, run, null);
    store.bests.offer({ scope, survivors, period: 'week' }, userId, run, run.endedAtMs + WEEK_MS);
    if (countsToday) store.bests.offer({ scope, survivors, period: 'today' }, userId, run, null);
  }
}

/**
 * Ages entries off the boards. A player's next best run of the week takes the place of one that is too old. That run
 * ended after the one that it replaces, so it is never from before a new season or a strike.
 */
function expire({ store, nowMs }: Context, scope: string): void {
  store.bests.dropDaysBefore(scope, dayOf(store, scope, nowMs).startMs);
  for (const { userId, survivors } of store.bests.takeExpired(scope, nowMs)) {
    const board: Board = { scope, period: 'week', survivors: survivors === 1 };
    const [run] = store.runs.best({ ...board, userId, kind: 'rulebook', endedAfterMs: nowMs - WEEK_MS }, 1);
    if (run) store.bests.offer(board, userId, run, run.endedAtMs + WEEK_MS);
  }
}

export function serverBoard(context: Context, reader: Player, choice: BoardChoice, page: number): Leaderboard<Best> {
  const { bests } = context.store;
  const board: Board = { scope: reader.scope, ...choice };
  expire(context, reader.scope);
  const placeOf = (best: Best): number => bests.placeOf(board, best);
  const own = bests.of(board, reader.userId);
  const read = (offset: number, limit: number): Best[] => bests.page(board, offset, limit);
  return pageOf(bests.size(board), page, own && { ...own, place: placeOf(own) }, read, { scoreOf: meritOf, placeOf });
}

/** What stands for a leaderboard in a DM. */
export function ownBestRuns(context: Context, { scope, userId }: Player, choice: BoardChoice): Leaderboard<ScoredRun> {
  const { store, nowMs } = context;
  const since = {
    all: {},
    week: { endedAfterMs: nowMs - WEEK_MS },
    today: { startedFromMs: dayOf(store, scope, nowMs).startMs },
  }[choice.period];
  const runs = store.runs.best({ scope, userId, kind: 'rulebook', survivors: choice.survivors, ...since }, PAGE_SIZE);
  return pageOf(runs.length, 0, null, () => runs, { scoreOf: meritOf, placeOf: () => 1 });
}

export function standingOf(store: Store, { id, scope, userId, kind }: Run): RunStanding | null {
  const [best] = store.runs.best({ scope, userId, kind }, 1);
  if (!best) return null;
  const board: Board = { scope, period: 'all', survivors: false };
  const entry = kind === 'rulebook' ? store.bests.of(board, userId) : null;
  const rank = entry && { place: store.bests.placeOf(board, entry), of: store.bests.size(board) };
  return { best: best.relics, isBest: best.runId === id, rank };
}

export interface RunStats extends RunTotals {
  readonly kind: RunKind;
  /** Null for the daily trail, where it could give away one of today's cards. */
  readonly deadliest: { readonly card: CardId; readonly times: number } | null;
  readonly streaks: { readonly current: number; readonly longest: number } | null;
}

/** A player's figures for each kind of run that they have played. */
export function runStats({ store, nowMs }: Context, player: Player): RunStats[] {
  const { scope, userId } = player;
  // With a share from the board, the Relics of an open trail would give away its best score.
  let firstOpenDay = dayOf(store, scope, nowMs).number;
  while (isTrailOpen({ store, nowMs }, scope, firstOpenDay - 1)) firstOpenDay--;
  return RUN_KINDS.flatMap((kind): RunStats[] => {
    const totals = store.runs.totals(scope, userId, kind, firstOpenDay);
    if (!totals) return [];
    if (kind === 'daily') {
      return [
        { ...totals, kind, deadliest: null, streaks: streaksOn(store, player, dayOf(store, scope, nowMs).number) },
      ];
    }
    const worst = store.runs.deadliestCard(scope, userId, kind);
    const deadliest = worst && isCardId(worst.card) ? { card: worst.card, times: worst.times } : null;
    return [{ ...totals, kind, deadliest, streaks: null }];
  });
}
