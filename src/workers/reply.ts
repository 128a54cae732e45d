import { parentPort } from 'node:worker_threads';

export type Reply<Output> = { readonly output: Output } | { readonly error: unknown };

/** Makes this thread answer each job that a `Thread` sends it. */
export function replyWith<Input, Output>(work: (input: Input) => Output): void {
  const reply = (message: Reply<Output>): void => parentPort?.postMessage(message);
  parentPort?.on('message', (input: Input) => {
    try {
      reply({ output: work(input) });
    } catch (error) {
      reply({ error });
    }
  });
}
