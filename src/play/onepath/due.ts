import { baselineMove, randomMove } from '../../games/onepath/baseline.js';
import type { Move } from '../../games/onepath/moves.js';
import { legalMoves } from '../../games/onepath/round.js';
import { type SeatView, seatView } from '../../games/onepath/view.js';
import { seededRandom } from '../../random.js';
import type { Context } from '../context.js';
import { endTable } from './ending.js';
import { handsOf, publicMessage } from './messages.js';
import { applyMove, dealNextRound } from './moves.js';
import type { Play } from './play.js';
import { saveTable } from './save.js';
import { MISSES_TO_BE_AWAY } from './settings.js';
import type { Table } from './table.js';
import { settleThread } from './threads.js';
import { dueOf, moverOf } from './turn.js';

export function viewOnTurn({ game: { round } }: Play): SeatView {
  return seatView(round, round.phase.seat);
}

/** Whether the table waits for a hard computer that has a real choice to make. */
export function needsThought(table: Table, play: Play): boolean {
  const mover = moverOf(table, play);
  if (dueOf(table)?.task !== 'move' || mover.kind !== 'computer' || mover.level !== 'hard') return false;
  const view = viewOnTurn(play);
  return legalMoves(table.rules, view, view.hand).length > 1;
}

/** Whether the table's next move is due already, and needs no thought. */
export function movesAtOnce({ nowMs }: Context, table: Table): boolean {
  const due = dueOf(table);
  return table.play !== null && due?.task === 'move' && due.atMs <= nowMs && !needsThought(table, table.play);
}

/** Does what a table has come due for. `thought` is a hard computer's choice; without one it plays as a normal one. */
export function attend(context: Context, table: Table, thought: Move | null): void {
  const { play } = table;
  const due = dueOf(table);
  if (due && due.atMs <= context.nowMs) {
    if (!play || due.task === 'close') endTable(context, table, 'idle');
    else if (due.task === 'move') moveOn(context, table, play, thought);
    else if (due.task === 'play-in-place') settleThread(context, table, null);
    else if (due.task === 'time-out') timeOut(context, table, play);
    else remind(context, table, play);
  }
  saveTable(context, table);
}

function moveOn(context: Context, table: Table, play: Play, thought: Move | null): void {
  const mover = moverOf(table, play);
  if (mover.kind === 'deal') return dealNextRound(context, table, play);
  // A forced move is the only legal one, so any chooser finds it.
  const choose = mover.kind === 'computer' && mover.level !== 'easy' ? baselineMove : randomMove;
  const move = thought ?? choose(table.rules, viewOnTurn(play), seededRandom(context.newSeed()));
  applyMove(context, table, play, move, mover.kind === 'forced' ? 'rule' : 'computer');
}

/** A reminder is for one player, so it takes the language of their hand. */
function remind(context: Context, table: Table, play: Play): void {
  const mover = moverOf(table, play);
  const userId = mover.kind === 'human' ? mover.human.userId : null;
  const locale = handsOf(context, table, userId).at(-1)?.locale ?? null;
  play.turn.reminder = 'shown';
  context.store.messages.add({ ...publicMessage(table, 'reminder', play.turn.number), locale });
}

/** The computer finishes the whole turn, and that is one miss. */
function timeOut(context: Context, table: Table, play: Play): void {
  const mover = moverOf(table, play);
  const { number } = play.turn;
  const random = seededRandom(context.newSeed());
  play.reading = play.reading.filter((seat) => seat !== play.game.round.phase.seat);
  while (play.turn.number === number) {
    const view = viewOnTurn(play);
    // A draw is taken wherever it is allowed, so that a missed turn never shows whether the player had a match.
    const draw = legalMoves(table.rules, view, view.hand).find(({ kind }) => kind === 'draw');
    applyMove(context, table, play, draw ?? baselineMove(table.rules, view, random), 'timeout');
  }
  if (mover.kind !== 'human') return;
  mover.human.extraTime = false;
  mover.human.misses += 1;
  if (mover.human.misses >= MISSES_TO_BE_AWAY) mover.human.presence = 'away';
}
