import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { cardOf, penalty, SUITS, valuesOf } from '../../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../../src/games/onepath/deck.js';
import { deal, legalMoves } from '../../../src/games/onepath/round.js';
import { makeMoveText, parseMove, RULEBOOK } from '../../../src/games/onepath/rules.js';
import { after, cards, refusal, roundWith } from './support.js';

const open = (round) => legalMoves(RULEBOOK, round, round.hands[round.phase.seat]).map(makeMoveText);
const turnOf = (seat) => ({ kind: 'playing', seat });
const OTHERS = ['dwayna-7 dwayna-8', 'melandru-7 melandru-8'];

describe('the deck', () => {
  test('keeps the ids and values that a record without `cards` means: other cards belong in a deck file', () => {
    const values = OUR_DECK.cards.map((card) => `${card.id} ${valuesOf(card)}`).sort();
    expect(createHash('sha256').update(values.join()).digest('hex').slice(0, 16)).toBe('33d44afa768452bb');
  });

  test('has 55 creatures, 4 Abaddons, 5 Dirges and 8 allies', () => {
    const count = (kind) => OUR_DECK.ids.filter((id) => cardOf(OUR_DECK, id).kind === kind).length;
    expect(['creature', 'boss', 'abaddon', 'dirge', 'bronze', 'silver', 'gold'].map(count)).toEqual([
      50, 5, 4, 5, 5, 2, 1,
    ]);
    expect(new Set(OUR_DECK.ids).size).toBe(72);
  });

  test.each([
    ['dwayna', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15]],
    ['melandru', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15]],
    ['grenth', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15]],
    ['lyssa', [9, 14, 1, 12, 7, 5, 11, 2, 16, 3, 19]],
    ['balthazar', [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 30]],
  ])('the creatures of %s cost %j', (suit, points) => {
    const creatures = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15].map((number) => ({ suit, number }));
    expect(creatures.map(({ number }) => cardOf(OUR_DECK, `${suit}-${number}`))).toMatchObject(
      creatures.map((creature, index) => ({ ...creature, points: points[index] })),
    );
  });
});

describe('Deal', () => {
  test('gives six each, one at a time, clockwise from the dealer’s left', () => {
    const round = deal(RULEBOOK, OUR_DECK.ids, 3, [0, 1, 2], 0);
    expect(round.hands[1]).toEqual([0, 3, 6, 9, 12, 15].map((index) => OUR_DECK.ids[index]));
    expect([round.hands[2][0], round.hands[0][0]]).toEqual([OUR_DECK.ids[1], OUR_DECK.ids[2]]);
    expect(round).toMatchObject({ drawPile: OUR_DECK.ids.slice(18), discardPile: [], phase: turnOf(1) });
  });

  test('passes over a seat that is out', () => {
    const round = deal(RULEBOOK, OUR_DECK.ids, 3, [0, 2], 0);
    expect([round.hands.map((hand) => hand.length), round.phase]).toEqual([[6, 0, 6], turnOf(2)]);
  });
});

describe('Opening', () => {
  const round = roundWith({ hands: ['lyssa-9 dirge-grenth bronze-dwayna', ...OTHERS] });
  test('any card may open', () => expect(open(round)).toEqual(round.hands[0]));
  test('the opening card has its effect', () => expect(after(round, 'dirge-grenth').phase).toEqual(turnOf(2)));
});

describe('Matching', () => {
  test.each([
    ['the suit matches', 'grenth-3', 'grenth-9', undefined],
    ['the large number matches', 'grenth-3', 'balthazar-3', undefined],
    ['Bosses match each other', 'grenth-15', 'lyssa-15', undefined],
    ['equal Penalty Points do not match', 'grenth-6', 'balthazar-3', 'no-match'],
    ['a Dirge matches by suit', 'grenth-3', 'dirge-grenth', undefined],
    ['an ally matches by suit', 'dirge-dwayna', 'gold-dwayna', undefined],
    ['two Dirges do not match for lacking a number', 'dirge-lyssa', 'dirge-grenth', 'no-match'],
    ['two allies do not match for lacking a number', 'bronze-lyssa', 'bronze-grenth', 'no-match'],
  ])('%s', (_name, discards, card, expected) => {
    expect(refusal(roundWith({ hands: [`${card} melandru-1`, ...OTHERS], discards }), card)).toBe(expected);
  });
});

describe('Forced play', () => {
  test.each(['grenth-9', 'bronze-grenth', 'abaddon-1'])('a player whose only match is %s may not draw', (card) => {
    expect(refusal(roundWith({ hands: [`${card} melandru-1`, ...OTHERS], discards: 'grenth-3' }), 'draw')).toBe(
      'must-play',
    );
  });

  test('a player with no match draws one card, and the turn ends even if it matches', () => {
    const round = roundWith({ hands: ['melandru-1', ...OTHERS], discards: 'grenth-3', pile: 'grenth-4 grenth-5' });
    expect(open(round)).toEqual(['draw']);
    const drawn = after(round, 'draw');
    expect([drawn.hands[0], drawn.phase]).toEqual([cards('melandru-1 grenth-4'), turnOf(1)]);
  });
});

