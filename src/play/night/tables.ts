import { roundScores } from '../../games/onepath/game.js';
import type { Context } from '../context.js';
import { ifReadable } from '../game-key.js';
import { endTable } from '../onepath/ending.js';
import { unseat } from '../onepath/leaving.js';
import { saveTable } from '../onepath/save.js';
import { loadTable } from '../onepath/snapshot.js';
import { standingsOf } from '../onepath/standings.js';
import { type EndReason, isHuman, seatedHuman, type Table } from '../onepath/table.js';
import type { Finisher } from './draw.js';
import { type Night, type NightTable, tablesInPlay } from './night.js';

const WITH_A_RESULT: readonly EndReason[] = ['played-out', 'time-called', 'endless'];

/** Null for a table that is gone or cannot be read, which must not hold up the night. */
export function tableBehind(context: Context, { tableId }: NightTable): Table | null {
  return context.store.tables.get(tableId) && ifReadable(context, () => loadTable(context.store, tableId));
}

/**
 * An organiser who plays must not profit by stopping the tables. Cancelling counts as leaving their own, as ending any
 * table does, and after calling time they can gain nothing there.
 */
export function chargeOrganiser(context: Context, night: Night, userId: string, deed: 'cancel' | 'call-time'): void {
  for (const table of tablesInPlay(night).map((each) => tableBehind(context, each))) {
    const human = table && seatedHuman(table, userId);
    if (!table || !human) continue;
    if (deed === 'cancel') unseat(context, table, human, 'left');
    else human.removedSomeone = true;
    saveTable(context, table);
  }
}

export function endTables(context: Context, night: Night, reason: EndReason): void {
  for (const table of tablesInPlay(night).map((each) => tableBehind(context, each))) {
    if (!table || table.ending) continue;
    endTable(context, table, reason);
    saveTable(context, table);
  }
}

/**
 * Those who played, and were there at the end. A table that was deserted, deleted or ended has none.
 * If time was called before a round was scored, their hands are all that there is to go by.
 */
export function finishersOf(table: Table): Finisher[] {
  const { play, ending, rules } = table;
  if (!play || !ending || !WITH_A_RESULT.includes(ending.reason)) return [];
  const { rows, scored } = standingsOf(table);
  const hands = roundScores(rules, play.game.round);
  return rows.flatMap(({ player, seat, total }) => {
    if (!isHuman(player) || player.userId === null || player.presence !== 'here' || !player.hasPlayed) return [];
    const lastHand = hands[seat] ?? 0;
    return { userId: player.userId, total: scored ? total : lastHand, lastHand };
  });
}
