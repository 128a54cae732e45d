import { roundScores } from '../../games/onepath/game.js';
import { MIN_SEATS } from '../../games/onepath/rules.js';
import { seededRandom, shuffled } from '../../random.js';
import type { Person } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { ifReadable } from '../hosting.js';
import { upToDate } from '../onepath/decks.js';
import { addHuman, beginGame, newTable } from '../onepath/lobby.js';
import { boardMessage } from '../onepath/messages.js';
import { endTable, saveTable } from '../onepath/save.js';
import { unseat } from '../onepath/seats.js';
import { hasCome, standingsOf } from '../onepath/standings.js';
import { loadTable, readTable } from '../onepath/storage.js';
import { type EndReason, hasMoved, isHuman, ROUNDS, seatedHuman, type Table, TURN_MS } from '../onepath/table.js';
import { Refusal } from '../refusal.js';
import { crown } from '../server/boards.js';
import { dayOf } from '../server/day.js';
import { sharedText } from '../server/settings.js';
import { champions, drawHeats, type Finisher, HEAT_SIZE, placesFrom, qualifiers } from './bracket.js';
import {
  type Entrant,
  type Night,
  type NightEnding,
  type NightTable,
  nightMessage,
  stageOf,
  tableName,
  tablesInPlay,
  withStanding,
} from './night.js';
import { barOf, dealtIn, seatsAFinal } from './sign-up.js';

/** Null for a table that is gone or cannot be read, which must not hold up the night. */
function tableBehind(context: Context, { tableId }: NightTable): Table | null {
  return context.store.tables.get(tableId) && ifReadable(context, () => loadTable(context.store, tableId));
}

function loadTablesInPlay(context: Context, night: Night): Table[] {
  return tablesInPlay(night).flatMap((known) => tableBehind(context, known) ?? []);
}

/** Whether someone holds a seat at one of the night's tables in play. */
export function isPlaying(store: Store, night: Night, userId: string): boolean {
  return tablesInPlay(night).some(
    ({ tableId }) => store.tables.isReadable(tableId) && seatedHuman(readTable(store, tableId), userId),
  );
}

/**
 * An organiser who plays must not profit by stopping the tables. Cancelling counts as leaving their own, as ending any
 * table does, and after calling time they can gain nothing there.
 */
export function chargeOrganiser(context: Context, night: Night, userId: string, deed: 'cancel' | 'call-time'): void {
  for (const table of loadTablesInPlay(context, night)) {
    const human = seatedHuman(table, userId);
    if (!human) continue;
    if (deed === 'cancel') unseat(context, table, human, 'left');
    else human.intervened = true;
    saveTable(context, table);
  }
}

export function endTables(context: Context, night: Night, reason: EndReason): void {
  for (const table of loadTablesInPlay(context, night)) {
    if (table.ending) continue;
    endTable(context, table, reason);
    saveTable(context, table);
  }
}

/** Those who came to the table, and were there at its end. One that was deserted, deleted or ended has none. */
function finishersOf(table: Table): Finisher[] {
  const { play, ending, rules } = table;
  const { rows, isVoid } = standingsOf(table);
  if (!play || !ending || isVoid) return [];
  const hands = roundScores(rules, play.game.round);
  return rows.flatMap(({ player, seat, total }) => {
    if (!isHuman(player) || player.userId === null || player.presence !== 'here' || !hasCome(player)) return [];
    return { userId: player.userId, total, lastHand: hands[seat] ?? 0 };
  });
}

// Each of these changes a night, and leaves it to the caller to save it in the same transaction. A table is opened in
// the transaction that records it, so no restart can open one twice.

/** Time is called by itself once a stage has had this many whole turns for each round. A round has about 60 short ones. */
const TURNS_A_ROUND = 90;

/** Leaves out those who have been forgotten. */
function named(entrants: readonly Entrant[]): Person[] {
  return entrants.flatMap(({ userId, name }) => (userId === null ? [] : { userId, name }));
}

