import { DAY_MS } from '../../clock.js';
import { type CardId, isCardId } from '../../games/sendero/cards.js';
import { type Best, type Board, meritOf, PERIODS, type Period } from '../../store/bests.js';
import { DM_SCOPE } from '../../store/channels.js';
import { RUN_KINDS, type RunKind, type RunTotals, type ScoredRun, type Walker } from '../../store/runs.js';
import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { type Leaderboard, leaderboardOf, PAGE_SIZE, type Rank, type Reader, rankOf } from '../leaderboard.js';
import { dayOf } from '../server/day.js';
import { isTrailOpen, streaksOn } from './daily.js';
import type { Run } from './run.js';

export { type Best, PERIODS, type ScoredRun };

const WEEK_MS = 7 * DAY_MS;

export interface BoardChoice {
  readonly period: Period;
  readonly survivors: boolean;
}

/** Where a finished run leaves its player, among runs of its kind. */
export interface RunStanding {
  readonly best: number;
  readonly isBest: boolean;
  /** The player's place on the server's all-time board, if they have one. */
  readonly rank: Rank | null;
}

/** How many entries one tap takes off a board. Any more are hidden until the bot's upkeep gets to them. */
const AGED_AT_ONCE = 100;

function sinceOf({ store, nowMs }: Context, scope: string, period: Period): number {
  if (period === 'today') return dayOf(store, scope, nowMs).startMs;
  return period === 'week' ? nowMs - WEEK_MS + 1 : 0;
}

export function enterOnBoards(context: Context, player: Run, run: ScoredRun): void {
  const { scope, userId, firstOfDay, startedAtMs } = player;
  if (scope === DM_SCOPE) return;
  for (const period of PERIODS) {
    const span = aged(context, player, period);
    if (period === 'today' && !(firstOfDay && startedAtMs >= span.sinceMs)) continue;
    for (const survivors of run.survived ? [false, true] : [false])
      context.store.bests.offer({ ...span, survivors }, userId, run);
  }
}

/**
 * A period's boards, with old entries taken off, and the player's own first. Their next best run of the week takes the
 * place of one that is too old. That run ended later, so it is never from before a new season or a strike.
 */
function aged(context: Context, player: Reader, period: Period): Omit<Board, 'survivors'> {
  const { bests, runs } = context.store;
  const span = { scope: player.scope, period, sinceMs: sinceOf(context, player.scope, period) };
  const taken = period === 'all' ? [] : bests.takeAged(span, player.userId, AGED_AT_ONCE);
  for (const { userId, survivors } of period === 'week' ? taken : []) {
    const board = { ...span, survivors: survivors === 1 };
    const [run] = runs.best({ ...board, userId, kind: 'rulebook', endedAfterMs: span.sinceMs - 1 }, 1);
    if (run) bests.offer(board, userId, run);
  }
  return span;
}

/** False if no server's board of the week has an entry that is too old. */
export function ageWeekBoards(context: Context): boolean {
  const scope = context.store.bests.scopeWithAged(sinceOf(context, '', 'week'));
  if (scope !== null) aged(context, { scope, userId: null }, 'week');
  return scope !== null;
}

export function serverBoard(context: Context, reader: Reader, choice: BoardChoice, page = 0): Leaderboard<Best> {
  const board: Board = { ...aged(context, reader, choice.period), survivors: choice.survivors };
  return leaderboardOf(context.store.bests.ranking(board), reader.userId, page);
}

/** What stands for a leaderboard in a DM. */
export function ownBestRuns(context: Context, { scope, userId }: Walker, choice: BoardChoice): Leaderboard<ScoredRun> {
  const { store, nowMs } = context;
  const since = {
    all: {},
    week: { endedAfterMs: nowMs - WEEK_MS },
    today: { startedFromMs: dayOf(store, scope, nowMs).startMs },
  }[choice.period];
  const runs = store.runs.best({ scope, userId, kind: 'rulebook', survivors: choice.survivors, ...since }, PAGE_SIZE);
  const placeOf = (run: ScoredRun): number => 1 + runs.findIndex((other) => meritOf(other) === meritOf(run));
  return { entries: runs.map((run) => ({ ...run, place: placeOf(run) })), own: null, page: 0, pages: 1 };
}

export function standingOf(store: Store, { id, scope, userId, kind }: Run): RunStanding | null {
  const [best] = store.runs.best({ scope, userId, kind }, 1);
  if (!best) return null;
  const board: Board = { scope, period: 'all', survivors: false, sinceMs: 0 };
  const rank = kind === 'rulebook' ? rankOf(store.bests.ranking(board), userId) : null;
  return { best: best.relics, isBest: best.runId === id, rank };
}

export interface RunStats extends RunTotals {
  readonly kind: RunKind;
  /** Null for the daily trail, where it could give away one of today's cards. */
  readonly deadliest: { readonly card: CardId; readonly times: number } | null;
  readonly streaks: { readonly current: number; readonly longest: number } | null;
}

/** A player's figures for each kind of run that they have played. */
export function runStats({ store, nowMs }: Context, player: Walker): RunStats[] {
  const { scope } = player;
  const today = dayOf(store, scope, nowMs).number;
  // With a share from the board, the Relics of an open trail would give away its best score.
  let firstOpenDay = today;
  while (isTrailOpen({ store, nowMs }, scope, firstOpenDay - 1)) firstOpenDay--;
  return RUN_KINDS.flatMap((kind): RunStats[] => {
    const totals = store.runs.totals(player, kind, firstOpenDay);
    if (!totals) return [];
    if (kind === 'daily') return [{ ...totals, kind, deadliest: null, streaks: streaksOn(store, player, today) }];
    const worst = store.runs.deadliestCard(player, kind);
    const deadliest = worst && isCardId(worst.card) ? { card: worst.card, times: worst.times } : null;
    return [{ ...totals, kind, deadliest, streaks: null }];
  });
}
