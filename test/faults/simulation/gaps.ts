import { allows } from '../../../src/playground/stand-in/payloads.js';

/** Time for an event to reach the bot. */
const NEWS_MS = 200;
/** After a login, a server in an outage cannot be told from one that is slow to arrive, for this long. */
const ARRIVAL_MS = 5000;

/** The times when players could not tap: everywhere (a null place), or in one place. */
export class Gaps {
  /** `unseen` marks one that Discord gave the bot no way to know of. */
  #gaps = new Set();
  #loginAtMs = 0;

  constructor(sim) {
    this.sim = sim;
  }

  canTap(placeId) {
    return this.sim.people.some((person) => this.sim.discord.canAct(person, { id: placeId }));
  }

  cutOff() {
    this.#set(null, true);
  }

  reconnected() {
    this.#set(null, false);
    this.#loginAtMs = this.sim.clock.now();
    this.sim.network.forgive();
  }

  placesChanged() {
    for (const { id } of this.sim.places) this.#set(id, !this.canTap(id));
  }

  wasShut(placeId, sinceMs) {
    return !this.canTap(placeId) || [...this.#gaps].some((gap) => gap.placeId === placeId && gap.toMs >= sinceMs);
  }

  /** Whether a clock that ran from then until now took in a gap that the bot could have known of. */
  wouldCharge(placeId, sinceMs) {
    const nowMs = this.sim.clock.now();
    const overlaps = ({ fromMs, toMs }) => toMs > sinceMs + NEWS_MS && fromMs < nowMs - NEWS_MS;
    const known = (gap) => gap.placeId === null || (gap.placeId === placeId && !gap.unseen);
    return this.sim.discord.state.channels.has(placeId) && [...this.#gaps].some((gap) => known(gap) && overlaps(gap));
  }

  /** How much of the time since then was lost to gaps that the bot must have known of. */
  lostSince(sinceMs) {
    const known = [...this.#gaps].filter(({ placeId }) => placeId === null);
    return known.reduce(
      (sum, { fromMs, toMs }) => sum + Math.max(0, toMs - Math.max(fromMs, sinceMs) - 2 * NEWS_MS),
      0,
    );
  }

  #set(placeId, shut) {
    const { clock, channel } = this.sim;
    const nowMs = clock.now();
    const open = [...this.#gaps].find((gap) => gap.placeId === placeId && gap.toMs === Infinity);
    if (!open && shut) this.#gaps.add({ placeId, fromMs: nowMs, toMs: Infinity, unseen: false });
    if (open && !shut) {
      open.toMs = nowMs;
      open.unseen ||= open.fromMs <= this.#loginAtMs + NEWS_MS && nowMs <= this.#loginAtMs + ARRIVAL_MS + NEWS_MS;
    }
    if (allows(channel.botPermissions, 'ViewChannel')) return;
    for (const gap of this.#gaps) gap.unseen ||= gap.toMs >= nowMs;
  }
}
