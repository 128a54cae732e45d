import { describe, expect, it } from 'vitest';
import {
  champions,
  drawHeats,
  FINAL_SIZE,
  MAX_ENTRANTS,
  placesFrom,
  qualifiers,
} from '../../src/play/night/bracket.js';
import { seededRandom } from '../../src/random.js';

const range = (length) => Array.from({ length }, (_, index) => index);
const finishers = (...scores) => scores.map(([total, lastHand], index) => ({ userId: 'abcd'[index], total, lastHand }));

describe('the draw', () => {
  it.each([
    [7, [4, 3], 2],
    [12, [6, 6], 2],
    [13, [5, 4, 4], 2],
    [24, [6, 6, 6, 6], 2],
    [25, [5, 5, 5, 5, 5], 1],
    [48, Array(8).fill(6), 1],
  ])('puts %i players in heats of %j, from each of which %i go through', (players, sizes, places) => {
    expect(drawHeats(range(players), seededRandom('draw')).map(({ length }) => length)).toEqual(sizes);
    expect(placesFrom(sizes.length)).toBe(places);
  });

  it('seats everyone once, and never overfills the final', () => {
    for (let players = 7; players <= MAX_ENTRANTS; players++) {
      const heats = drawHeats(range(players), seededRandom(`draw-${players}`));
      expect(heats.flat().toSorted((a, b) => a - b)).toEqual(range(players));
      expect(heats.length * placesFrom(heats.length)).toBeLessThanOrEqual(FINAL_SIZE);
    }
  });

  it('is by lot', () => {
    const firsts = range(60).map((seed) => drawHeats(range(7), seededRandom(`lot-${seed}`))[0][0]);
    expect(new Set(firsts).size).toBe(7);
  });
});

describe('going through', () => {
  it.each([
    ['the lowest totals', finishers([9, 0], [-2, 9], [4, 9]), ['b', 'c']],
    ['the lower last hand in a tie', finishers([0, 0], [5, 4], [5, 3]), ['a', 'c']],
    ['whoever there is', finishers([30, 30]), ['a']],
    ['nobody', [], []],
  ])('takes %s', (_, table, through) => {
    expect(qualifiers(table, 2, seededRandom('tie'))).toEqual(through);
  });

  it('draws lots only among those who tie on both', () => {
    const table = finishers([5, 3], [5, 3], [5, 4]);
    const winners = range(20).flatMap((seed) => qualifiers(table, 1, seededRandom(`tie-${seed}`)));
    expect(new Set(winners)).toEqual(new Set(['a', 'b']));
  });

  it('shares a tied final, whatever the last hands', () => {
    expect(champions(finishers([5, 0], [6, 0], [5, 5]))).toEqual(['a', 'c']);
    expect(champions([])).toEqual([]);
  });
});
