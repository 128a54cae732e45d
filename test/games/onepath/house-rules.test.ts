import { describe, expect, test } from 'vitest';
import { makeDeck, SUITS } from '../../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../../src/games/onepath/deck.js';
import { newGame, publicView, seatView, seenBy } from '../../../src/games/onepath/game.js';
import { legalMoves } from '../../../src/games/onepath/round.js';
import { makeMoveText, maxSeats, RULEBOOK } from '../../../src/games/onepath/rules.js';
import { after, cards, refusal, roundWith } from './support.js';

const house = (...switches) => ({ ...RULEBOOK, ...Object.fromEntries(switches.map((key) => [key, true])) });
const open = (round, rules) => {
  const view = seatView(round, round.phase.seat);
  return legalMoves(rules, view, view.hand).map(makeMoveText);
};
const turnOf = (seat) => ({ kind: 'playing', seat });
const holding = (hand, discards, pile) => roundWith({ hands: [hand, 'dwayna-7 dwayna-8'], discards, pile });

describe('handSize', () => {
  test.each([3, 8])('deals %i cards each', (handSize) => {
    const { round } = newGame({ ...RULEBOOK, handSize }, 2, { rounds: 1 }, OUR_DECK.ids);
    expect(round.hands.map((hand) => hand.length)).toEqual([handSize, handSize]);
  });

  test.each([
    [72, 3, 8],
    [72, 8, 8],
    [71, 8, 7],
    [40, 6, 5],
    [40, 8, 4],
  ])('%i cards in hands of %i seat %i', (size, handSize, seats) => {
    expect(maxSeats({ handSize, deck: makeDeck(OUR_DECK.cards.slice(0, size)) })).toBe(seats);
  });
});

describe('playDrawn', () => {
  const rules = house('playDrawn', 'mayDraw');
  const drawn = (pile) => after(holding('melandru-1', 'grenth-3', `${pile} lyssa-9`), 'draw', rules);

  test('a match that had to be drawn must be played, even under mayDraw', () => {
    const round = drawn('grenth-4');
    expect([round.phase, open(round, rules)]).toEqual([{ kind: 'drawn', seat: 0 }, ['grenth-4']]);
    expect(cards('draw melandru-1').map((move) => refusal(round, move, rules))).toEqual(['must-play', 'no-match']);
    expect(after(round, 'grenth-4', rules).phase).toEqual(turnOf(1));
  });

  test('a drawn Abaddon names any suit', () => {
    expect(open(drawn('abaddon-1'), rules)).toEqual(SUITS.map((suit) => `abaddon-1:${suit}`));
  });

  test('a drawn Dirge has its effect', () =>
    expect(after(drawn('dirge-grenth'), 'dirge-grenth', rules).phase).toEqual(turnOf(0)));
  test('a card that does not match ends the turn', () => expect(drawn('lyssa-1').phase).toEqual(turnOf(1)));

  test('a card drawn by choice is not played', () => {
    expect(after(holding('grenth-1', 'grenth-3', 'grenth-4'), 'draw', rules).phase).toEqual(turnOf(1));
  });

  test('a card drawn for Balthazar’s Dirge is not played', () => {
    const round = after(holding('dirge-balthazar grenth-1', '', 'balthazar-1 lyssa-1'), 'dirge-balthazar', rules);
    expect([round.phase, open(round, rules)]).toEqual([turnOf(1), ['balthazar-1', 'draw']]);
  });
});

describe('mayDraw', () => {
  const rules = house('mayDraw');

  test.each([
    ['is offered beside a match', holding('grenth-1', 'grenth-3'), 'grenth-1 draw'],
    ['is not offered on the opening turn', holding('grenth-1', ''), 'grenth-1'],
    ['is offered when a refill gives a card', holding('grenth-1', 'grenth-2 grenth-3', ''), 'grenth-1 draw'],
    ['is not offered with nothing to draw', holding('grenth-1', 'grenth-3', ''), 'grenth-1'],
    ['is not offered for a second card', after(holding('dirge-melandru grenth-1'), 'dirge-melandru'), 'grenth-1 stop'],
    [
      'is not offered for a discard',
      after(holding('dirge-dwayna grenth-1', 'dwayna-1'), 'dirge-dwayna'),
      'take:dwayna-1',
    ],
  ])('a draw %s', (_name, round, moves) => expect(open(round, rules)).toEqual(cards(moves)));

  test('others see the same, whether a draw was forced or chosen', () => {
    const seen = (hand) => {
      const round = after(holding(hand, 'grenth-3'), 'draw', rules);
      return [publicView(round), round.events.map((event) => seenBy(event, 1))];
    };
    expect(seen('grenth-1')).toEqual(seen('melandru-1'));
  });
});

test.each([
  ['dirge-lyssa', 'dirge-grenth', undefined],
  ['bronze-lyssa', 'gold-dwayna', undefined],
  ['dirge-lyssa', 'gold-dwayna', 'no-match'],
  ['bronze-lyssa', 'dirge-grenth', 'no-match'],
  ['lyssa-1', 'grenth-2', 'no-match'],
])('kindsMatch: on %s, %s is refused as %s', (discards, card, expected) => {
  expect(refusal(holding(`${card} melandru-4`, discards), card, house('kindsMatch'))).toBe(expected);
});

test.each([
  ['skips the other of two', [0, 1], turnOf(0), 'skipped'],
  ['counts only those in the round', [0, 2], turnOf(0), 'skipped'],
  ['only reverses with three', [0, 1, 2], turnOf(2), 'reversed'],
])('reverseSkips %s', (_name, seats, phase, kind) => {
  const start = roundWith({ hands: ['dirge-lyssa grenth-1', 'dwayna-1', 'dwayna-2'], seats });
  const round = after(start, 'dirge-lyssa', house('reverseSkips'));
  expect([round.phase, round.events.at(-1).kind]).toEqual([phase, kind]);
});

test('a Dirge acts by its effect, and not by its god', () => {
  const deck = makeDeck(OUR_DECK.cards.map((card) => (card.effect ? { ...card, effect: 'good-fortune' } : card)));
  const round = after(holding('dirge-grenth lyssa-9'), 'dirge-grenth', { ...RULEBOOK, deck });
  expect(round.phase).toEqual({ kind: 'second-card', seat: 0 });
});
