import { join } from 'node:path';
import { DAY_MS } from '../dist/src/clock.js';
import { HOSTED_RUNS } from '../dist/src/handlers/sendero/runs.js';
import { careerOf, finalRatings, saveCareer } from '../dist/src/play/onepath/ratings.js';
import { enterOnBoards, serverBoard } from '../dist/src/play/sendero/standings.js';
import { endSeason, strikeFromBoards, topTens } from '../dist/src/play/server/boards.js';
import { forgetPlayer, KEPT_DAYS, pruneSome } from '../dist/src/play/upkeep.js';
import { seededRandom } from '../dist/src/random.js';
import { openStore } from '../dist/src/store/open.js';
import { textOf } from '../dist/src/text.js';
import { boardsPage } from '../dist/src/views/server/boards.js';

export const CROWD = 50_000;
const scope = '1';
const idOf = (index) => String(10n ** 17n + BigInt(index) * 7_919_000_003n);

/** Puts every player on every board of one server, on one day. */
function seedCrowd(path, nowMs) {
  const { store, db, close } = openStore(path);
  const random = seededRandom('crowd');
  const day = Math.floor(nowMs / DAY_MS);
  for (const setting of ['cache_size = -500000', 'temp_store = MEMORY', 'secure_delete = OFF']) db.pragma(setting);
  store.transaction(() => {
    store.channels.record({ id: '2', scope, parentId: null, locale: '', pictures: true });
    for (let index = 0; index < CROWD; index++) {
      const userId = idOf(index);
      store.names.set(scope, userId, `Player ${random().toString(36).slice(2)}`);
      const skill = { mu: 15 + 20 * random(), sigma: 5 };
      saveCareer(store, scope, userId, { ...careerOf(store, scope, null), rated: { games: 1, wins: 0 }, skill });
      const run = { scope, userId, kind: 'rulebook', startedAtMs: nowMs, firstOfDay: 1, day: null, snapshot: null };
      const result = { relics: 5 * Math.floor(160 * random()), survived: Number(random() < 0.1), endedAtMs: nowMs };
      const runId = store.runs.add(run);
      store.runs.end(runId, { ...result, status: result.survived ? 'victory' : 'defeat', fatalCard: null });
      enterOnBoards({ store, nowMs }, run, { ...result, runId });
      store.dailies.addScore({ scope, day }, userId, { ...result, cards: 54 }, nowMs);
      store.dailies.setStreak(scope, userId, { days: 1, lastDay: day });
    }
  });
  close();
}

/** The longest that each of a large server's chores holds the main thread: one transaction, with its commit. */
export function measureHolds(folder) {
  const [path, startMs] = [join(folder, 'crowd.db'), Date.now()];
  seedCrowd(path, startMs);
  const { store, close } = openStore(path);
  const text = textOf('en');
  const holds = {};
  const time = (name, days, work) => {
    const context = { store, nowMs: startMs + days * DAY_MS, hosted: [HOSTED_RUNS], log() {} };
    const [fromMs, cpu] = [performance.now(), process.cpuUsage()];
    const result = store.transaction(() => work(context));
    const { user, system } = process.cpuUsage(cpu);
    const { ms = 0, cpuMs = 0 } = holds[name] ?? {};
    holds[name] = { ms: Math.max(ms, performance.now() - fromMs), cpuMs: Math.max(cpuMs, (user + system) / 1000) };
    return result;
  };
  const listRanked = () => boardsPage(store.names.ranked(scope), null, '', text);
  const reader = { scope, userId: idOf(0) };

  time('The list of ranked players', 0, listRanked);
  time('A strike', 0, (context) => [strikeFromBoards(context, scope, idOf(1)), listRanked()]);
  time('An erasure', 0, (context) => forgetPlayer(context, idOf(2)));
  for (const period of ['week', 'today'])
    time('The first leaderboard after 8 idle days', 8, (context) =>
      serverBoard(context, reader, { period, survivors: false }, 0),
    );
  for (let step = 0; step < 100; step++) time('A step of upkeep', 8, pruneSome);
  time('A new season', 8, (context) => {
    const posts = [JSON.stringify([topTens(context, scope), finalRatings(store, scope)])];
    endSeason(context, { scope, channelId: '2' }, posts);
    return listRanked();
  });
  store.channels.markLeft(scope, startMs);
  while (time('A step of a purge', KEPT_DAYS + 1, pruneSome));
  close();
  return holds;
}
