import { getSystemErrorMap } from 'node:util';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS } from './clock.js';

/** A fault that the operator can mend. Its message is one plain sentence, shown without a stack trace. */
export class OperatorError extends Error {}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}

/** Why the system refused, in a few words that fit inside a sentence. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return reasonOf(error.cause);
  const known = 'errno' in error && typeof error.errno === 'number' && getSystemErrorMap().get(error.errno);
  return known ? known[1] : error.message.replace(/\.?\s*(\n[^]*)?$/, '');
}

export interface Problem {
  /** What is wrong and what the operator can do, in a sentence or two. */
  readonly words: string;
  /** Whether it keeps people from playing, so that the bot is not ready. */
  readonly stopsPlay: boolean;
}

/** What the log last said of a problem. */
interface Logged {
  readonly quietUntilMs: number;
  repeats: number;
  said: 'wrong' | 'over' | 'comes-and-goes';
}

const REPEAT_EVERY_MS = 10 * MINUTE_MS;
const COMES_AND_GOES = ` (It comes and goes, so it is summed up every ${REPEAT_EVERY_MS / MINUTE_MS} minutes.)`;

/** What keeps the bot from doing its job. Each problem is logged once, then summed up now and then, until it clears. */
export class Problems {
  readonly #raised = new Map<string, Problem>();
  readonly #logged = new Map<string, Logged>();

  constructor(
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  raise(key: string, problem: Problem): void {
    this.#raised.set(key, problem);
    const nowMs = this.clock.elapsed();
    const last = this.#logged.get(key);
    const soon = last !== undefined && nowMs < last.quietUntilMs;
    const ongoing = last !== undefined && last.said !== 'over';
    if (soon && ongoing) {
      last.repeats += 1;
      return;
    }
    const note = ongoing ? ` (${last.repeats + 1} more times since it was last logged.)` : soon ? COMES_AND_GOES : '';
    this.logger[problem.stopsPlay ? 'error' : 'warn'](problem.words + note);
    this.#logged.set(key, {
      quietUntilMs: nowMs + REPEAT_EVERY_MS,
      repeats: 0,
      said: soon ? 'comes-and-goes' : 'wrong',
    });
  }

  /** `words` says that it is over. They are logged only if the problem was, and not while it comes and goes. */
  clear(key: string, words: string): void {
    this.#raised.delete(key);
    const last = this.#logged.get(key);
    if (!last || last.said === 'over') return;
    if (last.said === 'comes-and-goes' && this.clock.elapsed() < last.quietUntilMs) return;
    last.said = 'over';
    this.logger.info(last.repeats > 0 ? `${words} (It failed ${last.repeats} more times before that.)` : words);
  }

  /** Why people cannot play now. Empty while they can. */
  get stoppingPlay(): string[] {
    return [...this.#raised.values()].filter(({ stopsPlay }) => stopsPlay).map(({ words }) => words);
  }
}
