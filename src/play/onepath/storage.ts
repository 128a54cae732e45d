import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { LEVELS } from '../../games/onepath/baseline.js';
import { SUITS } from '../../games/onepath/cards.js';
import type { Game } from '../../games/onepath/game.js';
import { DRAW_CAUSES, PHASES, type RoundEvent } from '../../games/onepath/round.js';
import type { Rules } from '../../games/onepath/rules.js';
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
  isHeld,
  MOVERS,
  type Play,
  PRESENCES,
  REMINDERS,
  SETTINGS,
  TABLE_KIND,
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

const EVENT: z.ZodType<RoundEvent> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('played'), seat, card, suit }),
  z.object({ kind: z.literal('took'), seat, card }),
  z.object({ kind: z.literal('drew'), seat, card: card.nullable(), cause: z.enum(DRAW_CAUSES) }),
  z.object({ kind: z.enum(['passed', 'stopped', 'skipped', 'reversed', 'refilled', 'went-out']), seat }),
]);

export const LOG: z.ZodType<Happening[]> = z.array(
  z.object({ event: EVENT, by: z.enum(MOVERS), afterGap: z.literal(true).optional() }),
);

const PLAY: z.ZodType<Play> = z.object({
  game: GAME,
  joined: z.int(),
  turn: z.object({
    number: z.int(),
    again: z.boolean(),
    clock: z.object({ startedAtMs: z.number(), deadlineMs: z.number() }).nullable(),
    reminder: z.enum(REMINDERS),
    remindAtMs: z.number(),
    naming: z.string().nullable(),
    hint: z.string().nullable(),
  }),
  log: LOG,
  autoAtMs: z.number(),
  forfeits: z.array(z.array(z.int())),
  reading: z.array(z.int()),
  learning: z.array(z.int()),
});

const human = z.object({
  kind: z.literal('human'),
  userId: z.string().nullable(),
  name: z.string(),
  namesake: z.int(),
  presence: z.enum(PRESENCES),
  misses: z.int(),
  extraTime: z.boolean(),
  intervened: z.boolean(),
  hasPlayed: z.boolean(),
  missedRounds: z.array(z.int()),
  latecomer: z.boolean(),
  overridden: z.boolean(),
});

const computer = z.object({ kind: z.literal('computer'), level: z.enum(LEVELS), name: z.string() });

const ending = z.object({
  reason: z.enum(END_REASONS),
  atMs: z.number(),
  finaleAtMs: z.number().nullable(),
  ratings: z.array(z.object({ seat: z.int(), before: z.number(), after: z.number() })),
});

/** A new field needs a migration that gives it to older tables. */
const TABLE: z.ZodType<Omit<Table, 'id' | 'scope' | 'home' | 'channelId' | 'rules'>> = z.object({
  name: z.string(),
  locale: z.string().nullable(),
  kind: TABLE_KIND,
  threadWantedUntilMs: z.number().nullable(),
  lot: z.number(),
  settings: SETTINGS,
  openedAtMs: z.number(),
  closesAtMs: z.number(),
  hostId: z.string().nullable(),
  players: z.array(z.discriminatedUnion('kind', [human, computer])),
  latecomers: z.array(human),
  barred: z.array(z.string()),
  locked: z.boolean(),
  heldAtMs: z.number().nullable(),
  revision: z.int(),
  play: PLAY.nullable(),
  ending: ending.nullable(),
});

/** A table as it was last saved or drawn, so that a move parses no snapshot. */
interface Cached {
  readonly table: Table;
  readonly snapshot: string;
  readonly lostMs: number;
}

const MOST_CACHED = 400;
const caches = new WeakMap<Store, LRUCache<number, Cached>>();

function cacheOf(store: Store): LRUCache<number, Cached> {
  const cache = caches.get(store) ?? new LRUCache<number, Cached>({ max: MOST_CACHED });
  caches.set(store, cache);
  return cache;
}

/** Stores a table, with the time at which it next needs attention without a tap. */
export function writeTable({ store }: Context, table: Table, dueAtMs: number | null): void {
  const { id, scope: _scope, home: _home, channelId, rules: _rules, ...stored } = table;
  const snapshot = JSON.stringify(stored);
  const { ending, play } = table;
  const lostMs = lostTime(store).totalMs;
  store.tables.save({
    id,
    channelId,
    status: ending ? 'ended' : play ? 'playing' : 'lobby',
    snapshot,
    lostMs,
    held: flag(isHeld(table)),
    dueAtMs: dueAtMs && Math.ceil(dueAtMs) - lostMs,
    endedAtMs: ending?.atMs ?? null,
  });
  cacheOf(store).set(id, { table, snapshot, lostMs });
  // The caller may go on to change the table, and then be refused.
  store.ifRolledBack(() => cacheOf(store).delete(id));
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

function parseTable(store: Store, { id, scope, home, channelId, snapshot, lostMs }: TableRow): Table {
  const stored = readSnapshot({ kind: 'table', id }, TABLE, snapshot);
  const table = { id, scope, home, channelId, ...stored, rules: storedRules(store, id, stored.settings.rules) };
  if (!holdsEachCardOnce(table)) throw new Unreadable({ kind: 'table', id }, 'Each card must be in exactly one place');
  const { totalMs, lastGapEndedAtMs } = lostTime(store);
  if (totalMs !== lostMs && !table.ending) skipGap(table, totalMs - lostMs, lastGapEndedAtMs);
  return table;
}

/** For looking and drawing, and not to be changed: everyone shares one copy, which is mostly the one just saved. */
export function readTable(store: Store, id: number): Readonly<Table> {
  const row = rowOf(store, id);
  const { snapshot, channelId } = row;
  const lostMs = lostTime(store).totalMs;
  const cached = cacheOf(store).get(id);
  if (cached?.snapshot === snapshot && cached.lostMs === lostMs && cached.table.channelId === channelId) {
    return cached.table;
  }
  const table = parseTable(store, row);
  cacheOf(store).set(id, { table, snapshot, lostMs });
  return table;
}

/** The caller's own copy, to change and save. */
export function loadTable(store: Store, id: number): Table {
  const table = readTable(store, id);
  cacheOf(store).delete(id);
  return table;
}
