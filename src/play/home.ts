import { isDeepStrictEqual } from 'node:util';
import { PRESETS } from '../games/onepath/rules.js';
import type { Context, User } from './context.js';
import { ifReadable } from './hosting.js';
import { readable } from './onepath/channels.js';
import { waitingFor } from './onepath/clock.js';
import { RULEBOOK_CHOICE } from './onepath/decks.js';
import { isPaused, ROUNDS, type Settings, type Table } from './onepath/table.js';
import { streaksOn, todaysRun } from './sendero/daily.js';
import { runInProgress } from './sendero/run.js';
import { dayOf } from './server/day.js';

export const USUAL_OPPONENTS = 2;
/** The solo games that the home screen deals, whatever a server's defaults. The quick one is our own short version. */
export const FULL_GAME: Settings = { end: { rounds: ROUNDS.usual }, pace: 'normal', rules: RULEBOOK_CHOICE };
export const QUICK_GAME: Settings = { end: { rounds: 1 }, pace: 'normal', rules: { house: PRESETS.brisk, deck: null } };

export function isQuickGame({ kind, settings }: Pick<Table, 'kind' | 'settings'>): boolean {
  return kind.name === 'solo' && isDeepStrictEqual(settings, QUICK_GAME);
}

/** Something that waits for one player. */
export type Waiting =
  | { readonly kind: 'turn'; readonly id: number; readonly name: string }
  | { readonly kind: 'run'; readonly id: number; readonly drawn: number }
  | { readonly kind: 'night'; readonly id: number; readonly channelId: string };

/** What the home screen tells one player. */
export interface Home {
  /** The most pressing first. */
  readonly waiting: readonly Waiting[];
  readonly daily: { readonly own: 'new' | 'begun' | 'walked'; readonly walkers: number; readonly streak: number };
  readonly hasSolo: boolean;
  readonly hasDailyPost: boolean;
}

function waitsFor(table: Table, userId: string): boolean {
  const awaited = table.play && waitingFor(table, table.play);
  return isPaused(table) || (awaited?.kind === 'human' && awaited.human.userId === userId);
}

export function homeOf(context: Context, user: User): Home {
  const { store, nowMs } = context;
  const { scope, userId } = user;
  const tables = readable(context, store.tables.seatedIn(scope, userId));
  const turns = tables.filter((table) => table.kind.name !== 'solo' && waitsFor(table, userId));
  const run = ifReadable(context, () => runInProgress(store, user));
  const day = dayOf(store, scope, nowMs).number;
  const status = todaysRun(context, user)?.status;
  return {
    waiting: [
      ...turns.map(({ id, name }) => ({ kind: 'turn', id, name }) as const),
      ...store.nights.awaiting(scope, userId).map((night) => ({ kind: 'night', ...night }) as const),
      ...(run ? [{ kind: 'run', id: run.id, drawn: run.trail.drawn } as const] : []),
    ],
    daily: {
      own: !status ? 'new' : status === 'playing' ? 'begun' : 'walked',
      walkers: store.dailies.scores({ scope, day }).size(),
      streak: streaksOn(store, user, day).current,
    },
    hasDailyPost: store.dailyPosts.of(scope)?.stopped === null,
    hasSolo: tables.some(({ kind }) => kind.name === 'solo'),
  };
}