describe('Abaddon', () => {
  const round = roundWith({
    hands: ['abaddon-1 dwayna-1', 'grenth-2 lyssa-9 dwayna-9 abaddon-2'],
    discards: 'lyssa-9',
  });

  test('names any of the five suits', () => expect(open(round)).toEqual(SUITS.map((suit) => `abaddon-1:${suit}`)));

  test('is followed only by that suit or another Abaddon', () => {
    expect(open(after(round, 'abaddon-1:grenth'))).toEqual(['grenth-2', ...SUITS.map((suit) => `abaddon-2:${suit}`)]);
  });

  test('holds its suit until it is covered', () => {
    expect(after(round, 'abaddon-1:grenth abaddon-2:melandru draw').suit).toBe('melandru');
  });

  test('keeps its suit through a refill', () => {
    const start = roundWith({ hands: ['abaddon-1 dwayna-1', ...OTHERS], discards: 'lyssa-8 lyssa-9', pile: 'lyssa-1' });
    expect(after(start, 'abaddon-1:grenth draw')).toMatchObject({
      suit: 'grenth',
      discardPile: ['abaddon-1'],
      drawPile: cards('lyssa-8 lyssa-9'),
    });
  });
});

describe('Refill', () => {
  const hands = ['melandru-1', ...OTHERS];

  test('comes the moment the last card is drawn, with the oldest discard on top', () => {
    const round = after(roundWith({ hands, discards: 'grenth-9 grenth-2 grenth-5 grenth-3', pile: 'lyssa-1' }), 'draw');
    expect(round).toMatchObject({ drawPile: cards('grenth-9 grenth-2 grenth-5'), discardPile: ['grenth-3'] });
  });

  test('is tried first by a draw that finds the pile empty', () => {
    const round = after(roundWith({ hands, discards: 'grenth-9 grenth-2 grenth-3', pile: '' }), 'draw');
    expect([round.hands[0], round.drawPile]).toEqual([cards('melandru-1 grenth-9'), ['grenth-2']]);
  });

  test('with nothing under the Call Card, no card is drawn and the turn passes', () => {
    const round = after(roundWith({ hands, discards: 'grenth-3', pile: '' }), 'draw');
    expect(round).toMatchObject({ hands: hands.map(cards), phase: turnOf(1), events: [{ kind: 'passed', seat: 0 }] });
  });
});

describe('Dirge of Balthazar', () => {
  const hands = ['dirge-balthazar grenth-1', 'grenth-2', 'grenth-3', 'grenth-4'];
  const gained = (round) => round.hands.slice(1).map((hand) => hand[1]);

  test('makes every other player draw one, and they keep their turns', () => {
    const round = after(roundWith({ hands }), 'dirge-balthazar');
    expect([gained(round), round.phase]).toEqual([cards('lyssa-1 lyssa-2 lyssa-3'), turnOf(1)]);
  });

  test('follows the order of play', () => {
    expect(gained(after(roundWith({ hands, clockwise: false }), 'dirge-balthazar'))).toEqual(
      cards('lyssa-3 lyssa-2 lyssa-1'),
    );
  });

  test('with one card left and three victims, refills the pile and loses no card', () => {
    const round = after(
      roundWith({ hands, discards: 'balthazar-1 balthazar-2 balthazar-3', pile: 'lyssa-1' }),
      'dirge-balthazar',
    );
    expect(gained(round)).toEqual(cards('lyssa-1 balthazar-1 balthazar-2'));
    expect(round).toMatchObject({ drawPile: ['balthazar-3'], discardPile: ['dirge-balthazar'] });
  });

  test('spares the victims for whom no card is left', () => {
    const round = after(roundWith({ hands, discards: 'balthazar-1', pile: '' }), 'dirge-balthazar');
    expect(gained(round)).toEqual(['balthazar-1', undefined, undefined]);
  });
});

describe('Dirge of Dwayna', () => {
  const hands = ['dirge-dwayna grenth-1', ...OTHERS];
  const round = after(roundWith({ hands, discards: 'gold-dwayna dwayna-2' }), 'dirge-dwayna');

  test('offers every card under the Dirge, and one must be taken', () => {
    expect(open(round)).toEqual(['take:gold-dwayna', 'take:dwayna-2']);
    expect(cards('stop draw grenth-1').map((move) => refusal(round, move))).toEqual(Array(3).fill('must-take'));
    expect(refusal(round, 'take:dirge-dwayna')).toBe('not-discarded');
  });

  test('shows everyone which card was taken', () => {
    const taken = after(round, 'take:gold-dwayna');
    expect(taken.hands[0]).toEqual(cards('grenth-1 gold-dwayna'));
    expect(taken).toMatchObject({
      discardPile: cards('dwayna-2 dirge-dwayna'),
      phase: turnOf(1),
      events: [{ kind: 'took', seat: 0, card: 'gold-dwayna' }],
    });
  });

  test('has no effect with nothing under it', () =>
    expect(after(roundWith({ hands }), 'dirge-dwayna').phase).toEqual(turnOf(1)));

  test('offers all of 68 discards', () => {
    const discards = OUR_DECK.ids
      .filter((id) => !cards('dirge-dwayna grenth-1 grenth-2 grenth-3').includes(id))
      .reverse();
    const start = roundWith({
      hands: ['dirge-dwayna grenth-1', 'grenth-2 grenth-3'],
      discards: discards.join(' '),
      pile: '',
    });
    expect(open(after(start, 'dirge-dwayna'))).toHaveLength(68);
  });
});

