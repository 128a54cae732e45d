import { seenBy } from '../../games/onepath/game.js';
import type { RoundEvent, Seat } from '../../games/onepath/round.js';
import { type Happening, isHuman, type Table } from './table.js';

/** Enough for a turn each, with a Dirge that makes everyone draw. */
const EVENTS_PER_SEAT = 3;

function changesHand({ kind }: RoundEvent): boolean {
  return kind === 'played' || kind === 'drew' || kind === 'took';
}

/** Where in the log the seat's player last chose a move, or -1. They had seen all that came before it. */
export function lastChoice(log: readonly Happening[], seat: Seat | null): number {
  return log.findLastIndex(
    ({ event, by }) =>
      by === 'player' &&
      event.seat === seat &&
      changesHand(event) &&
      !(event.kind === 'drew' && event.cause === 'dirge'),
  );
}

/** Where the run of draws that leads up to an event begins. Such a run is told whole or not at all. */
export function startOfDraws(log: readonly Happening[], index: number): number {
  return log.findLastIndex(({ event }, at) => at < index && event.kind !== 'drew') + 1;
}

/** Whether an event is a move of its own, and not something that a move caused. */
export function isMove(event: RoundEvent): boolean {
  return event.kind === 'drew' ? event.cause !== 'dirge' : ['played', 'took', 'passed'].includes(event.kind);
}

/** Whether an event touched the seat's player or the order of play, or is the card that did. */
export function concerns(log: readonly Happening[], index: number, seat: Seat | null): boolean {
  const touches = ({ event }: Happening): boolean =>
    event.kind === 'reversed' ||
    event.kind === 'skipped' ||
    (event.seat === seat && (changesHand(event) || event.kind === 'passed'));
  const [happening, ...later] = log.slice(index);
  if (!happening || seat === null) return false;
  const nextMove = later.findIndex(({ event }) => isMove(event));
  const effects = happening.event.kind === 'played' ? later.slice(0, nextMove < 0 ? undefined : nextMove) : [];
  return touches(happening) || effects.some(touches);
}

/** Part of a log, with a mark wherever a move has been left out. */
export function excerpt(log: readonly Happening[], keeps: (index: number) => boolean): Happening[] {
  let gap = false;
  return log.flatMap((happening, index) => {
    const kept = keeps(index);
    const marked: Happening = gap ? { afterGap: true, ...happening } : happening;
    gap = !kept && (marked.afterGap ?? isMove(happening.event));
    return kept ? marked : [];
  });
}

/** The latest events, and any older ones that concern a player who has not chosen a move since. */
export function trimmed({ players }: Table, log: readonly Happening[]): Happening[] {
  const unseenFrom = players.map((player, seat) =>
    isHuman(player) && player.presence === 'here' ? lastChoice(log, seat) : Infinity,
  );
  const latest = startOfDraws(log, log.length - EVENTS_PER_SEAT * players.length);
  const isNews = (index: number): boolean =>
    unseenFrom.some((from, seat) => index >= from && concerns(log, index, seat));
  return excerpt(log, (index) => index >= latest || isNews(index));
}

/** The log as one seat saw it, or as an onlooker did if the seat is null. */
export function logSeenBy(log: readonly Happening[], seat: Seat | null): Happening[] {
  return log.map((happening) => ({ ...happening, event: seenBy(happening.event, seat) }));
}
