import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryOf, leaderboardOf } from '../../src/play/leaderboard.js';
import { careerOf, ratingsIn, saveCareer, strike } from '../../src/play/onepath/ratings.js';
import { openStore } from '../../src/store/open.js';

/** Stores a career of one rated game, with this rating. */
function rateAt(store, scope, userId, rating) {
  const career = careerOf(store, scope, userId);
  career.rated.games += 1;
  career.skill = { mu: 3 + (rating - 1000) / 20, sigma: 1 };
  store.names.set(scope, userId, 'Name');
  saveCareer(store, scope, userId, career);
}

test('a place is one more than the number of higher ratings shown, across pages, bands, strikes and seasons', () => {
  const step = fc.record({
    scope: fc.constantFrom('north', 'north', 'south'),
    userId: fc.integer({ min: 1, max: 30 }).map(String),
    rating: fc.constantFrom(-16.75, -16, -0.25, 15.25, 15.75, 16.25, 999.75, 1000.25, 1008),
    fate: fc.nat(40),
  });
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const { store, db, close } = openStore(':memory:');
    for (const { scope, userId, rating, fate } of steps) {
      rateAt(store, scope, userId, rating);
      if (fate === 5) store.servers.beginSeason(scope);
      else if (fate % 10 === 6) strike({ store }, scope, userId);
      else if (fate % 10 === 7) store.careers.forget(scope, userId);
    }
    const ratings = ratingsIn(store, 'north');
    const { pages } = leaderboardOf(ratings, null);
    const entries = Array.from({ length: pages }, (_, page) => leaderboardOf(ratings, null, page).entries).flat();
    expect(store.careers.countRated('north')).toBe(entries.length);
    for (const entry of entries) {
      expect(entry.place).toBe(1 + entries.filter(({ rating }) => rating > entry.rating).length);
      expect(entryOf(ratings, entry.userId)).toEqual(entry);
    }
    db.exec('DELETE FROM careers');
    expect(db.prepare('SELECT * FROM rating_counts').all()).toEqual([]);
    close();
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a career keeps a computer level that it has never heard of, and needs none', () => {
  const { store, close } = openStore(':memory:');
  const against = { fiendish: { games: 2, wins: 1 } };
  store.careers.save('north', 'ana', null, JSON.stringify({ ...careerOf(store, 'north', 'ana'), against }));
  expect(careerOf(store, 'north', 'ana').against).toEqual(against);
  close();
});
