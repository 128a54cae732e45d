import { DM_SCOPE } from '../../store/channels.js';
import type { Context, User } from '../context.js';
import { makeGameKey, setAside, Unreadable } from '../hosting.js';
import { Refusal } from '../refusal.js';
import { endTable, keepOpen, saveTable } from './save.js';
import { loadTable } from './storage.js';
import { type Human, humanOf, seatedHuman, type Table } from './table.js';

/** Frees a place that holds no cards, or hands a seat in play to the computer. The caller saves the table. */
export function unseat(context: Context, table: Table, human: Human, presence: 'left' | 'removed'): void {
  const { play } = table;
  const seat = table.players.indexOf(human);
  if (play && seat >= 0) {
    human.presence = presence;
    if (presence === 'left') play.forfeits.push([seat]);
    if (play.game.round.phase.seat === seat && play.game.round.phase.kind !== 'over') {
      play.turn.naming = null;
      play.autoAtMs = context.nowMs;
    }
    return;
  }
  table.players = table.players.filter((player) => player !== human);
  table.latecomers = table.latecomers.filter((player) => player !== human);
  if (presence === 'removed' && human.userId !== null) table.barred.push(human.userId);
}

/** Whether giving up this seat would count as last place. */
export function holdsCards(table: Table, userId: string): boolean {
  const human = seatedHuman(table, userId);
  return table.play !== null && human !== undefined && table.players.includes(human);
}

export function leaveTable(context: Context, table: Table, { userId }: User): void {
  if (table.ending) throw new Refusal('table-over');
  const human = seatedHuman(table, userId);
  if (!human) throw new Refusal('not-seated');
  unseat(context, table, human, 'left');
  keepOpen(context, table);
  saveTable(context, table);
}

export function requireAuthority(table: Table, { userId, moderator }: User): void {
  if (table.ending) throw new Refusal('table-over');
  if (table.hostId !== userId && !moderator) throw new Refusal('host-or-moderator');
}

export function removePlayer(context: Context, table: Table, user: User, userId: string): void {
  requireAuthority(table, user);
  const human = seatedHuman(table, userId);
  if (!human) throw new Refusal('player-not-seated');
  const remover = humanOf(table, user.userId);
  if (remover && remover !== human && holdsCards(table, userId)) remover.intervened = true;
  // Removing yourself is leaving, or it would be a way out of a loss.
  unseat(context, table, human, remover === human ? 'left' : 'removed');
  keepOpen(context, table);
  saveTable(context, table);
}

/** Ends a table early. For anyone who has had a seat in the game, that counts as leaving it. */
export function stopTable(context: Context, table: Table, user: User): void {
  requireAuthority(table, user);
  const human = humanOf(table, user.userId);
  if (human?.presence === 'here' || human?.presence === 'away') unseat(context, table, human, 'left');
  endTable(context, table, 'stopped');
  saveTable(context, table);
}

/** Leaves a player's tables and removes all that names them. Their seats stay, nameless, in other players' games. */
export function forgetAtTables(context: Context, userId: string): void {
  const { store } = context;
  store.reviews.forgetAtTables(userId);
  for (const id of store.tables.naming(userId)) {
    const row = store.tables.get(id);
    if (row?.scope === DM_SCOPE && store.tables.countNamed(id) === 1) {
      for (const message of store.messages.of(makeGameKey('table', id)))
        if (!message.private) store.messages.drop(message.id);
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
