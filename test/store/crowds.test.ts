import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../src/clock.js';
import { HOSTED_RUNS } from '../../src/handlers/sendero/runs.js';
import { careerOf, saveCareer } from '../../src/play/onepath/ratings.js';
import { enterOnBoards, serverBoard } from '../../src/play/sendero/standings.js';
import { endSeason, strikeFromBoards } from '../../src/play/server/boards.js';
import { pruneSome } from '../../src/play/upkeep.js';
import { openStore } from '../../src/store/open.js';

const scope = 'server';
const PLAYERS = 1000;

/** Everyone is rated and has a run from day 0. Every other player also has a lesser one from day 3. */
function crowd() {
  const { store, db, close } = openStore(':memory:');
  onTestFinished(close);
  const on = (day) => ({ store, nowMs: day * DAY_MS + 1, hosted: [HOSTED_RUNS], log() {} });
  store.channels.record({ id: '1', scope, parentId: null, locale: '', pictures: true });
  for (let index = 0; index < PLAYERS; index++) {
    const userId = String(index);
    store.names.set(scope, userId, `P${index}`);
    saveCareer(store, scope, userId, { ...careerOf(store, scope, null), rated: { games: 1, wins: 0 } });
    for (const day of index % 2 === 0 ? [0, 3] : [0]) {
      const { nowMs } = on(day);
      const run = { scope, userId, kind: 'rulebook', startedAtMs: nowMs, firstOfDay: 1, day: null, snapshot: null };
      const score = { runId: store.runs.add(run), relics: 10 - day, survived: 0, endedAtMs: nowMs };
      store.runs.end(score.runId, { ...score, status: 'defeat', fatalCard: null });
      enterOnBoards({ ...on(day), nowMs: 1 }, run, score);
    }
  }
  /** Does the work, and fails if it wrote as many rows as the server has players. */
  const briefly = (work) => {
    const changes = () => db.prepare('SELECT total_changes()').pluck().get();
    const before = changes();
    const result = work();
    expect(changes() - before).toBeLessThan(PLAYERS);
    return result;
  };
  const board = (day, period, userId = '998') =>
    briefly(() => serverBoard(on(day), { scope, userId }, { period, survivors: false }, 0));
  return { store, db, on, briefly, board };
}

test('a strike and a new season write few rows, however many are on the boards', () => {
  const { store, db, on, briefly, board } = crowd();
  briefly(() => strikeFromBoards(on(4), scope, '7'));
  expect(store.names.ranked(scope)).toHaveLength(PLAYERS - 1);
  briefly(() => endSeason(on(4), { scope, channelId: '1' }, []));
  expect([store.careers.countRated(scope), board(4, 'all').entries]).toEqual([0, []]);
  // Those with a title can still be struck.
  expect(store.names.ranked(scope)).toHaveLength(
    db.prepare('SELECT count(DISTINCT user_id) FROM titles').pluck().get(),
  );
  while (briefly(() => pruneSome(on(8))));
  expect(board(8, 'week')).toMatchObject({ entries: [], own: null, pages: 1 });
});

test('after idle days a board shows no old run, and each next best is back once the upkeep has run', () => {
  const { on, briefly, board } = crowd();
  expect(board(8, 'today')).toMatchObject({ entries: [], pages: 1 });
  const first = board(8, 'week');
  expect([first.own, ...first.entries].map(({ relics, place }) => [relics, place])).toEqual(Array(11).fill([7, 1]));
  while (briefly(() => pruneSome(on(8))));
  expect(board(8, 'week').pages).toBe(PLAYERS / 2 / 10);
  expect(board(11, 'week')).toMatchObject({ entries: [], own: null, pages: 1 });
});

test('a server is purged a little at a time, to its last row', () => {
  const { store, db, on, briefly } = crowd();
  store.channels.markLeft(scope, 0);
  while (briefly(() => pruneSome(on(31))));
  for (const table of ['runs', 'bests', 'careers', 'names', 'merit_counts', 'rating_counts', 'guilds'])
    expect(db.prepare(`SELECT * FROM ${table}`).all()).toEqual([]);
});
