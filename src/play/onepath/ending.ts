import { isFinished } from '../../games/onepath/game.js';
import { MOST_MOVES } from '../../games/onepath/rules.js';
import { type Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { postFinale } from './messages.js';
import { type Play } from './play.js';
import { recordCareers } from './ratings.js';
import { roundsScored } from './standings.js';
import { type EndReason, type Human, humansStillIn, isHuman, type Table } from './table.js';

/** The revision counts the whole game's moves, which mostly spares counting the round's. */
function isEndless(store: Store, { id, revision }: Table, { game }: Play): boolean {
  if (revision <= MOST_MOVES || game.round.phase.kind === 'over') return false;
  return store.rounds.moves(id, game.roundNumber).length > MOST_MOVES;
}

/** Why the table cannot go on, or null if it can. */
export function reasonToEnd({ store }: Context, table: Table): EndReason | null {
  const { play, nightId } = table;
  if (table.ending) return null;
  if (play && isFinished(play.game)) return 'played-out';
  if (play && isEndless(store, table, play)) return 'endless';
  // With everyone away, a game night's table ends. Any other pauses.
  const holdsOn = ({ presence }: Human): boolean => nightId === null || presence === 'here';
  return humansStillIn(table).some(holdsOn) ? null : 'deserted';
}

/** Closes a lobby, or ends a game with standings from the totals so far. */
export function endTable(context: Context, table: Table, reason: EndReason): void {
  const { play, players } = table;
  table.threadWantedUntilMs = null;
  if (table.nightId !== null) context.store.nights.wake(table.nightId, context.nowMs);
  if (!play) {
    table.ending = { reason, atMs: context.nowMs, ratings: [] };
    return;
  }
  // A lone human has no clock to mark them away, and must not dodge a loss by never moving.
  if (reason === 'idle' && !table.held) for (const human of humansStillIn(table)) human.presence = 'away';
  const away = players.flatMap((player, seat) => (isHuman(player) && player.presence === 'away' ? [seat] : []));
  if (away.length > 0) play.forfeits.push(away);
  const ratings = recordCareers(context, table, play, reason);
  table.ending = { reason, atMs: context.nowMs, ratings };
  context.log('A game of One Path Ends ended', { table: table.id, reason, rounds: roundsScored(play.game) });
  postFinale(context, table);
}
