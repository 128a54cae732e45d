import type { Logger } from 'pino';
import type { Clock } from '../clock.js';
import type { Problems } from '../problems.js';
import { isStorageFault } from '../store/store.js';
import type { Context, Transact } from './context.js';
import { Gaps } from './gaps.js';

export interface ChangesParts extends Pick<Context, 'store' | 'beatMs' | 'newSeed' | 'games'> {
  readonly clock: Clock;
  readonly logger: Logger;
  readonly problems: Problems;
}

/** The one way in which games are changed: a transaction at a time, with any lost time stored before it. */
export class Changes {
  readonly gaps: Gaps;
  /** How many gaps have been stored since the start. */
  gapCount = 0;
  #connected = false;
  #failing = false;

  constructor(private readonly parts: ChangesParts) {
    this.gaps = new Gaps(parts.store, parts.clock);
  }

  /** Whether the last change could not be saved. */
  get failing(): boolean {
    return this.#failing;
  }

  setConnected(connected: boolean): void {
    this.#connected = connected;
    this.gaps.setClosed(!connected || this.#failing);
  }

  readonly run: Transact = (work) => {
    try {
      if (this.#failing || this.gaps.pending) this.noteAwake();
      return this.#commit((context) => {
        const result = work(context);
        if (this.gaps.noteIsDue) this.gaps.noteAwake(context);
        return result;
      });
    } catch (error) {
      if (isStorageFault(error)) this.#setFailing(error);
      throw error;
    }
  };

  /** In a commit of its own, so that a refused move cannot take a gap back with it. */
  noteAwake(): void {
    const gapMs = this.#commit((context) => this.gaps.store(context));
    this.gaps.stored(gapMs);
    if (gapMs !== 0) this.gapCount += 1;
    if (this.#failing) this.#setFailing(null);
  }

  #commit<Result>(work: (context: Context) => Result): Result {
    const { store, clock, logger, beatMs, newSeed, games } = this.parts;
    const lines: Parameters<Context['log']>[] = [];
    const log: Context['log'] = (...line) => void lines.push(line);
    const result = store.transaction(() => work({ store, nowMs: clock.now(), beatMs, newSeed, games, log }));
    for (const [line, facts] of lines) logger.info(facts, line);
    return result;
  }

  #setFailing(error: unknown): void {
    const { problems } = this.parts;
    this.#failing = error !== null;
    this.setConnected(this.#connected);
    if (!(error instanceof Error)) return problems.clear('storage', 'Moves are being saved again.');
    problems.raise('storage', {
      words: `Moves cannot be saved: ${error.message}. Free some space on the database's disk, and see that no other program holds the file. No game is lost, and nobody's time is running.`,
      stopsPlay: true,
    });
  }
}