function openTable(context: Context, night: Night, heat: number | null, entrants: readonly Entrant[]): NightTable {
  const { settings } = night;
  const name = tableName(night, heat, sharedText(context.store, night));
  const table = newTable(context, night, settings, { name: 'night', nightId: night.id }, name);
  // They have signed up, so no limit turns them away.
  for (const player of named(entrants)) addHuman(context, table, player);
  context.store.messages.add(boardMessage(table));
  beginGame(context, table, true);
  const rounds = 'rounds' in settings.end ? settings.end.rounds : ROUNDS.most;
  night.deadlineMs = context.nowMs + rounds * TURNS_A_ROUND * TURN_MS[settings.pace];
  return { tableId: table.id, threadId: null, over: false };
}

export function startNight(context: Context, night: Night): void {
  const { store, newSeed } = context;
  night.entrants = dealtIn(context, night);
  const { entrants, settings } = night;
  // The deck's file may have changed since the sign-up opened. Ours seats a final under any rules.
  const rules = upToDate(store, night.scope, settings.rules);
  night.settings = { ...settings, rules: seatsAFinal(store, rules) ? rules : { ...rules, deck: null } };
  context.log('A game night began', { night: night.id, players: entrants.length });
  if (entrants.length <= HEAT_SIZE) {
    for (const entrant of entrants) entrant.standing = 'finalist';
    return openFinal(context, night);
  }
  night.heats = drawHeats(entrants, seededRandom(newSeed())).map((players, heat) => {
    for (const player of players) player.heat = heat;
    return openTable(context, night, heat, players);
  });
}

function openFinal(context: Context, night: Night): void {
  const qualified = withStanding(night, 'finalist').filter(({ userId }) => userId !== null);
  const finalists = shuffled(qualified, seededRandom(context.newSeed()));
  if (finalists.length >= MIN_SEATS) {
    night.final = openTable(context, night, null, finalists);
    return;
  }
  for (const lone of finalists) lone.standing = 'champion';
  endNight(context, night, 'played');
}

function promote(context: Context, night: Night, finishers: readonly Finisher[], places: number): void {
  const { final, entrants } = night;
  const through = final ? champions(finishers) : qualifiers(finishers, places, seededRandom(context.newSeed()));
  for (const entrant of entrants) {
    if (through.some((userId) => userId === entrant.userId)) entrant.standing = final ? 'champion' : 'finalist';
  }
}

/** A qualifier who waits for the final gives their place to the next in their heat, if there is one. */
export function dropOut(context: Context, night: Night, userId: string): void {
  const { spent } = context.store;
  const entrant = withStanding(night, 'finalist').find((each) => each.userId === userId);
  const heat = night.heats[entrant?.heat ?? -1];
  if (!entrant || !heat || night.final) throw new Refusal('night-no-place');
  entrant.standing = 'entered';
  spent.add(barOf(night, userId), context.nowMs);
  const table = tableBehind(context, heat);
  const waiting = withStanding(night, 'entered').map((each) => each.userId);
  const isNext = ({ userId: id }: Finisher): boolean => waiting.includes(id) && !spent.has(barOf(night, id));
  if (table) promote(context, night, finishersOf(table).filter(isNext), 1);
}

/** Takes in what has happened at the tables, and moves on once they are all over. */
export function followTables(context: Context, night: Night): void {
  for (const known of tablesInPlay(night)) {
    const table = tableBehind(context, known);
    known.threadId = table && hasMoved(table) && table.ending?.reason !== 'channel-gone' ? table.channelId : null;
    known.over = table?.ending !== null;
    if (table?.ending) promote(context, night, finishersOf(table), placesFrom(night.heats.length));
  }
  if (tablesInPlay(night).length > 0) return;
  if (night.final) endNight(context, night, 'played');
  else openFinal(context, night);
}

export function callTime(context: Context, night: Night): void {
  endTables(context, night, 'time-called');
  followTables(context, night);
}

export function endNight(context: Context, night: Night, ending: NightEnding): void {
  if (stageOf(night) !== 'sign-up') context.log('A game night ended', { night: night.id, ending });
  endTables(context, night, 'stopped');
  for (const table of tablesInPlay(night)) table.over = true;
  night.ending = ending;
  if (ending !== 'played') return;
  const { id, scope, startsAtMs } = night;
  const { date } = dayOf(context.store, scope, Math.min(startsAtMs ?? Infinity, context.nowMs));
  crown(context, { scope, kind: 'night', event: String(id), date }, named(withStanding(night, 'champion')));
  // By now the tables' messages have buried the night's, and the result should be seen.
  context.store.messages.replace(nightMessage(night));
}
