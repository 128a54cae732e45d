import { expect, test } from 'vitest';
import { simulate } from './simulation/batch.js';

test('a seed of the simulation repeats exactly, and another seed differs', async () => {
  const [first, other, again] = [await simulate(7), await simulate(8), await simulate(7)];
  expect(again.trace).toEqual(first.trace);
  expect(again.discord.save()).toBe(first.discord.save());
  expect(other.trace).not.toEqual(first.trace);
});
