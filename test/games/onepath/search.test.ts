import { describe, expect, test } from 'vitest';
import { baselineMove } from '../../../src/games/onepath/baseline.js';
import { cardOf, penalty } from '../../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../../src/games/onepath/deck.js';
import { seatView, seenBy } from '../../../src/games/onepath/game.js';
import { legalMoves, matches } from '../../../src/games/onepath/round.js';
import { RULEBOOK } from '../../../src/games/onepath/rules.js';
import { baselineAction } from '../../../src/games/onepath/search/baseline-action.js';
import { CODES, Codes, NO_CARD } from '../../../src/games/onepath/search/codes.js';
import { Guesser } from '../../../src/games/onepath/search/guesser.js';
import { Memory } from '../../../src/games/onepath/search/memory.js';
import { Playout } from '../../../src/games/onepath/search/playout.js';
import { shrewdAction } from '../../../src/games/onepath/search/shrewd-action.js';
import { seededRandom } from '../../../src/random.js';
import { after, cards, roundWith, seededMoves, tables } from './support.js';

const OURS = new Codes(RULEBOOK);
const idsOf = ({ codes }) => codes.rules.deck.ids;
const handIn = (table, player) =>
  idsOf(table).filter((id) => table.word(player, table.codes.of(id) >> 5) & (1 << table.codes.of(id)));
const cardsIn = (table, from, to) => Array.from({ length: to - from }, (_, index) => table.cardAt(from + index));
const inOrder = ({ deck }, hand) => deck.ids.filter((id) => hand.includes(id));

function playoutOf(round, codes = OURS) {
  const table = new Playout(codes);
  table.players = round.seats.length;
  table.turn = round.phase.seat;
  table.call = codes.callOf(round.discardPile.at(-1), round.suit);
  table.stack(
    round.drawPile.map((id) => codes.of(id)),
    round.discardPile.map((id) => codes.of(id)),
  );
  for (const [seat, hand] of round.hands.entries()) for (const card of hand) table.give(seat, codes.of(card));
  return table;
}

function guesses(round, events, seat, count, codes = OURS) {
  const history = events.map((event) => seenBy(event, seat));
  const guesser = new Guesser(codes, seatView(round, seat), history, seededRandom('guesses'));
  return Array.from({ length: count }, () => {
    const table = new Playout(codes);
    guesser.guess(table);
    return table;
  });
}

describe('a playout', () => {
  test.each(tables(60))('keeps step with the rules: $seed, $players players', ({ seed, players, rules }) => {
    const codes = new Codes(rules);
    let table;
    for (const { before, move, game } of seededMoves(seed, { rules, most: 300, players })) {
      table ??= playoutOf(before.round, codes);
      table.apply(codes.actionOf(move));
      const { hands, phase, discardPile, suit } = game.round;
      expect({
        phase: { kind: table.phase, seat: table.turn },
        hands: hands.map((_, seat) => [handIn(table, seat), table.handSize(seat), table.penalty(seat)]),
        discardPile: cardsIn(table, table.firstDiscard, table.end),
        call: table.call,
      }).toEqual({
        phase,
        hands: hands.map((hand) => [inOrder(rules, hand), hand.length, penalty(rules.deck, hand)]),
        discardPile: discardPile.map((id) => codes.of(id)),
        call: codes.callOf(discardPile.at(-1), suit),
      });
    }
  });

  test('draws nothing when only the Call Card is left', () => {
    const table = playoutOf(roundWith({ hands: ['lyssa-1', 'lyssa-2'], discards: 'grenth-9', pile: '' }));
    table.apply(NO_CARD);
    expect([handIn(table, 0), table.turn]).toEqual([['lyssa-1'], 1]);
  });

  test.each(tables(14))('has legal habits, and a baseline like the real one: $seed', ({ seed, players, rules }) => {
    const codes = new Codes(rules);
    const worth = (action) =>
      action === NO_CARD
        ? null
        : [
            action % CODES >= codes.firstWild && table.phase !== 'resurrecting'
              ? 'an Abaddon'
              : codes.points[action % CODES],
          ];
    let table;
    for (const { before, move } of seededMoves(seed, { rules, most: 300, players, choose: baselineMove })) {
      table ??= playoutOf(before.round, codes);
      const legal = legalMoves(rules, before.round, before.round.hands[table.turn]).map((each) => codes.actionOf(each));
      expect(legal).toEqual(expect.arrayContaining([shrewdAction(table), baselineAction(table)]));
      expect(worth(baselineAction(table))).toEqual(worth(codes.actionOf(move)));
      table.apply(codes.actionOf(move));
    }
  });
});

