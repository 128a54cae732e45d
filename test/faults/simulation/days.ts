import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/clock.js';
import { Calendar } from '../../../src/play/server/day.js';
import { Store } from '../../../src/store/store.js';

/** The bot leaves gaps of a few seconds out of its calendar. */
const SLACK_MS = 5 * MINUTE_MS;

/** Nothing that goes by the calendar is lost to a time when nobody could play. */
export class Days {
  /** Once the machine's clock has been set, its days are no longer the simulation's. */
  clockWasSet = false;
  #seen = new Set();
  #events;

  constructor(sim) {
    this.sim = sim;
    this.firstDay = Math.floor(sim.clock.now() / DAY_MS);
    this.#events = sim.disk.db.prepare(`SELECT 'run:' || id AS gameKey, day, NULL AS startsAtMs FROM runs WHERE late
      UNION ALL SELECT 'night:' || id, NULL, snapshot ->> 'startsAtMs' FROM nights
      WHERE snapshot ->> 'final' IS NOT NULL OR snapshot ->> 'heats' != '[]'`);
  }

  committed() {
    const { sim } = this;
    const nowMs = sim.clock.now();
    for (const { gameKey, day, startsAtMs } of this.clockWasSet ? [] : this.#events.all()) {
      if (this.#seen.has(gameKey)) continue;
      this.#seen.add(gameKey);
      if (startsAtMs !== null && nowMs - startsAtMs > 15 * MINUTE_MS)
        sim.fail(`${gameKey} was dealt long after its time`);
      const midnight = (day + 1) * DAY_MS;
      if (day !== null && nowMs - midnight - sim.gaps.lostSince(midnight) < HOUR_MS - SLACK_MS)
        sim.fail(`${gameKey} was too late for a trail that closed while nobody could play`);
    }
  }

  checkStreaks() {
    const { sim } = this;
    const calendar = new Calendar(new Store(sim.disk.db), sim.guild.id);
    for (let day = this.firstDay; !this.clockWasSet && (day + 1) * DAY_MS < sim.clock.now(); day++) {
      const endMs = (day + 1) * DAY_MS;
      if (sim.gaps.lostSince(endMs - HOUR_MS) - sim.gaps.lostSince(endMs) < HOUR_MS - SLACK_MS) continue;
      sim.tally('midnights lost');
      if (!calendar.follows(day - 1, day + 1)) sim.fail(`Day ${day} ends streaks, though the bot was down as it ended`);
    }
  }
}
