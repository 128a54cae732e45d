import { couldBeSurvived } from '../../games/sendero/best.js';
import type { CardId } from '../../games/sendero/cards.js';
import { type CrossroadsView, crossroadsView } from '../../games/sendero/crossroads.js';
import type { RunReview } from '../../games/sendero/review.js';
import { type TrailView, trailView } from '../../games/sendero/trail.js';
import type { Store } from '../../store/store.js';
import { type Rank, rankOf } from '../leaderboard.js';
import { dayOf } from '../server/day.js';
import { isTrailOpen, streaksOn } from './daily.js';
import { reviewOf } from './review.js';
import { type CrossroadsRun, isFinished, isSecondTry, type Run, revisionOf } from './run.js';
import { type RunStanding, standingOf } from './standings.js';

interface AnyView extends Pick<Run, 'id' | 'name' | 'status' | 'storySeed'> {
  readonly revision: number;
  /** Null until the run has a score, and for the daily trail. */
  readonly standing: RunStanding | null;
}

export interface RulebookView extends AnyView {
  readonly kind: 'rulebook';
  readonly trail: TrailView;
  readonly shownFrom: number;
  /** Whether the run was lost, and no choices could have saved it. */
  readonly hopeless: boolean;
}

export interface CrossroadsRunView extends AnyView {
  readonly kind: 'crossroads' | 'daily';
  readonly trail: CrossroadsView;
  /** The face-up cards that the last screen did not show. */
  readonly turnedUp: readonly CardId[];
  readonly showsUnseen: boolean;
  /** Null until the run is over and a worker has made it. */
  readonly review: RunReview | null;
  readonly daily: DailyView | null;
}

export interface DailyView {
  readonly day: number;
  readonly date: string;
  readonly late: boolean;
  /** The player's last daily run before this one. */
  readonly previous: { readonly id: number; readonly canFinish: boolean } | null;
  /** Null unless the run was finished in time. */
  readonly result: DailyResult | null;
}

interface DailyResult {
  readonly rank: Rank | null;
  /** Whether they had walked it before they were erased. */
  readonly secondTry: boolean;
  readonly streak: number;
  /** Null if the next trail had opened before the run ended. */
  readonly nextAtMs: number | null;
}

/** What a run's screen may show: nothing of the cards to come. */
export type RunView = RulebookView | CrossroadsRunView;

export function runView(store: Store, run: Run): RunView {
  const { id, name, status, storySeed } = run;
  const standing = isFinished(run) && run.kind !== 'daily' ? standingOf(store, run) : null;
  const shared = { id, name, status, storySeed, standing, revision: revisionOf(run.trail) };
  if (run.kind === 'rulebook') {
    const hopeless = status === 'defeat' && !couldBeSurvived(run.trail);
    return { ...shared, kind: run.kind, trail: trailView(run.trail), shownFrom: run.shownFrom, hopeless };
  }
  return {
    ...shared,
    kind: run.kind,
    trail: crossroadsView(run.trail),
    turnedUp: run.trail.deck.slice(run.trail.drawn && run.trail.drawn + 1, run.trail.drawn + 2),
    showsUnseen: run.showsUnseen,
    review: reviewOf(run),
    daily: dailyView(store, run),
  };
}

function dailyView(store: Store, run: CrossroadsRun): DailyView | null {
  const { day, date, late, endedAtMs } = run;
  if (day === null || date === null) return null;
  const previous = previousOf(store, run, day);
  const result = endedAtMs !== null && isFinished(run) && !late ? resultOf(store, run, day, endedAtMs) : null;
  return { day, date, late: late === 1, previous, result };
}

function previousOf(store: Store, run: Run, day: number): DailyView['previous'] {
  const last = store.runs.lastBeforeDay(run, day);
  if (!last?.snapshot || last.day === null) return null;
  const canFinish = last.status === 'playing' && isTrailOpen({ store, nowMs: run.startedAtMs }, run.scope, last.day);
  return canFinish || isFinished(last) ? { id: last.id, canFinish } : null;
}

function resultOf(store: Store, run: Run, day: number, endedAtMs: number): DailyResult {
  const endedOn = dayOf(store, run.scope, endedAtMs);
  return {
    rank: rankOf(store.dailies.scores({ scope: run.scope, day }), run.userId),
    secondTry: isSecondTry(store, run, 'daily', day),
    streak: streaksOn(store, run, day).current,
    nextAtMs: endedOn.number === day ? endedOn.endMs : null,
  };
}