describe('what a seat works out', () => {
  const dealt = roundWith({
    hands: [
      'grenth-9 grenth-1 grenth-2 dirge-dwayna dwayna-1 dwayna-2',
      'lyssa-1 lyssa-2 lyssa-3 lyssa-4 lyssa-5 lyssa-6',
    ],
    pile: OUR_DECK.ids.filter((id) => !/^(grenth-[129]|dirge-dwayna|dwayna-[12]|lyssa-[1-6])$/.test(id)).join(' '),
  });

  test('after a forced draw, only the new card can match', () => {
    const round = after(dealt, 'grenth-9 draw');
    const matching = guesses(round, round.events, 0, 300).map(
      (table) => handIn(table, 1).filter((id) => matches(RULEBOOK, round, id)).length,
    );
    expect(new Set(matching)).toEqual(new Set([0, 1]));
  });

  const matchesHeld = (rules, start, moves) => {
    const round = after(start, moves, rules);
    const call = after(start, 'grenth-9');
    return guesses(round, round.events, 0, 300, new Codes(rules)).map(
      (table) => handIn(table, 1).filter((id) => matches(rules, call, id)).length,
    );
  };
  const drawing = (card) => ({ ...dealt, drawPile: [card, ...dealt.drawPile.filter((id) => id !== card)] });

  test('under mayDraw, a draw shows no lack', () => {
    const counts = matchesHeld({ ...RULEBOOK, mayDraw: true, playDrawn: true }, drawing('dwayna-3'), 'grenth-9 draw');
    // Of the 66 unseen cards, 18 match, and the hand holds 7.
    expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeCloseTo((7 * 18) / 66, 0);
  });

  test('under playDrawn, a card that is drawn and kept is no match either', () => {
    expect(new Set(matchesHeld({ ...RULEBOOK, playDrawn: true }, drawing('dwayna-3'), 'grenth-9 draw'))).toEqual(
      new Set([0]),
    );
  });

  test('under both, a card that is drawn and played shows that the draw was forced', () => {
    const rules = { ...RULEBOOK, mayDraw: true, playDrawn: true };
    expect(new Set(matchesHeld(rules, drawing('grenth-5'), 'grenth-9 draw grenth-5'))).toEqual(new Set([0]));
  });

  test('a match played straight after a forced draw was the new card, so the old ones still lack the suit', () => {
    const round = after(drawing('grenth-5'), 'grenth-9 draw grenth-1 grenth-5');
    const held = guesses(round, round.events, 0, 300).flatMap((table) => handIn(table, 1));
    expect(
      held.filter((id) => cardOf(OUR_DECK, id).suit === 'grenth' || cardOf(OUR_DECK, id).kind === 'abaddon'),
    ).toEqual([]);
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
    expect(() => new Memory(OURS, seatView(after(dealt, 'grenth-9 draw'), 0), [])).toThrow(/history/);
  });

  test.each(tables(14))('a guess holds each card once, and keeps what is known: $seed', ({ seed, players, rules }) => {
    const codes = new Codes(rules);
    for (const { before, history } of seededMoves(seed, { rules, most: 200, players })) {
      const { round } = before;
      const { seat } = round.phase;
      if (seat !== 0) continue;
      const memory = new Memory(
        codes,
        seatView(round, seat),
        history.map((event) => seenBy(event, seat)),
      );
      for (const [other, { known, slots }] of memory.opponents) {
        const possible = (id) => known.has(id) || slots.some(({ odds }) => odds[codes.of(id)] > 0);
        expect(round.hands[other].filter((id) => !possible(id))).toEqual([]);
        expect(round.hands[other]).toEqual(expect.arrayContaining([...known]));
      }
      const [table] = guesses(round, history, seat, 1, codes);
      const hands = round.hands.map((_, player) => handIn(table, player));
      expect(hands.map((hand) => hand.length)).toEqual(round.hands.map((hand) => hand.length));
      expect(hands[seat]).toEqual(inOrder(rules, round.hands[seat]));
      const placed = [...hands.flat().map((id) => codes.of(id)), ...cardsIn(table, 0, table.end)];
      expect(placed.sort((a, b) => a - b)).toEqual([...rules.deck.ids.keys()]);
      const refilled = history.some((event) => event.kind === 'refilled');
      expect(memory.drawPile).toEqual(refilled ? round.drawPile : null);
    }
  });
});
