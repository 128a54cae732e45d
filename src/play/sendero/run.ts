import { z } from 'zod';
import { CARD_IDS } from '../../games/sendero/cards.js';
import { type Choice, COIN, choose, DIE, draw, newTrail, type Trail } from '../../games/sendero/trail.js';
import type { RunRow } from '../../store/runs.js';
import type { Store } from '../../store/store.js';
import { readSnapshot, type StoredGame, Unreadable } from '../game-key.js';
import { Refusal } from '../refusal.js';

const SNAPSHOT = z.object({
  name: z.string(),
  private: z.boolean(),
  storySeed: z.string(),
  shownFrom: z.int(),
  deck: z.array(z.enum(CARD_IDS)).length(CARD_IDS.length),
  drawn: z.int(),
  choices: z.array(z.literal(['attack', 'flee', ...COIN, ...DIE])),
});

export interface Run extends Omit<RunRow, 'snapshot'> {
  readonly name: string;
  readonly private: boolean;
  /** Picks the run's vignettes, and has nothing to do with its shuffle. */
  readonly storySeed: string;
  /** How many cards had been resolved before the last tap. */
  readonly shownFrom: number;
  readonly trail: Trail;
}

export function choicesOf({ passed }: Trail): Choice[] {
  return passed.flatMap(({ choice }) => choice ?? []);
}

/** Grows with every move, so that a button from an earlier screen is known to be stale. */
export function revisionOf(trail: Trail): number {
  return trail.drawn + choicesOf(trail).length;
}

export function makeSnapshot(run: Pick<Run, 'name' | 'private' | 'storySeed' | 'shownFrom' | 'trail'>): string {
  const { name, storySeed, shownFrom, trail } = run;
  const cards = { deck: [...trail.deck], drawn: trail.drawn, choices: choicesOf(trail) };
  const snapshot: z.infer<typeof SNAPSHOT> = { name, private: run.private, storySeed, shownFrom, ...cards };
  return JSON.stringify(snapshot);
}

export function loadRun(store: Store, id: number): Run {
  return parseRun(store.runs.get(id));
}

export function parseRun(row: RunRow | null): Run {
  if (!row || row.snapshot === null) throw new Refusal('game-gone');
  const key: StoredGame = { kind: 'run', id: row.id };
  if (row.status === 'set-aside') throw new Unreadable(key);
  const { deck, drawn, choices, ...rest } = readSnapshot(key, SNAPSHOT, row.snapshot);
  let trail = newTrail(deck);
  while (trail.drawn < drawn || choices.length > 0) {
    const choice = trail.phase.kind === 'walking' ? undefined : choices.shift();
    const step = choice === undefined ? draw(trail) : choose(trail, choice);
    if (!step.ok) throw new Unreadable(key, step.refusal);
    trail = step.trail;
  }
  return { ...row, ...rest, trail };
}
