import { randomUUID } from 'node:crypto';
import { DiscordAPIError, RateLimitError, REST, type RequestData, RequestMethod } from 'discord.js';
import { MINUTE_MS } from '../../clock.js';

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
  | { readonly kind: 'limited'; readonly retryAfterMs: number }
  /** A server error, a timeout or a dropped connection: the request may or may not have taken effect. */
  | { readonly kind: 'unknown' };

/** Sends one request, once. It never throws, so no error that quotes a token's URL can reach a log. */
export type Wire = (request: Request, signal: AbortSignal) => Promise<Reply>;

const METHODS = {
  GET: RequestMethod.Get,
  POST: RequestMethod.Post,
  PATCH: RequestMethod.Patch,
  DELETE: RequestMethod.Delete,
} as const;

/** The library's own retries would post twice and resend old screens, so the caller decides on each. */
function restClient(api: string | undefined): REST {
  return new REST({
    ...(api !== undefined && { api }),
    retries: 0,
    rejectOnRateLimit: () => true,
    globalRequestsPerSecond: Infinity,
    // Each interaction's token gets a queue of its own, which would otherwise be kept for an hour.
    handlerSweepInterval: MINUTE_MS / 6,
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
export function restWire({ token, api }: { readonly token: string; readonly api: string | undefined }): Wire {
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
      if (error instanceof RateLimitError) return { kind: 'limited', retryAfterMs: error.retryAfter };
      if (!(error instanceof DiscordAPIError)) return { kind: 'unknown' };
      return { kind: 'refused', status: error.status, code: Number(error.code) || 0, why: error.message };
    }
  };
}
