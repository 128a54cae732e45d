import { MINUTE_MS } from '../../../src/clock.js';

/** What one fault may add to a turn: the minute that it must leave, and the minute before it that cannot be told from it. */
const MOST_PER_FAULT_MS = 2 * MINUTE_MS + 10_000;

/** Checks that turns do run out: no fault gives back more than a player lost by it, and a minute or two. */
export class Turns {
  /** Each turn that is on the clock, with the fault-free time and the count of faults when it began. */
  #turns = new Map();
  #faults = 0;

  constructor(sim) {
    this.sim = sim;
  }

  disturbed() {
    this.#faults += 1;
  }

  tableChanged({ gameKey, status, state }) {
    const turn = status === 'playing' && !state.heldAtMs && state.play.turn.clock && state.play.turn;
    if (!turn) this.#turns.delete(gameKey);
    else if (this.#turns.get(gameKey)?.number !== turn.number) {
      const wholeMs = turn.clock.deadlineMs - turn.clock.startedAtMs;
      this.#turns.set(gameKey, { number: turn.number, wholeMs, calmMs: this.sim.calmMs, faults: this.#faults });
    }
  }

  check() {
    const { sim } = this;
    for (const [gameKey, { wholeMs, calmMs, faults }] of this.#turns) {
      if (sim.ledger.games.get(gameKey)?.status !== 'playing') continue;
      const allowedMs = wholeMs + (1 + this.#faults - faults) * MOST_PER_FAULT_MS;
      if (sim.calmMs - calmMs > allowedMs) sim.fail(`A turn at ${gameKey} does not run out`);
    }
  }

  get anyIsSlow() {
    return [...this.#turns.values()].some(({ wholeMs }) => wholeMs > 60 * MINUTE_MS);
  }
}
