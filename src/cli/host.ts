import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { systemClock } from '../clock.js';
import { OperatorError } from '../operator-error.js';
import type { ServeOptions, Serving } from './serve.js';

/** Aborts when the process is asked to stop. Repeats change nothing: under npm, one Ctrl+C arrives twice. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  return controller.signal;
}

/** Serves as the whole of this process, until the signal or until the bot cannot go on. */
export async function host(
  options: Omit<ServeOptions, 'clock' | 'chores'> & { readonly signal: AbortSignal },
  onReady: (serving: Serving) => void,
): Promise<void> {
  const { logger, signal } = options;
  const asked = once(signal, 'abort');
  // Both go through the logger, because Node's own report would print the token in a failed request's address.
  process.on('unhandledRejection', (error) => logger.error({ err: error }, 'A failure went unhandled.'));
  process.on('uncaughtException', (error) => crash(error));
  const crash = (error: unknown): never => {
    logger.child({}, { level: 'fatal' }).fatal({ err: error }, 'Viajero crashed. Every answered move is saved.');
    return process.exit(1);
  };

  // Where memory is plentiful, V8 would let the heap double or more between collections, and keep dead pictures.
  setFlagsFromString('--heap-growing-percent=25');

  // Loaded only now, so that a signal during the slowest part of starting is already a clean stop.
  const { serve } = await import('./serve.js');
  const serving = await serve({ ...options, clock: systemClock, chores: true }).catch((error: unknown) => {
    if (error instanceof OperatorError) throw error;
    return signal.aborted ? null : crash(error);
  });
  if (!serving) return;
  if (serving.healthUrl) logger.info(`The health check is at ${serving.healthUrl}`);
  onReady(serving);
  const outcome = await Promise.race([serving.failed, asked]);
  logger.info('Stopping.');
  await serving.stop();
  if (outcome instanceof OperatorError) throw outcome;
  logger.info('Stopped.');
}
