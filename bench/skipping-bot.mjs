// The whole bot, on a clock that runs in real time but can be told to skip the time in which players think.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createLogger } from '../dist/src/cli/logger.js';
import { serve } from '../dist/src/cli/serve.js';
import { loadSettings } from '../dist/src/cli/settings.js';

const timers = new Set();
const realNow = Date.now;
let skippedMs = 0;
// discord.js reads the time for its rate limits from here.
Date.now = () => realNow() + skippedMs;

function arm(timer) {
  clearTimeout(timer.handle);
  timer.handle = setTimeout(() => fire(timer), Math.max(0, timer.atMs - Date.now()));
}

function cancel(timer) {
  clearTimeout(timer.handle);
  return timers.delete(timer);
}

function fire(timer) {
  if (cancel(timer)) timer.callback();
}

const clock = {
  now: Date.now,
  after(delayMs, callback) {
    const timer = { atMs: Date.now() + delayMs, callback };
    timers.add(timer);
    arm(timer);
    return () => cancel(timer);
  },
};

/** A skip while a request is under way would time it out. */
async function settle() {
  for (let due = true; due; ) {
    await bot.idle();
    await nextTurn();
    due = [...timers].find(({ atMs }) => atMs <= Date.now());
    if (due) fire(due);
  }
  await bot.idle();
}

const settings = loadSettings();
const { bot } = await serve({ settings, clock, logger: createLogger(settings) });
process.on('message', ({ ask, ms }) => {
  if (ask !== 'skip') return;
  void settle()
    .then(() => {
      skippedMs += ms;
      timers.forEach(arm);
      return settle();
    })
    .then(() => process.send({}));
});
console.log('Viajero is ready');
