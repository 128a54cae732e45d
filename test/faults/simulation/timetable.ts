import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/clock.js';

/** Time free of faults in which the bot must have caught up. It covers the longest wait between its tries. */
const SLACK_MS = 5 * MINUTE_MS;

/** When a zone's clocks show a time, found without the bot's own calendar. */
export function momentIn(timeZone, date, time) {
  const clock = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  const candidates = Array.from(
    { length: 56 },
    (_, step) => Date.parse(`${date}T${time}Z`) + (step / 2 - 14) * HOUR_MS,
  );
  return candidates.find((atMs) => clock.format(atMs) === `${date} ${time}`);
}

export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** What must happen by itself and when: each thing once, never early, and late only by the time that faults took. */
export class Timetable {
  entries = [];
  #faults = [];

  constructor(sim) {
    this.sim = sim;
  }

  /**
   * From `untilMs` it would be pointless. With `calmFromMs`, it also waits for an hour free of faults from then.
   * One that is `optional` need not happen at all.
   */
  expect(what, dueMs, untilMs, details = {}) {
    const entry = { what, dueMs, untilMs, seenMs: null, ...details };
    this.entries.push(entry);
    return entry;
  }

  fault(forMs) {
    const fromMs = this.sim.clock.now();
    this.#faults.push({ fromMs, toMs: fromMs + forMs });
  }

  /** How much of a stretch of time was free of faults. */
  calm(fromMs, toMs) {
    let [calmMs, atMs] = [0, fromMs];
    for (const fault of this.#faults.filter((each) => each.fromMs < toMs)) {
      calmMs += Math.max(0, fault.fromMs - atMs);
      atMs = Math.max(atMs, fault.toMs);
    }
    return calmMs + Math.max(0, toMs - atMs);
  }

  saw(what) {
    const { sim } = this;
    const nowMs = sim.clock.now();
    const entry = this.entries.find((each) => each.what === what);
    sim.note(`saw ${what}`);
    sim.tally(what.replace(/ \S+$/, ''));
    if (!entry) return sim.fail(`Nobody asked for the ${what}`);
    if (entry.seenMs !== null) sim.fail(`The ${what} was doubled`);
    if (nowMs < entry.dueMs) sim.fail(`The ${what} came ${entry.dueMs - nowMs} ms early`);
    if (this.#isOverdue(entry, nowMs)) sim.fail(`The ${what} came ${nowMs - entry.dueMs} ms late`);
    entry.seenMs = nowMs;
  }

  checkNoneMissed() {
    const nowMs = this.sim.clock.now();
    for (const entry of this.entries.filter(({ seenMs, optional }) => seenMs === null && !optional)) {
      if (this.#isOverdue(entry, Math.min(nowMs, entry.untilMs))) this.sim.fail(`The ${entry.what} was missed`);
    }
  }

  #isOverdue({ dueMs, calmFromMs, anyTime }, atMs) {
    const waits = calmFromMs !== undefined && this.calm(calmFromMs, atMs) < HOUR_MS + SLACK_MS;
    return !anyTime && !waits && this.calm(dueMs, atMs) > SLACK_MS;
  }
}
