import { describe, expect, test } from 'vitest';
import { baselineMove, randomMove } from '../../../src/games/onepath/baseline.js';
import { CARD_IDS, cardOf, penalty } from '../../../src/games/onepath/cards.js';
import { legalMoves, matches } from '../../../src/games/onepath/round.js';
import { baselineAction } from '../../../src/games/onepath/search/baseline-action.js';
import {
  actionOf,
  CODES,
  callOf,
  codeOf,
  FIRST_WILD,
  NO_CARD,
  POINTS,
} from '../../../src/games/onepath/search/codes.js';
import { Guesser } from '../../../src/games/onepath/search/guesser.js';
import { Memory } from '../../../src/games/onepath/search/memory.js';
import { Playout } from '../../../src/games/onepath/search/playout.js';
import { shrewdAction } from '../../../src/games/onepath/search/shrewd-action.js';
import { seatView, seenBy } from '../../../src/games/onepath/view.js';
import { seededRandom } from '../../../src/random.js';
import { after, cards, roundWith, seededMoves, tables } from './support.js';

const ID_OF = new Map(CARD_IDS.map((id) => [codeOf(id), id]));
const handIn = (table, player) => CARD_IDS.filter((id) => table.word(player, codeOf(id) >> 5) & (1 << codeOf(id)));
const cardsIn = (table, from, to) =>
  Array.from({ length: to - from }, (_, index) => ID_OF.get(table.cardAt(from + index)));
const inOrder = (hand) => CARD_IDS.filter((id) => hand.includes(id));

function playoutOf(round) {
  const table = new Playout();
  table.players = round.seats.length;
  table.turn = round.phase.seat;
  table.call = callOf(round.discardPile.at(-1), round.suit);
  table.stack(round.drawPile.map(codeOf), round.discardPile.map(codeOf));
  for (const [seat, hand] of round.hands.entries()) for (const card of hand) table.give(seat, codeOf(card));
  return table;
}

function guesses(round, events, seat, count) {
  const history = events.map((event) => seenBy(event, seat));
  const guesser = new Guesser(seatView(round, seat), history, seededRandom('guesses'));
  return Array.from({ length: count }, () => {
    const table = new Playout();
    guesser.guess(table);
    return table;
  });
}

describe('a playout', () => {
  test.each(tables(42))('keeps step with the rules: $seed, $players players', ({ seed, players }) => {
    let table;
    for (const { before, move, game } of seededMoves(seed, { players })) {
      table ??= playoutOf(before.round);
      table.apply(actionOf(move));
      const { hands, phase, discardPile, suit } = game.round;
      expect({
        phase: { kind: table.phase, seat: table.turn },
        hands: hands.map((_, seat) => [handIn(table, seat), table.handSize(seat), table.penalty(seat)]),
        discardPile: cardsIn(table, table.firstDiscard, table.end),
        call: table.call,
      }).toEqual({
        phase,
        hands: hands.map((hand) => [inOrder(hand), hand.length, penalty(hand)]),
        discardPile,
        call: callOf(discardPile.at(-1), suit),
      });
    }
  });

  test('draws nothing when only the Call Card is left', () => {
    const table = playoutOf(roundWith({ hands: ['lyssa-1', 'lyssa-2'], discards: 'grenth-9', pile: '' }));
    table.apply(NO_CARD);
    expect([handIn(table, 0), table.turn]).toEqual([['lyssa-1'], 1]);
  });

  test.each(tables(14))('has legal habits, and a baseline like the real one: $seed', ({ seed, players }) => {
    const worth = (action) => (action === NO_CARD ? null : [POINTS[action % CODES], action % CODES >= FIRST_WILD]);
    let table;
    for (const { before, move } of seededMoves(seed, { players, choose: baselineMove })) {
      table ??= playoutOf(before.round);
      const legal = legalMoves(before.round, before.round.hands[table.turn]).map(actionOf);
      expect(legal).toEqual(expect.arrayContaining([shrewdAction(table), baselineAction(table)]));
      expect(worth(baselineAction(table))).toEqual(worth(actionOf(move)));
      table.apply(actionOf(move));
    }
  });
});

