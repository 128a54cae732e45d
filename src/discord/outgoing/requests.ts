import { EventEmitter } from 'node:events';
import { RESTJSONErrorCodes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Problems } from '../../problems.js';
import type { Http, Reply, Request } from './http.js';

/** A reply as the rest of the bot needs it. A request that timed out may still be on its way. */
export type Result = Exclude<Reply, { readonly kind: 'address-blocked' }> | { readonly kind: 'timed-out' };

const TIMEOUT_MS = 10 * SECOND_MS;
/** Discord bans an address after 10,000 replies of 401, 403 or 429 in ten minutes. */
const INVALID = { most: 2000, withinMs: 10 * MINUTE_MS } as const;
/** One 401 may be a hiccup. The waits double, so the token is given up on after about a minute of them. */
const UNAUTHORIZED = { tries: 7, firstWaitMs: SECOND_MS } as const;

export function isRefused(result: Result, ...codes: readonly number[]): boolean {
  return result.kind === 'refused' && codes.includes(result.code);
}

function isInvalid(reply: Reply): boolean {
  return reply.kind === 'refused'
    ? reply.status === 401 || reply.status === 403
    : reply.kind === 'limited' && !reply.foreseen;
}

/** Every request to Discord: bounded in time, counted when it fails, and held back while all of its kind would fail. */
export class Requests extends EventEmitter<{ blocked: [boolean]; 'token-refused': [] }> {
  /** How often each kind of failure has happened since the start. */
  readonly errors: Record<string, number> = {};
  /** Until when each kind of request waits. Answers wait only with `all`. */
  readonly #waitUntilMs = { all: 0, asBot: 0, butAnswers: 0 };
  #invalid = { sinceMs: -Infinity, count: 0 };
  #unauthorized = 0;
  #cancelUnblock: (() => void) | null = null;

  constructor(
    private readonly http: Http,
    private readonly clock: Clock,
    private readonly logger: Logger,
    private readonly problems: Problems,
  ) {
    super();
  }

  async send(request: Request, timeoutMs: number = TIMEOUT_MS): Promise<Result> {
    const held = this.#held(request);
    if (held) return held;
    const controller = new AbortController();
    const cancel = this.clock.after(timeoutMs, () => controller.abort());
    const reply = await this.http(request, controller.signal);
    cancel();
    if (reply.kind !== 'done') return this.#failed(request, reply, controller.signal.aborted);
    if (request.asBot) this.#authorized();
    return reply;
  }

  stop(): void {
    this.#cancelUnblock?.();
  }

  #held({ asBot, route }: Request): Result | null {
    const until = this.#waitUntilMs;
    const untilMs = Math.max(
      until.all,
      asBot ? until.asBot : 0,
      route.startsWith('/interactions') ? 0 : until.butAnswers,
    );
    const retryAfterMs = Math.ceil(untilMs - this.clock.elapsed());
    return retryAfterMs > 0 ? { kind: 'limited', retryAfterMs, foreseen: true } : null;
  }

  #failed(request: Request, reply: Reply, timedOut: boolean): Result {
    const failure = reply.kind === 'refused' ? String(reply.code || reply.status) : timedOut ? 'timed-out' : reply.kind;
    this.errors[failure] = (this.errors[failure] ?? 0) + 1;
    // Only the route's first word, since the rest may be a token.
    this.logger.debug({ method: request.method, route: request.route.split('/')[1], reply }, 'A request failed');
    if (reply.kind === 'address-blocked') return this.#blocked(reply.retryAfterMs);
    if (isInvalid(reply)) this.#countInvalid();
    if (reply.kind === 'limited' && reply.global) this.#waitUntilMs.asBot = this.clock.elapsed() + reply.retryAfterMs;
    if (reply.kind === 'unknown' && timedOut) return { kind: 'timed-out' };
    if (reply.kind !== 'refused') return reply;
    if (reply.status === 401 && request.asBot) return this.#held(request) ?? this.#notAuthorized();
    if (reply.code === Number(RESTJSONErrorCodes.InvalidFormBodyOrContentType)) {
      const words = `Discord refused a message as malformed: ${reply.why}. \`viajero doctor --channel\` tries every kind of screen.`;
      this.problems.raise('malformed', { words, stopsPlay: false });
    }
    return reply;
  }

  #blocked(retryAfterMs: number): Result {
    const minutes = Math.ceil(retryAfterMs / MINUTE_MS);
    const words = `Discord's firewall has blocked this machine's address for ${minutes} min, and every game waits until then. If another bot shares the address, it may be sending too many bad requests.`;
    this.problems.raise('address', { words, stopsPlay: true });
    this.#waitUntilMs.all = this.clock.elapsed() + retryAfterMs;
    this.#cancelUnblock?.();
    this.#cancelUnblock = this.clock.after(retryAfterMs, () => {
      this.problems.clear('address', 'The block on this address has run out.');
      this.emit('blocked', false);
    });
    this.emit('blocked', true);
    return { kind: 'limited', retryAfterMs };
  }

  #countInvalid(): void {
    const nowMs = this.clock.elapsed();
    if (nowMs >= this.#invalid.sinceMs + INVALID.withinMs) this.#invalid = { sinceMs: nowMs, count: 0 };
    if (++this.#invalid.count !== INVALID.most) return;
    this.#waitUntilMs.butAnswers = this.#invalid.sinceMs + INVALID.withinMs;
    const words = `Discord has turned down ${INVALID.most} requests within ten minutes. To keep this address from being banned, only taps are answered for the rest of them. See that no second bot uses this token.`;
    this.problems.raise('invalid', { words, stopsPlay: false });
  }

  #notAuthorized(): Result {
    const retryAfterMs = Math.min(UNAUTHORIZED.firstWaitMs * 2 ** this.#unauthorized, MINUTE_MS);
    this.#waitUntilMs.asBot = this.clock.elapsed() + retryAfterMs;
    this.problems.raise('token', {
      words: "Discord refused the bot's token for a request. Trying again.",
      stopsPlay: false,
    });
    if (++this.#unauthorized === UNAUTHORIZED.tries) this.emit('token-refused');
    return { kind: 'limited', retryAfterMs };
  }

  #authorized(): void {
    this.#unauthorized = 0;
    this.problems.clear('token', "Discord takes the bot's token again.");
  }
}
