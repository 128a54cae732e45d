import { DM_SCOPE } from '../../store/channels.js';
import type { Context } from '../context.js';
import { setAside, Unreadable } from '../game-key.js';
import { unseat } from './leaving.js';
import { saveTable } from './save.js';
import { loadTable } from './snapshot.js';
import { humanOf, seatedHuman, type Table } from './table.js';

/** Leaves a player's tables and removes all that names them. Their seats stay, nameless, in other players' games. */
export function forgetAtTables(context: Context, userId: string): void {
  const { store } = context;
  for (const id of store.tables.naming(userId)) {
    const row = store.tables.get(id);
    if (row?.scope === DM_SCOPE) {
      store.messages.dropAllIn(row.channelId);
      store.tables.delete(id);
      continue;
    }
    try {
      forgetAtTable(context, loadTable(store, id), userId);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      setAside(context, error.game);
      store.tables.redact(id, userId, (snapshot) => withoutPlayer(snapshot, userId));
    }
  }
  for (const scope of store.names.scopesOf(userId)) store.careers.forget(scope, userId);
}

function forgetAtTable(context: Context, table: Table, userId: string): void {
  const seated = seatedHuman(table, userId);
  if (seated) unseat(context, table, seated, 'left');
  const human = humanOf(table, userId);
  if (human) {
    human.userId = null;
    human.name = '';
    human.namesake = 1;
  }
  if (human && table.ending) {
    const ratings = table.ending.ratings.filter(({ seat }) => table.players[seat] !== human);
    table.ending = { ...table.ending, ratings };
  }
  table.barred = table.barred.filter((other) => other !== userId);
  saveTable(context, table);
}

/** For a snapshot that cannot be parsed, and so is edited as text. */
function withoutPlayer(snapshot: string, userId: string): string {
  const named = new RegExp(String.raw`"userId":"${userId}","name":"(\\.|[^"\\])*"`, 'g');
  return snapshot.replace(named, '"userId":null,"name":""').replaceAll(userId, '');
}
