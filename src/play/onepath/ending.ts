import { places } from '../../games/onepath/game.js';
import type { Context } from '../context.js';
import { recordCareers } from './careers.js';
import { publicMessage } from './slots.js';
import { type EndReason, isHuman, type Table } from './table.js';

/** Closes a lobby, or ends a game with standings from the totals so far. */
export function endTable(context: Context, table: Table, reason: EndReason): void {
  const { play, players } = table;
  if (!play) {
    table.ending = { reason, atMs: context.nowMs, ratings: [] };
    return;
  }
  const away = players.flatMap((player, seat) => (isHuman(player) && player.presence === 'away' ? [seat] : []));
  if (away.length > 0) play.forfeits.push(away);
  const ratings = recordCareers(context, table, play, places(play.game, play.forfeits));
  table.ending = { reason, atMs: context.nowMs, ratings };
  context.store.messages.add(publicMessage(table, 'standings'));
}
