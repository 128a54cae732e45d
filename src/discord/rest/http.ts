import { DefaultRestOptions, REST, type RequestData, RequestMethod, type ResponseLike } from 'discord.js';
import FormData from 'form-data';
import { Agent } from 'undici';
import { z } from 'zod';
import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import { type Account, makeRequest } from '../connection/account.js';

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
}

export interface Request {
  readonly method: keyof typeof METHODS;
  readonly route: `/${string}`;
  /** Whether it goes on the bot's token and budget. Otherwise its route holds an interaction's token. */
  readonly asBot: boolean;
  readonly query?: Readonly<Record<string, string>>;
  readonly body?: object;
  readonly files?: readonly Upload[];
  /** Spares parsing a copy of the message that nobody would read. */
  readonly ignoresReply?: boolean;
}

/** What came of a request. */
export type Reply =
  | { readonly kind: 'done'; readonly body: unknown }
  | { readonly kind: 'refused'; readonly status: number; readonly code: number; readonly why: string }
  /** `foreseen` means that it was not sent, since the limit was known to be spent. */
  | { readonly kind: 'limited'; readonly retryAfterMs: number; readonly global?: boolean; readonly foreseen?: boolean }
  /** The firewall in front of Discord refuses this machine's address. `retryAfterMs` is 0 if it does not say for how long. */
  | { readonly kind: 'address-blocked'; readonly retryAfterMs: number }
  /** A server error or a dropped connection: it may have taken effect. One that timed out may even be on its way still. */
  | { readonly kind: 'unknown'; readonly timedOut?: boolean };

/** Sends one request, once. It never throws, so no error that quotes a token's URL can reach a log. */
export type Http = (request: Request, signal: AbortSignal) => Promise<Reply>;

const METHODS = {
  GET: RequestMethod.Get,
  POST: RequestMethod.Post,
  PATCH: RequestMethod.Patch,
  DELETE: RequestMethod.Delete,
};
const CLOUDFLARE_BLOCK = 40_333;
const FAILURE = z.object({
  code: z.coerce.number().catch(0),
  message: z.string().catch(''),
  errors: z.unknown().optional(),
  retry_after: z.number().optional(),
  global: z.boolean().optional(),
});

export function isRefused(reply: Reply, ...codes: readonly number[]): boolean {
  return reply.kind === 'refused' && codes.includes(reply.code);
}

/** Reads a response that is no success. Discord's own are JSON, with the wait in a 429's body. Its firewall's are not. */
export function readFailure(status: number, retryAfter: string | null | undefined, body: unknown): Reply {
  const failure = FAILURE.safeParse(body).data;
  const retryAfterMs = Math.ceil((failure?.retry_after ?? Number(retryAfter)) * SECOND_MS) || 0;
  if (status >= 500) return { kind: 'unknown' };
  const blocked = status === 429 ? !failure?.code && failure?.retry_after === undefined : status === 403 && !failure;
  if (blocked || failure?.code === CLOUDFLARE_BLOCK) return { kind: 'address-blocked', retryAfterMs };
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

/** A form goes as one buffer. discord.js would stream it through Blobs, which takes a fifth of a move's time. */
function contentOf(body: Request['body'], files: readonly Upload[]): RequestData {
  if (files.length === 0) return { body };
  const form = new FormData();
  form.append('payload_json', JSON.stringify(body), { contentType: 'application/json' });
  for (const [index, { name, data }] of files.entries()) form.append(`files[${index}]`, data, name);
  return { body: form.getBuffer(), passThroughBody: true, headers: form.getHeaders() };
}

/** Carries a failed response past discord.js, which would hide a 429's body, and throw the token away after one 401. */
class Failed extends Error {
  constructor(readonly response: ResponseLike) {
    super();
  }
}

/** discord.js makes each request. When to send and to try again is decided above it, since a retry must draw afresh. */
export function createHttp({ token, api = DefaultRestOptions.api }: Account): Http {
  const rest = new REST({
    api,
    agent: new Agent({ keepAliveTimeout: 30 * SECOND_MS }),
    timeout: MINUTE_MS,
    retries: 0,
    globalRequestsPerSecond: Infinity,
    rejectOnRateLimit: () => true,
    async makeRequest(url, init) {
      const response = await makeRequest(url, init);
      if (!response.ok) throw new Failed(response);
      return response;
    },
  }).setToken(token);
  /** The routes whose limit Discord has said is spent, each until when. */
  const spentUntilMs = new Map<string, number>();

  const send: Http = async ({ method, route, asBot, query, body, files = [], ignoresReply }, signal) => {
    // Limits are kept for each channel or token, not for each message.
    const limit = `${method} ${route.replace(/\/messages\/[^/]+/, '/messages/')}`;
    const waitMs = Math.ceil((spentUntilMs.get(limit) ?? 0) - performance.now());
    if (waitMs > 0) return { kind: 'limited', retryAfterMs: waitMs, foreseen: true };
    // discord.js keeps a queue for each channel and token. They would pile up, and one slow request would hold up others.
    rest.handlers.clear();
    const options = { auth: asBot, query: new URLSearchParams(query), signal, ...contentOf(body, files) };
    const response = await rest
      .queueRequest({ method: METHODS[method], fullRoute: route, ...options })
      .catch((error: unknown) => (error instanceof Failed ? error.response : null));
    if (!response) return { kind: 'unknown' };
    const { ok, status, headers } = response;
    if (headers.get('x-ratelimit-remaining') === '0') {
      for (const [other, untilMs] of spentUntilMs) if (untilMs < performance.now()) spentUntilMs.delete(other);
      spentUntilMs.set(limit, performance.now() + (Number(headers.get('x-ratelimit-reset-after')) * SECOND_MS || 0));
    }
    if (!ok) return readFailure(status, headers.get('retry-after'), await response.json().catch(() => null));
    const text = await response.text();
    return { kind: 'done', body: text && !ignoresReply ? JSON.parse(text) : null };
  };
  return (request, signal) => send(request, signal).catch(() => ({ kind: 'unknown' }));
}
