import { CARD_IDS } from '../../games/sendero/cards.js';
import type { SenderoRecord } from '../../games/sendero/record.js';
import { COIN, choose, DIE, draw, newTrail, type Step, type Trail, walkOn } from '../../games/sendero/trail.js';
import { pick, seededRandom, shuffled } from '../../random.js';
import type { RunRow } from '../../store/runs.js';
import { flag } from '../../store/sql.js';
import type { Context, User } from '../context.js';
import { makeGameKey } from '../game-key.js';
import { Refusal } from '../refusal.js';
import { choicesOf, loadRun, makeSnapshot, parseRun, type Run, revisionOf } from './run.js';
import { enterOnBoards, startOfDay } from './standings.js';

export const RUN_MOVES = ['draw', 'walk', 'attack', 'flee', 'coin', 'die'] as const;
export type RunMove = (typeof RUN_MOVES)[number];

/** Begins a run, or returns the one in progress. With `wantsPrivate` null, a run stays as private as it was. */
export function startRun(context: Context, user: User, wantsPrivate: boolean | null): Run {
  const { store, nowMs, newSeed } = context;
  const { scope, userId, name } = user;
  store.names.set(scope, userId, name);
  const current = store.runs.inProgress(scope, userId);
  if (current !== null) {
    const run = loadRun(store, current);
    return saveRun(context, { ...run, name, private: wantsPrivate ?? run.private });
  }
  const trail = newTrail(shuffled(CARD_IDS, seededRandom(newSeed())));
  const snapshot = makeSnapshot({ name, private: wantsPrivate ?? false, storySeed: newSeed(), shownFrom: 0, trail });
  const firstOfDay = flag((store.runs.lastStartMs(scope, userId) ?? -1) < startOfDay(nowMs));
  return loadRun(store, store.runs.add({ scope, userId, startedAtMs: nowMs, firstOfDay, snapshot }));
}

/** Works for a run whose cards have been pruned, too. */
export function requireOwner({ store }: Context, user: User, id: number): RunRow {
  const run = store.runs.get(id);
  if (!run) throw new Refusal('game-gone');
  if (run.userId !== user.userId || run.scope !== user.scope) throw new Refusal('not-your-run');
  return run;
}

export function ownRun(context: Context, user: User, id: number): Run {
  return parseRun(requireOwner(context, user, id));
}

export function runInProgress(context: Context, user: User): Run {
  const id = context.store.runs.inProgress(user.scope, user.userId);
  if (id === null) throw new Refusal('no-run');
  return ownRun(context, user, id);
}

/** Makes the move, unless it comes from a stale screen. */
export function moveRun(context: Context, run: Run, revision: number, move: RunMove): void {
  if (run.status !== 'playing' || revision !== revisionOf(run.trail)) return;
  const step = stepOf(context, run.trail, move);
  if (!step.ok) throw new Refusal(step.refusal.code === 'too-little-fuerza' ? 'too-little-fuerza' : 'illegal-move');
  const { phase, stats, passed } = step.trail;
  saveRun(context, { ...run, trail: step.trail, shownFrom: run.trail.passed.length });
  if (phase.kind !== 'victory' && phase.kind !== 'defeat') return;
  const survived = phase.kind === 'victory';
  const score = { runId: run.id, relics: stats.relics, survived: flag(survived), endedAtMs: context.nowMs };
  enterOnBoards(context, run, score);
  const fatalCard = survived ? null : (passed.at(-1)?.card ?? null);
  context.store.runs.end(run.id, { status: phase.kind, endedAtMs: context.nowMs, relics: stats.relics, fatalCard });
}

export function abandonRun({ store, nowMs }: Context, run: Run): void {
  if (run.status !== 'playing') throw new Refusal('no-run');
  store.runs.end(run.id, { status: 'abandoned', endedAtMs: nowMs, relics: null, fatalCard: null });
  store.messages.touch(makeGameKey('run', run.id));
}

export function recordOfRun({ status, trail }: Run): SenderoRecord {
  if (status !== 'victory' && status !== 'defeat') throw new Refusal('record-unfinished');
  return { game: 'sendero', deck: trail.deck, choices: choicesOf(trail) };
}

function stepOf({ newSeed }: Context, trail: Trail, move: RunMove): Step {
  switch (move) {
    case 'draw':
      return draw(trail);
    case 'walk':
      return walkOn(trail);
    case 'coin':
      return choose(trail, pick(COIN, seededRandom(newSeed())));
    case 'die':
      return choose(trail, pick(DIE, seededRandom(newSeed())));
    default:
      return choose(trail, move);
  }
}

function saveRun({ store }: Context, run: Run): Run {
  store.runs.save(run.id, makeSnapshot(run));
  store.messages.touch(makeGameKey('run', run.id));
  return run;
}
