import { pick, seededRandom } from '../../../src/random.js';

/** All of a simulation's chance, from one seed. */
export function makeDice(seed) {
  const random = seededRandom(seed);
  return {
    chance: (odds) => random() < odds,
    pick: (items) => (items.length > 0 ? pick(items, random) : undefined),
    /** A whole number, as likely to be in any doubling of the range as in any other. */
    between: (least, most) => Math.round(least * (most / least) ** random()),
    /** A key of `weights`, in proportion to its value. */
    weighted(weights) {
      const entries = Object.entries(weights);
      let left = random() * entries.reduce((sum, [, weight]) => sum + weight, 0);
      for (const [key, weight] of entries) {
        left -= weight;
        if (left < 0) return key;
      }
      return entries[0][0];
    },
  };
}
