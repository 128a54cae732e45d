import { DM_SCOPE } from '../../store/channels.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { makeGameKey, setAside, Unreadable } from '../hosting.js';
import { Refusal } from '../refusal.js';
import { endTable, keepOpen, saveTable } from './save.js';
import { loadTable, readTable } from './storage.js';
import { type Human, hasRoom, humanOf, seatedHuman, type Table } from './table.js';

// Which table a command means. Nothing here changes a table, and each result is the caller's own copy.

type Asker = Pick<User, 'scope' | 'channelId' | 'userId'>;

/** The table where the command was typed comes first, and then the earliest in the list. */
function nearest(store: Store, channelId: string, candidates: readonly (number | null)[]): Table | null {
  const ids = candidates.filter((id) => id !== null);
  const id = ids.find((each) => store.tables.get(each)?.channelId === channelId) ?? ids[0];
  return id === undefined ? null : loadTable(store, id);
}

/** The shared table at which someone sits in a channel, or else in the thread of one of its tables. */
export function sharedTableOf(store: Store, channelId: string, userId: string): Table | null {
  return nearest(store, channelId, [store.tables.seatedAt(channelId, userId)]);
}

/** A player has one solo game in progress in each server, which they can reach from any channel. */
export function soloOf(store: Store, { scope, channelId, userId }: Asker): Table | null {
  return nearest(store, channelId, [store.tables.soloOf(scope, userId)]);
}

/** The table at which the user sits, shared or solo. */
export function ownTable(store: Store, { scope, channelId, userId }: Asker): Table | null {
  return nearest(store, channelId, [store.tables.seatedAt(channelId, userId), store.tables.soloOf(scope, userId)]);
}

/** The table whose hand the user wants: one where they sit, are out on points, or have a finale yet to see. */
export function tableWithHand(store: Store, user: Asker): Table | null {
  const { scope, channelId, userId } = user;
  const { tables } = store;
  const ids = [tables.seatedAt(channelId, userId), leftOnPoints(store, user), tables.soloOf(scope, userId)];
  return nearest(store, channelId, ids) ?? unseenFinale(store, user);
}

/** A game that goes on in this channel or a thread of its tables, and that the user is out of on points. */
function leftOnPoints(store: Store, { userId, channelId }: Asker): number | null {
  const isOut = (id: number): boolean => {
    const row = store.tables.get(id);
    if (row?.status !== 'playing' || ![row.home, row.channelId].includes(channelId)) return false;
    const { players, play } = readTable(store, id);
    return players.some(
      (player, seat) => player.kind === 'human' && player.userId === userId && play?.game.outAfter[seat],
    );
  };
  return store.tables.naming(userId).findLast(isOut) ?? null;
}

/** The user's latest solo game, if it was played out and they have not got past its last scores. */
export function unseenFinale(store: Store, { scope, channelId, userId }: Asker): Table | null {
  const table = nearest(store, channelId, [store.tables.lastSoloOf(scope, userId)]);
  const human = table && humanOf(table, userId);
  const unseen =
    human && table.ending?.reason !== 'stopped' && table.play?.reading.includes(table.players.indexOf(human));
  return unseen && human.presence === 'here' ? table : null;
}

/** The newest shared table of a channel, or else of its tables' threads. */
export function newestTable(store: Store, channelId: string): Table | null {
  return nearest(store, channelId, [store.tables.newestFoundFrom(channelId)]);
}

/** The oldest of a channel's lobbies that has a free seat and suits the caller. */
export function findLobby(store: Store, channelId: string, suits: (lobby: Readonly<Table>) => boolean): Table | null {
  const found = store.tables.sharedIn(channelId).find(({ id, status }) => {
    const lobby = status === 'lobby' && readTable(store, id);
    return lobby && hasRoom(lobby) && suits(lobby);
  });
  return found ? loadTable(store, found.id) : null;
}

// Giving up a seat.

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

/** How the store remembers the removal of someone who has since been forgotten, and whom the table no longer names. */
const removalOf = ({ id }: Readonly<Table>, userId: string): string => `removed from table ${id} ${userId}`;

export function wasRemoved({ spent }: Store, table: Readonly<Table>, userId: string): boolean {
  if (table.barred.includes(userId) || humanOf(table, userId)?.presence === 'removed') return true;
  return spent.has(removalOf(table, userId));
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
  const { store, nowMs } = context;
  if (!table.ending && wasRemoved(store, table, userId)) store.spent.add(removalOf(table, userId), nowMs);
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
