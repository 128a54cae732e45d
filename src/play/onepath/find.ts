import type { Store } from '../../store/store.js';
import type { User } from '../context.js';
import { loadTable, readTable } from './storage.js';
import { hasRoom, humanOf, type Table } from './table.js';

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
