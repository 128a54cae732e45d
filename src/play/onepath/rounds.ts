import { z } from 'zod';
import { type Game, roundScores } from '../../games/onepath/game.js';
import { parseMove } from '../../games/onepath/moves.js';
import { deal, makeMove, type Seat } from '../../games/onepath/round.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { readSnapshot, Unreadable } from '../game-key.js';
import { logSeenBy } from './log.js';
import { type Happening, LOG, type Play } from './play.js';
import { loadTable } from './snapshot.js';
import { GAME } from './stored-game.js';
import { isHuman, type Table } from './table.js';

/** The game as a round left it, when its hands are no longer secret, and the moves that closed that round. */
export interface ScoredRound extends Game {
  readonly log: readonly Happening[];
}

const SCORED_ROUND: z.ZodType<ScoredRound> = GAME.and(z.object({ log: LOG.default(() => []) }));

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

/** Every event of a round as the seat saw it, played again from its shuffle. `game` is any state of that round. */
export function wholeLog(store: Store, { id, rules }: Readonly<Table>, game: Game, seat: Seat | null): Happening[] {
  const deck = store.rounds.get(id, game.roundNumber)?.deck.split(' ') ?? [];
  const log: Happening[] = [];
  let round = deal(rules, deck, game.totals.length, game.round.seats, game.dealer);
  for (const text of store.rounds.moves(id, game.roundNumber)) {
    const move = parseMove(rules.deck, text);
    const step = move && makeMove(rules, round, move);
    if (!step?.ok) throw new Unreadable({ kind: 'table', id });
    round = step.round;
    log.push(...step.events.map((event) => ({ event, by: 'rule' }) as const));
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
