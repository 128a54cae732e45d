import type { Context } from '../context.js';
import { setAside, Unreadable } from '../game-key.js';
import { endTable } from './ending.js';
import { setHeld } from './lost-time.js';
import { saveTable } from './save.js';
import { loadTable } from './snapshot.js';
import type { Table } from './table.js';

/** A channel's lobby and tables in play, oldest first. An unreadable one is set aside, so that it hinders no other. */
function tablesIn(context: Context, channelId: string): Table[] {
  const { store } = context;
  return store.tables.openIn(channelId).flatMap(({ id }) => {
    try {
      return [loadTable(store, id)];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      setAside(context, error.game);
      return [];
    }
  });
}

/** The newest shared table of a channel or of its tables' threads. */
export function newestTable({ store }: Context, channelId: string): Table | null {
  const id = store.tables.newestFoundFrom(channelId);
  return id === null ? null : loadTable(store, id);
}

/** Ends the tables of a channel that has been deleted, or whose server the bot has left. */
export function closeTablesIn(context: Context, channelId: string): void {
  for (const table of tablesIn(context, channelId)) {
    endTable(context, table, 'channel-gone');
    saveTable(context, table);
  }
}

/** Stops a channel's tables while nobody can tap there. Afterwards their deadlines have moved by as long. */
export function holdTablesIn(context: Context, channelId: string, held: boolean): void {
  const { store } = context;
  for (const id of store.tables.openAndHeld(channelId, !held)) {
    const table = loadTable(store, id);
    setHeld(table, held, context.nowMs);
    saveTable(context, table);
  }
}
