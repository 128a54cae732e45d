import { isFinished } from '../../games/onepath/game.js';
import { MOST_MOVES } from '../../games/onepath/rules.js';
import { isChat } from '../../store/channels.js';
import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { makeGameKey } from '../hosting.js';
import { dueOf, timeTurn } from './clock.js';
import { postFinale, postOnce, publicMessage } from './messages.js';
import { recordCareers } from './ratings.js';
import { roundsScored, standingsOf } from './standings.js';
import { writeTable } from './storage.js';
import {
  BEATS_BEFORE_FINALE,
  type EndReason,
  type Human,
  humansOf,
  humansStillIn,
  isHeld,
  isHuman,
  isPaused,
  LOBBY_IDLE_MS,
  type Play,
  seatedHumans,
  TABLE_IDLE_MS,
  type Table,
  traitsOf,
} from './table.js';

/** A human has touched the table, so it is not idle. */
export function keepOpen({ nowMs }: Context, table: Table): void {
  table.closesAtMs =
    nowMs + (table.play || isChat(table.channelId) ? TABLE_IDLE_MS : LOBBY_IDLE_MS[table.settings.pace]);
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
  passHostingOn(table);
  noteMissedRound(table);
  if (play) timeTurn(context, table, play);
  const due = dueOf(table);
  writeTable(context, table, due?.atMs ?? null);
  store.tables.setSeats(id, seatsOf(table));
  // A table that moves again at once is drawn after its last move, not after each.
  if (due?.task !== 'move' || due.atMs > nowMs) store.messages.touch(makeGameKey('table', id));
  if (isPaused(table) && traitsOf(table).posts) postOnce(context, publicMessage(table, 'paused'));
}

function seatsOf(table: Table): Map<string, boolean> {
  const seated = seatedHumans(table);
  const seats = new Map(table.barred.map((userId) => [userId, false]));
  for (const human of humansOf(table)) if (human.userId !== null) seats.set(human.userId, seated.includes(human));
  return seats;
}

function passHostingOn(table: Table): void {
  const humans = traitsOf(table).hosted ? humansStillIn(table) : [];
  const present = humans.filter(({ presence }) => presence === 'here');
  const candidates = present.length > 0 ? present : humans;
  if (!candidates.some(({ userId }) => userId === table.hostId)) table.hostId = candidates[0]?.userId ?? null;
}

/** Once a round is over this changes nothing, so it is left showing who was absent for the last move. */
function noteMissedRound(table: Table): void {
  const game = table.play?.game;
  if (!game || game.round.phase.kind === 'over') return;
  for (const human of humansOf(table)) {
    const earlier = human.missedRounds.filter((round) => round !== game.roundNumber);
    human.missedRounds = human.presence === 'here' ? earlier : [...earlier, game.roundNumber];
  }
}

/** The revision counts the whole game's moves, which mostly spares counting the round's. */
function isEndless(store: Store, { id, revision }: Table, { game }: Play): boolean {
  if (revision <= MOST_MOVES || game.round.phase.kind === 'over') return false;
  return store.rounds.moves(id, game.roundNumber).length > MOST_MOVES;
}

/** Why the table cannot go on, or null if it can. */
function reasonToEnd({ store }: Context, table: Table): EndReason | null {
  const { play } = table;
  if (table.ending) return null;
  if (play && isFinished(play.game)) return 'played-out';
  if (play && isEndless(store, table, play)) return 'endless';
  const holdsOn = ({ presence }: Human): boolean => traitsOf(table).pauses || presence === 'here';
  return humansStillIn(table).some(holdsOn) ? null : 'deserted';
}

/** Closes a lobby, or ends a game with standings from the totals so far. */
export function endTable(context: Context, table: Table, reason: EndReason): void {
  const { play, players } = table;
  table.threadWantedUntilMs = null;
  wakeNight(context, table);
  if (!play) {
    table.ending = { reason, atMs: context.nowMs, ratings: [], finaleAtMs: null };
    return;
  }
  // A lone human has no clock to mark them away, and must not dodge a loss by never moving.
  if (reason === 'idle' && !isHeld(table)) for (const human of humansStillIn(table)) human.presence = 'away';
  const away = players.flatMap((player, seat) => (isHuman(player) && player.presence === 'away' ? [seat] : []));
  if (away.length > 0) play.forfeits.push(away);
  const ratings = recordCareers(context, table, play, reason);
  const isRead = reason === 'played-out' && traitsOf(table).public && play.reading.length > 0;
  const finaleAtMs = isRead ? context.nowMs + BEATS_BEFORE_FINALE * context.beatMs : null;
  table.ending = { reason, atMs: context.nowMs, ratings, finaleAtMs };
  countForPair(context, table);
  context.log('A game of One Path Ends ended', { table: table.id, reason, rounds: roundsScored(play.game) });
  if (!isRead) postFinale(context, table);
}

/** Adds a challenge to its pair's running score. A shared first place is a win for neither. */
function countForPair({ store, nowMs }: Context, table: Table): void {
  const [one, other] = humansOf(table).map(({ userId }) => userId);
  if (table.kind.name !== 'challenge' || !one || !other) return;
  const [winner, tied] = standingsOf(table).winners;
  const count = (userId: string, rivalId: string, seat: number): number =>
    store.challenges.addGame(table.scope, userId, rivalId, winner?.seat === seat && !tied, nowMs);
  table.kind.wins = [count(one, other, 0), count(other, one, 1)];
}

/** Has a table's game night, if it has one, take in what has happened there. */
export function wakeNight({ store, nowMs }: Context, { kind }: Table): void {
  if (kind.name === 'night') store.nights.wake(kind.nightId, nowMs);
}
