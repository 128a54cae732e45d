import type { Level } from '../../games/onepath/baseline.js';
import { isLastRound } from '../../games/onepath/game.js';
import { MIN_SEATS, maxSeats, PRESETS, type Preset, presetOf } from '../../games/onepath/rules.js';
import { freeNamesake } from '../../names.js';
import { seededRandom } from '../../random.js';
import type { Person } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { Refusal } from '../refusal.js';
import { serverSettings } from '../server/settings.js';
import { callAbsentPlayers } from './channels.js';
import { rulesOf } from './decks.js';
import { hasLiveHand } from './messages.js';
import { dealFirstRound } from './moves.js';
import { keepOpen, saveTable } from './save.js';
import { wasRemoved } from './seats.js';
import {
  ANYONE_STARTS_AFTER_MS,
  COMPUTER_NAMES,
  type Human,
  hasRoom,
  humanOf,
  humansOf,
  isHuman,
  MAX_TABLES_PER_CHANNEL,
  MAX_TABLES_PER_PLAYER,
  newHuman,
  othersCanCome,
  type Pace,
  type Player,
  ROUNDS,
  type Settings,
  seatedHuman,
  type Table,
  type TableKind,
  THREAD_WAIT_MS,
  traitsOf,
} from './table.js';

/** The options of a command that opens a table. One that was not given is null or left out. */
export interface TableOptions {
  readonly rounds?: number | null;
  readonly limit?: number | null;
  readonly pace?: Pace | null;
  readonly rules?: Preset | null;
}

/** What was asked for, or else the server's defaults, or else the game's. */
export function settingsFor(store: Store, scope: string, asked: TableOptions): Settings {
  const { rounds, limit } = asked;
  if (rounds && limit) throw new Refusal('rounds-and-limit');
  const defaults = serverSettings(store, scope);
  const pace = asked.pace ?? defaults.pace ?? 'normal';
  const usualEnd = defaults.end ?? { rounds: pace === 'slow' ? 1 : ROUNDS.usual };
  const end = rounds ? { rounds } : limit ? { limit } : usualEnd;
  const { house, deck } = defaults.rules;
  return { end, pace, rules: { house: asked.rules ? PRESETS[asked.rules] : house, deck } };
}

/** Whether a lobby's settings differ from any option that was given. */
export function overrides({ end, pace, rules }: Settings, asked: TableOptions): boolean {
  const granted: TableOptions = { ...end, pace, rules: presetOf(rules.house) };
  return (['rounds', 'limit', 'pace', 'rules'] as const).some((key) => asked[key] && asked[key] !== granted[key]);
}

export function newTable(
  { store, nowMs, newSeed }: Context,
  { scope, channelId, locale }: Pick<Table, 'scope' | 'channelId' | 'locale'>,
  settings: Settings,
  kind: TableKind,
  name?: string,
): Table {
  const id = store.tables.add(scope, channelId, kind.name === 'solo');
  return {
    id,
    scope,
    name: name ?? freeTableName(store, channelId, id),
    locale,
    kind,
    home: channelId,
    channelId,
    threadWantedUntilMs: null,
    lot: seededRandom(newSeed())(),
    settings,
    rules: rulesOf(store, settings.rules),
    openedAtMs: nowMs,
    closesAtMs: nowMs,
    hostId: null,
    players: [],
    latecomers: [],
    barred: [],
    locked: false,
    heldAtMs: null,
    revision: 0,
    play: null,
    ending: null,
  };
}

export function requireRoomForTable({ tables }: Store, channelId: string): void {
  if (tables.sharedIn(channelId).length >= MAX_TABLES_PER_CHANNEL) throw new Refusal('too-many-tables');
}

/** Opens a lobby with the user as its host. Nobody else can come to a DM, so there it starts with an opponent. */
export function openLobby(
  context: Context,
  user: User,
  settings: Settings,
  computers: readonly Level[],
  rematchOf: number | null = null,
): Table {
  requireRoomForTable(context.store, user.channelId);
  const table = newTable(context, user, settings, { name: 'open', rematchOf });
  seatUser(context, table, user);
  const levels: readonly Level[] = !othersCanCome(table) && computers.length === 0 ? ['normal'] : computers;
  for (const level of levels) seatComputer(table, level);
  saveTable(context, table);
  return table;
}

/** Deals a private game against computers. The caller answers with the player's hand. */
export function openSolo(context: Context, user: User, settings: Settings, computers: readonly Level[]): Table {
  const table = newTable(context, user, settings, { name: 'solo' });
  seatUser(context, table, user);
  for (const level of computers) seatComputer(table, level);
  beginGame(context, table, false);
  return table;
}

/** Animals that English and Spanish spell alike. */
const TABLE_NAMES = `Coyote Puma Jaguar Iguana Orca Koala Panda Alpaca Armadillo Chinchilla Cobra Impala
  Okapi Quetzal Mantis Dingo Kiwi Ibis Yak Tapir Barracuda Anaconda Llama Boa`.split(/\s+/);

/** A name that no open table of the channel has. */
function freeTableName(store: Store, channelId: string, id: number): string {
  const taken = store.tables.namesFoundFrom(channelId);
  const first = (id - 1) % TABLE_NAMES.length;
  const inTurn = [...TABLE_NAMES.slice(first), ...TABLE_NAMES.slice(0, first)];
  return inTurn.find((name) => !taken.includes(name)) ?? `No. ${id}`;
}

