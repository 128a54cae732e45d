import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { Clock } from '../clock.js';
import type { Problems } from '../problems.js';
import { isStorageFault } from '../store/store.js';
import type { Context, Transact } from './context.js';
import { Gaps } from './gaps.js';

export interface ChangesParts extends Pick<Context, 'store' | 'beatMs' | 'newSeed' | 'hosted' | 'jobs'> {
  readonly clock: Clock;
  readonly logger: Logger;
  readonly problems: Problems;
}

/** The one way in which games are changed: a transaction at a time, with any lost time stored before it. */
export class Changes extends EventEmitter<{ committed: [gameKeys: readonly string[]]; gap: []; failed: [] }> {
  readonly gaps: Gaps;
  #open = false;
  #failing = false;

  constructor(private readonly parts: ChangesParts) {
    super();
    this.gaps = new Gaps(parts.store, parts.clock);
  }

  /** Whether players' taps can be heard and answered. */
  setOpen(open: boolean): void {
    this.#open = open;
    this.gaps.setClosed(!open || this.#failing);
  }

  readonly run: Transact = (work) => {
    try {
      if (this.#failing || this.gaps.pending) this.#storeGap();
      return this.#commit((context) => {
        const result = work(context);
        if (this.gaps.noteIsDue) this.gaps.noteAwake(context);
        return result;
      });
    } catch (error) {
      if (isStorageFault(error)) {
        this.#setFailing(error);
        this.emit('failed');
      }
      throw error;
    }
  };

  /** Notes the moment of stopping, so that the gap until the next start is exact. */
  stop(): void {
    try {
      this.#storeGap();
    } catch {
      // The gap then counts from the last note, as after a crash.
    }
  }

  /** In a commit of its own, so that a refused move cannot take a gap back with it. */
  #storeGap(): void {
    const gapMs = this.#commit((context) => this.gaps.store(context));
    this.gaps.stored(gapMs);
    if (gapMs !== 0) this.emit('gap');
    if (this.#failing) this.#setFailing(null);
  }

  #commit<Result>(work: (context: Context) => Result): Result {
    const { store, clock, logger, beatMs, newSeed, hosted, jobs } = this.parts;
    const lines: Parameters<Context['log']>[] = [];
    const log: Context['log'] = (...line) => void lines.push(line);
    const result = store.transaction(() => work({ store, nowMs: clock.now(), beatMs, newSeed, hosted, jobs, log }));
    for (const [line, facts] of lines) logger.info(facts, line);
    this.emit('committed', store.messages.takeChanged());
    return result;
  }

  #setFailing(error: unknown): void {
    const { problems } = this.parts;
    this.#failing = error !== null;
    this.setOpen(this.#open);
    if (!(error instanceof Error)) return problems.clear('storage', 'Moves are being saved again.');
    problems.raise('storage', {
      words: `Moves cannot be saved: ${error.message}. Free some space on the database's disk, and see that no other program holds the file. No game is lost, and nobody's time is running.`,
      stopsPlay: true,
    });
  }
}
