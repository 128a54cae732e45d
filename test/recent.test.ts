import { expect, test } from 'vitest';
import { Recent } from '../src/recent.js';

test('what was used longest ago makes way', () => {
  const made = [];
  const recent = new Recent(2);
  for (const key of 'abacab') recent.getOrMake(key, () => made.push(key) && null);
  expect(made).toEqual(['a', 'b', 'c', 'b']);
});

test('a large value pushes out several, and one that is taken leaves its room', () => {
  const recent = new Recent(4, (text) => text.length);
  for (const text of ['a', 'b', 'c', 'ddd']) recent.keep(text, text);
  expect(recent.take('ddd')).toBe('ddd');
  recent.keep('eee', 'eee');
  expect(['a', 'b', 'c', 'ddd', 'eee'].flatMap((key) => recent.get(key) ?? [])).toEqual(['c', 'eee']);
});
