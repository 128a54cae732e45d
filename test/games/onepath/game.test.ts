import { describe, expect, test } from 'vitest';
import { OUR_DECK } from '../../../src/games/onepath/deck.js';
import {
  isFinished,
  newGame,
  nextRound,
  places,
  playMove,
  publicView,
  roundScores,
  seatView,
  seenBy,
} from '../../../src/games/onepath/game.js';
import { parseMove, RULEBOOK } from '../../../src/games/onepath/rules.js';
import { roundWith, seededMoves, tables } from './support.js';

/** The game after seat 0 plays its last card, while the other seats hold these hands. */
function goOut(others, end, earlier = {}, last = 'grenth-1') {
  const round = roundWith({ hands: [last.split(':')[0], ...others] });
  return playMove(
    RULEBOOK,
    { ...newGame(RULEBOOK, others.length + 1, end, OUR_DECK.ids), round, ...earlier },
    parseMove(OUR_DECK, last),
  ).game;
}

test('the rulebook’s example scores 0, 11, 16 and 0', () => {
  const game = goOut(['melandru-8 lyssa-10', 'bronze-balthazar balthazar-9', 'melandru-1 dwayna-4 gold-dwayna'], {
    rounds: 1,
  });
  expect(roundScores(RULEBOOK, game.round)).toEqual([0, 11, 16, 0]);
  expect(places(game)).toEqual([1, 3, 4, 1]);
});

test('Scoring: spare medals carry nowhere', () => {
  expect(goOut(['gold-dwayna'], { rounds: 3 }, { totals: [5, 20] }).totals).toEqual([5, 20]);
});

test.each([
  ['abaddon-1:lyssa', 7],
  ['dirge-dwayna', 7],
  ['dirge-melandru', 7],
  ['dirge-grenth', 7],
  ['dirge-lyssa', 7],
  ['dirge-balthazar', 16],
])('going out on %s scores the round once', (last, points) => {
  const game = goOut(['dwayna-7'], { rounds: 2 }, {}, last);
  expect(game.totals).toEqual([0, points]);
  expect(playMove(RULEBOOK, game, { kind: 'stop' })).toEqual({ ok: false, refusal: 'round-over' });
});

describe('Deal', () => {
  test('the last seat deals first', () => {
    expect(newGame(RULEBOOK, 4, { rounds: 1 }, OUR_DECK.ids)).toMatchObject({
      dealer: 3,
      round: { phase: { seat: 0 } },
    });
  });

  test('passes to the next player still in', () => {
    const game = nextRound(
      RULEBOOK,
      goOut(['balthazar-15', 'dwayna-1', 'dwayna-2'], { limit: 30 }, { dealer: 0 }),
      OUR_DECK.ids,
    );
    expect(game).toMatchObject({ dealer: 2, roundNumber: 2, round: { seats: [0, 2, 3], phase: { seat: 3 } } });
  });

  test('every round starts clockwise, and the deal passes clockwise too', () => {
    const game = goOut(['dwayna-1', 'dwayna-2'], { rounds: 2 });
    const next = nextRound(RULEBOOK, { ...game, round: { ...game.round, clockwise: false } }, OUR_DECK.ids);
    expect(next).toMatchObject({ dealer: 0, round: { clockwise: true } });
  });

  test('a latecomer takes a new seat, on the highest total still in', () => {
    const game = nextRound(RULEBOOK, goOut(['balthazar-15', 'dwayna-9'], { limit: 30 }), OUR_DECK.ids, 1);
    expect(game).toMatchObject({ totals: [0, 30, 9, 9], round: { seats: [0, 2, 3] } });
  });

  test('none is due in the middle of a round, or after the end', () => {
    expect(() => nextRound(RULEBOOK, newGame(RULEBOOK, 2, { rounds: 2 }, OUR_DECK.ids), OUR_DECK.ids)).toThrow(
      /No round is due/,
    );
    expect(() => nextRound(RULEBOOK, goOut(['dwayna-1'], { rounds: 1 }), OUR_DECK.ids)).toThrow(/No round is due/);
  });
});

describe('Fixed rounds', () => {
  test('the game ends with its last round', () => {
    expect([1, 2].map((roundNumber) => isFinished(goOut(['dwayna-1'], { rounds: 2 }, { roundNumber })))).toEqual([
      false,
      true,
    ]);
  });

  test('the lowest total wins, and a tie is shared', () => {
    expect(places(goOut(['dwayna-1', 'dwayna-2'], { rounds: 1 }, { totals: [40, 9, 8] }))).toEqual([3, 1, 1]);
  });
});

describe('Points limit', () => {
  test('a player at or over the limit is out', () => {
    const game = goOut(['dwayna-9', 'dwayna-10', 'dwayna-15'], { limit: 30 }, { totals: [20, 20, 20, 20] });
    expect([game.outAfter, isFinished(game)]).toEqual([[null, null, 1, 1], false]);
  });

  test('the last one in wins, and the others rank by how long they lasted, then by total', () => {
    const earlier = { roundNumber: 3, totals: [29, 20, 20, 30], outAfter: [null, null, null, 1] };
    const game = goOut(['balthazar-15', 'dwayna-15', ''], { limit: 30 }, earlier);
    expect([isFinished(game), places(game)]).toEqual([true, [1, 3, 2, 4]]);
  });
});

test('those who gave up rank below everyone, and the first to go ranks last', () => {
  const game = { totals: [0, 1, 2, 90, 50], outAfter: [null, null, null, 1, null] };
  expect(places(game, [[0], [1, 2]])).toEqual([5, 3, 3, 2, 1]);
});

describe.each(tables(28))('random play, $seed with $players players', ({ seed, players, rules }) => {
  const end = players % 2 ? { rounds: 2 } : { limit: 30 };
  // Random draws by choice can drag a round out for thousands of moves.
  const steps = [...seededMoves(seed, { players, rules, end, most: rules.mayDraw ? 300 : Infinity })];

  test('keeps each card in exactly one place', () => {
    const deck = rules.deck.ids.toSorted().join();
    for (const { round } of steps.map(({ game }) => game)) {
      expect([...round.drawPile, ...round.discardPile, ...round.hands.flat()].sort().join()).toBe(deck);
    }
    expect(places(steps.at(-1).game)).toContain(1);
  });

  test('is the same after saving and loading, and no move changes the game before it', () => {
    for (const { before, move, game, events } of steps) {
      const saved = JSON.stringify(before);
      const loaded = JSON.parse(saved);
      expect(JSON.stringify(playMove(rules, loaded, move))).toBe(JSON.stringify({ ok: true, game, events }));
      expect(JSON.stringify(loaded)).toBe(saved);
    }
  });

  test('shows a seat only its own hand and what was face up', () => {
    for (const { game, events } of steps) {
      const { round } = game;
      const faceUp = events.flatMap((event) => (event.kind === 'played' || event.kind === 'took' ? event.card : []));
      const leaked = (seat, view) => {
        const shown = JSON.stringify([view, events.map((event) => seenBy(event, seat))]);
        const hidden = [...round.drawPile, ...round.hands.filter((_, other) => other !== seat).flat()];
        return hidden.filter((card) => !faceUp.includes(card) && shown.includes(`"${card}"`));
      };
      expect([...leaked(null, publicView(round)), ...leaked(0, seatView(round, 0))]).toEqual([]);
    }
  });
});
