import { expect, test } from 'vitest';
import { bestScore } from '../../../src/games/sendero/best.js';
import { CARD_IDS } from '../../../src/games/sendero/cards.js';
import { carefulMove, newCrossroads, take } from '../../../src/games/sendero/crossroads.js';
import { makeMoveText, recordOf, replayCrossroads } from '../../../src/games/sendero/record.js';
import { reviewRun, shareOf, squaresOf, turningPoint } from '../../../src/games/sendero/review.js';
import { seededRandom, shuffled } from '../../../src/random.js';
import { jsonLines, viajero } from '../viajero.js';

const words = (text) => text.split(' ').filter(Boolean);
const reviewOf = (deck, choices, bargain = null) =>
  reviewRun({ ...replayCrossroads(words(deck), words(choices)).trail, bargain });
const told = ({ index, played, better, cost, unlucky }) => [
  index,
  makeMoveText(played),
  makeMoveText(better),
  cost,
  unlucky,
];

function carefulRun(seed) {
  let trail = newCrossroads(shuffled(CARD_IDS, seededRandom(seed)));
  while (trail.phase.kind === 'walking') trail = take(trail, carefulMove(trail)).trail;
  return trail;
}

test.each([
  ['Relics taken before the Portal are lost', 'X2 10D', '10D X2', [50, 0, 0], [[0, '10D', 'X2', 50, false]]],
  ['the Portal first loses nothing', 'X2 10D', 'X2 10D', [50, 50, 50], []],
  ['a Bargain that was lost was never in reach', 'KD 2D', 'KD:tails 2D', [10, 10, 10], []],
  ['a Bargain not yet met is won', 'KD 2D', '2D', [210, 210], []],
  [
    'healing spent at full Vida loses the trail long before the fall',
    '10H 10C 9C 8C 7C',
    '10H 10C 9C 8C 7C',
    [0, null, null, null, null, null],
    [[0, '10H', '10C', null, false]],
  ],
  ['a deck that nobody survives has no costly choice', '10C 9C 8C 7C', '10C 9C 8C 7C', Array(5).fill(null), []],
])('%s', (_name, deck, choices, bestInReach, costly) => {
  const review = reviewOf(deck, choices);
  expect(review.bestInReach).toEqual(bestInReach);
  expect(review.costly.map(told)).toEqual(costly);
});

test('a Bargain that was never met falls as it was going to, where that is known', () => {
  expect(reviewOf('KD 2D', '2D', 2).bestInReach).toEqual([10, 10]);
  expect(reviewOf('KD 2D', 'KD:heads', 2).bestInReach).toEqual([210, 210]);
});

test('Relics that were taken too soon should have waited for the Portal', () => {
  expect(reviewOf('10D 2C X2 3C', '10D').costly).toMatchObject([{ better: { card: '2C' }, waitsFor: 'X2' }]);
});

test('a choice is unlucky when only the order of the unseen cards made the other better', () => {
  // A little healing wasted matters only if all the hazards come before any of the healing.
  const healing = 'KH QH JH 10H 9H 8H 7H 6H 5H 4H 3H';
  expect(reviewOf(`2H AC 4C 10C 9C 8C 6C 7C ${healing}`, '2H').costly.map(told)).toEqual([[0, '2H', 'AC', null, true]]);
});

test.each(['a', 'b', 'c', 'd'])(
  'seed %s: each figure is the best score of the rest, and the other choice keeps it',
  (seed) => {
    const trail = carefulRun(seed);
    const { bestInReach, costly } = reviewRun({ ...trail, bargain: 'tails' });
    const reachOf = ({ deck, passed, stats }) =>
      bestScore(
        deck.filter((card) => !passed.some((passage) => passage.card === card)),
        'tails',
        stats,
      );
    let at = newCrossroads(trail.deck);
    for (const [index, move] of trail.passed.entries()) {
      expect(bestInReach[index]).toBe(reachOf(at));
      const choice = costly.find((found) => found.index === index);
      expect(choice !== undefined).toBe(bestInReach[index + 1] !== bestInReach[index]);
      expect(reachOf(take(at, choice?.better ?? move).trail)).toBe(bestInReach[index]);
      at = take(at, move).trail;
    }
  },
);

/** A review of so many choices, whose figure drops to each value at the given choice. */
function falling(choices, best, drops = {}) {
  const bestInReach = [best];
  const costly = [];
  for (let index = 0; index < choices; index++) {
    const reach = bestInReach[index];
    bestInReach.push(index in drops ? drops[index] : reach);
    if (index in drops) costly.push({ index, cost: drops[index] === null ? null : reach - drops[index] });
  }
  return { bestInReach, costly };
}

test.each([
  [falling(54, 300), '🟩🟩🟩🟩🟩🟩🟩🟩🟩', 100, undefined],
  [falling(54, 0), '🟩🟩🟩🟩🟩🟩🟩🟩🟩', 100, undefined],
  [falling(54, 300, { 53: 299 }), '🟩🟩🟩🟩🟩🟩🟩🟩🟨', 99, 53],
  [falling(54, 300, { 5: 290, 6: 250, 30: 210 }), '🟨🟨🟩🟩🟩🟨🟩🟩🟩', 70, 6],
  [falling(19, 300, { 6: 100, 11: null }), '🟩🟥⬜⬜⬛⬛⬛⬛⬛', null, 11],
  [falling(18, 300, { 12: null }), '🟩🟩🟥⬛⬛⬛⬛⬛⬛', null, 12],
  [falling(54, 300, { 53: null }), '🟩🟩🟩🟩🟩🟩🟩🟩🟥', null, 53],
  [falling(7, null), '⬜⬜⬛⬛⬛⬛⬛⬛⬛', null, undefined],
])('row %#, its share and its turning point', (review, row, share, turning) => {
  expect([squaresOf(review).join(''), shareOf(review), turningPoint(review)?.index]).toEqual([row, share, turning]);
});

test('replay --review adds the figures, and tells them in words', () => {
  const trail = carefulRun('a');
  const review = reviewRun({ ...trail, bargain: null });
  const record = JSON.stringify(recordOf(trail));
  expect(jsonLines(viajero(['replay', '--review', '--json', '-'], record).stdout)[0].bestInReach).toEqual(
    review.bestInReach,
  );
  expect(jsonLines(viajero(['replay', '--json', '-'], record).stdout)[0]).not.toHaveProperty('bestInReach');
  const { stdout } = viajero(['replay', '--review', '-'], record);
  expect(stdout).toContain(squaresOf(review).join(''));
  expect(stdout).toMatch(new RegExp(`Card ${turningPoint(review).index + 1}: .* This was the turning point`));
});
