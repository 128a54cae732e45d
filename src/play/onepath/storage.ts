import { z } from 'zod';
import { LEVELS } from '../../games/onepath/baseline.js';
import { SUITS } from '../../games/onepath/cards.js';
import type { Game } from '../../games/onepath/game.js';
import { DRAW_CAUSES, PHASES, type RoundEvent } from '../../games/onepath/round.js';
import type { Rules } from '../../games/onepath/rules.js';
import { Recent } from '../../recent.js';
import { flag } from '../../store/sql.js';
import { isStorageFault, type Store } from '../../store/store.js';
import type { TableRow } from '../../store/tables.js';
import type { Context } from '../context.js';
import { lostTime } from '../gaps.js';
import { readSnapshot, Unreadable } from '../hosting.js';
import { Refusal } from '../refusal.js';
import { skipGap } from './clock.js';
import { type RulesChoice, rulesOf } from './decks.js';
import {
  END,
  END_REASONS,
  type Happening,
  MOVERS,
  type Play,
  PRESENCES,
  REMINDERS,
  SETTINGS,
  type Table,
} from './table.js';

const card = z.string();
const cards = z.array(card);
const suit = z.enum(SUITS);
const seat = z.int();

const round = z.object({
  hands: z.array(cards),
  seats: z.array(seat),
  drawPile: cards,
  discardPile: cards,
  suit: suit.nullable(),
  clockwise: z.boolean(),
  phase: z.object({ kind: z.enum(PHASES), seat }),
});

export const GAME: z.ZodType<Game> = z.object({
  end: END,
  dealer: seat,
  roundNumber: z.int(),
  round,
  totals: z.array(z.int()),
  outAfter: z.array(z.int().nullable()),
});

export const EVENT: z.ZodType<RoundEvent> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('played'), seat, card, suit }),
  z.object({ kind: z.literal('took'), seat, card }),
  z.object({ kind: z.literal('drew'), seat, card: card.nullable(), cause: z.enum(DRAW_CAUSES) }),
  z.object({ kind: z.enum(['passed', 'stopped', 'skipped', 'reversed', 'refilled', 'went-out']), seat }),
]);

export const LOG: z.ZodType<Happening[]> = z.array(z.object({ event: EVENT, by: z.enum(MOVERS) }));

export const PLAY: z.ZodType<Play> = z.object({
  game: GAME,
  turn: z.object({
    number: z.int(),
    again: z.boolean(),
    clock: z.object({ startedAtMs: z.number(), deadlineMs: z.number() }).nullable(),
    reminder: z.enum(REMINDERS),
    remindAtMs: z.number(),
    naming: z.string().nullable(),
    hint: z.string().nullable().default(null),
  }),
  log: LOG,
  autoAtMs: z.number(),
  forfeits: z.array(z.array(z.int())),
  reading: z.array(z.int()).default(() => []),
  learning: z.array(z.int()).default(() => []),
});

const human = z.object({
  kind: z.literal('human'),
  userId: z.string().nullable(),
  name: z.string(),
  namesake: z.int().default(1),
  presence: z.enum(PRESENCES),
  misses: z.int(),
  extraTime: z.boolean(),
  removedSomeone: z.boolean(),
  hasPlayed: z.boolean().default(true),
  missedRounds: z.array(z.int()).default(() => []),
  latecomer: z.boolean(),
  overridden: z.boolean(),
});

const computer = z.object({ kind: z.literal('computer'), level: z.enum(LEVELS), name: z.string() });

const ending = z.object({
  reason: z.enum(END_REASONS),
  atMs: z.number(),
  ratings: z.array(z.object({ seat: z.int(), before: z.number(), after: z.number() })),
});

/** A field added since the first release needs a default or a migration, so that older tables open. */
export const TABLE: z.ZodType<Omit<Table, 'id' | 'scope' | 'channelId' | 'rules'>> = z.object({
  name: z.string(),
  locale: z.string().nullable().default(null),
  solo: z.boolean().default(false),
  nightId: z.int().nullable().default(null),
  rematchOf: z.int().nullable().default(null),
  home: z.string(),
  threadWantedUntilMs: z.number().nullable().default(null),
  lot: z.number().default(0),
  settings: SETTINGS,
  openedAtMs: z.number(),
  closesAtMs: z.number(),
  hostId: z.string().nullable(),
  players: z.array(z.discriminatedUnion('kind', [human, computer])),
  latecomers: z.array(human),
  barred: z.array(z.string()),
  locked: z.boolean(),
  held: z.boolean(),
  heldAtMs: z.number().nullable().default(null),
  revision: z.int(),
  play: PLAY.nullable(),
  ending: ending.nullable(),
});

