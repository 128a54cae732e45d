import { HOUR_MS } from '../../clock.js';
import { type Move, makeMoveText } from '../../games/onepath/moves.js';
import { legalMoves, type RoundEvent } from '../../games/onepath/round.js';
import type { Rules } from '../../games/onepath/rules.js';
import type { SeatView } from '../../games/onepath/view.js';
import type { Change, Context, Schedule } from '../context.js';
import { makeGameKey } from '../game-key.js';
import { lostTime } from '../lost-time.js';
import { attend, movesAtOnce, needsThought, viewOnTurn } from './due.js';
import type { Play } from './play.js';
import { historyOf } from './record.js';
import { loadTable } from './snapshot.js';
import type { Table } from './table.js';

/** Asks a hard computer for its move. Null if it is too busy or has failed. */
export type Think = (
  rules: Rules,
  view: SeatView,
  history: readonly RoundEvent[],
  seed: string,
) => Promise<Move | null>;

/** In one commit, which every other table waits for. */
const MAX_MOVES_AT_ONCE = 8;
/** A countdown that is out by less than one part in this many is left as it is. */
const NOTICEABLE = 50;

/** Moves that follow one another without a pause share one commit. */
function moveOn(context: Context, table: Table, thought: Move | null): void {
  attend(context, table, thought);
  for (let moves = 1; moves < MAX_MOVES_AT_ONCE && movesAtOnce(context, table); moves++) attend(context, table, null);
}

function thinkOver({ store, newSeed }: Context, table: Table, play: Play, think: Think): Promise<Change> {
  const { id, revision, rules } = table;
  const view = viewOnTurn(play);
  const legal = legalMoves(rules, view, view.hand).map(makeMoveText);
  return think(rules, view, historyOf(store, table, play), newSeed())
    .catch(() => null)
    .then((move) => (context: Context) => {
      const current = loadTable(context.store, id);
      if (current.revision === revision)
        moveOn(context, current, move && legal.includes(makeMoveText(move)) ? move : null);
    });
}

export function tableSchedule(think: Think): Schedule {
  return {
    next(store, except) {
      const due = store.tables.nextDue(except);
      return due && { id: due.id, dueAtMs: due.dueAtMs + lostTime(store).totalMs };
    },
    attend(context, id) {
      const table = loadTable(context.store, id);
      if (table.play && needsThought(table, table.play)) return thinkOver(context, table, table.play, think);
      moveOn(context, table, null);
      return null;
    },
    afterGap({ store, nowMs }, gapMs) {
      const soonMs = nowMs - lostTime(store).totalMs + Math.max(HOUR_MS, NOTICEABLE * Math.abs(gapMs));
      for (const id of store.tables.dueBefore(soonMs)) store.messages.markBehind(makeGameKey('table', id));
    },
  };
}
