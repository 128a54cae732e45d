import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openStore } from '../../src/store/open.js';

const userId = fc.integer({ min: 1, max: 12 }).map(String);
const scope = fc.constantFrom('north', 'south');

function holds(steps, check) {
  const property = fc.property(fc.array(steps, { maxLength: 60, size: 'max' }), (list) => {
    const { store, db, close } = openStore(':memory:');
    for (const step of list) store.names.set(step.scope, step.userId, 'Name');
    check(store, db, list);
    close();
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
}

test("a Sendero board's size and places agree with its pages, as entries are beaten, expire and are forgotten", () => {
  const step = fc.record({ scope, userId, relics: fc.nat(4), survived: fc.nat(1), forget: fc.nat(5) });
  holds(step, ({ bests }, db, steps) => {
    const boardOf = (scope) => ({ scope, period: 'week', survivors: false });
    for (const [runId, { scope, userId, relics, survived, forget }] of steps.entries()) {
      bests.offer(boardOf(scope), userId, { runId, relics, survived, endedAtMs: runId >> 2 }, runId + 30);
      if (forget === 0) bests.forget(scope, userId);
      bests.takeExpired(scope, runId);
      const page = bests.page(boardOf(scope), 0, 100);
      expect(bests.size(boardOf(scope))).toBe(page.length);
      expect(page.map((best) => bests.placeOf(boardOf(scope), best))).toEqual(page.map((_, index) => index + 1));
    }
    db.exec('DELETE FROM bests');
    expect(db.prepare('SELECT * FROM merit_counts').all()).toEqual([]);
  });
});

test('the count and places of rated players agree with their pages, on band edges and below 0', () => {
  const rating = fc.constantFrom(null, -16.5, -16, -0.25, 0, 15.999, 16, 1000, 1000.5, 1008);
  holds(fc.record({ scope, userId, rating, forget: fc.nat(5) }), ({ careers }, db, steps) => {
    for (const { scope, userId, rating, forget } of steps) {
      careers.save(scope, userId, rating, String(rating));
      if (forget === 0) careers.forget(scope, userId);
      const page = careers.page(scope, 0, 100);
      const places = page.map((row) => careers.placeOf(scope, row.userId, Number(row.career)));
      expect(careers.countRated(scope)).toBe(page.length);
      expect(places).toEqual(page.map((_, index) => index + 1));
    }
    db.exec('DELETE FROM careers');
    expect(db.prepare('SELECT * FROM rating_counts').all()).toEqual([]);
  });
});
