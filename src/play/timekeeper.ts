import type { Logger } from 'pino';
import { type Clock, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../clock.js';
import { isStorageFault, type Store } from '../store/store.js';
import type { Change, HostedKind, Schedule, Transact } from './context.js';
import type { Gaps } from './gaps.js';
import { type StoredGame, setAside } from './hosting.js';

export interface TimekeeperParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly hosted: readonly HostedKind[];
  readonly gaps: Gaps;
  readonly change: Transact;
  readonly logger: Logger;
}

interface Due extends StoredGame {
  readonly dueAtMs: number;
  readonly schedule: Schedule;
}

const STORAGE_RETRY_MS = 2 * SECOND_MS;

/** The bot wakes this often to note that it is running, which bounds what a crash can add to a turn. */
function longestSleepMs(untilDueMs: number): number {
  return untilDueMs > DAY_MS ? HOUR_MS : MINUTE_MS;
}

/** Attends to each game when it falls due. The due times are in the store; this holds one timer for the soonest. */
export class Timekeeper {
  /** Games that wait for slow work, such as a computer's thinking. */
  readonly #waiting = new Set<StoredGame>();
  #running = false;
  #stopped = false;
  #retried = false;
  #cancel: (() => void) | null = null;
  #restUntilMs: number | null = null;

  constructor(private readonly parts: TimekeeperParts) {}

  /** Nothing falls due while nobody can tap. */
  setRunning(running: boolean): void {
    this.#running = running && !this.#stopped;
    if (this.#running && !this.#retried) this.#guard(null, () => this.#retrySetAside());
    this.plan();
  }

  /** Each start tries again the games that were set aside, since whatever stopped them may have been mended. */
  #retrySetAside(): void {
    const { store, hosted, change, logger } = this.parts;
    this.#retried = true;
    for (const { kind, retry } of hosted) {
      for (const id of retry?.ids(store) ?? []) {
        try {
          change((context) => retry?.bringBack(context, id));
          logger.info({ kind, id }, 'A game that was set aside is back in play');
        } catch (error) {
          logger.warn({ err: error, kind, id }, 'A game stays set aside until the next start');
        }
      }
    }
  }

  stop(): void {
    this.#stopped = true;
    this.setRunning(false);
  }

  /** The database takes no changes, so it is tried again every few seconds until it does. */
  rest(): void {
    this.#restUntilMs ??= this.parts.clock.elapsed() + STORAGE_RETRY_MS;
    this.plan();
  }

  /** Sets the timer. Call it after any change to a game. */
  plan(): void {
    const { clock, gaps } = this.parts;
    this.#cancel?.();
    const delayMs = this.#running ? this.#delayMs() : null;
    gaps.expectTimer(delayMs);
    if (delayMs !== null) this.#cancel = clock.after(delayMs, () => this.#tick());
  }

  #delayMs(): number | null {
    const { clock, gaps } = this.parts;
    const due = this.#restUntilMs === null ? this.#guard(null, () => this.#next()) : null;
    if (this.#restUntilMs !== null) return Math.max(0, this.#restUntilMs - clock.elapsed());
    if (gaps.pending) return 0;
    if (!due) return null;
    const untilDueMs = Math.max(0, due.dueAtMs - clock.now());
    return Math.min(untilDueMs, longestSleepMs(untilDueMs));
  }

  #next(): Due | null {
    const { store, hosted } = this.parts;
    let soonest: Due | null = null;
    for (const { kind, schedule } of hosted) {
      const except = [...this.#waiting].filter((game) => game.kind === kind).map(({ id }) => id);
      const due = schedule?.next(store, except);
      if (schedule && due && due.dueAtMs < (soonest?.dueAtMs ?? Infinity)) soonest = { ...due, kind, schedule };
    }
    return soonest;
  }

  #tick(): void {
    const { clock, change, gaps } = this.parts;
    const resting = this.#restUntilMs !== null;
    this.#restUntilMs = null;
    const due = resting || gaps.pending ? null : this.#guard(null, () => this.#next());
    if (due && due.dueAtMs <= clock.now()) this.#attend(due);
    // Any change stores a gap, and notes that the bot is awake.
    else this.#guard(null, () => change(() => {}));
    this.plan();
  }

  #attend(due: Due): void {
    const { change } = this.parts;
    const slowWork = this.#guard(due, () => change((context) => due.schedule.attend(context, due.id)));
    if (!slowWork) return;
    this.#waiting.add(due);
    void slowWork.then((next: Change) => {
      this.#waiting.delete(due);
      if (!this.#running) return;
      this.#guard(due, () => change(next));
      this.plan();
    });
  }

  /** A fault of the disk rests every game for a moment. Any other fault stops only the game that caused it. */
  #guard<Result>(game: StoredGame | null, work: () => Result): Result | null {
    const { clock, change, logger } = this.parts;
    try {
      return work();
    } catch (error) {
      if (!isStorageFault(error))
        logger.error({ err: error, kind: game?.kind, id: game?.id }, 'A game could not move on');
      if (game && !isStorageFault(error)) this.#guard(null, () => change((context) => setAside(context, game)));
      else this.#restUntilMs = clock.elapsed() + STORAGE_RETRY_MS;
      return null;
    }
  }
}
