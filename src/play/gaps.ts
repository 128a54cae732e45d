import { type Clock, SECOND_MS } from '../clock.js';
import type { Store } from '../store/store.js';
import type { Context } from './context.js';

/**
 * All the time in which nobody could tap: restarts, gaps in the connection, and jumps of the machine's clock. A game
 * stores the total that it was saved at, and its deadlines move by what has been lost since, so a gap rewrites no game.
 */
export interface LostTime {
  /** A clock that is set back counts as less than 0. */
  readonly totalMs: number;
  readonly lastGapEndedAtMs: number;
}

export function lostTime({ meta }: Store): LostTime {
  const [totalMs = 0, lastGapEndedAtMs = 0] = meta.get('lost-time')?.split(' ').map(Number) ?? [];
  return { totalMs, lastGapEndedAtMs };
}

/** A shorter gap stops tables' clocks, but is nothing to a day or a closing time. */
const LEAST_DOWNTIME_MS = 10 * SECOND_MS;

function addLostTime(store: Store, gapMs: number, nowMs: number): void {
  store.meta.set('lost-time', `${lostTime(store).totalMs + Math.round(gapMs)} ${nowMs}`);
  if (gapMs >= LEAST_DOWNTIME_MS) store.servers.addDowntime(null, { fromMs: nowMs - gapMs, toMs: nowMs });
  if (gapMs < 0) store.servers.dropDowntimeAfter(nowMs);
}

/** A shorter gap costs nobody a tap, since Discord replays it in time to be answered. */
const HARMLESS_GAP_MS = 2 * SECOND_MS;
/** After a crash, players get back at most this much more than they lost, if the bot was busy. */
const NOTE_EVERY_MS = 5 * SECOND_MS;
const AWAKE_AT = 'awake-at';

/** Notices time in which nobody could tap, whatever the cause, and adds it to the lost time in the store. */
export class Gaps {
  /** The last moment that is accounted for, on both clocks. */
  #seen: { readonly nowMs: number; readonly elapsedMs: number };
  /** When a timer should next have run. If it has not, the process was stopped. */
  #expectedMs = Infinity;
  #notedMs = -Infinity;
  #unstoredMs: number;
  #closed = true;
  /** Even a short gap counts after a start, since taps were lost, and when it is the rest of a longer one. */
  #harmlessMs = 1;

  constructor(
    store: Store,
    private readonly clock: Clock,
  ) {
    this.#seen = { nowMs: clock.now(), elapsedMs: clock.elapsed() };
    this.#unstoredMs = clock.now() - Number(store.meta.get(AWAKE_AT) ?? clock.now());
  }

  /** Whether players are shut out, by a lost connection or a database that takes no moves. */
  setClosed(closed: boolean): void {
    this.#measure();
    this.#closed = closed;
    if (!closed && !this.pending) this.#harmlessMs = HARMLESS_GAP_MS;
  }

  expectTimer(delayMs: number | null): void {
    this.#measure();
    this.#expectedMs = delayMs === null ? Infinity : this.clock.elapsed() + delayMs;
  }

  /** Whether there is a gap to store before any game is changed. */
  get pending(): boolean {
    this.#measure();
    return Math.abs(this.#unstoredMs) >= this.#harmlessMs;
  }

  noteAwake({ store, nowMs }: Context): void {
    store.meta.set(AWAKE_AT, String(nowMs));
    this.#notedMs = this.clock.elapsed();
  }

  /** Notes that the bot is awake, with any gap that came before. Give its result to `stored` after the commit. */
  store(context: Context): number {
    const { store, nowMs, hosted } = context;
    const gapMs = this.pending ? this.#unstoredMs : 0;
    this.noteAwake(context);
    if (gapMs === 0) return 0;
    addLostTime(store, gapMs, nowMs);
    for (const game of hosted) game.schedule?.afterGap?.(context, gapMs);
    return gapMs;
  }

  stored(gapMs: number): void {
    this.#unstoredMs -= gapMs;
    this.#harmlessMs = this.#closed ? 1 : HARMLESS_GAP_MS;
  }

  get noteIsDue(): boolean {
    return this.clock.elapsed() >= this.#notedMs + NOTE_EVERY_MS;
  }

  #measure(): void {
    const seen = { nowMs: this.clock.now(), elapsedMs: this.clock.elapsed() };
    const wallMs = seen.nowMs - this.#seen.nowMs;
    const stepMs = wallMs - (seen.elapsedMs - this.#seen.elapsedMs);
    const stalled = seen.elapsedMs >= Math.max(this.#expectedMs, this.#seen.elapsedMs) + HARMLESS_GAP_MS;
    if (!this.#closed && Math.abs(this.#unstoredMs) < this.#harmlessMs) this.#unstoredMs = 0;
    this.#unstoredMs += this.#closed || stalled ? wallMs : stepMs;
    // A clock set back and a gap of about the same length must not pass for nothing.
    if (Math.abs(this.#unstoredMs) >= HARMLESS_GAP_MS) this.#harmlessMs = 1;
    this.#seen = seen;
  }
}
