import { type Clock, SECOND_MS } from '../../clock.js';
import { type ApiResponse, Refusal } from './refusal.js';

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
    readonly bucket: Bucket,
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

/** Fixed windows, each of which opens with its first request. */
export class RateLimits {
  readonly #windows = new Map<string, { used: number; resetMs: number }>();

  constructor(
    readonly clock: Clock,
    public enforced: boolean,
  ) {}

  /** Spends one request, or throws. Route buckets describe themselves in `headers`; the others give no warning. */
  take(bucket: Bucket, owner = '', headers: Headers = {}): void {
    if (!this.enforced) return;
    const nowMs = this.clock.now();
    for (const [key, { resetMs }] of this.#windows) {
      if (resetMs > nowMs) break;
      this.#windows.delete(key);
    }
    const { size, windowMs } = BUCKETS[bucket];
    const key = `${bucket} ${owner}`;
    let window = this.#windows.get(key);
    if (!window || window.resetMs <= nowMs) {
      window = { used: 0, resetMs: nowMs + windowMs };
      // Moved to the back, so that the oldest windows are always the first to be swept.
      this.#windows.delete(key);
      this.#windows.set(key, window);
    }
    window.used += 1;
    headers['x-ratelimit-bucket'] = bucket;
    headers['x-ratelimit-limit'] = String(size);
    headers['x-ratelimit-remaining'] = String(Math.max(0, size - window.used));
    headers['x-ratelimit-reset'] = String(window.resetMs / SECOND_MS);
    headers['x-ratelimit-reset-after'] = String((window.resetMs - nowMs) / SECOND_MS);
    if (window.used > size) throw new RateLimited(bucket, window.resetMs - nowMs);
  }
}