describe('what a seat works out', () => {
  const dealt = roundWith({
    hands: [
      'grenth-9 grenth-1 grenth-2 dirge-dwayna dwayna-1 dwayna-2',
      'lyssa-1 lyssa-2 lyssa-3 lyssa-4 lyssa-5 lyssa-6',
    ],
    pile: CARD_IDS.filter((id) => !/^(grenth-[129]|dirge-dwayna|dwayna-[12]|lyssa-[1-6])$/.test(id)).join(' '),
  });

  test('after a forced draw, only the new card can match', () => {
    const round = after(dealt, 'grenth-9 draw');
    const matching = guesses(round, round.events, 0, 300).map(
      (table) => handIn(table, 1).filter((id) => matches(round, id)).length,
    );
    expect(new Set(matching)).toEqual(new Set([0, 1]));
  });

  test('a match played straight after a forced draw was the new card, so the old ones still lack the suit', () => {
    const start = { ...dealt, drawPile: ['grenth-5', ...dealt.drawPile.filter((id) => id !== 'grenth-5')] };
    const round = after(start, 'grenth-9 draw grenth-1 grenth-5');
    const held = guesses(round, round.events, 0, 300).flatMap((table) => handIn(table, 1));
    expect(held.filter((id) => cardOf(id).suit === 'grenth' || cardOf(id).kind === 'abaddon')).toEqual([]);
  });

  test('a cheap play makes a dearer match unlikely, but not impossible', () => {
    const round = after(
      { ...dealt, hands: [dealt.hands[0], cards('grenth-3 lyssa-2 lyssa-3 lyssa-4 lyssa-5 lyssa-6')] },
      'grenth-9 grenth-3',
    );
    const held = guesses(round, round.events, 0, 3000).flatMap((table) => handIn(table, 1));
    const times = (card) => held.filter((id) => id === card).length;
    expect(times('grenth-15')).toBeGreaterThan(0);
    expect(times('grenth-15')).toBeLessThan(times('melandru-15') / 3);
  });

  test('a card taken through the Dirge of Dwayna is known to be held', () => {
    const start = { ...dealt, hands: dealt.hands.toReversed() };
    const taken = after(start, 'lyssa-1 dwayna-1 draw dirge-dwayna take:lyssa-1');
    expect(guesses(taken, taken.events, 0, 50).every((table) => handIn(table, 1).includes('lyssa-1'))).toBe(true);
  });

  test('a history that does not lead to the view is refused', () => {
    expect(() => new Memory(seatView(after(dealt, 'grenth-9 draw'), 0), [])).toThrow(/history/);
  });

  test.each(tables(14))('a guess holds each card once, and keeps what is known: $seed', ({ seed, players }) => {
    for (const { before, history } of seededMoves(seed, { players, choose: randomMove })) {
      const { round } = before;
      const { seat } = round.phase;
      if (seat !== 0) continue;
      const memory = new Memory(
        seatView(round, seat),
        history.map((event) => seenBy(event, seat)),
      );
      for (const [other, { known, slots }] of memory.opponents) {
        const possible = (id) => known.has(id) || slots.some(({ odds }) => odds[codeOf(id)] > 0);
        expect(round.hands[other].filter((id) => !possible(id))).toEqual([]);
        expect(round.hands[other]).toEqual(expect.arrayContaining([...known]));
      }
      const [table] = guesses(round, history, seat, 1);
      const hands = round.hands.map((_, player) => handIn(table, player));
      expect(hands.map((hand) => hand.length)).toEqual(round.hands.map((hand) => hand.length));
      expect(hands[seat]).toEqual(inOrder(round.hands[seat]));
      expect([...hands.flat(), ...cardsIn(table, 0, table.end)].map(String).sort()).toEqual(CARD_IDS.toSorted());
      const refilled = history.some((event) => event.kind === 'refilled');
      expect(memory.drawPile).toEqual(refilled ? round.drawPile : null);
    }
  });
});
