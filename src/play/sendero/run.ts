import { z } from 'zod';
import { CARD_IDS } from '../../games/sendero/cards.js';
import type { Crossroads } from '../../games/sendero/crossroads.js';
import { CHOICES, DIE, type Roll } from '../../games/sendero/encounter.js';
import { choicesOf, makeMove, replayCrossroads } from '../../games/sendero/record.js';
import { choose, draw, newTrail, type Trail } from '../../games/sendero/trail.js';
import type { RunRow } from '../../store/runs.js';
import type { Store } from '../../store/store.js';
import { makeGameKey, readSnapshot, type StoredGame, Unreadable } from '../hosting.js';
import { Refusal } from '../refusal.js';

export const DECK = z.array(z.enum(CARD_IDS)).length(CARD_IDS.length);
export const ROLL = z.literal(DIE);

const ANY_SNAPSHOT = z.object({ name: z.string(), private: z.boolean(), storySeed: z.string(), deck: DECK });
const RULEBOOK_SNAPSHOT = ANY_SNAPSHOT.extend({
  shownFrom: z.int(),
  drawn: z.int(),
  choices: z.array(z.literal(CHOICES)),
});
const CROSSROADS_SNAPSHOT = ANY_SNAPSHOT.extend({
  roll: ROLL,
  date: z.string().nullable(),
  showsUnseen: z.boolean(),
  moves: z.array(z.string()),
});

interface AnyState {
  readonly name: string;
  readonly private: boolean;
  /** Picks the run's vignettes, and has nothing to do with its shuffle. */
  readonly storySeed: string;
}

interface RulebookState extends AnyState {
  readonly kind: 'rulebook';
  /** How many cards had been resolved before the last tap. */
  readonly shownFrom: number;
  readonly trail: Trail;
}

interface CrossroadsState extends AnyState {
  readonly kind: 'crossroads' | 'daily';
  /** The luck at the Devil's Bargain is drawn with the deck, so that the deck has a best score. */
  readonly roll: Roll;
  /** A daily run's date, such as `2026-12-25`. */
  readonly date: string | null;
  /** Whether the screen lists the cards not yet seen. */
  readonly showsUnseen: boolean;
  readonly trail: Crossroads;
}

/** What a run's snapshot holds. */
export type RunState = RulebookState | CrossroadsState;
export type RulebookRun = Omit<RunRow, 'snapshot'> & RulebookState;
export type CrossroadsRun = Omit<RunRow, 'snapshot'> & CrossroadsState;
export type Run = RulebookRun | CrossroadsRun;

/** Grows with every move, so that a button from an earlier screen is known to be stale. */
export function revisionOf(trail: Trail): number {
  return trail.drawn + choicesOf(trail).length;
}

export function isFinished({ status }: Pick<Run, 'status'>): boolean {
  return status === 'victory' || status === 'defeat';
}

export function makeSnapshot(run: RunState): string {
  const { deck, drawn, passed } = run.trail;
  const shared = { name: run.name, private: run.private, storySeed: run.storySeed, deck: [...deck] };
  const snapshot: z.infer<typeof RULEBOOK_SNAPSHOT | typeof CROSSROADS_SNAPSHOT> =
    run.kind === 'rulebook'
      ? { ...shared, shownFrom: run.shownFrom, drawn, choices: choicesOf(run.trail) }
      : { ...shared, roll: run.roll, date: run.date, showsUnseen: run.showsUnseen, moves: passed.map(makeMove) };
  return JSON.stringify(snapshot);
}

export function saveRun(store: Store, run: Run): Run {
  store.runs.save(run.id, makeSnapshot(run));
  store.messages.touch(makeGameKey('run', run.id));
  return run;
}

export function loadRun(store: Store, id: number): Run {
  return parseRun(store.runs.get(id));
}

export function parseRun(row: RunRow | null): Run {
  if (!row || row.snapshot === null) throw new Refusal('game-gone');
  const key: StoredGame = { kind: 'run', id: row.id };
  if (row.status === 'set-aside') throw new Unreadable(key);
  if (row.kind === 'rulebook') return { ...row, ...parseRulebook(key, row.snapshot) };
  const { deck, moves, ...rest } = readSnapshot(key, CROSSROADS_SNAPSHOT, row.snapshot);
  const replayed = replayCrossroads(deck, moves);
  if (!replayed.ok) throw new Unreadable(key, replayed.error);
  return { ...row, ...rest, kind: row.kind, trail: replayed.trail };
}

function parseRulebook(key: StoredGame, snapshot: string): RulebookState {
  const { deck, drawn, choices, ...rest } = readSnapshot(key, RULEBOOK_SNAPSHOT, snapshot);
  let trail = newTrail(deck);
  while (trail.drawn < drawn || choices.length > 0) {
    const choice = trail.phase.kind === 'walking' ? undefined : choices.shift();
    const step = choice === undefined ? draw(trail) : choose(trail, choice);
    if (!step.ok) throw new Unreadable(key, step.refusal);
    trail = step.trail;
  }
  return { ...rest, kind: 'rulebook', trail };
}
