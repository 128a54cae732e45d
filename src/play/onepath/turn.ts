import type { Level } from '../../games/onepath/baseline.js';
import { handOf, legalMoves } from '../../games/onepath/round.js';
import type { Context } from '../context.js';
import { hasLiveHand } from './messages.js';
import type { Play, Turn } from './play.js';
import { EXTRA_TIME_MS, TURN_MS } from './settings.js';
import { type Human, hasOneHuman, isHuman, isPaused, type Table } from './table.js';

/** Who or what the game is waiting for. */
export type Mover =
  | { readonly kind: 'human'; readonly human: Human }
  | { readonly kind: 'computer'; readonly level: Level }
  /** `forced` is a human's move that leaves them no choice, and `deal` is the next round. */
  | { readonly kind: 'forced' | 'deal' };

/** The next thing that happens to a table if nobody taps. */
export interface Due {
  readonly task: 'move' | 'remind' | 'time-out' | 'close';
  readonly atMs: number;
}

export function newTurn(number: number, again: boolean): Turn {
  return { number, again, clock: null, reminder: 'unplanned', remindAtMs: 0, naming: null };
}

export function moverOf({ players, settings, rules }: Table, { game: { round } }: Play): Mover {
  if (round.phase.kind === 'over') return { kind: 'deal' };
  const player = players[round.phase.seat];
  if (!isHuman(player)) return { kind: 'computer', level: player?.level ?? 'normal' };
  if (player.presence !== 'here') return { kind: 'computer', level: 'normal' };
  const [first, second] = legalMoves(rules, round, handOf(round, round.phase.seat));
  const forced = first?.kind === 'draw' || (settings.pace === 'slow' && !second);
  return forced ? { kind: 'forced' } : { kind: 'human', human: player };
}

/** Starts or stops the clock and plans the turn's one reminder, to suit the table as it now is. */
export function timeTurn(context: Context, table: Table, play: Play): void {
  const { turn } = play;
  const mover = moverOf(table, play);
  // A held table keeps its clock, which is moved on when the hold ends.
  if (table.held && !table.ending && mover.kind === 'human') return;
  if (mover.kind !== 'human' || table.ending) {
    turn.clock = null;
    if (turn.reminder === 'planned') turn.reminder = 'unplanned';
    if (turn.reminder === 'shown') turn.reminder = 'spent';
    return;
  }
  const { human } = mover;
  const { pace } = table.settings;
  const { nowMs } = context;
  if (hasOneHuman(table)) {
    turn.clock = null;
    if (turn.reminder === 'planned') turn.reminder = 'unplanned';
  } else if (!turn.clock) {
    turn.clock = { startedAtMs: nowMs, deadlineMs: nowMs + TURN_MS[pace] + (human.extraTime ? EXTRA_TIME_MS : 0) };
    if (turn.reminder === 'planned') turn.reminder = 'unplanned';
  }
  if (turn.reminder !== 'unplanned') return;
  const wantsPing = turn.clock !== null && (human.misses > 0 || (pace === 'slow' && !turn.again));
  if (wantsPing || !hasLiveHand(context, table, human.userId)) turn.remindAtMs = nowMs;
  else if (turn.clock && pace !== 'quick') turn.remindAtMs = (turn.clock.startedAtMs + turn.clock.deadlineMs) / 2;
  else return;
  turn.reminder = 'planned';
}

export function dueOf(table: Table): Due | null {
  if (table.ending) return null;
  const close: Due = { task: 'close', atMs: table.closesAtMs };
  const next = table.play && !table.held && !isPaused(table) ? dueInPlay(table, table.play) : null;
  return next && next.atMs < close.atMs ? next : close;
}

function dueInPlay(table: Table, play: Play): Due | null {
  const { clock, reminder, remindAtMs } = play.turn;
  if (moverOf(table, play).kind !== 'human') return { task: 'move', atMs: play.autoAtMs };
  if (reminder === 'planned') return { task: 'remind', atMs: remindAtMs };
  return clock && { task: 'time-out', atMs: clock.deadlineMs };
}
