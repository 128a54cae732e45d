import type { Logger } from 'pino';
import { OperatorError } from '../operator-error.js';

/** How to stop each part that has been started. */
export class Undos {
  readonly #steps: (() => unknown)[] = [];
  #running: Promise<void> | undefined;

  constructor(private readonly logger: Logger) {}

  add(step: () => unknown): void {
    this.#steps.push(step);
  }

  /** Runs every step once, the last first, even if some fail. Rejects if one threw an OperatorError. */
  run(): Promise<void> {
    return (this.#running ??= this.#runSteps());
  }

  async #runSteps(): Promise<void> {
    let forOperator: OperatorError | undefined;
    for (const step of this.#steps.toReversed()) {
      try {
        await step();
      } catch (error) {
        if (error instanceof OperatorError) forOperator = error;
        else this.logger.error({ err: error }, 'A step of stopping failed.');
      }
    }
    if (forOperator) throw forOperator;
  }
}

/** Rejects with the signal's reason as soon as it aborts. */
export function unlessStopped<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
  });
}
