import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { setAside, Unreadable } from '../game-key.js';
import { endTable } from './ending.js';
import { saveTable } from './save.js';
import { loadTable } from './snapshot.js';
import type { Table } from './table.js';

/** A channel's lobby and tables in play, oldest first. An unreadable one is set aside, so that it hinders no other. */
export function tablesIn({ store }: Context, channelId: string): Table[] {
  return store.tables.openIn(channelId).flatMap(({ id }) => {
    try {
      return [loadTable(store, id)];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      setAside(store, error.game);
      return [];
    }
  });
}

/** Ends the tables of a channel that has been deleted, or whose server the bot has left, and stops their messages. */
export function closeChannel(context: Context, channelId: string): void {
  for (const table of tablesIn(context, channelId)) {
    endTable(context, table, 'channel-gone');
    saveTable(context, table);
  }
  context.store.messages.dropAllIn(channelId);
  context.store.channels.forget(channelId);
}

/** Stops a channel's tables while nobody can tap there. Afterwards the turn starts again with a full clock. */
export function holdChannel(context: Context, channelId: string, held: boolean): void {
  for (const table of tablesIn(context, channelId)) {
    if (table.held === held) continue;
    table.held = held;
    saveTable(context, table);
  }
}

const outageKey = (guildId: string): string => `outage:${guildId}`;

export function isInOutage(store: Store, guildId: string): boolean {
  return store.meta.get(outageKey(guildId)) !== null;
}

/** Holds a server's tables while Discord has it as unavailable. That is stored, since the bot may restart meanwhile. */
export function setOutage(context: Context, guildId: string, out: boolean): void {
  const { store } = context;
  if (out === isInOutage(store, guildId)) return;
  if (out) store.meta.set(outageKey(guildId), '');
  else store.meta.delete(outageKey(guildId));
  for (const channelId of store.channels.idsIn(guildId)) holdChannel(context, channelId, out);
}
