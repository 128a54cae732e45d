import { LRUCache } from 'lru-cache';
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
import { isHeld, STORED_TABLE, type Table } from './table.js';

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
  const stored = readSnapshot({ kind: 'table', id }, STORED_TABLE, snapshot);
  const table = { id, scope, home, channelId, ...stored, rules: storedRules(store, id, stored.settings.rules) };
  if (!holdsEachCardOnce(table)) throw new Unreadable({ kind: 'table', id }, 'Each card must be in exactly one place');
  const { totalMs, lastGapEndedAtMs } = lostTime(store);
  if (totalMs !== lostMs) skipGap(table, totalMs - lostMs, lastGapEndedAtMs);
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
