import { type CardId, penalty } from './cards.js';
import { deal, handOf, makeMove, type Round, type RoundEvent, type Seat, seatAfter, type WhyIllegal } from './round.js';
import { MIN_SEATS, type Move, type Rules } from './rules.js';

export type End = { readonly rounds: number } | { readonly limit: number };

export interface Game {
  readonly end: End;
  readonly dealer: Seat;
  /** Counts from 1. */
  readonly roundNumber: number;
  readonly round: Round;
  readonly totals: readonly number[];
  /** For each seat, the round after which it reached the limit, or null while it is still in. */
  readonly outAfter: readonly (number | null)[];
}

export type GameStep =
  | { readonly ok: true; readonly game: Game; readonly events: readonly RoundEvent[] }
  | { readonly ok: false; readonly refusal: WhyIllegal };

export function newGame(rules: Rules, players: number, end: End, deck: readonly CardId[]): Game {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const dealer = players - 1;
  const round = deal(rules, deck, players, seats, dealer);
  return { end, dealer, roundNumber: 1, round, totals: seats.map(() => 0), outAfter: seats.map(() => null) };
}

export function seatsStillIn({ outAfter }: Pick<Game, 'outAfter'>): Seat[] {
  return outAfter.flatMap((round, seat) => (round === null ? [seat] : []));
}

export function isLastRound({ end, roundNumber }: Pick<Game, 'end' | 'roundNumber'>): boolean {
  return 'rounds' in end && roundNumber >= end.rounds;
}

export function isFinished(game: Game): boolean {
  return game.round.phase.kind === 'over' && (isLastRound(game) || seatsStillIn(game).length < MIN_SEATS);
}

/** Each seat's score for a round that is over, with null for a seat that was not dealt in. */
export function roundScores({ deck }: Rules, round: Round): (number | null)[] {
  return round.hands.map((hand, seat) => (round.seats.includes(seat) ? penalty(deck, hand) : null));
}

/** Makes a move for whoever is on turn, and scores the round if the move ends it. */
export function playMove(rules: Rules, game: Game, move: Move): GameStep {
  const step = makeMove(rules, game.round, move);
  if (!step.ok) return step;
  const { round, events } = step;
  if (round.phase.kind !== 'over') return { ok: true, game: { ...game, round }, events };
  const scores = roundScores(rules, round);
  const totals = game.totals.map((total, seat) => total + (scores[seat] ?? 0));
  const limit = 'limit' in game.end ? game.end.limit : Infinity;
  const outAfter = totals.map((total, seat) => game.outAfter[seat] ?? (total >= limit ? game.roundNumber : null));
  return { ok: true, game: { ...game, round, totals, outAfter }, events };
}

/** Deals the next round. Latecomers take new seats after the last, on the highest total still in. */
export function nextRound(rules: Rules, game: Game, deck: readonly CardId[], latecomers = 0): Game {
  if (game.round.phase.kind !== 'over' || isFinished(game)) throw new Error('No round is due to be dealt');
  const highest = Math.max(...seatsStillIn(game).map((seat) => game.totals[seat] ?? 0));
  const totals = [...game.totals, ...Array.from({ length: latecomers }, () => highest)];
  const outAfter = totals.map((_, seat) => game.outAfter[seat] ?? null);
  const seats = seatsStillIn({ outAfter });
  const dealer = seatAfter({ seats, clockwise: true }, game.dealer);
  const round = deal(rules, deck, totals.length, seats, dealer);
  return { end: game.end, dealer, roundNumber: game.roundNumber + 1, round, totals, outAfter };
}

/**
 * Each seat's place, from 1, with ties shared: by how long it lasted, then by total.
 * `forfeits` lists the seats that gave up, in order, with those that did so together in one group. They rank below
 * everyone else, and the first to go ranks last. Just above them rank the seats in `unplayed`, whose totals were not earned.
 */
export function places(
  game: Pick<Game, 'totals' | 'outAfter'>,
  forfeits: readonly (readonly Seat[])[] = [],
  unplayed: readonly Seat[] = [],
): number[] {
  const merits = game.totals.map((total, seat) => {
    const forfeit = forfeits.findIndex((group) => group.includes(seat));
    if (forfeit >= 0) return { lasted: forfeit - forfeits.length, total: 0 };
    return { lasted: unplayed.includes(seat) ? 0 : (game.outAfter[seat] ?? Infinity), total };
  });
  return merits.map(
    (mine) =>
      1 +
      merits.filter((other) => other.lasted > mine.lasted || (other.lasted === mine.lasted && other.total < mine.total))
        .length,
  );
}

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
