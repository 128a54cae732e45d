import { expect, test } from 'vitest';
import { OUR_DECK } from '../../../src/games/onepath/deck.js';
import { recordedRules } from '../../../src/games/onepath/record.js';
import { replayOnePath } from '../../../src/games/onepath/replay.js';
import { markChoices } from '../../../src/games/onepath/review.js';
import { makeMoveText } from '../../../src/games/onepath/rules.js';
import { seededRandom, shuffled } from '../../../src/random.js';
import { jsonLines, viajero } from '../viajero.js';
import { cards, seededMoves, tables } from './support.js';

/** Seat 0 can go out at its last move here, with Grenth's Dirge and then its other card, and plays that card first. */
function slip(extra = {}) {
  const mine = cards('dirge-grenth grenth-15 dirge-melandru grenth-1 grenth-2 melandru-2');
  const theirs = cards('lyssa-3 lyssa-4 lyssa-5 lyssa-6 lyssa-7 lyssa-8');
  const drawn = cards('dwayna-3 dwayna-4 dwayna-5');
  const deck = [...new Set([...mine.flatMap((card, index) => [card, theirs[index]]), ...drawn, ...OUR_DECK.ids])];
  const moves = cards('dirge-melandru melandru-2 draw grenth-2 draw grenth-1 draw grenth-15');
  return { game: 'onepath', players: 2, end: { rounds: 1 }, rounds: [{ deck, moves, ...extra }] };
}
const lastMove = (record, seat) => markChoices(replayOnePath(record), seat).find(({ move }) => move === 7);

test('a missed way out is marked, with what the player saw', () => {
  expect(lastMove(slip())).toMatchObject({
    round: 0,
    seat: 0,
    hand: ['grenth-15', 'dirge-grenth'],
    call: 'grenth-1',
    played: { card: 'grenth-15' },
    better: { card: 'dirge-grenth' },
  });
});

test("a move that was not the player's own is not judged, nor is another seat's", () => {
  expect(lastMove(slip({ notOwn: [7] }))).toBeUndefined();
  expect(lastMove(slip(), 1)).toBeUndefined();
  expect(replayOnePath(slip({ notOwn: [8] })).error).toBe(
    'rounds[0].notOwn names move 8, and its 8 moves count from 0',
  );
});

test('rearranging the cards that a seat has not seen changes nothing in its review', () => {
  let marked = 0;
  for (const { seed, rules, players } of tables(8)) {
    const steps = [...seededMoves(seed, { players: Math.min(players, 3), rules, most: 14 })];
    const { deck, game } = steps.at(-1);
    const record = (order) => ({
      game: 'onepath',
      players: game.totals.length,
      end: { rounds: 1 },
      ...recordedRules(rules),
      rounds: [{ deck: order, moves: steps.map(({ move }) => makeMoveText(move)) }],
    });
    const played = steps.flatMap(({ move }) => move.card ?? []);
    const hidden = deck.filter((card) => !played.includes(card) && !game.round.hands[0].includes(card));
    // A swap can make a rival's draw illegal, so only those that still replay are kept.
    const random = seededRandom(`swaps of ${seed}`);
    let other = replayOnePath(record(deck));
    for (let swap = 0; swap < 100; swap++) {
      const [a, b] = shuffled(hidden, random);
      const swapped = other.record.rounds[0].deck.map((card) => ({ [a]: b, [b]: a })[card] ?? card);
      const replay = replayOnePath(record(swapped));
      if (replay.ok) other = replay;
    }
    expect(other.result.hands.slice(1), seed).not.toEqual(replayOnePath(record(deck)).result.hands.slice(1));
    const marks = markChoices(replayOnePath(record(deck)), 0);
    expect(markChoices(other, 0), seed).toEqual(marks);
    marked += marks.length;
  }
  expect(marked).toBeGreaterThan(2);
}, 60_000);

test('replay --review lists the marks, costliest first, and tells them in words', () => {
  const record = JSON.stringify(slip());
  const [{ review }] = jsonLines(viajero(['replay', '--review', '--json', '-'], record).stdout);
  const { points } = lastMove(slip());
  expect(review).toContainEqual({ round: 0, move: 7, seat: 0, played: 'grenth-15', better: 'dirge-grenth', points });
  expect(review).toEqual(review.toSorted((a, b) => b.points - a.points));
  expect(viajero(['replay', '--review', '-'], record).stdout).toMatch(
    /Round 1, move 8: seat 0 chose to play .*grenth-15.*\n.*\n.*would play .*dirge-grenth/,
  );
});
