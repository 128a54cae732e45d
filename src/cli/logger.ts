import { createRequire } from 'node:module';
import { type DestinationStream, destination, type Logger, pino } from 'pino';
import type { PinoPretty } from 'pino-pretty';
import type { Settings } from './settings.js';

const HIDDEN = '[hidden]';
/** Interaction tokens: in a route, under their own key, and bare, by the start that Discord gives them all. */
const TOKENS = /(\/(?:interactions|webhooks)\/\d+\/|token\\*":\\*")[^\s/?"\\]+|aW50ZXJhY3Rpb246[\w-]+/gi;
const ERROR_FIELDS = ['name', 'message', 'stack', 'code', 'status', 'method', 'url'];
const MOST_CAUSES = 3;
/** Lines that cannot be written are dropped past this much. */
const MAX_BACKLOG_BYTES = 1_000_000;

/** Every finished line is searched for tokens, so no caller can leak one by logging the wrong object. */
export function createLogger({ logLevel, token }: Pick<Settings, 'logLevel' | 'token'>, stream = output()): Logger {
  const streamWrite = (line: string): string =>
    (token ? line.replaceAll(token, HIDDEN) : line).replace(TOKENS, `$1${HIDDEN}`);
  return pino({ level: logLevel, serializers: { err: describe, error: describe }, hooks: { streamWrite } }, stream);
}

/** Names what may be logged of an error: discord.js attaches the whole request, with its cards and pictures. */
function describe(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return error;
  const fields = Object.fromEntries(ERROR_FIELDS.map((field): [string, unknown] => [field, Reflect.get(error, field)]));
  return { ...fields, cause: depth < MOST_CAUSES ? describe(error.cause, depth + 1) : undefined };
}

function output(): DestinationStream {
  if (process.stdout.isTTY) {
    const load: (name: 'pino-pretty') => typeof PinoPretty = createRequire(import.meta.url);
    return load('pino-pretty')({ sync: true, singleLine: true, ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss' });
  }
  // A full disk under the log must not stop the games.
  return destination({ sync: true, maxLength: MAX_BACKLOG_BYTES }).on('error', () => {});
}
