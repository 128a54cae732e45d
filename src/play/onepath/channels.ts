import { flag } from '../../store/sql.js';
import type { Context } from '../context.js';
import { ifReadable } from '../hosting.js';
import { setHeld } from './clock.js';
import { callToTable, postBoard } from './messages.js';
import { endTable, saveTable, wakeNight } from './save.js';
import { loadTable } from './storage.js';
import { BEATS_TO_ARRIVE, humansOf, type Table, traitsOf } from './table.js';

/** Ends the wait for a thread: the table moves there or, without one, plays in place. The caller saves it. */
export function settleThread(context: Context, table: Table, threadId: string | null): void {
  const { nowMs, beatMs } = context;
  table.threadWantedUntilMs = null;
  wakeNight(context, table);
  if (threadId === null) return callAbsentPlayers(context, table);
  table.channelId = threadId;
  for (const human of humansOf(table)) human.extraTime = true;
  if (table.play) table.play.autoAtMs = nowMs + beatMs * BEATS_TO_ARRIVE;
  postBoard(context, table);
  callToTable(context, table);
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

/** For a turn that its player could not see, since Discord had not taken their hand. */
export function restartClock(context: Context, id: number, turnNumber: number): void {
  const table = loadTable(context.store, id);
  const turn = table.play?.turn;
  if (turn?.number !== turnNumber || !turn.clock || table.heldAtMs !== null) return;
  const { startedAtMs, deadlineMs } = turn.clock;
  turn.clock = { startedAtMs: context.nowMs, deadlineMs: context.nowMs + deadlineMs - startedAtMs };
  saveTable(context, table);
}

/** An unreadable table is set aside, so that it hinders no other. */
export function readable(context: Context, rows: readonly { readonly id: number }[]): Table[] {
  return rows.flatMap(({ id }) => ifReadable(context, () => loadTable(context.store, id)) ?? []);
}

/** Ends the tables of a channel that has been deleted, or whose server the bot has left. */
export function closeTablesIn(context: Context, channelId: string): void {
  for (const table of readable(context, context.store.tables.openIn(channelId))) {
    endTable(context, table, 'channel-gone');
    saveTable(context, table);
  }
}

/** A solo game is played wherever its player last asked for their hand. */
export function followPlayer(context: Context, table: Table, channelId: string): void {
  if (traitsOf(table).public || table.channelId === channelId) return;
  table.channelId = channelId;
  setHeld(table, false, context.nowMs);
  saveTable(context, table);
}

/** Stops a channel's tables while nobody can tap there. Afterwards their deadlines have moved by as long. */
export function holdTablesIn(context: Context, channelId: string, held: boolean): void {
  const changed = context.store.tables.openIn(channelId).filter((row) => row.held !== flag(held));
  for (const table of readable(context, changed)) {
    setHeld(table, held, context.nowMs);
    saveTable(context, table);
  }
}
