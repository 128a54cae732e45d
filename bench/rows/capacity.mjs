import { setTimeout as pause } from 'node:timers/promises';
import { Crowd } from '../crowd.mjs';
import { counted, percentile, rounded } from '../figures.mjs';
import { withHall } from '../hall.mjs';
import { Lag } from '../lag.mjs';
import { DELAY_MS } from './current.mjs';

const TABLES = [400, 600, 800, 1600, 3200, 6400];
/** A busy bot answers slowly, so it takes many openings at once to add tables in reasonable time. */
const OPENED_AT_ONCE = 48;
const SETTLE_S = 12;
const MEASURE_S = 20;
const THINK_MS = { least: 4000, most: 12_000 };
/** Past this at p99, a player would call the answers late. Discord's own limit is 3 s. */
const LATE_MS = 1000;

export const title = 'More and more tables of four whose players think for 4 to 12 s, until answers come late';

export function measure(options) {
  return withHall({ ...options, rateLimits: true, delayMs: DELAY_MS, overloads: true }, async (hall) => {
    await hall.start();
    await hall.emojisUploaded();
    const crowd = new Crowd(hall, { oldBoards: true });
    const lag = new Lag(crowd);
    const times = [];
    let playing = true;
    const tap = (userId) => {
      if (!playing || !crowd.offers.has(userId)) return;
      crowd.tap(userId).then(
        ({ ms }) => times.push(ms),
        () => times.push(Infinity),
      );
    };
    crowd.on('offer', (userId) =>
      setTimeout(tap, THINK_MS.least + crowd.random() * (THINK_MS.most - THINK_MS.least), userId).unref(),
    );
    const notes = [];
    for (const tables of TABLES) {
      if (!(await crowd.open(tables - crowd.tables.size, { atOnce: OPENED_AT_ONCE }).catch(() => false))) {
        notes.push(`${counted(tables)} tables: an answer missed its 3 s while they were being opened.`);
        break;
      }
      await pause(SETTLE_S * 1000);
      times.length = 0;
      lag.take();
      const seconds = MEASURE_S * options.length;
      const { load } = await hall.metered(() => pause(seconds * 1000));
      const { hands, boards } = lag.take();
      const ms = (values, share) => `${rounded(percentile(values, share))} ms`;
      notes.push(
        `${counted(crowd.tables.size)} tables, ${rounded(times.length / seconds)} taps a second: answers ${ms(times, 0.5)} and ${ms(times, 0.99)} at p99, ` +
          `hands ${ms(hands, 0.99)} at p99, boards ${ms(boards, 1)} at worst, ${lag.backlog} taps not yet shown; ${load}.`,
      );
      if (percentile(times, 0.99) > LATE_MS) break;
    }
    playing = false;
    return { lines: [], notes };
  });
}
