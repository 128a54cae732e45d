import { type TrailView, trailView } from '../../games/sendero/trail.js';
import type { Store } from '../../store/store.js';
import { type Run, revisionOf } from './run.js';
import { type RunStanding, standingOf } from './standings.js';

/** What a run's screen may show: nothing of the cards to come. */
export interface RunView extends Pick<Run, 'id' | 'name' | 'status' | 'storySeed' | 'shownFrom'> {
  readonly revision: number;
  readonly trail: TrailView;
  /** Null until the run has a score. */
  readonly standing: RunStanding | null;
}

export function runView(store: Store, run: Run): RunView {
  const { id, name, status, storySeed, shownFrom, trail } = run;
  const standing = status === 'victory' || status === 'defeat' ? standingOf(store, run) : null;
  return { id, name, status, storySeed, shownFrom, revision: revisionOf(trail), trail: trailView(trail), standing };
}
