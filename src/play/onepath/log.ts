import type { RoundEvent, Seat } from '../../games/onepath/round.js';
import { seenBy } from '../../games/onepath/view.js';
import type { Happening } from './play.js';
import { isHuman, type Table } from './table.js';

/** Enough for a turn each, with a Dirge that makes everyone draw. */
const EVENTS_PER_SEAT = 3;

export function changesHand({ kind }: RoundEvent): boolean {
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

/** The latest events, and any older ones that changed the hand of a player who has not chosen a move since. */
export function trimmed({ players }: Table, log: readonly Happening[]): Happening[] {
  const unseenFrom = players.map((player, seat) =>
    isHuman(player) && player.presence === 'here' ? lastChoice(log, seat) : Infinity,
  );
  const latest = log.length - EVENTS_PER_SEAT * players.length;
  return log.filter(
    ({ event }, index) => index >= latest || (changesHand(event) && index >= (unseenFrom[event.seat] ?? Infinity)),
  );
}

/** The log as one seat saw it, or as an onlooker did if the seat is null. */
export function logSeenBy(log: readonly Happening[], seat: Seat | null): Happening[] {
  return log.map(({ event, by }) => ({ event: seenBy(event, seat), by }));
}