describe('Dirge of Grenth', () => {
  test('skips the next player', () => {
    const round = after(roundWith({ hands: ['dirge-grenth grenth-1', ...OTHERS] }), 'dirge-grenth');
    expect([round.phase, round.events.at(-1)]).toEqual([turnOf(2), { kind: 'skipped', seat: 1 }]);
  });

  test('with two, the same player goes again', () => {
    expect(after(roundWith({ hands: ['dirge-grenth grenth-1', 'dwayna-1'] }), 'dirge-grenth').phase).toEqual(turnOf(0));
  });
});

describe('Dirge of Lyssa', () => {
  test('reverses the order', () => {
    const round = after(roundWith({ hands: ['dirge-lyssa grenth-1', ...OTHERS] }), 'dirge-lyssa');
    expect([round.phase, after(round, 'draw').phase]).toEqual([turnOf(2), turnOf(1)]);
  });

  test('with two, has no effect', () => {
    const round = after(roundWith({ hands: ['dirge-lyssa grenth-1', 'dwayna-1'] }), 'dirge-lyssa');
    expect(round).toMatchObject({ phase: turnOf(1), clockwise: true, events: [{ kind: 'played' }] });
  });
});

describe('Dirge of Melandru', () => {
  const round = after(roundWith({ hands: ['dirge-melandru lyssa-9 dirge-grenth', ...OTHERS] }), 'dirge-melandru');

  test('offers any card, or stopping, but not a draw', () => {
    expect([open(round), refusal(round, 'draw')]).toEqual([cards('lyssa-9 dirge-grenth stop'), 'must-play']);
  });

  test('the second card becomes the Call Card', () => {
    expect(after(round, 'lyssa-9')).toMatchObject({
      discardPile: cards('dirge-melandru lyssa-9'),
      suit: 'lyssa',
      phase: turnOf(1),
    });
  });

  test('the second card has its effect', () => expect(after(round, 'dirge-grenth').phase).toEqual(turnOf(2)));
  test('stopping leaves Melandru called', () =>
    expect(after(round, 'stop')).toMatchObject({ suit: 'melandru', phase: turnOf(1) }));
});

describe('Last card', () => {
  const goOut = (move) =>
    after(
      roundWith({
        hands: [move.split(':')[0], ...OTHERS],
        discards: 'grenth-3',
        suit: cardOf(OUR_DECK, move.split(':')[0]).suit,
      }),
      move,
    );

  test.each(['abaddon-1:lyssa', ...SUITS.map((suit) => `dirge-${suit}`)])(
    '%s ends the round, with no choice left open',
    (move) => {
      const round = goOut(move);
      expect([round.phase, round.hands[0], open(round)]).toEqual([{ kind: 'over', seat: 0 }, [], []]);
      expect(round.events.filter(({ kind }) => kind === 'went-out')).toHaveLength(1);
      expect(refusal(round, 'draw')).toBe('round-over');
    },
  );

  test('Balthazar’s Dirge still makes the others draw', () => {
    expect(goOut('dirge-balthazar').hands.map((hand) => hand.length)).toEqual([0, 3, 3]);
  });

  test('Dwayna’s Dirge takes nothing back', () =>
    expect(goOut('dirge-dwayna').discardPile).toEqual(cards('grenth-3 dirge-dwayna')));
});

describe('Scoring', () => {
  test.each([
    ['an Abaddon costs 20, and a Dirge nothing', 'abaddon-1 dirge-lyssa', 20],
    ['medals add up', 'balthazar-15 bronze-grenth silver-lyssa gold-dwayna', 16],
    ['a score is at least 0', 'grenth-1 gold-dwayna', 0],
  ])('%s', (_name, hand, points) => expect(penalty(OUR_DECK, cards(hand))).toBe(points));
});

describe('moves', () => {
  test.each([
    ['grenth-4', 'not-held'],
    ['abaddon-1', 'suit-needed'],
    ['grenth-1:lyssa', 'suit-not-allowed'],
    ['take:grenth-3', 'nothing-to-take'],
    ['stop', 'nothing-to-stop'],
  ])('%s is refused as %s', (move, code) => {
    expect(refusal(roundWith({ hands: ['grenth-1 abaddon-1', ...OTHERS], discards: 'grenth-3' }), move)).toBe(code);
  });

  test.each(['', 'pass', 'grenth-11', 'take', 'take:grenth', 'abaddon-1:abaddon', 'abaddon-1:lyssa:lyssa'])(
    '"%s" spells no move',
    (text) => expect(parseMove(OUR_DECK, text)).toBeNull(),
  );
});
