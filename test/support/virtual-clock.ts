import { setImmediate as nextTurn } from 'node:timers/promises';

/** A clock that moves only when told to. Timers fire in order, and promises settle between them. */
export class VirtualClock {
  #nowMs;
  #stepMs = 0;
  #timers = [];

  constructor(startMs = Date.UTC(2026, 0, 15, 12)) {
    this.#nowMs = startMs;
  }

  now = () => this.#nowMs + this.#stepMs;

  elapsed = () => this.#nowMs;

  /** Sets the wall clock on or back, with no time passing. */
  step(ms) {
    this.#stepMs += ms;
  }

  /** Lets time pass in which no timer fires, as for a process that has been stopped. */
  stall(ms) {
    this.#nowMs += ms;
  }

  after = (delayMs, callback) => {
    const timer = { atMs: this.#nowMs + Math.max(0, delayMs), callback };
    this.#timers.splice(this.#timers.findLastIndex((other) => other.atMs <= timer.atMs) + 1, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  };

  /** Moves on by `ms`. `settle` is awaited after each timer, for work that outlasts a turn of the event loop. */
  async advance(ms, settle = nextTurn) {
    const endMs = this.#nowMs + ms;
    await settle();
    while (this.#timers.length > 0 && this.#timers[0].atMs <= endMs) {
      const timer = this.#timers.shift();
      this.#nowMs = Math.max(this.#nowMs, timer.atMs);
      timer.callback();
      await settle();
    }
    this.#nowMs = Math.max(this.#nowMs, endMs);
  }
}
