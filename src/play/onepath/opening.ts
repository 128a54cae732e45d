import type { Level } from '../../games/onepath/baseline.js';
import { PRESETS, type Preset, presetOf } from '../../games/onepath/rules.js';
import { seededRandom } from '../../random.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { Refusal } from '../refusal.js';
import { serverSettings } from '../server/settings.js';
import { rulesOf } from './decks.js';
import { type TableKind } from './kind.js';
import { addHuman, beginGame, freeTableName, seatComputer, seatUser } from './lobby.js';
import { boardMessage } from './messages.js';
import { saveTable } from './save.js';
import { MAX_TABLES_PER_CHANNEL, othersCanCome, type Pace, ROUNDS, type Settings, type Table } from './table.js';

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

type Venue = Pick<Table, 'scope' | 'channelId' | 'locale'>;

/** A table of a game night. */
export interface Heat extends Venue {
  readonly nightId: number;
  readonly name: string;
  readonly settings: Settings;
  readonly players: readonly Pick<User, 'userId' | 'name'>[];
}

export function newTable(
  { store, nowMs, newSeed }: Context,
  { scope, channelId, locale }: Venue,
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
  seatUser(context, table, user, false);
  const levels: readonly Level[] = !othersCanCome(table) && computers.length === 0 ? ['normal'] : computers;
  for (const level of levels) seatComputer(table, level);
  saveTable(context, table);
  return table;
}

/** Deals a private game against computers. The caller answers with the player's hand. */
export function openSolo(context: Context, user: User, settings: Settings, computers: readonly Level[]): Table {
  const table = newTable(context, user, settings, { name: 'solo' });
  seatUser(context, table, user, false);
  for (const level of computers) seatComputer(table, level);
  beginGame(context, table, false);
  return table;
}

/** Deals a table of a game night and posts the message for its thread. Its players have signed up, so no limit turns them away. */
export function openHeat(context: Context, heat: Heat): Table {
  const table = newTable(context, heat, heat.settings, { name: 'night', nightId: heat.nightId }, heat.name);
  for (const player of heat.players) addHuman(context, table, player, false);
  context.store.messages.add(boardMessage(table));
  beginGame(context, table, true);
  return table;
}
