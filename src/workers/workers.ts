import { Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, SECOND_MS, systemClock } from '../clock.js';
import type { WantedEmoji } from '../discord/connection/emojis.js';
import { packagePath } from '../files.js';
import type { SeatView } from '../games/onepath/game.js';
import type { RoundEvent } from '../games/onepath/round.js';
import type { Move, Rules } from '../games/onepath/rules.js';
import { OUR_EMOJIS } from '../views/emojis.js';
import type { Piece } from '../views/pictures/jpeg/pieces.js';
import type { Patch } from '../views/pictures/onepath/hand.js';
import type { EmojiPicture, Picture } from '../views/pictures/picture.js';
import { Hands } from './hands.js';
import type { Reply } from './reply.js';

/** A thread that spends this long on one job is replaced. */
const STUCK_MS = 10 * SECOND_MS;
/** So that a thread that cannot even load is not started for every job. */
const RESTART_MS = SECOND_MS;
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 64 };
/** Without the bot's token. The painter brings its own fonts, so the machine's need not take up memory. */
const ENVIRONMENT = { DISABLE_SYSTEM_FONTS_LOAD: '1' };

export interface Limits {
  readonly mostWaiting: number;
  /** How many jobs the thread is handed at a time. With one, it idles whenever the main thread is busy. */
  readonly mostHanded?: number;
  /** From asking to the answer, waiting included. */
  readonly deadlineMs: number;
}

interface ThreadOptions extends Limits {
  /** A module that calls `replyWith`. */
  readonly file: string;
  readonly clock: Clock;
  readonly logger: Logger;
}

interface Job<Input, Output> {
  readonly input: Input;
  readonly settle: (output: Output | null) => void;
}

/** Work done off the main thread, one job at a time, for callers that can do without the answer. */
export class Thread<Input, Output> {
  readonly #waiting = new Set<Job<Input, Output>>();
  /** The first is the one being worked on. */
  readonly #handed: Job<Input, Output>[] = [];
  #worker: Worker | null = null;
  #state: 'open' | 'resting' | 'closed' = 'open';
  #cancelTimer = (): void => {};

  constructor(private readonly options: ThreadOptions) {}

  /** Null if too many jobs are waiting, if this one fails, or at its deadline. */
  run(input: Input, deadlineMs = this.options.deadlineMs): Promise<Output | null> {
    const { clock, mostWaiting } = this.options;
    if (this.#state === 'closed' || this.#waiting.size >= mostWaiting) return Promise.resolve(null);
    return new Promise((resolve) => {
      const cancelDeadline = clock.after(deadlineMs, () => job.settle(null));
      const job: Job<Input, Output> = {
        input,
        settle: (output) => {
          cancelDeadline();
          this.#waiting.delete(job);
          resolve(output);
        },
      };
      this.#waiting.add(job);
      this.#next();
    });
  }

  async close(): Promise<void> {
    this.#state = 'closed';
    for (const job of this.#waiting) job.settle(null);
    this.#abandon();
    await this.#worker?.terminate();
  }

  #next(): void {
    const { mostHanded = 1 } = this.options;
    for (const job of this.#waiting) {
      if (this.#handed.length >= mostHanded || this.#state !== 'open') return;
      this.#waiting.delete(job);
      const worker = this.#worker ?? this.#spawn();
      if (this.#handed.push(job) === 1) this.#watch(worker);
      worker.postMessage(job.input);
    }
  }

  #watch(worker: Worker): void {
    this.#cancelTimer = this.options.clock.after(STUCK_MS, () => this.#replace(worker, new Error('It is stuck')));
  }

  #abandon(): void {
    this.#cancelTimer();
    for (const job of this.#handed.splice(0)) job.settle(null);
  }

  #spawn(): Worker {
    const worker = new Worker(this.options.file, { resourceLimits: RESOURCE_LIMITS, env: ENVIRONMENT });
    worker.on('message', (reply: Reply<Output>) => {
      if (worker !== this.#worker) return;
      if ('error' in reply) this.options.logger.error({ err: reply.error }, 'A job failed.');
      this.#cancelTimer();
      this.#handed.shift()?.settle('error' in reply ? null : reply.output);
      if (this.#handed.length > 0) this.#watch(worker);
      this.#next();
    });
    worker.on('error', (error) => this.#replace(worker, error));
    worker.on('exit', (code) => this.#replace(worker, new Error(`It exited with code ${code}`)));
    this.#worker = worker;
    return worker;
  }

  #replace(worker: Worker, error: unknown): void {
    if (worker !== this.#worker || this.#state === 'closed') return;
    this.options.logger.error({ err: error }, 'A thread failed, and will be replaced.');
    void worker.terminate();
    this.#worker = null;
    this.#abandon();
    this.#state = 'resting';
    this.#cancelTimer = this.options.clock.after(RESTART_MS, () => {
      this.#state = 'open';
      this.#next();
    });
  }
}

export type Question = [rules: Rules, view: SeatView, history: readonly RoundEvent[], seed: string];

export type PaintJob = Picture | EmojiPicture | { readonly kind: 'patches'; readonly patches: readonly Patch[] };
/** A file, or for patches their pieces. */
export type Painted = Uint8Array | Piece[];

export interface Workers {
  readonly paint: (picture: Picture) => Promise<Buffer | null>;
  readonly emojis: readonly WantedEmoji[];
  readonly think: (...question: Question) => Promise<Move | null>;
  readonly close: () => Promise<unknown>;
}

/** Each thread starts on first use. They work in real time, whichever clock the games follow. */
export function createWorkers(logger: Logger): Workers {
  const thread = <Input, Output>(name: string, limits: Limits): Thread<Input, Output> => {
    const file = packagePath('dist', 'src', 'workers', `${name}.js`);
    return new Thread({ file, ...limits, clock: systemClock, logger: logger.child({ thread: name }) });
  };
  const painter = thread<PaintJob, Painted>('painter', {
    mostWaiting: 32,
    mostHanded: 16,
    deadlineMs: 2 * SECOND_MS,
  });
  const thinker = thread<Question, Move>('thinker', { mostWaiting: 16, deadlineMs: SECOND_MS });
  const paint = async (picture: Picture | EmojiPicture, deadlineMs?: number): Promise<Buffer | null> => {
    const bytes = await painter.run(picture, deadlineMs);
    return bytes instanceof Uint8Array ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength) : null;
  };
  const hands = new Hands(async (patches) => {
    const pieces = await painter.run({ kind: 'patches', patches });
    return Array.isArray(pieces) ? pieces : null;
  });
  return {
    paint: (picture) => (picture.kind === 'hand' ? hands.paint(picture) : paint(picture)),
    // No player waits for an emoji.
    emojis: OUR_EMOJIS.map(({ name, picture }) => ({ name, paint: () => paint(picture, MINUTE_MS) })),
    think: (...question) => thinker.run(question),
    close: () => Promise.all([painter.close(), thinker.close()]),
  };
}
