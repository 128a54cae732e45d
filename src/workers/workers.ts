import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { type Clock, DAY_MS, MINUTE_MS, SECOND_MS, systemClock } from '../clock.js';
import { download } from '../decks/download.js';
import type { WantedEmoji } from '../discord/connection/emojis.js';
import { packagePath } from '../files.js';
import type { Jobs } from '../play/jobs.js';
import { OUR_EMOJIS } from '../views/emojis.js';
import type { Picture } from '../views/pictures/picture.js';
import type * as GameReviewer from './game-reviewer.js';
import type * as Painter from './painter.js';
import type * as Printer from './printer.js';
import type * as Reader from './reader.js';
import type * as RunReviewer from './run-reviewer.js';
import type * as Thinker from './thinker.js';

/** A thread that has not finished a job this long after its deadline is replaced. */
const STUCK_MS = 10 * SECOND_MS;

const POOL = {
  minThreads: 0,
  maxThreads: 1,
  recordTiming: false,
  // A thread that waits on an atomic never runs its event loop, where the canvas's memory is freed.
  atomics: 'disabled',
  // Without the bot's token. The painter brings its own fonts, so the machine's need not take up memory.
  env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
} as const;

interface Limits {
  /** A job past this many is turned away. */
  readonly mostJobs: number;
  /** The thread ends, and frees its memory, once it has had no job for this long. */
  readonly idleMs: number;
  /** Gives way to the other threads when the processor is short, on Linux. */
  readonly yields?: boolean;
  /** The room for short-lived objects. Work that makes many takes twice as long in the usual 2 MB. */
  readonly youngMb?: number;
}

/** Null if the thread has too much to do, if the job fails, or at its deadline. */
type Job<Work> = Work extends (input: infer Input) => infer Output
  ? (input: Input) => Promise<Awaited<Output> | null>
  : never;

/** A thread that starts on first use. Its jobs are the functions that its file exports, each of one argument. */
export class Thread<Exports> {
  #pool: Piscina | null = null;
  #jobs = 0;
  #closed = false;

  constructor(
    private readonly filename: string,
    private readonly limits: Limits,
    private readonly logger: Logger,
    private readonly clock: Clock = systemClock,
  ) {}

  job<Name extends keyof Exports & string>(name: Name, deadlineMs: number): Job<Exports[Name]>;
  job(name: string, deadlineMs: number): (input: unknown) => Promise<unknown> {
    return (input) =>
      new Promise((resolve) => {
        if (this.#closed || this.#jobs >= this.limits.mostJobs) return resolve(null);
        const pool = this.#pool ?? this.#start();
        this.#jobs++;
        let cancel = this.clock.after(deadlineMs, () => {
          resolve(null);
          cancel = this.clock.after(STUCK_MS, () => void this.#stop());
        });
        void pool
          .run(input, { filename: this.filename, name })
          .catch((error: unknown) => this.#report(error))
          .then((output: unknown) => {
            this.#jobs--;
            cancel();
            resolve(output);
          });
      });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#stop();
  }

  #start(): Piscina {
    const { mostJobs, idleMs, yields, youngMb = 2 } = this.limits;
    // Handed every job at once, the thread goes on working while the main one is busy.
    this.#pool = new Piscina({
      ...POOL,
      concurrentTasksPerWorker: mostJobs,
      idleTimeout: idleMs,
      resourceLimits: { maxYoungGenerationSizeMb: youngMb, maxOldGenerationSizeMb: 64 },
      niceIncrement: yields ? 5 : 0,
    });
    return this.#pool.on('error', (error) => this.#report(error));
  }

  async #stop(): Promise<void> {
    const pool = this.#pool;
    this.#pool = null;
    await pool?.destroy();
  }

  #report(error: unknown): null {
    if (!this.#closed) this.logger.error({ err: error }, 'A job failed.');
    return null;
  }
}

export interface Workers {
  readonly paint: (picture: Picture) => Promise<Buffer | null>;
  readonly emojis: readonly WantedEmoji[];
  readonly jobs: Jobs;
  readonly close: () => Promise<unknown>;
}

/** A Buffer arrives from a thread as a plain array of bytes. */
async function asBuffer(painting: Promise<Uint8Array | null>): Promise<Buffer | null> {
  const bytes = await painting;
  return bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** A job that is asked for again while it is under way is done once. */
function joining<Input, Output>(job: (input: Input) => Promise<Output>): (input: Input) => Promise<Output> {
  const underWay = new Map<string, Promise<Output>>();
  return (input) => {
    const key = JSON.stringify(input);
    const output = underWay.get(key) ?? job(input).finally(() => underWay.delete(key));
    underWay.set(key, output);
    return output;
  };
}

/** Work that would hold up the main thread. It is done in real time, whichever clock the games follow. */
export function createWorkers(logger: Logger, apiUrl?: string): Workers {
  const threads: Pick<Thread<unknown>, 'close'>[] = [];
  const thread = <Exports>(name: string, limits: Limits): Thread<Exports> => {
    const file = packagePath('dist', 'src', 'workers', `${name}.js`);
    const made = new Thread<Exports>(file, limits, logger.child({ thread: name }));
    threads.push(made);
    return made;
  };
  // Play waits for these two, so a slow job needs a thread of its own.
  const painter = thread<typeof Painter>('painter', { mostJobs: 48, idleMs: Number.POSITIVE_INFINITY });
  const thinker = thread<typeof Thinker>('thinker', { mostJobs: 16, idleMs: 10 * MINUTE_MS });
  // A game's review takes seconds, and a run's must not wait behind it.
  const runs = thread<typeof RunReviewer>('run-reviewer', { mostJobs: 16, idleMs: 10 * MINUTE_MS, youngMb: 12 });
  const games = thread<typeof GameReviewer>('game-reviewer', { mostJobs: 64, idleMs: MINUTE_MS, yields: true });
  const reader = thread<typeof Reader>('reader', { mostJobs: 4, idleMs: MINUTE_MS, yields: true });
  const printer = thread<typeof Printer>('printer', { mostJobs: 8, idleMs: MINUTE_MS, yields: true });

  const readUpload = reader.job('readUpload', MINUTE_MS);
  const print = joining(printer.job('print', 3 * MINUTE_MS));
  const printed = new LRUCache<string, Uint8Array>({
    maxSize: 30_000_000,
    ttl: DAY_MS,
    ttlAutopurge: true,
    sizeCalculation: ({ length }) => length,
  });
  const paint = painter.job('paint', 2 * SECOND_MS);
  const paintEmoji = painter.job('paintEmoji', MINUTE_MS);
  const think = thinker.job('think', SECOND_MS);
  return {
    paint: (picture) => asBuffer(paint(picture)),
    emojis: OUR_EMOJIS.map(({ name, picture }) => ({ name, paint: () => asBuffer(paintEmoji(picture)) })),
    jobs: {
      think: (...position) => think(position),
      reviewRun: joining(runs.job('reviewRun', 30 * SECOND_MS)),
      reviewGame: joining(games.job('reviewGame', 10 * MINUTE_MS)),
      async readUpload(url, fileName, language) {
        const bytes = await download(url, apiUrl);
        return bytes && readUpload([bytes, fileName, language]);
      },
      template: reader.job('template', MINUTE_MS),
      async print(wanted) {
        const key = JSON.stringify(wanted);
        const pdf = printed.get(key) ?? (await print(wanted));
        if (pdf) printed.set(key, pdf);
        return pdf;
      },
    },
    close: () => Promise.all(threads.map((each) => each.close())),
  };
}
