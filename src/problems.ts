import type { Logger } from 'pino';
import { type Clock, MINUTE_MS } from './clock.js';

export interface Problem {
  /** What is wrong and what the operator can do, in a sentence or two. */
  readonly words: string;
  /** Whether it keeps people from playing, so that the bot is not ready. */
  readonly stopsPlay: boolean;
}

interface Raised extends Problem {
  readonly loggedAtMs: number;
  readonly repeats: number;
}

const REPEAT_EVERY_MS = 10 * MINUTE_MS;

/** What keeps the bot from doing its job. Each problem is logged once, then summed up now and then, until it clears. */
export class Problems {
  readonly #raised = new Map<string, Raised>();

  constructor(
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  raise(key: string, problem: Problem): void {
    const nowMs = this.clock.elapsed();
    const known = this.#raised.get(key);
    if (known && nowMs < known.loggedAtMs + REPEAT_EVERY_MS) {
      this.#raised.set(key, { ...known, ...problem, repeats: known.repeats + 1 });
      return;
    }
    const times = known ? ` (${known.repeats + 1} more times since it was last logged.)` : '';
    this.logger[problem.stopsPlay ? 'error' : 'warn'](problem.words + times);
    this.#raised.set(key, { ...problem, loggedAtMs: nowMs, repeats: 0 });
  }

  /** `words` says that it is over. They are logged only if the problem had been raised. */
  clear(key: string, words: string): void {
    const known = this.#raised.get(key);
    if (!known) return;
    this.#raised.delete(key);
    this.logger.info(known.repeats > 0 ? `${words} (It failed ${known.repeats} more times before that.)` : words);
  }

  /** Why people cannot play now. Empty while they can. */
  get stoppingPlay(): string[] {
    return [...this.#raised.values()].filter(({ stopsPlay }) => stopsPlay).map(({ words }) => words);
  }
}
