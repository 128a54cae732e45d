import { z } from 'zod';
import type { CardId } from '../../games/onepath/cards.js';
import { type Game, isFinished, roundScores, seenBy } from '../../games/onepath/game.js';
import { type OnePathRecord, type RoundRecord, recordedRules } from '../../games/onepath/record.js';
import { deal, makeMove, type RoundEvent, type Seat } from '../../games/onepath/round.js';
import { parseMove } from '../../games/onepath/rules.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { readSnapshot, Unreadable } from '../hosting.js';
import { Refusal } from '../refusal.js';
import { GAME, LOG, loadTable } from './storage.js';
import { type Happening, isHuman, MOVERS, type Mover, type Play, type Table } from './table.js';

/** Enough for a turn each, with a Dirge that makes everyone draw. */
const EVENTS_PER_SEAT = 3;

export function changesHand({ kind }: RoundEvent): boolean {
  return kind === 'played' || kind === 'drew' || kind === 'took';
}

/** Where in the log the seat's player last chose a move, or -1. They had seen all that came before it. */
export function lastChoice(log: readonly Happening[], seat: Seat | null): number {
  return log.findLastIndex(
    ({ event, by }) =>
      by === 'player' &&
      event.seat === seat &&
      changesHand(event) &&
      !(event.kind === 'drew' && event.cause === 'dirge'),
  );
}

/** Where the run of draws that leads up to an event begins. Such a run is told whole or not at all. */
export function startOfDraws(log: readonly Happening[], index: number): number {
  return log.findLastIndex(({ event }, at) => at < index && event.kind !== 'drew') + 1;
}

/** The latest events, and any older ones that changed the hand of a player who has not chosen a move since. */
export function trimmed({ players }: Table, log: readonly Happening[]): Happening[] {
  const unseenFrom = players.map((player, seat) =>
    isHuman(player) && player.presence === 'here' ? lastChoice(log, seat) : Infinity,
  );
  const latest = startOfDraws(log, log.length - EVENTS_PER_SEAT * players.length);
  return log.filter(
    ({ event }, index) => index >= latest || (changesHand(event) && index >= (unseenFrom[event.seat] ?? Infinity)),
  );
}

/** The log as one seat saw it, or as an onlooker did if the seat is null. */
export function logSeenBy(log: readonly Happening[], seat: Seat | null): Happening[] {
  return log.map(({ event, by }) => ({ event: seenBy(event, seat), by }));
}

/** The game as a round left it, when its hands are no longer secret, and the moves that closed that round. */
export interface ScoredRound extends Game {
  readonly log: readonly Happening[];
}

const SCORED_ROUND: z.ZodType<ScoredRound> = GAME.and(z.object({ log: LOG }));

export function saveScoredRound(store: Store, { id }: Table, { game, log }: Play): void {
  store.rounds.setResult(id, game.roundNumber, JSON.stringify({ ...game, log }));
}

/** A round as the seat may see it, or null if it has not been scored. */
export function scoredRound(store: Store, id: number, roundNumber: number, seat: Seat | null): ScoredRound | null {
  const result = store.rounds.get(id, roundNumber)?.result;
  const round = result ? readSnapshot({ kind: 'table', id }, SCORED_ROUND, result) : null;
  return round && { ...round, log: logSeenBy(round.log, seat) };
}

/** The game as each scored round left it, oldest first. */
export function scoredGames(store: Store, id: number): Game[] {
  return store.rounds.results(id).map((result) => readSnapshot({ kind: 'table', id }, GAME, result));
}

/** Each scored round's Penalty Points by seat. A latecomer's starting total counts as the round before their first. */
export function scoresByRound(store: Store, { id, rules, players }: Readonly<Table>): (number | null)[][] {
  const games = scoredGames(store, id);
  const scores = games.map(({ round }) => roundScores(rules, round));
  const startingTotal = (index: number, seat: Seat): number | null => {
    const total = games[index + 1]?.totals[seat];
    return total === undefined ? null : total - (scores[index + 1]?.[seat] ?? 0);
  };
  return scores.map((row, index) =>
    players.map((_, seat) => (seat < row.length ? (row[seat] ?? null) : startingTotal(index, seat))),
  );
}

/** A round's moves as records write them, each with who made it. That is null where it was not noted. */
export function movesOf(store: Store, id: number, roundNumber: number): { move: string; mover: Mover | null }[] {
  return store.rounds
    .movesWithMovers(id, roundNumber)
    .map(({ move, mover }) => ({ move, mover: MOVERS.find((known) => known === mover) ?? null }));
}

/** Every event of a round as the seat saw it, played again from its shuffle. `game` is any state of that round. */
export function wholeLog(store: Store, { id, rules }: Readonly<Table>, game: Game, seat: Seat | null): Happening[] {
  const deck = store.rounds.get(id, game.roundNumber)?.deck.split(' ') ?? [];
  const log: Happening[] = [];
  let round = deal(rules, deck, game.totals.length, game.round.seats, game.dealer);
  for (const { move: text, mover } of movesOf(store, id, game.roundNumber)) {
    const move = parseMove(rules.deck, text);
    const step = move && makeMove(rules, round, move);
    if (!step?.ok) throw new Unreadable({ kind: 'table', id });
    round = step.round;
    log.push(...step.events.map((event) => ({ event, by: mover ?? 'rule' })));
  }
  return logSeenBy(log, seat);
}

/** A game that goes on in this channel or a thread of its tables, and that the user is out of on points. */
export function tableLeftOnPoints({ store }: Context, { userId, channelId }: User): Table | null {
  const inPlay = store.tables.naming(userId).filter((id) => store.tables.get(id)?.status === 'playing');
  const tables = inPlay
    .map((id) => loadTable(store, id))
    .filter((table) => [table.home, table.channelId].includes(channelId));
  const isOut = ({ players, play }: Table): boolean =>
    players.some((player, seat) => isHuman(player) && player.userId === userId && Boolean(play?.game.outAfter[seat]));
  return tables.findLast(isOut) ?? null;
}

function roundRecord(store: Store, id: number, roundNumber: number): RoundRecord {
  const row = store.rounds.get(id, roundNumber);
  if (!row) throw new Unreadable({ kind: 'table', id });
  const deck: CardId[] = row.deck.split(' ');
  return { deck, moves: store.rounds.moves(id, roundNumber), ...(row.joined > 0 && { joined: row.joined }) };
}

/** A record holds every shuffle, so there is none until the game has ended. */
export function recordOfTable(store: Store, { id, players, settings, rules, play, ending }: Table): OnePathRecord {
  if (!play || !ending) throw new Refusal('record-unfinished');
  return {
    game: 'onepath',
    players: players.filter((player) => !isHuman(player) || !player.latecomer).length,
    end: settings.end,
    ...recordedRules(rules),
    seats: players.map((player) => (isHuman(player) ? 'human' : player.level)),
    ...(play.forfeits.length > 0 && { forfeits: play.forfeits }),
    ...(!isFinished(play.game) && { endedEarly: true }),
    rounds: Array.from({ length: play.game.roundNumber }, (_, index) => roundRecord(store, id, index + 1)),
  };
}

/** All that has happened in this round, as the seat on turn saw it. */
export function historyOf(store: Store, table: Table, { game }: Play): RoundEvent[] {
  return wholeLog(store, table, game, game.round.phase.seat).map(({ event }) => event);
}
