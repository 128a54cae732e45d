import { expect, test } from 'vitest';
import { paint } from '../../src/views/pictures/paint.js';

const fork = (left, right) => paint({ kind: 'fork', left, right });

test('a fork is small, the same from kept halves as from fresh ones, and tells its sides apart', () => {
  const fresh = fork('QS', '7D');
  const others = [fork('7D', 'QS'), fork('QS', null), fork(null, 'QS'), fork('QS', 'X2')];
  expect(fork('QS', '7D').equals(fresh)).toBe(true);
  expect(new Set([fresh, ...others].map((jpeg) => jpeg.toString('base64'))).size).toBe(5);
  expect(fresh.length).toBeLessThan(35_000);
});
