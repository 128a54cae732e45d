import { z } from 'zod';
import { CARD_IDS } from '../../games/sendero/cards.js';
import { type Crossroads, newCrossroads } from '../../games/sendero/crossroads.js';
import { CHOICES, DIE } from '../../games/sendero/encounter.js';
import { choicesOf, makeMoveText, replayCrossroads } from '../../games/sendero/record.js';
import { choose, draw, newTrail, type Trail } from '../../games/sendero/trail.js';
import { pick, seededRandom, shuffled } from '../../random.js';
import { RUN_KINDS, type RunKind, type RunResult, type RunRow, type Walker } from '../../store/runs.js';
import { flag } from '../../store/sql.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { makeGameKey, readSnapshot, type StoredGame, Unreadable } from '../hosting.js';
import { Refusal } from '../refusal.js';
import { dayOf } from '../server/day.js';
import { serverSettings } from '../server/settings.js';

export const DECK = z.array(z.enum(CARD_IDS)).length(CARD_IDS.length);
export const ROLL = z.literal(DIE);

const ANY_STATE = z.object({
  name: z.string(),
  private: z.boolean(),
  /** Picks the run's vignettes, and has nothing to do with its shuffle. */
  storySeed: z.string(),
});
const RULEBOOK_STATE = ANY_STATE.extend({
  /** How many cards had been resolved before the last tap. */
  shownFrom: z.int(),
});
const CROSSROADS_STATE = ANY_STATE.extend({
  /** The luck at the Devil's Bargain is drawn with the deck, so that the deck has a best score. */
  roll: ROLL,
  /** A daily run's date, such as `2026-12-25`. */
  date: z.string().nullable(),
  /** Whether the screen lists the cards not yet seen. */
  showsUnseen: z.boolean(),
});

// A trail is stored as its deck and the player's choices, from which it is played again.
const RULEBOOK_SNAPSHOT = RULEBOOK_STATE.extend({ deck: DECK, drawn: z.int(), choices: z.array(z.literal(CHOICES)) });
const CROSSROADS_SNAPSHOT = CROSSROADS_STATE.extend({ deck: DECK, moves: z.array(z.string()) });

type RulebookState = Readonly<z.infer<typeof RULEBOOK_STATE> & { kind: 'rulebook'; trail: Trail }>;
type CrossroadsState = Readonly<z.infer<typeof CROSSROADS_STATE> & { kind: 'crossroads' | 'daily'; trail: Crossroads }>;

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
      : { ...shared, roll: run.roll, date: run.date, showsUnseen: run.showsUnseen, moves: passed.map(makeMoveText) };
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

function parseRun(row: RunRow | null): Run {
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

/** The kinds of run that `/sendero start` begins. A player has one such run at a time. */
export const TRAILS = ['rulebook', 'crossroads'] as const;
export type TrailChoice = (typeof TRAILS)[number];

/** With `wantsPrivate` null, the server decides. */
export function startRun(
  context: Context,
  user: User,
  wantsPrivate: boolean | null,
  kind: TrailChoice = 'rulebook',
): Run {
  const { store, newSeed } = context;
  const random = seededRandom(newSeed());
  const deck = shuffled(CARD_IDS, random);
  const isPrivate = wantsPrivate ?? serverSettings(store, user.scope).senderoPrivate;
  const shared = { name: user.name, private: isPrivate, storySeed: newSeed() };
  return addRun(
    context,
    user,
    kind === 'rulebook'
      ? { ...shared, kind, shownFrom: 0, trail: newTrail(deck) }
      : { ...shared, kind, roll: pick(DIE, random), date: null, showsUnseen: false, trail: newCrossroads(deck) },
  );
}

export function addRun({ store, nowMs, log }: Context, user: User, state: RunState): Run {
  const { scope, userId, name } = user;
  const { kind } = state;
  const today = dayOf(store, scope, nowMs);
  const again = store.runs.hasBegunSince(user, kind, today.startMs) || isSecondTry(store, user, kind, today.number);
  store.names.set(scope, userId, name);
  const id = store.runs.add({
    scope,
    userId,
    kind,
    startedAtMs: nowMs,
    firstOfDay: flag(kind === 'rulebook' && !again),
    day: kind === 'daily' ? today.number : null,
    snapshot: makeSnapshot(state),
  });
  log('A run began', { run: id, kind });
  return loadRun(store, id);
}

/** The player's run in progress, other than the daily trail. */
export function runInProgress(store: Store, user: User): Run | null {
  const id = store.runs.inProgress(user);
  return id === null ? null : loadRun(store, id);
}

/** Works for a run whose cards have been pruned, too. */
export function requireOwner({ store }: Context, user: User, id: number): RunRow {
  const run = store.runs.get(id);
  if (!run) throw new Refusal('game-gone');
  if (run.userId !== user.userId || run.scope !== user.scope) throw new Refusal('not-your-run');
  return run;
}

/** The player's own run, which takes the name that they have now. */
export function ownRun(context: Context, user: User, id: number): Run {
  const run = parseRun(requireOwner(context, user, id));
  if (run.name === user.name) return run;
  context.store.names.set(user.scope, user.userId, user.name);
  return saveRun(context.store, { ...run, name: user.name });
}

export function endRun({ store, nowMs, log }: Context, run: Run, status: RunResult['status']): void {
  const { stats, passed } = run.trail;
  const relics = status === 'abandoned' ? null : stats.relics;
  const fatalCard = status === 'defeat' ? (passed.at(-1)?.card ?? null) : null;
  store.runs.end(run.id, { status, endedAtMs: nowMs, relics, fatalCard });
  store.messages.touch(makeGameKey('run', run.id));
  log('A run ended', { run: run.id, kind: run.kind, status, cards: passed.length });
}

/** Drops the cards of old runs and days, and returns how many. Nothing else ends a daily run that was left unfinished. */
export function pruneRuns(store: Store, beforeMs: number, limit: number): number {
  const abandoned = store.runs.abandonDailies(beforeMs, limit);
  for (const id of abandoned) {
    for (const message of store.messages.of(makeGameKey('run', id))) store.messages.drop(message.id);
  }
  return abandoned.length + store.runs.prune(beforeMs, limit) + store.dailies.pruneDecks(beforeMs, limit);
}

const tryOf = ({ scope, userId }: Walker, kind: RunKind, day: number): string => `${kind} ${day} ${scope} ${userId}`;

/** Whether the player had begun such a run that day before they were erased, so that this one is on no day's board. */
export function isSecondTry(store: Store, player: Walker, kind: RunKind, day: number): boolean {
  return store.spent.has(tryOf(player, kind, day));
}

/** Erases a player's runs and places. Today's tries stay spent. */
export function forgetRuns({ store, nowMs }: Context, userId: string): void {
  for (const scope of store.names.scopesOf(userId)) {
    const today = dayOf(store, scope, nowMs);
    for (const kind of RUN_KINDS.filter((each) => store.runs.hasBegunSince({ scope, userId }, each, today.startMs)))
      store.spent.add(tryOf({ scope, userId }, kind, today.number), nowMs);
    for (const rows of [store.runs, store.bests, store.dailies]) rows.forget(scope, userId);
  }
}
