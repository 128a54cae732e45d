/** Time as the program sees it, so that tests can control it. */
export interface Clock {
  /** Milliseconds since 1970. It jumps if the machine's clock is set. */
  now(): number;
  /** Milliseconds since some start, which never jump. Waits are measured in these. */
  elapsed(): number;
  /** Calls back once after the delay, and returns a function that cancels the call. */
  after(delayMs: number, callback: () => void): () => void;
}

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const systemClock: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};

export function sleep(clock: Clock, delayMs: number): Promise<void> {
  return new Promise((resolve) => clock.after(delayMs, resolve));
}

/** What the work gives, or null if that takes longer than the delay. */
export function within<Value>(clock: Clock, delayMs: number, work: Promise<Value>): Promise<Value | null> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(delayMs, () => resolve(null));
    work.finally(cancel).then(resolve, reject);
  });
}
