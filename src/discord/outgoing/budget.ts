import { type Clock, SECOND_MS } from '../../clock.js';

/** Discord allows 50, and commands and emojis are registered from the same allowance. */
const PER_SECOND = 45;

/** Sends a request, or returns false if it is no longer needed. */
type Turn = () => boolean;

/** Paces the requests that go on the bot's own token. Those that go on an interaction's are free. */
export class Budget {
  readonly #urgent: Turn[] = [];
  readonly #others: Turn[] = [];
  readonly #spentAtMs: number[] = [];
  #cancel: (() => void) | null = null;

  constructor(private readonly clock: Clock) {}

  get waiting(): number {
    return this.#urgent.length + this.#others.length;
  }

  /** Spends one request, if there is room and nobody is waiting for it. */
  take(): boolean {
    if (this.waiting > 0 || !this.#hasRoom()) return false;
    this.#spentAtMs.push(this.clock.elapsed());
    return true;
  }

  /** Calls back when there is room: first come first served, and the urgent before the others. */
  queue(urgent: boolean, turn: Turn): void {
    (urgent ? this.#urgent : this.#others).push(turn);
    this.#plan();
  }

  stop(): void {
    this.#urgent.length = 0;
    this.#others.length = 0;
    this.#cancel?.();
  }

  #hasRoom(): boolean {
    const nowMs = this.clock.elapsed();
    while ((this.#spentAtMs[0] ?? nowMs) <= nowMs - SECOND_MS) this.#spentAtMs.shift();
    return this.#spentAtMs.length < PER_SECOND;
  }

  #plan(): void {
    if (this.#cancel || this.waiting === 0) return;
    const waitMs = this.#hasRoom() ? 0 : (this.#spentAtMs[0] ?? 0) + SECOND_MS - this.clock.elapsed();
    this.#cancel = this.clock.after(Math.ceil(waitMs), () => {
      while (this.waiting > 0 && this.#hasRoom()) {
        const turn = this.#urgent.shift() ?? this.#others.shift();
        if (turn?.()) this.#spentAtMs.push(this.clock.elapsed());
      }
      this.#cancel = null;
      this.#plan();
    });
  }
}
