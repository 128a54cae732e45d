import { type Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { serverSettings } from '../server/settings.js';
import { callToTable, moveToThread } from './messages.js';
import { saveTable } from './save.js';
import { BEATS_TO_ARRIVE } from './settings.js';
import { loadTable } from './snapshot.js';
import { humansOf, type Table } from './table.js';

/** Whether the server wants a table that starts now to move to a thread. */
export function wantsThread(store: Store, { scope, channelId }: Table): boolean {
  const { threads } = serverSettings(store, scope);
  if (threads !== 'busy') return threads === 'always';
  return store.tables.sharedIn(channelId).some(({ status }) => status === 'playing');
}

/** Ends the wait for a thread: the table moves there or, without one, plays in place. The caller saves it. */
export function settleThread(context: Context, table: Table, threadId: string | null): void {
  const { store, nowMs, beatMs } = context;
  table.threadWantedUntilMs = null;
  if (table.nightId !== null) store.nights.wake(table.nightId, nowMs);
  if (threadId === null) return callAbsentPlayers(context, table);
  table.channelId = threadId;
  for (const human of humansOf(table)) human.extraTime = true;
  if (table.play) table.play.autoAtMs = nowMs + beatMs * BEATS_TO_ARRIVE;
  moveToThread(context, table);
}

/** A hand comes only as the answer to its owner's own tap, so whoever has none when a game begins is called to ask. */
export function callAbsentPlayers(context: Context, table: Table): void {
  if (humansOf(table).some(({ extraTime }) => extraTime)) callToTable(context, table);
}

/** A thread that comes after the table has stopped waiting is left unused. */
export function threadSettled(context: Context, id: number, threadId: string | null): void {
  const table = loadTable(context.store, id);
  if (table.threadWantedUntilMs === null) return;
  settleThread(context, table, threadId);
  saveTable(context, table);
}
