import { type Clock, MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Delivery } from './delivery.js';
import type { Draft } from './next-step.js';

const LOOK_EVERY_MS = SECOND_MS;
/** Well within the shortest turn. Each restart redraws the table, so it is not done at every look. */
const RESTART_EVERY_MS = 5 * SECOND_MS;
/** A shorter wait behind other messages is not made good, since the restarts would keep a busy bot from catching up. */
const IN_LINE_MS = 8 * SECOND_MS;
/** For each turn. Past this, the others have waited long enough. */
const LONGEST_WAIT_MS = 2 * MINUTE_MS;

/** Keeps a turn's clock from running while Discord does not take the message that tells its player of the turn. */
export class LateTurns {
  /** The messages that are behind, each since when. */
  readonly #behind = new Map<Delivery, number>();
  readonly #shown = new WeakMap<Delivery, number>();
  readonly #late = new WeakMap<Delivery, { readonly turn: number; readonly sinceMs: number; restartedMs: number }>();
  #cancel: (() => void) | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly draftOf: (delivery: Delivery) => Draft | null,
    private readonly restartClock: (draft: Draft, turn: number) => void,
  ) {}

  behind(delivery: Delivery): void {
    if (!this.#behind.has(delivery)) this.#behind.set(delivery, this.clock.elapsed());
    this.#cancel ??= this.clock.after(LOOK_EVERY_MS, () => this.#look());
  }

  /** Discord has taken the draft, so a turn that was late begins now. */
  shown(delivery: Delivery, draft: Draft): void {
    const turn = draft.drawing?.turn;
    if (turn === undefined || turn === this.#shown.get(delivery)) return;
    this.#shown.set(delivery, turn);
    if (this.#late.get(delivery)?.turn === turn) this.#restart(delivery, draft, 0);
  }

  stop(): void {
    this.#cancel?.();
  }

  #look(): void {
    const nowMs = this.clock.elapsed();
    for (const [delivery, sinceMs] of this.#behind) {
      if (sinceMs > nowMs - (delivery.status.kind === 'queued' ? IN_LINE_MS : LOOK_EVERY_MS)) continue;
      const underWay = ['queued', 'sending', 'backing-off'].includes(delivery.status.kind);
      if (!underWay || !this.#wait(delivery, nowMs)) this.#behind.delete(delivery);
    }
    this.#cancel = this.#behind.size > 0 ? this.clock.after(LOOK_EVERY_MS, () => this.#look()) : null;
  }

  /** Returns whether the message holds up a turn. */
  #wait(delivery: Delivery, nowMs: number): boolean {
    const late = this.#late.get(delivery);
    // Drawing it at every look would add to the load that may be making it late.
    if (late && late.turn !== this.#shown.get(delivery) && nowMs < late.restartedMs + RESTART_EVERY_MS) return true;
    const draft = this.draftOf(delivery);
    const turn = draft?.drawing?.turn;
    if (!draft || turn === undefined || turn === this.#shown.get(delivery)) return false;
    if (late?.turn !== turn) this.#late.set(delivery, { turn, sinceMs: nowMs, restartedMs: nowMs });
    return this.#restart(delivery, draft, RESTART_EVERY_MS);
  }

  #restart(delivery: Delivery, draft: Draft, unlessWithinMs: number): boolean {
    const nowMs = this.clock.elapsed();
    const late = this.#late.get(delivery);
    if (!late || nowMs > late.sinceMs + LONGEST_WAIT_MS) return false;
    if (nowMs < late.restartedMs + unlessWithinMs) return true;
    late.restartedMs = nowMs;
    this.restartClock(draft, late.turn);
    return true;
  }
}
