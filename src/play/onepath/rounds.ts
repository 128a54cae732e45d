import { z } from 'zod';
import { type CardId, SUITS } from '../../games/onepath/cards.js';
import { type Game, isFinished, roundScores, type SeatView, seatView } from '../../games/onepath/game.js';
import { type OnePathRecord, type RoundRecord, recordedRules } from '../../games/onepath/record.js';
import type { Mark } from '../../games/onepath/review.js';
import { deal, makeMove, type RoundEvent, type Seat } from '../../games/onepath/round.js';
import { parseMove } from '../../games/onepath/rules.js';
import type { Store } from '../../store/store.js';
import type { Change, Context } from '../context.js';
import { readSnapshot, Unreadable } from '../hosting.js';
import { Refusal } from '../refusal.js';
import { logSeenBy } from './log.js';
import { standingsOf, unplayedSeats } from './standings.js';
import { GAME } from './stored-game.js';
import { HAPPENING, type Happening, isHuman, MOVERS, type Mover, type Play, type Table } from './table.js';

/** The game as a round left it, when its hands are no longer secret, and the moves that closed that round. */
export interface ScoredRound extends Game {
  readonly log: readonly Happening[];
}

const SCORED_ROUND: z.ZodType<ScoredRound> = GAME.and(z.object({ log: z.array(HAPPENING) }));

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
export function scoresByRound(store: Store, { id, rules, players, play }: Readonly<Table>): (number | null)[][] {
  const games = scoredGames(store, id);
  const scores = games.map(({ round }) => roundScores(rules, round));
  const startingTotal = (index: number, seat: Seat): number | null => {
    const total = (games[index + 1] ?? play?.game)?.totals[seat];
    return total === undefined ? null : total - (scores[index + 1]?.[seat] ?? 0);
  };
  return scores.map((row, index) =>
    players.map((_, seat) => (seat < row.length ? (row[seat] ?? null) : startingTotal(index, seat))),
  );
}

/** A round's moves as records write them, each with who made it. That is null where it was not noted. */
function movesOf(store: Store, id: number, roundNumber: number): { move: string; mover: Mover | null }[] {
  return store.rounds
    .moves(id, roundNumber)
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

function roundRecord(store: Store, id: number, roundNumber: number): RoundRecord {
  const row = store.rounds.get(id, roundNumber);
  if (!row) throw new Unreadable({ kind: 'table', id });
  const deck: CardId[] = row.deck.split(' ');
  const moves = movesOf(store, id, roundNumber);
  const notOwn = moves.flatMap(({ mover }, index) => (mover === 'timeout' || mover === 'stand-in' ? index : []));
  return {
    deck,
    moves: moves.map(({ move }) => move),
    ...(row.joined > 0 && { joined: row.joined }),
    ...(notOwn.length > 0 && { notOwn }),
  };
}

/** A record holds every shuffle, so there is none until the game has ended. */
export function recordOfTable(store: Store, table: Table): OnePathRecord {
  const { id, players, settings, rules, play, ending } = table;
  if (!play || !ending) throw new Refusal('record-unfinished');
  const unplayed = unplayedSeats(table, play);
  const { rows, scored, winners } = standingsOf(table);
  const noWin = rows.filter((row) => scored && row.place === 1 && !winners.includes(row)).map(({ seat }) => seat);
  return {
    game: 'onepath',
    players: players.filter((player) => !isHuman(player) || !player.latecomer).length,
    end: settings.end,
    ...recordedRules(rules),
    seats: players.map((player) => (isHuman(player) ? 'human' : player.level)),
    ...(play.forfeits.length > 0 && { forfeits: play.forfeits }),
    ...(unplayed.length > 0 && { unplayed }),
    ...(noWin.length > 0 && { noWin }),
    ...(!isFinished(play.game) && { endedEarly: true }),
    rounds: Array.from({ length: play.game.roundNumber }, (_, index) => roundRecord(store, id, index + 1)),
  };
}

/** All that has happened in this round, as the seat on turn saw it. */
export function historyOf(store: Store, table: Table, { game }: Play): RoundEvent[] {
  return wholeLog(store, table, game, game.round.phase.seat).map(({ event }) => event);
}

/** All that the seat on turn can see. */
export function viewOnTurn({ game: { round } }: Play): SeatView {
  return seatView(round, round.phase.seat);
}

const MARKS_KEPT = 3;

const MOVE = z.union([
  z.object({ kind: z.literal('play'), card: z.string(), suit: z.enum(SUITS).optional() }),
  z.object({ kind: z.literal('take'), card: z.string() }),
  z.object({ kind: z.enum(['draw', 'stop']) }),
]);
const MARKS: z.ZodType<Mark[]> = z.array(
  z.object({
    round: z.int(),
    move: z.int(),
    seat: z.int(),
    hand: z.array(z.string()),
    rivalHands: z.array(z.int()),
    call: z.string().nullable(),
    suit: z.enum(SUITS).nullable(),
    played: MOVE,
    better: MOVE,
    points: z.number(),
  }),
);

/** A player's costliest choices at a table, or null if their review has not been made. */
export function keptReview(store: Store, id: number, userId: string): Mark[] | null {
  const marks = store.reviews.ofTable(id, userId);
  return marks === null ? null : readSnapshot({ kind: 'table', id }, MARKS, marks);
}

/** Has a worker review a player's game. The change that follows keeps the review, if the worker made one. */
export function startTableReview({ store, jobs }: Context, table: Table, userId: string): Promise<Change> {
  const seat = table.players.findIndex((player) => isHuman(player) && player.userId === userId);
  if (seat < 0) throw new Refusal('nothing-to-review');
  return jobs.reviewGame({ record: recordOfTable(store, table), seat }).then((marks) => () => {
    // Meanwhile the player may have asked to be forgotten.
    if (marks && store.tables.naming(userId).includes(table.id))
      store.reviews.keepForTable(table.id, userId, JSON.stringify(marks.slice(0, MARKS_KEPT)));
  });
}