const MOST_KEPT = 300;

/** The tables that were last saved or read, so that a move parses no snapshot. */
class RecentTables {
  readonly #tables = new Recent<{ readonly table: Table; readonly snapshot: string; readonly lostMs: number }>(
    MOST_KEPT,
  );

  /** A transaction that failed may have left a table half changed, so the whole list is good only until the next does. */
  constructor(readonly rollbacks: number) {}

  /** Hands over the table, if it is still the one that the row holds. */
  take({ id, channelId, snapshot }: TableRow, lostMs: number): Table | null {
    const known = this.#tables.take(id);
    return known?.snapshot === snapshot && known.lostMs === lostMs && known.table.channelId === channelId
      ? known.table
      : null;
  }

  keep(table: Table, snapshot: string, lostMs: number): void {
    this.#tables.keep(table.id, { table, snapshot, lostMs });
  }
}

const byStore = new WeakMap<Store, RecentTables>();

export function recentTables(store: Store): RecentTables {
  const known = byStore.get(store);
  const recent = known?.rollbacks === store.rollbacks ? known : new RecentTables(store.rollbacks);
  byStore.set(store, recent);
  return recent;
}

/** Stores a table, with the time at which it next needs attention without a tap. */
export function writeTable({ store }: Context, table: Table, dueAtMs: number | null): void {
  const { id, scope: _scope, channelId, rules: _rules, ...stored } = table;
  const snapshot = JSON.stringify(stored);
  const { ending, play } = table;
  const lostMs = lostTime(store).totalMs;
  store.tables.save({
    id,
    channelId,
    status: ending ? 'ended' : play ? 'playing' : 'lobby',
    snapshot,
    lostMs,
    held: flag(table.held),
    dueAtMs: dueAtMs && Math.ceil(dueAtMs) - lostMs,
    endedAtMs: ending?.atMs ?? null,
  });
  recentTables(store).keep(table, snapshot, lostMs);
}

function rowOf(store: Store, id: number): TableRow {
  const row = store.tables.get(id);
  if (!row) throw new Refusal('game-gone');
  if (row.status === 'set-aside') throw new Unreadable({ kind: 'table', id });
  return row;
}

function holdsEachCardOnce({ rules: { deck }, play }: Table): boolean {
  if (!play) return true;
  const { drawPile, discardPile, hands } = play.game.round;
  const all = drawPile.concat(discardPile, ...hands);
  return all.length === deck.ids.length && new Set(all).size === all.length && all.every((id) => deck.byId.has(id));
}

function storedRules(store: Store, id: number, choice: RulesChoice): Rules {
  try {
    return rulesOf(store, choice);
  } catch (error) {
    throw isStorageFault(error) ? error : new Unreadable({ kind: 'table', id }, error);
  }
}

function tableOf(store: Store, { id, scope, channelId, snapshot, lostMs }: TableRow): Table {
  const stored = readSnapshot({ kind: 'table', id }, TABLE, snapshot);
  const table = { id, scope, channelId, ...stored, rules: storedRules(store, id, stored.settings.rules) };
  if (!holdsEachCardOnce(table)) throw new Unreadable({ kind: 'table', id }, 'Each card must be in exactly one place');
  const { totalMs, lastGapEndedAtMs } = lostTime(store);
  if (totalMs !== lostMs && !table.ending) skipGap(table, totalMs - lostMs, lastGapEndedAtMs);
  return table;
}

/** The caller's own copy, to change and save. */
export function loadTable(store: Store, id: number): Table {
  const row = rowOf(store, id);
  return recentTables(store).take(row, lostTime(store).totalMs) ?? tableOf(store, row);
}

/** For drawing, and not to be changed: a table's messages share one copy, which is mostly the one just saved. */
export function readTable(store: Store, id: number): Readonly<Table> {
  const row = rowOf(store, id);
  const lostMs = lostTime(store).totalMs;
  const recent = recentTables(store);
  const table = recent.take(row, lostMs) ?? tableOf(store, row);
  recent.keep(table, row.snapshot, lostMs);
  return table;
}
