import { deliver } from '../../support/direct.js';

const UNKNOWN = { kind: 'unknown' };
/** Refusals that no repeat can cure. A login makes the bot doubt the first two. */
const MOST_REPEATS = 3;
/** Far more than a sound bot sends in one evening. */
const MOST_REQUESTS = 5000;

/** The way between the bot and Discord, where requests are slow, limited, lost, or land after the bot has given up. */
export class Network {
  /** The odds that a request meets a fault. */
  trouble = 0;
  /** The odds that an edit gets a 500, while all else works. */
  editTrouble = 0;
  /** By marker, each message whose every edit has got a 500, from when to when. */
  failing = new Map();
  /** The request that Discord is handling. */
  landing = null;
  /** The interactions whose answers met a fault. */
  hindered = new Set();
  sent = 0;
  blockedUntilMs = 0;
  #limitedUntilMs = new Map();
  #refusals = new Map();
  #sentBeforeChange = 0;

  constructor(sim) {
    this.sim = sim;
  }

  /** Something has changed at Discord, so what was refused may be asked again. */
  forgive() {
    this.#refusals.clear();
    this.#sentBeforeChange = this.sent;
  }

  httpFor(life) {
    return (request, signal) =>
      new Promise((resolve) => {
        this.sim.host.mayCrash();
        if (!life.alive) return;
        if (this.sent === MOST_REQUESTS) return this.sim.fail('The bot does not stop sending requests');
        if (request.route.split('/').some((part) => this.sim.isChat(decodeURIComponent(part))))
          return this.sim.fail(`The bot asked for ${request.route}, in a chat that it is not in`);
        const reply = (result) => life.alive && resolve(result);
        const trip = { request, life, number: ++this.sent, key: `${request.method} ${request.route}`, signal };
        signal.addEventListener('abort', () => reply(UNKNOWN));
        this.#travel(trip, reply);
      });
  }

  #travel(trip, reply) {
    const { sim } = this;
    const { clock, dice } = sim;
    const { request, key, life } = trip;
    const limit = this.#limitedUntilMs.get(key);
    // Posts to one channel share a route, and each must be told for itself.
    if (request.method !== 'POST' && request.method !== 'GET' && limit?.life === life && clock.now() < limit.atMs) {
      sim.fail(`${key} was sent again before its 429 had run out`);
    }
    const faults = { slow: 3, limited: 2, error: 3, 'lost-reply': 3, hang: 1, 'hung-reply': 1, straggler: 1 };
    trip.fault = dice.chance(this.trouble) ? dice.weighted(faults) : null;
    if (request.method === 'PATCH' && this.editTrouble > 0 && dice.chance(this.editTrouble)) trip.fault = 'error';
    const marker = (request.body?.data ?? request.body)?.components?.[0]?.id;
    if (trip.fault !== 'error') this.failing.delete(marker);
    else this.failing.set(marker, { fromMs: clock.now(), ...this.failing.get(marker), toMs: clock.now() });
    const interactionId = /^\/interactions\/(\d+)/.exec(request.route)?.[1];
    if (trip.fault) {
      sim.tally('request faults');
      if (interactionId) this.hindered.add(interactionId);
    }
    sim.note(`  #${trip.number} ${key} ${request.body?.type ?? ''} ${trip.fault ?? ''}`);
    const answer = (result) =>
      clock.after(dice.between(5, trip.fault === 'slow' ? 4000 : 80), () => {
        sim.note(`  #${trip.number} is told ${result.kind} ${result.code ?? result.retryAfterMs ?? ''}`);
        if (result.kind === 'limited') this.#limitedUntilMs.set(key, { life, atMs: clock.now() + result.retryAfterMs });
        if (!trip.signal.aborted) trip.heard = life.alive && result.kind !== 'unknown';
        reply(result);
      });
    if (trip.fault === 'hang') return;
    if (trip.fault === 'error') return void answer(UNKNOWN);
    if (trip.fault === 'limited') return void answer({ kind: 'limited', retryAfterMs: dice.between(100, 20_000) });
    const range = { slow: [200, 5000], straggler: [10_001, 35_000] }[trip.fault] ?? [5, 80];
    const delayMs = dice.between(...range);
    clock.after(delayMs, () => {
      // What a dead process had not yet got out dies with it.
      if (!life.alive && delayMs > 500) return;
      const result = this.#land(trip);
      if (trip.fault !== 'hung-reply') answer(trip.fault === 'lost-reply' ? UNKNOWN : result);
    });
  }

  #land(trip) {
    const { sim } = this;
    const { discord } = sim;
    this.landing = trip;
    const result = deliver(discord, trip.request);
    this.landing = null;
    sim.note(`  #${trip.number} lands: ${result.kind} ${result.why ?? ''}`);
    for (const { kind, reason } of discord.mistakes.splice(0)) {
      if (!this.#excuses(trip, kind)) sim.fail(`Discord refused ${trip.key} as the bot's mistake: ${reason}`);
    }
    for (const { reason } of discord.setbacks.splice(0)) {
      if (reason.includes('global')) sim.fail('The bot passed its 50 requests a second');
    }
    if (result.kind === 'refused' && result.status >= 500) return UNKNOWN;
    // A 401 on the bot's own token is tried again, since it may pass.
    if (result.kind === 'refused' && !trip.fault && !(trip.request.asBot && result.status === 401)) {
      const last = this.#refusals.get(trip.key) ?? { count: 0, sent: this.#sentBeforeChange };
      // A request that was already on its way at the last change or refusal repeats nothing.
      if (trip.number <= last.sent) return result;
      const count = last.count + 1;
      this.#refusals.set(trip.key, { count, sent: this.sent });
      if (count > MOST_REPEATS && sim.disk.fault === null)
        sim.fail(`${trip.key} was refused ${count} times: ${result.why}`);
    }
    return result;
  }

  /** The bot cannot know whether an answer landed if it never heard, nor call back a request that it gave up on. */
  #excuses({ request, signal }, kind) {
    if (signal.aborted) return true;
    const id = /interaction-token-(\d+)/.exec(request.route)?.[1];
    const unsure = this.hindered.has(id) || this.sim.ledger.wasCutOff(id);
    return unsure && (kind === 'double-answer' || kind === 'not-yet-answered');
  }
}
