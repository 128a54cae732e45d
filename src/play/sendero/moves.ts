import { FIGURES, isCardId } from '../../games/sendero/cards.js';
import { take } from '../../games/sendero/crossroads.js';
import { COIN, coinFor, DIE } from '../../games/sendero/encounter.js';
import { choose, draw, type Step, type Trail, walkOn } from '../../games/sendero/trail.js';
import { pick, seededRandom } from '../../random.js';
import { flag } from '../../store/sql.js';
import type { Context } from '../context.js';
import { Refusal } from '../refusal.js';
import { enterOnDailyBoards, isTrailOpen } from './daily.js';
import { type CrossroadsRun, endRun, type RulebookRun, type Run, revisionOf, saveRun } from './run.js';
import { enterOnBoards } from './standings.js';

export type RunMove = 'draw' | 'walk' | 'attack' | 'flee' | 'coin' | 'die';

/** Does nothing for a stale screen. A move at the Crossroads names its card first, as in `7D` or `KD:coin`. */
export function moveRun(context: Context, run: Run, revision: number, move: string): void {
  if (run.status !== 'playing' || revision !== revisionOf(run.trail)) return;
  const { store, nowMs } = context;
  const moved = saveRun(store, run.kind === 'rulebook' ? walked(context, run, move) : crossed(run, move));
  const late = run.day !== null && !isTrailOpen(context, run.scope, run.day);
  if (late) store.runs.markLate(run.id);
  const { phase, stats, drawn } = moved.trail;
  if (phase.kind !== 'victory' && phase.kind !== 'defeat') return;
  const score = { relics: stats.relics, survived: flag(phase.kind === 'victory') };
  if (run.kind === 'rulebook') enterOnBoards(context, run, { ...score, runId: run.id, endedAtMs: nowMs });
  if (run.day !== null && !late) enterOnDailyBoards(context, run, run.day, { ...score, cards: drawn });
  endRun(context, moved, phase.kind);
}

function walked({ newSeed }: Context, run: RulebookRun, move: string): RulebookRun {
  const { trail } = run;
  const step = (): Step => {
    if (move === 'draw') return draw(trail);
    if (move === 'walk') return walkOn(trail, FIGURES);
    if (move === 'attack' || move === 'flee') return choose(trail, move);
    if (move === 'coin') return choose(trail, pick(COIN, seededRandom(newSeed())));
    if (move === 'die') return choose(trail, pick(DIE, seededRandom(newSeed())));
    throw new Refusal('illegal-move');
  };
  return { ...run, trail: trailAfter(step()), shownFrom: trail.passed.length };
}

function crossed(run: CrossroadsRun, move: string): CrossroadsRun {
  const [card = '', action = ''] = move.split(':');
  const choices = { '': null, attack: 'attack', flee: 'flee', coin: coinFor(run.roll), die: run.roll } as const;
  const choice = new Map(Object.entries(choices)).get(action);
  if (!isCardId(card) || choice === undefined) throw new Refusal('illegal-move');
  return { ...run, trail: trailAfter(take(run.trail, { card, choice })) };
}

function trailAfter<State extends Trail>(step: Step<State>): State {
  if (step.ok) return step.trail;
  throw new Refusal(step.refusal.code === 'too-little-fuerza' ? 'too-little-fuerza' : 'illegal-move');
}
