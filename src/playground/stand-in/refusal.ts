import { LRUCache } from 'lru-cache';
import type { z } from 'zod';
import { type Clock, SECOND_MS } from '../../clock.js';

/** `bot` is a request that should never have been sent; `world` is one that events overtook. */
export type Blame = 'bot' | 'world';

const ANSWERS = {
  'unknown-route': [404, 0, '404: Not Found', 'bot'],
  'invalid-json': [400, 50109, 'The request body contains invalid JSON.', 'bot'],
  'invalid-body': [400, 50035, 'Invalid Form Body', 'bot'],
  'empty-message': [400, 50006, 'Cannot send an empty message', 'bot'],
  'too-many-bytes': [500, 0, '500: Internal Server Error', 'bot'],
  'too-many-files': [400, 30015, 'Maximum number of attachments in a message reached (10)', 'bot'],
  'file-too-big': [400, 50045, 'File uploaded exceeds the maximum size', 'bot'],
  'request-too-big': [413, 40005, 'Request entity too large', 'bot'],
  'too-many-commands': [400, 30032, 'Maximum number of application commands reached', 'bot'],
  'too-many-creates': [400, 30034, 'Max number of daily application command creates has been reached (200)', 'bot'],
  'unknown-application': [404, 10002, 'Unknown Application', 'bot'],
  'unknown-emoji': [400, 10014, 'Unknown Emoji', 'bot'],
  'too-many-emojis': [400, 30008, 'Maximum number of emojis reached (2000)', 'bot'],
  'wrong-channel-type': [400, 50024, 'Cannot execute action on this channel type', 'bot'],
  'other-author': [403, 50005, 'Cannot edit a message authored by another user', 'bot'],
  'double-answer': [400, 40060, 'Interaction has already been acknowledged.', 'bot'],
  'not-yet-answered': [404, 10015, 'Unknown Webhook', 'bot'],
  'out-of-reach': [404, 10008, 'Unknown Message', 'bot'],
  'too-many-follow-ups': [400, 40094, 'This interaction has hit the maximum number of follow up messages', 'bot'],
  'not-there': [403, 50001, 'Missing Access', 'bot'],
  'entry-point': [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.", 'bot'],
  'uploads-restricted': [403, 400001, 'Access to file uploads has been limited for this guild', 'world'],
  'explicit-content': [400, 20009, 'Explicit content cannot be sent to the desired recipient(s)', 'world'],
  automod: [400, 200000, 'Message was blocked by automatic moderation', 'world'],
  'invalid-emoji': [400, 50035, 'Invalid Form Body', 'world'],
  'too-many-threads': [400, 160006, 'Maximum number of active threads reached', 'world'],
  'file-gone': [404, 0, 'This content is no longer available.', 'world'],
  'bad-token': [401, 0, '401: Unauthorized', 'world'],
  'upload-needed': [400, 50035, 'Invalid Form Body', 'world'],
  'deleted-emoji': [404, 10014, 'Unknown Emoji', 'world'],
  'has-thread': [400, 160004, 'A thread has already been created for this message', 'world'],
  'late-answer': [404, 10062, 'Unknown interaction', 'world'],
  'void-token': [404, 10015, 'Unknown Webhook', 'world'],
  'expired-token': [401, 50027, 'Invalid Webhook Token', 'world'],
  'unknown-message': [404, 10008, 'Unknown Message', 'world'],
  'unknown-channel': [404, 10003, 'Unknown Channel', 'world'],
  'no-access': [403, 50001, 'Missing Access', 'world'],
  'no-permission': [403, 50013, 'Missing Permissions', 'world'],
  'thread-archived': [400, 50083, 'Thread is archived', 'world'],
  'thread-locked': [403, 160005, 'Thread is locked', 'world'],
  outage: [503, 0, '503: Service Unavailable', 'world'],
  'rate-limited': [429, 0, 'You are being rate limited.', 'world'],
  'old-message-edits': [429, 30046, 'Maximum number of edits to messages older than 1 hour reached.', 'world'],
} as const satisfies Record<string, readonly [status: number, code: number, message: string, blame: Blame]>;

export type RefusalKind = keyof typeof ANSWERS;

export interface ApiResponse {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: unknown;
}

/** Thrown by a route before it has changed anything, and sent as Discord's error answer. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly blame: Blame;

  constructor(
    readonly kind: RefusalKind,
    readonly detail = '',
  ) {
    const [status, code, message, blame] = ANSWERS[kind];
    super(message);
    this.status = status;
    this.code = code;
    this.blame = blame;
  }

  response(): ApiResponse {
    const errors = this.code === ANSWERS['invalid-body'][1] && {
      errors: { _errors: [{ code: 'INVALID', message: this.detail }] },
    };
    return { status: this.status, headers: {}, body: { code: this.code, message: this.message, ...errors } };
  }
}

export function demand(condition: boolean, detail: string): asserts condition {
  if (!condition) throw new Refusal('invalid-body', detail);
}

export function demandDistinct(values: readonly (string | number)[], what: string): void {
  if (new Set(values).size === values.length) return;
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  throw new Refusal('invalid-body', `${what} "${repeated}" is repeated`);
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new Refusal('invalid-body', issues.join('; '));
}

const BUCKETS = {
  global: { size: 50, windowMs: SECOND_MS },
  channel: { size: 5, windowMs: 5 * SECOND_MS },
  'old-edits': { size: 3, windowMs: 6 * SECOND_MS },
  webhook: { size: 5, windowMs: 2 * SECOND_MS },
} as const;

type Bucket = keyof typeof BUCKETS;
type Headers = Record<string, string>;

export class RateLimited extends Refusal {
  constructor(
    readonly bucket: Bucket | 'threads',
    readonly waitMs: number,
  ) {
    super(bucket === 'old-edits' ? 'old-message-edits' : 'rate-limited', `${bucket} bucket`);
  }

  override response(): ApiResponse {
    const global = this.bucket === 'global';
    const headers = {
      'retry-after': String(Math.ceil(this.waitMs / SECOND_MS)),
      'x-ratelimit-scope': global ? 'global' : 'user',
      ...(global && { 'x-ratelimit-global': 'true' }),
    };
    const body = { code: this.code, message: this.message, retry_after: this.waitMs / SECOND_MS, global };
    return { status: this.status, headers, body };
  }
}

/** Far more than are ever open at once. */
const MOST_WINDOWS = 10_000;

/** Fixed windows, each of which opens with its first request. */
export class RateLimits {
  readonly #windows = new LRUCache<string, { used: number; resetMs: number }>({ max: MOST_WINDOWS });

  constructor(
    readonly clock: Clock,
    readonly enforced: boolean,
  ) {}

  /** Spends one request, or throws. Route buckets describe themselves in `headers`; the others give no warning. */
  take(bucket: Bucket, owner = '', headers: Headers = {}): void {
    if (!this.enforced) return;
    const nowMs = this.clock.now();
    const { size, windowMs } = BUCKETS[bucket];
    const key = `${bucket} ${owner}`;
    const open = this.#windows.get(key);
    const window = open && open.resetMs > nowMs ? open : { used: 0, resetMs: nowMs + windowMs };
    this.#windows.set(key, window);
    window.used += 1;
    headers['x-ratelimit-bucket'] = bucket;
    headers['x-ratelimit-limit'] = String(size);
    headers['x-ratelimit-remaining'] = String(Math.max(0, size - window.used));
    headers['x-ratelimit-reset'] = String(window.resetMs / SECOND_MS);
    headers['x-ratelimit-reset-after'] = String((window.resetMs - nowMs) / SECOND_MS);
    if (window.used > size) throw new RateLimited(bucket, window.resetMs - nowMs);
  }
}
