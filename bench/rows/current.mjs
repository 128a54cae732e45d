import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { Crowd } from '../crowd.mjs';
import { compared, counted, percentile, rounded, verdict } from '../figures.mjs';
import { withHall } from '../hall.mjs';
import { Lag } from '../lag.mjs';

const DELAY_MS = 50;
const WARM_UP_S = 20;
const MEASURE_S = 60;
const IDLE_TAPS = 200;
/** Longer than the beat, so that the moves that follow from the last taps have been made. */
const QUIET_MS = 4000;

export const title = 'Tap until the board and every hand are current, against an idle bot';

export function measure(options) {
  const { tables, rate, length } = options;
  return withHall({ ...options, rateLimits: true, delayMs: DELAY_MS }, async (hall) => {
    await hall.start();
    const crowd = new Crowd(hall);
    const lag = new Lag(crowd);
    await crowd.open(tables);
    await crowd.play(rate, WARM_UP_S * length);
    const busy = await hall.metered(() => underLoad(crowd, lag, rate, MEASURE_S * length));
    await pause(QUIET_MS);
    if (lag.backlog > 0) throw new Error(`${lag.backlog} taps left messages behind`);
    const loaded = lag.times.splice(0);
    for (let taps = 0; taps < IDLE_TAPS * length; taps++) {
      await Promise.all([once(lag, 'current', { signal: AbortSignal.timeout(10_000) }), crowd.tap()]);
      await pause(DELAY_MS);
    }
    const line = (name, share, most) =>
      compared(name, percentile(loaded, share), percentile(lag.times, share), { unit: 'ms', most });
    const limited = hall.discord.setbacks.filter(({ status }) => status === 429).length;
    const [first, last] = busy.backlogs;
    return {
      lines: [
        line('p50', 0.5),
        line('p99', 0.99, 3),
        // A bot that fell behind by even 1% of the taps would add many times this.
        [
          'Taps behind, last third against first',
          rounded(last),
          rounded(first),
          '',
          verdict('no growth', last < first + 3),
        ],
      ],
      notes: [
        `${counted(loaded.length)} taps over ${tables} tables; ${limited} requests were refused with 429.`,
        `Under load ${busy.load}.`,
      ],
    };
  });
}

async function underLoad(crowd, lag, rate, seconds) {
  lag.times.length = 0;
  const samples = [];
  const sampler = setInterval(() => samples.push(lag.backlog), 50);
  await crowd.play(rate, seconds).finally(() => clearInterval(sampler));
  const third = Math.floor(samples.length / 3);
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  return { backlogs: [mean(samples.slice(0, third)), mean(samples.slice(-third))] };
}
