import type { Clock } from '../clock.js';

interface Timer {
  readonly atMs: number;
  readonly callback: () => void;
  disarm?: () => void;
}

/** A clock that runs with another, and can be moved on as if the time had really passed. */
export class MovableClock implements Clock {
  aheadMs = 0;
  readonly #timers = new Set<Timer>();

  constructor(private readonly base: Clock) {}

  readonly now = (): number => this.base.now() + this.aheadMs;

  readonly elapsed = (): number => this.base.elapsed() + this.aheadMs;

  readonly after = (delayMs: number, callback: () => void): (() => void) => {
    const timer = { atMs: this.elapsed() + delayMs, callback };
    this.#timers.add(timer);
    this.#arm(timer);
    return () => this.#cancel(timer);
  };

  /** Stops at each timer on the way, and goes on only when `settle` says that its work is done. */
  async moveTo(aheadMs: number, settle: () => Promise<void>): Promise<void> {
    for (await settle(); this.aheadMs < aheadMs; await settle()) {
      const [next] = [...this.#timers].sort((one, other) => one.atMs - other.atMs);
      const waitMs = Math.max(0, Math.ceil((next?.atMs ?? Infinity) - this.elapsed()));
      this.aheadMs = Math.min(aheadMs, this.aheadMs + waitMs);
      for (const timer of this.#timers) this.#arm(timer);
      if (next && next.atMs <= this.elapsed()) this.#fire(next);
    }
  }

  #arm(timer: Timer): void {
    timer.disarm?.();
    timer.disarm = this.base.after(Math.max(0, timer.atMs - this.elapsed()), () => this.#fire(timer));
  }

  #fire(timer: Timer): void {
    this.#cancel(timer);
    timer.callback();
  }

  #cancel(timer: Timer): void {
    timer.disarm?.();
    this.#timers.delete(timer);
  }
}
