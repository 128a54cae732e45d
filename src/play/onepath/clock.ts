import { MINUTE_MS } from '../../clock.js';
import type { Level } from '../../games/onepath/baseline.js';
import { handOf, legalMoves } from '../../games/onepath/round.js';
import type { Context } from '../context.js';
import { hasLiveHand, isCalling } from './messages.js';
import {
  EXTRA_TIME_MS,
  type Human,
  hasClock,
  humansOf,
  humansStillIn,
  isHeld,
  isHuman,
  isPaused,
  type Play,
  type Table,
  TURN_MS,
  type Turn,
  traitsOf,
} from './table.js';

/** Who or what the game is waiting for. */
export type Wait =
  | { readonly kind: 'human'; readonly human: Human }
  | { readonly kind: 'computer'; readonly level: Level; readonly standsIn: boolean }
  /** `forced` is a human's move that leaves them no choice, and `deal` is the next round. */
  | { readonly kind: 'forced' | 'deal' };

/** The next thing that happens to a table if nobody taps. */
export interface Due {
  readonly task: 'move' | 'remind' | 'time-out' | 'play-in-place' | 'close' | 'finale';
  readonly atMs: number;
}

export function newTurn(number: number, again: boolean): Turn {
  return { number, again, clock: null, reminder: 'unplanned', remindAtMs: 0, naming: null, hint: null };
}

/** Those with a part in the next round who are still looking at the scores of the last. */
export function readersOf(table: Table, { reading }: Play): Human[] {
  return humansStillIn(table).filter(
    (human) => human.presence === 'here' && reading.includes(table.players.indexOf(human)),
  );
}

export function waitingFor(table: Table, { game: { round } }: Play): Wait {
  const { players, settings, rules } = table;
  const { kind, seat } = round.phase;
  if (kind === 'over') return { kind: 'deal' };
  const player = players[seat];
  if (!isHuman(player)) return { kind: 'computer', level: player?.level ?? 'normal', standsIn: false };
  if (player.presence !== 'here') return { kind: 'computer', level: 'normal', standsIn: true };
  // Where a player may choose to draw, a draw made for them would show that they had no match.
  if (rules.mayDraw && kind === 'playing' && traitsOf(table).public) return { kind: 'human', human: player };
  const [first, second] = legalMoves(rules, round, handOf(round, seat));
  const forced = !second && (first?.kind === 'draw' || kind === 'drawn' || settings.pace === 'slow');
  return forced ? { kind: 'forced' } : { kind: 'human', human: player };
}

/** Starts or stops the clock and plans the turn's one reminder, to suit the table as it now is. */
export function timeTurn(context: Context, table: Table, play: Play): void {
  const { turn } = play;
  const awaited = waitingFor(table, play);
  // A held table keeps its clock, which is moved on when the hold ends.
  if (isHeld(table) && !table.ending && awaited.kind === 'human') return;
  if (awaited.kind !== 'human' || table.ending || !traitsOf(table).posts || table.threadWantedUntilMs !== null) {
    turn.clock = null;
    if (turn.reminder === 'planned') turn.reminder = 'unplanned';
    if (turn.reminder === 'shown') turn.reminder = 'spent';
    return;
  }
  const { human } = awaited;
  const { nowMs } = context;
  if (!hasClock(table) || !turn.clock) {
    const deadlineMs = nowMs + TURN_MS[table.settings.pace] + (human.extraTime ? EXTRA_TIME_MS : 0);
    turn.clock = hasClock(table) ? { startedAtMs: nowMs, deadlineMs } : null;
    if (turn.reminder === 'planned') turn.reminder = 'unplanned';
  }
  const remindAtMs = turn.reminder === 'unplanned' ? reminderTime(context, table, turn, human) : null;
  if (remindAtMs === null) return;
  turn.remindAtMs = remindAtMs;
  turn.reminder = 'planned';
}

function reminderTime(context: Context, table: Table, { clock, again }: Turn, human: Human): number | null {
  const { pace } = table.settings;
  const lookingAway = clock !== null && (human.misses > 0 || (pace === 'slow' && !again));
  const urgent = lookingAway || !hasLiveHand(context, table, human.userId);
  if (urgent && !wasJustCalled(context, table, human)) return context.nowMs;
  return clock && pace !== 'quick' ? (clock.startedAtMs + clock.deadlineMs) / 2 : null;
}

/** The mention that began the game serves for a first turn, unless hours may have passed since. */
function wasJustCalled(context: Context, table: Table, human: Human): boolean {
  const longAgo =
    table.settings.pace === 'slow' && humansOf(table).some((other) => other.hasPlayed || other.misses > 0);
  return human.extraTime && !longAgo && isCalling(context, table);
}

export function dueOf(table: Table): Due | null {
  if (table.ending) return table.ending.finaleAtMs === null ? null : { task: 'finale', atMs: table.ending.finaleAtMs };
  if (table.threadWantedUntilMs !== null) return { task: 'play-in-place', atMs: table.threadWantedUntilMs };
  const close: Due = { task: 'close', atMs: table.closesAtMs };
  const next = table.play && !isHeld(table) && !isPaused(table) ? dueInPlay(table, table.play) : null;
  return next && next.atMs < close.atMs ? next : close;
}

function dueInPlay(table: Table, play: Play): Due | null {
  const { clock, reminder, remindAtMs } = play.turn;
  const { kind } = waitingFor(table, play);
  // A player who keeps nobody waiting deals the next round when they like.
  if (kind === 'deal' && !hasClock(table) && readersOf(table, play).length > 0) return null;
  if (kind !== 'human') return { task: 'move', atMs: play.autoAtMs };
  if (reminder === 'planned') return { task: 'remind', atMs: remindAtMs };
  return clock && { task: 'time-out', atMs: clock.deadlineMs };
}

/** What is left of a turn after a gap, at the least, unless the whole turn is shorter. */
const LEFT_AFTER_GAP_MS = MINUTE_MS;

/** Moves every time that a table waits for, so that its players are not charged for a gap. */
export function skipGap(table: Table, gapMs: number, endedAtMs: number): void {
  const { ending } = table;
  if (ending?.finaleAtMs) table.ending = { ...ending, finaleAtMs: ending.finaleAtMs + gapMs };
  if (ending) return;
  const turn = table.play?.turn;
  table.openedAtMs += gapMs;
  table.closesAtMs = Math.max(table.closesAtMs + gapMs, endedAtMs + LEFT_AFTER_GAP_MS);
  if (table.heldAtMs !== null) table.heldAtMs += gapMs;
  if (table.threadWantedUntilMs !== null) table.threadWantedUntilMs += gapMs;
  if (table.play) table.play.autoAtMs += gapMs;
  if (turn) turn.remindAtMs += gapMs;
  if (!turn?.clock) return;
  const wholeMs = turn.clock.deadlineMs - turn.clock.startedAtMs;
  // A held table gets its minute when the hold ends.
  const leastMs = isHeld(table) ? -Infinity : endedAtMs + Math.min(wholeMs, LEFT_AFTER_GAP_MS);
  const deadlineMs = Math.max(turn.clock.deadlineMs + gapMs, leastMs);
  turn.clock = { startedAtMs: deadlineMs - wholeMs, deadlineMs };
}

/** Stops a table while nobody can tap in its channel. That time is a gap of its own. */
export function setHeld(table: Table, held: boolean, nowMs: number): void {
  const heldMs = nowMs - (table.heldAtMs ?? nowMs);
  table.heldAtMs = held ? nowMs : null;
  if (!held) skipGap(table, heldMs, nowMs);
}
