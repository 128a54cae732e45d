import { randomUUID } from 'node:crypto';
import { DefaultRestOptions, DefaultUserAgent } from 'discord.js';
import { Pool } from 'undici';
import { z } from 'zod';
import { MINUTE_MS, SECOND_MS } from '../../clock.js';

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly contentType: string;
}

export interface Request {
  readonly method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly route: `/${string}`;
  /** Whether it goes on the bot's token and budget. Otherwise its route holds an interaction's token. */
  readonly asBot: boolean;
  readonly query?: Readonly<Record<string, string>>;
  readonly body?: object;
  readonly files?: readonly Upload[];
  /** Spares parsing a copy of the message that nobody would read. */
  readonly ignoresReply?: boolean;
}

export type Reply =
  | { readonly kind: 'done'; readonly body: unknown }
  | { readonly kind: 'refused'; readonly status: number; readonly code: number; readonly why: string }
  /** `foreseen` means that it was not sent, since the limit was known to be spent. */
  | { readonly kind: 'limited'; readonly retryAfterMs: number; readonly global?: boolean; readonly foreseen?: boolean }
  /** The firewall in front of Discord refuses this machine's address, on every route. */
  | { readonly kind: 'address-blocked'; readonly retryAfterMs: number }
  /** A server error, a timeout or a dropped connection: the request may or may not have taken effect. */
  | { readonly kind: 'unknown' };

/** Sends one request, once. It never throws, so no error that quotes a token's URL can reach a log. */
export type Http = (request: Request, signal: AbortSignal) => Promise<Reply>;

const FAILURE = z.object({
  code: z.coerce.number().catch(0),
  message: z.string().catch(''),
  errors: z.unknown().optional(),
  retry_after: z.number().optional(),
  global: z.boolean().optional(),
});
const UNSTATED_BLOCK_MS = 10 * MINUTE_MS;

/** Reads a response that is no success. Discord's own are JSON objects, and its firewall's are pages. */
export function readFailure(status: number, retryAfter: string | null | undefined, body: unknown): Reply {
  const failure = FAILURE.safeParse(body).data;
  const retryAfterMs = Math.ceil((failure?.retry_after ?? Number(retryAfter)) * SECOND_MS);
  if (status >= 500) return { kind: 'unknown' };
  if (!failure && (status === 429 || status === 403)) {
    return { kind: 'address-blocked', retryAfterMs: retryAfterMs || UNSTATED_BLOCK_MS };
  }
  if (status === 429)
    return { kind: 'limited', retryAfterMs: retryAfterMs || SECOND_MS, global: failure?.global === true };
  const details = failure?.errors === undefined ? '' : `: ${JSON.stringify(failure.errors)}`;
  return {
    kind: 'refused',
    status,
    code: failure?.code ?? 0,
    why: `${failure?.message ?? `HTTP ${status}`}${details}`,
  };
}

interface Content {
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer | string | null;
}

/** A form goes as one buffer in one write. Streaming it through Blobs costs several times as much. */
function contentOf({ body, files = [] }: Request): Content {
  if (files.length === 0) {
    return body
      ? { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
      : { headers: {}, body: null };
  }
  const boundary = randomUUID();
  const part = (field: string, contentType: string, data: Buffer): Buffer[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${contentType}\r\n\r\n`),
    data,
    Buffer.from('\r\n'),
  ];
  const form = Buffer.concat([
    ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body ?? {}))),
    ...files.flatMap(({ name, contentType, data }, index) =>
      part(`name="files[${index}]"; filename="${encodeURIComponent(name)}"`, contentType, data),
    ),
    Buffer.from(`--${boundary}--\r\n`),
  ]);
  return { headers: { 'content-type': `multipart/form-data; boundary=${boundary}` }, body: form };
}

interface Response {
  readonly status: number;
  /** Names in turn with their values. */
  readonly headers: readonly (Buffer | string)[];
  readonly chunks: Buffer[];
}

function headerOf({ headers }: Response, name: string): string | undefined {
  const index = headers.findIndex(
    (text, at) => at % 2 === 0 && text.length === name.length && String(text).toLowerCase() === name,
  );
  return index < 0 ? undefined : String(headers[index + 1]);
}

function jsonOf({ chunks }: Response): unknown {
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return null;
  }
}

/** Null if no whole response came. It uses undici's handlers, since its streams cost more than the request does. */
function fetchWhole(
  pool: Pool,
  options: Parameters<Pool['dispatch']>[0],
  signal: AbortSignal,
): Promise<Response | null> {
  return new Promise((resolve) => {
    let response: Response | null = null;
    let abort = (): void => {};
    signal.addEventListener('abort', () => {
      abort();
      resolve(null);
    });
    pool.dispatch(options, {
      onConnect(cancel) {
        abort = cancel;
        if (signal.aborted) cancel();
      },
      onHeaders(status, headers) {
        response = { status, headers: [...headers], chunks: [] };
        return true;
      },
      onData: (chunk) => Boolean(response?.chunks.push(chunk)),
      onComplete: () => resolve(response),
      onError: () => resolve(null),
    });
  });
}

/**
 * discord.js's own REST client is not used for messages. It retries by itself, which posts twice and resends old
 * screens, it throws the token away after one 401, and it builds a queue for each interaction's token.
 */
export function createHttp({
  token,
  api = DefaultRestOptions.api,
}: {
  readonly token: string;
  readonly api: string | undefined;
}): Http {
  const { origin, pathname } = new URL(`${api}/v${DefaultRestOptions.version}`);
  const pool = new Pool(origin, { keepAliveTimeout: 30 * SECOND_MS });
  /** The routes whose limit Discord has said is spent, each until when. */
  const spentUntilMs = new Map<string, number>();
  return async (request, signal) => {
    const { method, route, asBot, query } = request;
    // Limits are kept for each channel or token, not for each message.
    const limit = `${method} ${route.replace(/\/messages\/[^/]+/, '/messages/')}`;
    const waitMs = Math.ceil((spentUntilMs.get(limit) ?? 0) - performance.now());
    if (waitMs > 0) return { kind: 'limited', retryAfterMs: waitMs, foreseen: true };
    const { headers, body } = contentOf(request);
    const path = pathname + route + (query ? `?${new URLSearchParams(query).toString()}` : '');
    const identity = { 'user-agent': DefaultUserAgent, ...(asBot && { authorization: `Bot ${token}` }) };
    const response = await fetchWhole(pool, { method, path, headers: { ...identity, ...headers }, body }, signal);
    if (!response) return { kind: 'unknown' };
    if (headerOf(response, 'x-ratelimit-remaining') === '0') {
      const resetMs = Number(headerOf(response, 'x-ratelimit-reset-after')) * SECOND_MS || 0;
      for (const [other, untilMs] of spentUntilMs) if (untilMs < performance.now()) spentUntilMs.delete(other);
      spentUntilMs.set(limit, performance.now() + resetMs);
    }
    if (response.status >= 300)
      return readFailure(response.status, headerOf(response, 'retry-after'), jsonOf(response));
    return { kind: 'done', body: request.ignoresReply || response.chunks.length === 0 ? null : jsonOf(response) };
  };
}
