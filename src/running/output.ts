import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Writable } from 'node:stream';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { PinoPretty } from 'pino-pretty';
import { hasCode, reasonOf } from '../problems.js';
import type { Settings } from './settings.js';

/** Lines that nobody reads are dropped past this much. */
const MAX_BACKLOG_BYTES = 1_000_000;

/** Writes lines for as long as the stream takes them, and drops them while it does not. */
export function dropping(stream: Writable, resumed: (dropped: number) => void): { write: (line: string) => void } {
  let dropped = 0;
  stream.on('error', () => {});
  stream.on('drain', () => {
    const count = dropped;
    dropped = 0;
    if (count > 0) resumed(count);
  });
  return {
    write(line) {
      if (stream.writableLength < MAX_BACKLOG_BYTES) stream.write(line);
      else dropped += 1;
    },
  };
}

/** Node waits for a terminal to take each write, so Ctrl+S or a stalled SSH session would stop the bot. */
function neverWaitForTerminal(): void {
  const handle: unknown =
    process.stdout.isTTY && process.platform !== 'win32' && Reflect.get(process.stdout, '_handle');
  if (handle instanceof Object && 'setBlocking' in handle && typeof handle.setBlocking === 'function') {
    handle.setBlocking(false);
  }
}

/**
 * Keeps a failure of standard output from crashing the process. If the output `matters`, a command that would have
 * succeeded fails with one sentence. A reader that has gone, as `head` does, is no failure.
 */
export function watchOutput(matters: () => boolean): void {
  let fault: Error | null = null;
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: Error) => (fault ??= error));
  process.on('exit', (status) => {
    const error = fault ?? process.stdout.errored;
    if (!error || status !== 0 || !matters() || hasCode(error, 'EPIPE')) return;
    process.exitCode = 1;
    try {
      writeSync(process.stderr.fd, `Cannot write the output: ${reasonOf(error)}.\n`);
    } catch {
      // Standard error may be on the same full disk. The exit status still tells.
    }
  });
}

const HIDDEN = '[hidden]';
/** Interaction tokens: in a route, under their own key, and bare, by the start that Discord gives them all. */
const TOKENS = /(\/(?:interactions|webhooks)\/\d+\/|token\\*":\\*")[^\s/?"\\]+|aW50ZXJhY3Rpb246[\w-]+/gi;
const ERROR_FIELDS = ['name', 'message', 'stack', 'code', 'status', 'method', 'url'];
const MOST_CAUSES = 3;

/** Every finished line is searched for tokens, so no caller can leak one by logging the wrong object. */
export function createLogger(
  { logLevel, token }: Pick<Settings, 'logLevel' | 'token'>,
  stream?: DestinationStream,
): Logger {
  const streamWrite = (line: string): string =>
    (token ? line.replaceAll(token, HIDDEN) : line).replace(TOKENS, `$1${HIDDEN}`);
  const logger: Logger = pino(
    { level: logLevel, serializers: { err: describe, error: describe }, hooks: { streamWrite } },
    stream ?? output((dropped) => logger.warn(`${dropped} lines of this log were dropped, since nothing read them.`)),
  );
  return logger;
}

/** Names what may be logged of an error: discord.js attaches the whole request, with its cards and pictures. */
function describe(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return error;
  const fields = Object.fromEntries(ERROR_FIELDS.map((field): [string, unknown] => [field, Reflect.get(error, field)]));
  return { ...fields, cause: depth < MOST_CAUSES ? describe(error.cause, depth + 1) : undefined };
}

/** Standard output, which must never hold up a game, whether it is unread or on a full disk. */
function output(resumed: (dropped: number) => void): DestinationStream {
  const stream = dropping(process.stdout, resumed);
  if (!process.stdout.isTTY) return stream;
  neverWaitForTerminal();
  const load: (name: 'pino-pretty') => typeof PinoPretty = createRequire(import.meta.url);
  const pretty = load('pino-pretty').prettyFactory({
    singleLine: true,
    ignore: 'pid,hostname',
    translateTime: 'SYS:HH:MM:ss',
  });
  return { write: (line) => stream.write(pretty(line)) };
}
