/** A stream of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The sfc32 generator. Its 128 bits of state are stirred from the seed, so a long seed cannot be guessed. */
export function seededRandom(seed: string): Random {
  let [a, b, c, counter] = [0x243f6a88, 0x13198a2e, 0x03707344, 1];
  const next = (): number => {
    const sum = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  for (let index = 0; index < seed.length; index++) {
    counter ^= Math.imul(seed.charCodeAt(index), 0x9e3779b1) ^ c;
    next();
  }
  for (let warmUp = 0; warmUp < 16; warmUp++) next();
  return next;
}

/** A whole number from 0 up to, but not including, the bound. */
export function below(bound: number, random: Random): number {
  return Math.floor(random() * bound);
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[below(items.length, random)];
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result: T[] = [];
  for (const item of items) {
    const place = below(result.length + 1, random);
    result.push(result[place] ?? item);
    result[place] = item;
  }
  return result;
}