function freeComputerName(players: readonly Player[]): string | undefined {
  return COMPUTER_NAMES.find((free) => !players.some(({ kind, name }) => kind === 'computer' && name === free));
}

/** Gives a human at the table this name, numbered if another there reads the same. */
function nameHuman(table: Table, human: Human, name: string): void {
  const others = humansOf(table).filter((other) => other !== human && other.userId !== null);
  human.name = name;
  human.namesake = freeNamesake(name, others);
}

/** Takes a seat in a lobby, or a place in the next round of a game. For someone already seated it changes nothing. */
export function joinTable(context: Context, table: Table, user: User): void {
  if (seatedHuman(table, user.userId)) return;
  seatUser(context, table, user);
  saveTable(context, table);
}

export function seatUser(context: Context, table: Table, { userId, name }: User): void {
  const { tables } = context.store;
  const { play } = table;
  if (table.ending) throw new Refusal('table-over');
  if (wasRemoved(context.store, table, userId)) throw new Refusal('was-removed');
  if (humanOf(table, userId)) throw new Refusal('had-a-seat');
  if (traitsOf(table).public && tables.seatedAt(table.channelId, userId) !== null)
    throw new Refusal('seated-elsewhere');
  if (!hasRoom(table)) throw new Refusal('table-full');
  if (play && isLastRound(play.game)) throw new Refusal('last-round');
  if (table.locked || (play && !traitsOf(table).joinable)) throw new Refusal('table-locked');
  if (tables.countSeats(userId) >= MAX_TABLES_PER_PLAYER) throw new Refusal('too-many-seats');
  addHuman(context, table, { userId, name });
  keepOpen(context, table);
}

export function addHuman({ store }: Context, table: Table, { userId, name }: Person): void {
  const human = newHuman(userId, name, table.play !== null);
  (table.play ? table.latecomers : table.players).push(human);
  nameHuman(table, human, name);
  store.names.rename(table.scope, userId, name);
}

/** Discord tells of a new name only with its owner's next tap. */
export function noteName(context: Context, table: Table, { userId, name }: User): void {
  const human = humanOf(table, userId);
  if (!human || human.name === name || table.ending) return;
  nameHuman(table, human, name);
  context.store.names.rename(table.scope, userId, name);
  saveTable(context, table);
}

/** The user asked for a table with other options than the one at which they sit, and their hand is to say so. */
export function noteOverridden(context: Context, table: Table, { userId }: User): void {
  const human = humanOf(table, userId);
  if (human) human.overridden = true;
  saveTable(context, table);
}

function seatComputer(table: Table, level: Level): void {
  const name = freeComputerName(table.players);
  if (!name || !hasRoom(table)) throw new Refusal('table-full');
  table.players.push({ kind: 'computer', level, name });
}

export function requireLobby(table: Table): void {
  if (table.ending) throw new Refusal('table-over');
  if (table.play) throw new Refusal('already-started');
}

function requireSeatInLobby(table: Table, { userId }: User): void {
  requireLobby(table);
  if (!seatedHuman(table, userId)) throw new Refusal('not-seated');
}

function requireHostOfLobby(table: Table, { userId }: User): void {
  requireLobby(table);
  if (table.hostId !== userId) throw new Refusal('host-only');
}

/** Returns false, and changes nothing, if the new rules could not deal to everyone who is seated. */
export function changeTableSettings(context: Context, table: Table, user: User, settings: Settings): boolean {
  requireHostOfLobby(table, user);
  const rules = rulesOf(context.store, settings.rules);
  if (table.players.length > maxSeats(rules)) return false;
  table.settings = settings;
  table.rules = rules;
  keepOpen(context, table);
  saveTable(context, table);
  return true;
}

export function addComputer(context: Context, table: Table, user: User, level: Level): void {
  requireSeatInLobby(table, user);
  seatComputer(table, level);
  keepOpen(context, table);
  saveTable(context, table);
}

/** Removes the computer that was added last. */
export function removeComputer(context: Context, table: Table, user: User): void {
  requireHostOfLobby(table, user);
  const seat = table.players.findLastIndex((player) => !isHuman(player));
  if (seat < 0) throw new Refusal('no-computer');
  table.players.splice(seat, 1);
  keepOpen(context, table);
  saveTable(context, table);
}

export function startGame(context: Context, table: Table, user: User, inThread = false): void {
  if (user.moderator) requireLobby(table);
  else requireSeatInLobby(table, user);
  const waitedForHost = context.nowMs >= table.openedAtMs + ANYONE_STARTS_AFTER_MS;
  if (table.hostId !== user.userId && !user.moderator && !waitedForHost) throw new Refusal('host-starts');
  if (table.players.length < MIN_SEATS) throw new Refusal('too-few-players');
  beginGame(context, table, inThread);
}

/** Draws the first lead and deals. The seats are turned, and not the dealer, so that every record begins alike. */
export function beginGame(context: Context, table: Table, inThread: boolean): void {
  const { id, players, kind } = table;
  const humans = players.filter(isHuman);
  players.push(...players.splice(0, Math.floor(table.lot * players.length)));
  for (const human of humans) {
    human.extraTime = !hasLiveHand(context, table, human.userId);
    human.overridden = false;
  }
  if (inThread) table.threadWantedUntilMs = context.nowMs + THREAD_WAIT_MS;
  else callAbsentPlayers(context, table);
  dealFirstRound(context, table);
  context.log('A game of One Path Ends began', {
    table: id,
    seats: players.length,
    humans: humans.length,
    solo: kind.name === 'solo',
  });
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
