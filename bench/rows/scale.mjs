import { statSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { loadTable } from '../../dist/src/play/onepath/storage.js';
import { Store } from '../../dist/src/store/store.js';
import { movesOf } from '../crowd.mjs';
import { alone, compared, counted, median, percentile, rounded } from '../figures.mjs';
import { withHall } from '../hall.mjs';
import { CROWD, measureHolds } from '../holds.mjs';
import { seed } from '../seed.mjs';

const LARGE = { tables: 10_000, runs: 1_000_000 };
const SMALL = { tables: 100, runs: 10_000 };
const STARTS = 3;
const EARLY_VISITS = 100;
const MOVE = 'A move at a table';
const VISITS = 100;
/** So that each interaction finds the one before it done with. */
const GAP_MS = 10;
const COMMANDS = ['/sendero leaderboard', '/onepath leaderboard', '/sendero stats', '/onepath stats'];

export const title = `${counted(LARGE.tables)} games in play and ${counted(LARGE.runs)} finished runs, against a hundredth of that`;

export async function measure(options) {
  const sample = (size) => withHall({ ...options, historyLimit: 500 }, (hall) => sampleOf(hall, size, options.length));
  const [small, large] = [await sample(SMALL), await sample(LARGE)];
  const holds = Object.entries(measureHolds(options.folder));
  const p99 = (times) => percentile(Object.values(times).flat(), 0.99);
  const line = (name, pick) => compared(name, pick(large), pick(small), 'ms');
  return {
    lines: [
      line('Start to first answer', ({ starts }) => median(starts)),
      line(`${MOVE}, just after a start, p50`, ({ early }) => median(early[MOVE])),
      ...Object.keys(large.times).map((kind) => line(`${kind}, later, p50`, ({ times }) => median(times[kind]))),
      line('All answers, later, p99', ({ times }) => p99(times)),
      alone(`Longest hold, ${counted(CROWD)} players in a server`, Math.max(...holds.map(([, { ms }]) => ms)), 'ms'),
    ],
    notes: [
      `The databases hold ${rounded(large.mb)} MB and ${rounded(small.mb)} MB.`,
      `Large: ${large.load}.`,
      `Small: ${small.load}.`,
      ...holds.map(
        ([name, { ms, cpuMs }]) => `${name}: ${rounded(ms)} ms at most, and ${rounded(cpuMs)} ms of processor.`,
      ),
    ],
  };
}

async function sampleOf(hall, size, length) {
  const tables = seed(hall, size);
  const mb = statSync(hall.databasePath).size / 1e6;
  const starts = [];
  const passerBy = hall.discord.addUser();
  await hall.start();
  await hall.emojisUploaded();
  while (starts.length < STARTS * length) {
    await hall.stop();
    const startMs = performance.now();
    await hall.start({ env: { BEAT_MS: '0' } });
    await hall.command(passerBy, tables[0].channel, '/sendero leaderboard');
    starts.push(performance.now() - startMs);
  }
  const db = new Database(hall.databasePath, { readonly: true });
  const store = new Store(db);
  let next = 0;
  const visit = async (count) => {
    const times = {};
    // A stride that shares no factor with their number reaches tables all over the database.
    for (let visits = 0; visits < count; visits++)
      await visitTable(hall, store, tables[(next += 37) % tables.length], times);
    return { times };
  };
  const { times: early } = await visit(EARLY_VISITS * length);
  const result = await hall.metered(() => visit(VISITS * length));
  db.close();
  return { ...result, early, starts, mb };
}

/** The player on turn moves, takes a step in Sendero, and looks at the standings. */
async function visitTable(hall, store, { id, channel }, times) {
  const { players, play } = loadTable(store, id);
  const user = { id: players[play.game.round.phase.seat].userId };
  const note = async (kind, answering) => {
    const { ms, answer } = await answering;
    (times[kind] ??= []).push(ms);
    await pause(GAP_MS);
    return answer;
  };
  for (const [command, kind] of [
    ['/onepath hand', MOVE],
    ['/sendero start', 'A step in Sendero'],
  ]) {
    const message = await note(command, hall.command(user, channel, command));
    const [move] = movesOf(message);
    if (move) await note(kind, hall.use(user, message, move));
  }
  for (const command of COMMANDS) await note(command, hall.command(user, channel, command));
}
