import { type CardId, cardOf, type Deck, handPoints, penalty, sorted } from '../../games/onepath/cards.js';
import { OUR_DECK } from '../../games/onepath/deck.js';
import type { Game } from '../../games/onepath/game.js';
import type { OnePathReplay, ReplayedRound } from '../../games/onepath/replay.js';
import type { Mark } from '../../games/onepath/review.js';
import { handOf, type RoundEvent, type Seat } from '../../games/onepath/round.js';
import type { Move, Rules } from '../../games/onepath/rules.js';
import { printable } from '../../games/record-fields.js';
import { GOD_NAMES } from '../../views/card-names.js';
import { rulesText } from '../simulate/onepath.js';

const LIST = new Intl.ListFormat('en-GB');
const DRAWS = { 'no-match': 'has no match and draws', turn: 'draws', dirge: 'must draw' };

/** A game in words, one move a line, with every card face up. */
export function tellOnePath(replay: OnePathReplay): string[] {
  const { players, end, seats, rounds } = replay.record;
  const length = 'rounds' in end ? counted(end.rounds, 'round') : `out at ${counted(end.limit, 'point')}`;
  const lines = [`One Path Ends, ${players} players, ${length}`];
  const { deck } = replay.rules;
  const house = rulesText(replay.rules);
  if (house) lines.push(`House rules: ${house}.`);
  if (deck !== OUR_DECK) lines.push(`The record has its own deck of ${deck.cards.length} cards.`);
  if (seats) {
    const who = seats.map((kind, seat) => `${seat} is ${kind === 'human' ? 'a person' : `the ${kind} computer`}`);
    lines.push(`Seat ${LIST.format(who)}.`);
  }
  return [
    ...lines,
    ...replay.rounds.flatMap((round, index) => ['', ...tellRound(deck, round, rounds[index]?.joined ?? 0)]),
    '',
    ...tellEnd(replay),
  ];
}

/** The marked moves of every seat, costliest first. */
export function tellMarks({ deck }: Rules, marks: readonly Mark[]): string[] {
  if (marks.length === 0) return ['', 'Review: no choice stands out.'];
  return [
    '',
    'Review, estimated from what each seat could see:',
    ...marks.flatMap(({ round, move, seat, hand, call, suit, played, better, points }) => [
      `  Round ${round + 1}, move ${move + 1}: seat ${seat} chose to ${tellMove(deck, played)}.`,
      `    It held ${hand.join(', ')}${call && suit ? `, and the Call Card was ${call}, with ${GOD_NAMES[suit]} to follow` : ''}.`,
      `    The hard computer would ${tellMove(deck, better)}, which is about ${counted(Math.round(points), 'point')} better.`,
    ]),
  ];
}

function tellMove(deck: Deck, move: Move): string {
  if (!('card' in move)) return move.kind === 'draw' ? 'draw' : 'add no second card';
  const naming = move.kind === 'play' && move.suit ? ` and name ${GOD_NAMES[move.suit]}` : '';
  return `${move.kind} ${tellCard(deck, move.card)}${naming}`;
}

function tellRound(deck: Deck, { dealt, moves, after }: ReplayedRound, joined: number): string[] {
  const { round, totals } = dealt;
  const latecomers = round.seats.filter((seat) => seat >= totals.length - joined);
  return [
    `Round ${dealt.roundNumber}. Seat ${dealt.dealer} deals.`,
    ...latecomers.map((seat) => `  Seat ${seat} joins the game on ${counted(totals[seat] ?? 0, 'point')}.`),
    ...round.seats.map(
      (seat) =>
        `  Seat ${seat} is dealt ${sorted(deck, handOf(round, seat))
          .map(({ id }) => id)
          .join(', ')}.`,
    ),
    ...moves.map(
      ({ events }, index) =>
        `${String(index + 1).padStart(4)}. ${events.map((event) => tellEvent(deck, event)).join(' ')}`,
    ),
    ...(after.round.phase.kind === 'over' ? round.seats.map((seat) => `  ${tellScore(deck, after, seat)}`) : []),
  ];
}

function tellEvent(deck: Deck, event: RoundEvent): string {
  const seat = `Seat ${event.seat}`;
  switch (event.kind) {
    case 'played':
      return `${seat} plays ${tellCard(deck, event.card)}${cardOf(deck, event.card).suit ? '' : ` and names ${GOD_NAMES[event.suit]}`}.`;
    case 'took':
      return `${seat} takes ${tellCard(deck, event.card)} from the Discard Pile.`;
    case 'drew':
      return `${seat} ${DRAWS[event.cause]} ${event.card ? tellCard(deck, event.card) : 'a card'}.`;
    case 'passed':
      return `${seat} has no match and nothing to draw, and passes.`;
    case 'stopped':
      return `${seat} adds no second card.`;
    case 'skipped':
      return `${seat} misses a turn.`;
    case 'reversed':
      return 'Play changes direction.';
    case 'refilled':
      return 'The discards become the Draw Pile.';
    case 'went-out':
      return `${seat} goes out, and the round is over.`;
  }
}

function tellScore(deck: Deck, game: Game, seat: Seat): string {
  const hand = handOf(game.round, seat);
  const named = sorted(deck, hand).map(({ name, points }) => `${printable(name)} (${points})`);
  const cards = LIST.format(named) || 'an empty hand';
  const floor = handPoints(deck, hand) < 0 ? ', as no score is below 0' : '';
  const out = game.outAfter[seat] === null ? '' : ', so it is out';
  return `Seat ${seat} scores ${penalty(deck, hand)} for ${cards}${floor}. Its total is ${game.totals[seat]}${out}.`;
}

function tellEnd({ record, rounds, result }: OnePathReplay): string[] {
  const { totals, places, winners } = result;
  if (result.status === 'playing') {
    const next = result.turn === null ? 'the next round is to be dealt' : `seat ${result.turn} is to move`;
    return [`The game is still going, and ${next}. The totals so far are ${LIST.format(totals.map(String))}.`];
  }
  const unscored = result.scores.length < rounds.length ? ', and its last round is not scored' : '';
  const gaveUp = record.forfeits?.flat() ?? [];
  const standings = places.map((place, seat) => ({ place, seat })).toSorted((a, b) => a.place - b.place);
  return [
    record.endedEarly ? `The game was ended early${unscored}.` : 'The game is over.',
    ...standings.map(
      ({ place, seat }) =>
        `  Place ${place}: seat ${seat}, with ${counted(totals[seat] ?? 0, 'point')}${gaveUp.includes(seat) ? ', gave up' : ''}`,
    ),
    tellWinners(winners),
  ];
}

function tellWinners(winners: readonly Seat[]): string {
  if (winners.length === 0) return 'Nobody wins.';
  return winners.length === 1 ? `Seat ${winners[0]} wins.` : `Seats ${LIST.format(winners.map(String))} share the win.`;
}

function tellCard(deck: Deck, card: CardId): string {
  return `${printable(cardOf(deck, card).name)} (${card})`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
