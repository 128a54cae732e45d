import { type Clock, SECOND_MS } from '../../clock.js';

/** Discord allows 50, and commands and emojis are registered from the same allowance. */
const PER_SECOND = 45;

/** Sends a request, or returns false if it is no longer needed. */
type Turn = () => boolean;

/** In the order in which they are served. */
const LANES = ['urgent', 'usual', 'unhurried'] as const;
type Lane = (typeof LANES)[number];

/** Paces the requests that go on the bot's own token. Those that go on an interaction's are free. */
export class Budget {
  readonly #lanes: Readonly<Record<Lane, Turn[]>> = { urgent: [], usual: [], unhurried: [] };
  readonly #spentAtMs: number[] = [];
  #cancel: (() => void) | null = null;

  constructor(private readonly clock: Clock) {}

  get waiting(): number {
    return LANES.reduce((sum, lane) => sum + this.#lanes[lane].length, 0);
  }

  /** Spends one request, if there is room and nobody is waiting for it. */
  take(): boolean {
    if (this.waiting > 0 || !this.#hasRoom()) return false;
    this.#spentAtMs.push(this.clock.elapsed());
    return true;
  }

  /** Calls back when there is room: first come first served in each lane. */
  queue(lane: Lane, turn: Turn): void {
    this.#lanes[lane].push(turn);
    this.#plan();
  }

  stop(): void {
    for (const lane of LANES) this.#lanes[lane].length = 0;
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
        const { urgent, usual, unhurried } = this.#lanes;
        const turn = urgent.shift() ?? usual.shift() ?? unhurried.shift();
        if (turn?.()) this.#spentAtMs.push(this.clock.elapsed());
      }
      this.#cancel = null;
      this.#plan();
    });
  }
}
