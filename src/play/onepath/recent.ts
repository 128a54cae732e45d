import { Recent } from '../../recent.js';
import type { Store } from '../../store/store.js';
import type { TableRow } from '../../store/tables.js';
import type { Table } from './table.js';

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
