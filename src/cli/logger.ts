import { createRequire } from 'node:module';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { PinoPretty } from 'pino-pretty';
import { dropping, neverWaitForTerminal } from './output.js';
import type { Settings } from './settings.js';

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
