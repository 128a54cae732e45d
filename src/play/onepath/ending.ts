import type { Context } from '../context.js';
import { recordCareers } from './careers.js';
import { publicMessage } from './messages.js';
import { type EndReason, humansStillIn, isHuman, type Table } from './table.js';

/** Closes a lobby, or ends a game with standings from the totals so far. */
export function endTable(context: Context, table: Table, reason: EndReason): void {
  const { play, players } = table;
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
  context.store.messages.add(publicMessage(table, 'standings'));
}
