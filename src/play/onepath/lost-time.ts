import { MINUTE_MS } from '../../clock.js';
import type { Table } from './table.js';

/** What is left of a turn after a gap, at the least, unless the whole turn is shorter. */
const LEFT_AFTER_GAP_MS = MINUTE_MS;

/** Moves every time that a table waits for, so that its players are not charged for a gap. */
export function skipGap(table: Table, gapMs: number, endedAtMs: number): void {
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
  const leastMs = table.held ? -Infinity : endedAtMs + Math.min(wholeMs, LEFT_AFTER_GAP_MS);
  const deadlineMs = Math.max(turn.clock.deadlineMs + gapMs, leastMs);
  turn.clock = { startedAtMs: deadlineMs - wholeMs, deadlineMs };
}

/** Stops a table while nobody can tap in its channel. That time is a gap of its own. */
export function setHeld(table: Table, held: boolean, nowMs: number): void {
  table.held = held;
  if (!held) skipGap(table, nowMs - (table.heldAtMs ?? nowMs), nowMs);
  table.heldAtMs = held ? nowMs : null;
}
