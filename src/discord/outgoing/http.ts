import { randomUUID } from 'node:crypto';
import { DefaultRestOptions, RateLimitError, REST, type RequestData, RequestMethod } from 'discord.js';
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

const METHODS = {
  GET: RequestMethod.Get,
  POST: RequestMethod.Post,
  PATCH: RequestMethod.Patch,
  DELETE: RequestMethod.Delete,
} as const;

const FAILURE = z.object({
  code: z.coerce.number().catch(0),
  message: z.string().catch(''),
  errors: z.unknown().optional(),
  retry_after: z.number().optional(),
  global: z.boolean().optional(),
});
const UNSTATED_BLOCK_MS = 10 * MINUTE_MS;

/** Reads a response of status 400 or more. Discord's own are JSON objects, and its firewall's are pages. */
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

class Failed extends Error {
  constructor(readonly reply: Reply) {
    super(reply.kind);
  }
}

/**
 * The library keeps track of each route's limit, and never sees a failure. It would retry, which posts twice and
 * resends old screens, and after one 401 it would throw the token away.
 */
function restClient(api: string | undefined): REST {
  return new REST({
    ...(api !== undefined && { api }),
    retries: 0,
    rejectOnRateLimit: () => true,
    globalRequestsPerSecond: Infinity,
    // Each interaction's token gets a queue of its own, which would otherwise be kept for an hour.
    handlerSweepInterval: MINUTE_MS / 6,
    async makeRequest(url, init) {
      const response = await DefaultRestOptions.makeRequest(url, init);
      if (response.status < 400) return response;
      const body: unknown = await response.json().catch(() => null);
      throw new Failed(readFailure(response.status, response.headers.get('retry-after'), body));
    },
  });
}

/** A form goes as one buffer in one write. The library would stream it through Blobs, at several times the cost. */
function contentOf(body: object | undefined, files: readonly Upload[]): RequestData {
  if (files.length === 0) return { body };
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
  return {
    body: form,
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}

/** Interactions get a client of their own, so that a global limit on the bot never holds up a tap. */
export function createHttp({ token, api }: { readonly token: string; readonly api: string | undefined }): Http {
  const bot = restClient(api).setToken(token);
  const interactions = restClient(api);
  return async ({ method, route, asBot, query, body, files = [] }, signal) => {
    try {
      const request = { method: METHODS[method], fullRoute: route, auth: asBot, signal, ...contentOf(body, files) };
      return {
        kind: 'done',
        body: await (asBot ? bot : interactions).request({ ...request, query: new URLSearchParams(query) }),
      };
    } catch (error) {
      if (error instanceof RateLimitError) return { kind: 'limited', retryAfterMs: error.retryAfter, foreseen: true };
      return error instanceof Failed ? error.reply : { kind: 'unknown' };
    }
  };
}
