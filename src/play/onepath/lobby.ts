import type { Level } from '../../games/onepath/baseline.js';
import { isLastRound } from '../../games/onepath/game.js';
import { MAX_SEATS, MIN_SEATS } from '../../games/onepath/rules.js';
import { DM_SCOPE } from '../../store/channels.js';
import type { Context, User } from '../context.js';
import { Refusal } from '../refusal.js';
import { rulesOf } from './decks.js';
import { hasLiveHand } from './messages.js';
import { dealFirstRound } from './moves.js';
import { keepOpen, saveTable } from './save.js';
import { ANYONE_STARTS_AFTER_MS, MAX_TABLES_PER_CHANNEL, MAX_TABLES_PER_PLAYER, type Settings } from './settings.js';
import { loadTable } from './snapshot.js';
import { humanOf, isHuman, newHuman, seatedHuman, type Table } from './table.js';

const COMPUTER_NAMES = ['Cinder', 'Brine', 'Thistle', 'Echo', 'Gale', 'Sable', 'Coral'] as const;

export function openLobbyIn({ store }: Context, channelId: string): Table | null {
  const lobby = store.tables.openIn(channelId).find(({ status }) => status === 'lobby');
  return lobby ? loadTable(store, lobby.id) : null;
}

/** Opens a lobby with the user as its host. Nobody else can come to a DM, so there it starts with an opponent. */
export function openLobby(context: Context, user: User, settings: Settings, computers: readonly Level[]): Table {
  const { store, nowMs } = context;
  const { scope, channelId, userId } = user;
  if (store.tables.openIn(channelId).length >= MAX_TABLES_PER_CHANNEL) throw new Refusal('too-many-tables');
  const table: Table = {
    id: store.tables.add(scope, channelId),
    scope,
    channelId,
    settings,
    rules: rulesOf(store, settings.rules),
    openedAtMs: nowMs,
    closesAtMs: nowMs,
    hostId: userId,
    players: [],
    latecomers: [],
    barred: [],
    locked: false,
    held: false,
    heldAtMs: null,
    revision: 0,
    play: null,
    ending: null,
  };
  seatUser(context, table, user, false);
  const levels: readonly Level[] = scope === DM_SCOPE && computers.length === 0 ? ['normal'] : computers;
  for (const level of levels) seatComputer(table, level);
  saveTable(context, table);
  return table;
}

/** Takes a seat in a lobby, or a place in the next round of a game. For someone already seated it changes nothing. */
export function joinTable(context: Context, table: Table, user: User, overridden: boolean): void {
  if (seatedHuman(table, user.userId)) return;
  seatUser(context, table, user, overridden);
  saveTable(context, table);
}

function seatUser(context: Context, table: Table, { userId, name }: User, overridden: boolean): void {
  const { tables } = context.store;
  const { play } = table;
  const former = humanOf(table, userId);
  if (table.ending) throw new Refusal('table-over');
  if (table.barred.includes(userId) || former?.presence === 'removed') throw new Refusal('was-removed');
  if (former) throw new Refusal('had-a-seat');
  if (tables.seatedAt(table.channelId, userId) !== null) throw new Refusal('seated-elsewhere');
  if (table.players.length + table.latecomers.length >= MAX_SEATS) throw new Refusal('table-full');
  if (play && isLastRound(play.game)) throw new Refusal('last-round');
  if (table.locked) throw new Refusal('table-locked');
  if (tables.countSeats(userId) >= MAX_TABLES_PER_PLAYER) throw new Refusal('too-many-seats');
  (play ? table.latecomers : table.players).push(newHuman(userId, name, play !== null, overridden));
  keepOpen(context, table);
}

function seatComputer(table: Table, level: Level): void {
  const name = COMPUTER_NAMES.find((free) => !table.players.some((player) => !isHuman(player) && player.name === free));
  if (!name || table.players.length >= MAX_SEATS) throw new Refusal('table-full');
  table.players.push({ kind: 'computer', level, name });
}

function requireSeatInLobby(table: Table, { userId }: User): void {
  if (table.ending) throw new Refusal('table-over');
  if (table.play) throw new Refusal('already-started');
  if (!seatedHuman(table, userId)) throw new Refusal('not-seated');
}

export function addComputer(context: Context, table: Table, user: User, level: Level): void {
  requireSeatInLobby(table, user);
  seatComputer(table, level);
  keepOpen(context, table);
  saveTable(context, table);
}

/** Removes the computer that was added last. */
export function removeComputer(context: Context, table: Table, user: User): void {
  requireSeatInLobby(table, user);
  if (table.hostId !== user.userId) throw new Refusal('host-only');
  const seat = table.players.findLastIndex((player) => !isHuman(player));
  if (seat < 0) throw new Refusal('no-computer');
  table.players.splice(seat, 1);
  keepOpen(context, table);
  saveTable(context, table);
}

export function startGame(context: Context, table: Table, user: User): void {
  requireSeatInLobby(table, user);
  const waitedForHost = context.nowMs >= table.openedAtMs + ANYONE_STARTS_AFTER_MS;
  if (table.hostId !== user.userId && !waitedForHost) throw new Refusal('host-starts');
  if (table.players.length < MIN_SEATS) throw new Refusal('too-few-players');
  for (const human of table.players.filter(isHuman)) human.extraTime = !hasLiveHand(context, table, human.userId);
  dealFirstRound(context, table);
  keepOpen(context, table);
  saveTable(context, table);
}

export function setLocked(context: Context, table: Table, user: User, locked: boolean): void {
  if (table.ending) throw new Refusal('table-over');
  if (table.hostId !== user.userId) throw new Refusal('host-only');
  table.locked = locked;
  keepOpen(context, table);
  saveTable(context, table);
}
