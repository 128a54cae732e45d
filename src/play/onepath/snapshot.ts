import { type Rules } from '../../games/onepath/rules.js';
import { flag } from '../../store/sql.js';
import { isStorageFault, type Store } from '../../store/store.js';
import type { TableRow } from '../../store/tables.js';
import type { Context } from '../context.js';
import { readSnapshot, Unreadable } from '../game-key.js';
import { lostTime } from '../lost-time.js';
import { Refusal } from '../refusal.js';
import { type RulesChoice, rulesOf } from './decks.js';
import { skipGap } from './lost-time.js';
import { recentTables } from './recent.js';
import { TABLE } from './stored-table.js';
import type { Table } from './table.js';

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
