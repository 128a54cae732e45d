import { hardMove } from '../../games/onepath/hard.js';
import { makeMoveText } from '../../games/onepath/moves.js';
import { seatView } from '../../games/onepath/view.js';
import { seededRandom } from '../../random.js';
import type { Context, User } from '../context.js';
import { Refusal } from '../refusal.js';
import { historyOf } from './record.js';
import { keepOpen, saveTable } from './save.js';
import { humansOf, type Table } from './table.js';
import { moverOf } from './turn.js';

/** Whoever has been dealt in stays among a table's humans, so this holds only if there never was another. */
export function allowsHints(table: Table): boolean {
  return table.nightId === null && humansOf(table).length === 1;
}

/** Notes what `hard` would do on the player's turn, knowing only what they know. Asking again changes nothing. */
export function giveHint(context: Context, table: Table, { userId }: User, revision: number): void {
  const { play } = table;
  if (!allowsHints(table)) throw new Refusal('no-hints');
  if (!play || table.ending || revision !== table.revision || play.turn.hint !== null) return;
  const mover = moverOf(table, play);
  if (mover.kind !== 'human' || mover.human.userId !== userId) throw new Refusal('not-your-turn');
  const { round } = play.game;
  const { seat } = round.phase;
  const history = historyOf(context.store, table, play);
  play.turn.hint = makeMoveText(hardMove(table.rules, seatView(round, seat), history, seededRandom(context.newSeed())));
  keepOpen(context, table);
  saveTable(context, table);
}
