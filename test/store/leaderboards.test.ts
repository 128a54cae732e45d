import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openStore } from '../../src/store/open.js';

const step = fc.record({
  scope: fc.constantFrom('north', 'south'),
  userId: fc.integer({ min: 1, max: 12 }).map(String),
  relics: fc.nat(4),
  survived: fc.nat(1),
  forget: fc.nat(5),
});

test("a Sendero board's size and places agree with its pages, as entries are beaten, age, lapse with a season and are forgotten", () => {
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const { store, db, close } = openStore(':memory:');
    const { bests, names } = store;
    for (const [runId, { scope, userId, relics, survived, forget }] of steps.entries()) {
      const board = { scope, period: 'week', survivors: false, sinceMs: (runId >> 2) - 4 };
      names.set(scope, userId, 'Name');
      bests.offer(board, userId, { runId, relics, survived, endedAtMs: runId >> 2 });
      if (forget === 0) bests.forget(scope, userId);
      if (forget === 1) bests.takeAged(board, userId, 1);
      if (forget === 2 && relics === 0) store.servers.beginSeason(scope);
      const ranking = bests.ranking(board);
      const page = ranking.page(0, 100);
      const firstEqual = (best) => page.findIndex((it) => it.relics === best.relics && it.survived === best.survived);
      expect(ranking.size()).toBe(page.length);
      expect(page.map(ranking.countAbove)).toEqual(page.map(firstEqual));
    }
    db.exec('DELETE FROM bests');
    expect(db.prepare('SELECT * FROM merit_counts').all()).toEqual([]);
    close();
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});
