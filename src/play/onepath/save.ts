import type { Context } from '../context.js';
import { makeGameKey } from '../game-key.js';
import { endTable, reasonToEnd } from './ending.js';
import { postOnce, publicMessage } from './messages.js';
import { reviewSeats } from './seats.js';
import { LOBBY_IDLE_MS, TABLE_IDLE_MS } from './settings.js';
import { writeTable } from './snapshot.js';
import { humansOf, isPaused, seatedHumans, type Table } from './table.js';
import { dueOf, timeTurn } from './turn.js';

/** A human has touched the table, so it is not idle. */
export function keepOpen({ nowMs }: Context, table: Table): void {
  table.closesAtMs = nowMs + (table.play ? TABLE_IDLE_MS : LOBBY_IDLE_MS[table.settings.pace]);
}

/**
 * Every change to a table ends here. It works out what follows (the end, the host, the clock, the next due time) and
 * stores that with the change, so that no crash can leave a turn without its deadline.
 */
export function saveTable(context: Context, table: Table): void {
  const { store, nowMs } = context;
  const { id, play } = table;
  const reason = reasonToEnd(context, table);
  if (reason) endTable(context, table, reason);
  reviewSeats(table);
  if (play) timeTurn(context, table, play);
  const due = dueOf(table);
  writeTable(context, table, due?.atMs ?? null);
  store.tables.setSeats(id, seatsOf(table));
  // A table that moves again at once is drawn after its last move, not after each.
  if (due?.task !== 'move' || due.atMs > nowMs) store.messages.touch(makeGameKey('table', id));
  if (isPaused(table) && !table.solo) postOnce(context, publicMessage(table, 'paused'));
}

function seatsOf(table: Table): Map<string, boolean> {
  const seated = seatedHumans(table);
  const seats = new Map(table.barred.map((userId) => [userId, false]));
  for (const human of humansOf(table)) if (human.userId !== null) seats.set(human.userId, seated.includes(human));
  return seats;
}
