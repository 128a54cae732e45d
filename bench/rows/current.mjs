import { setTimeout as pause } from 'node:timers/promises';
import { Crowd } from '../crowd.mjs';
import { compared, counted, percentile } from '../figures.mjs';
import { withHall } from '../hall.mjs';
import { Lag } from '../lag.mjs';

export const DELAY_MS = 50;
const WARM_UP_S = 20;
const MEASURE_S = 40;
const IDLE_TAPS = 100;
const IDLE_GAP_MS = 150;

export const title = "Tap until hands and board are current, with Discord's limits enforced, against an idle bot";

async function caughtUp(lag) {
  for (let waits = 0; lag.backlog > 0; waits++) {
    if (waits === 300) throw new Error(`${lag.backlog} taps left messages behind`);
    await pause(50);
  }
}

export function measure(options) {
  const { tables, rate, length } = options;
  return withHall({ ...options, rateLimits: true, delayMs: DELAY_MS }, async (hall) => {
    await hall.start();
    await hall.emojisUploaded();
    const crowd = new Crowd(hall, { oldBoards: true });
    const lag = new Lag(crowd);
    await crowd.open(tables);
    await crowd.play(rate, WARM_UP_S * length);
    lag.take();
    const { load } = await hall.metered(() => crowd.play(rate, MEASURE_S * length));
    await caughtUp(lag);
    const busy = lag.take();
    // The moves that follow from the last taps must be over too.
    await pause(4000);
    for (let taps = 0; taps < IDLE_TAPS * length; taps++) {
      await crowd.tap();
      await caughtUp(lag);
      await pause(IDLE_GAP_MS);
    }
    const idle = lag.take();
    const line = (name, kind, share) =>
      compared(name, percentile(busy[kind], share), percentile(idle[kind], share), 'ms');
    const limited = hall.discord.setbacks.filter(({ status }) => status === 429).length;
    return {
      lines: [
        line('Every hand, p50', 'hands', 0.5),
        line('Every hand, p99', 'hands', 0.99),
        line('The board, p50', 'boards', 0.5),
        line('The board, at worst', 'boards', 1),
      ],
      notes: [
        `${counted(busy.hands.length)} taps over ${tables} tables; ${limited} requests were refused with 429; ${load}.`,
      ],
    };
  });
}
