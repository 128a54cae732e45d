import type { Context } from '../context.js';
import { ifReadable } from '../game-key.js';
import { endTable } from './ending.js';
import { setHeld } from './lost-time.js';
import { saveTable } from './save.js';
import { loadTable } from './snapshot.js';
import type { Table } from './table.js';

/** An unreadable table is set aside, so that it hinders no other. */
function readable(context: Context, ids: readonly number[]): Table[] {
  return ids.flatMap((id) => ifReadable(context, () => loadTable(context.store, id)) ?? []);
}

/** The newest shared table of a channel or of its tables' threads. */
export function newestTable({ store }: Context, channelId: string): Table | null {
  const id = store.tables.newestFoundFrom(channelId);
  return id === null ? null : loadTable(store, id);
}

/** Ends the tables of a channel that has been deleted, or whose server the bot has left. */
export function closeTablesIn(context: Context, channelId: string): void {
  const ids = context.store.tables.openIn(channelId).map(({ id }) => id);
  for (const table of readable(context, ids)) {
    endTable(context, table, 'channel-gone');
    saveTable(context, table);
  }
}

/** Stops a channel's tables while nobody can tap there. Afterwards their deadlines have moved by as long. */
export function holdTablesIn(context: Context, channelId: string, held: boolean): void {
  for (const table of readable(context, context.store.tables.openAndHeld(channelId, !held))) {
    setHeld(table, held, context.nowMs);
    saveTable(context, table);
  }
}
