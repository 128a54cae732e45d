import type { CardId } from './cards.js';
import { handOf, type Round, type RoundEvent, type Seat } from './round.js';

/** What anyone watching the table can see. Fields are named one by one, so a new one starts out secret. */
export interface PublicView extends Pick<Round, 'discardPile' | 'suit' | 'phase'> {
  readonly seats: readonly Seat[];
  readonly clockwise: boolean;
  readonly handSizes: readonly number[];
  readonly drawPileSize: number;
}

export interface SeatView extends PublicView {
  readonly seat: Seat;
  readonly hand: readonly CardId[];
}

export function publicView(round: Round): PublicView {
  const { discardPile, suit, phase, seats, clockwise } = round;
  const handSizes = round.hands.map((hand) => hand.length);
  return { discardPile, suit, phase, seats, clockwise, handSizes, drawPileSize: round.drawPile.length };
}

export function seatView(round: Round, seat: Seat): SeatView {
  return { ...publicView(round), seat, hand: handOf(round, seat) };
}

/** An event as one seat saw it, or as an onlooker did if the seat is null. */
export function seenBy<Event extends RoundEvent>(event: Event, seat: Seat | null): Event {
  return event.kind === 'drew' && event.seat !== seat ? { ...event, card: null } : event;
}
