import { EventEmitter } from 'node:events';
import { RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Problems } from '../../problems.js';
import { type Http, isRefused, type Reply, type Request } from './http.js';

const TIMEOUT_MS = 10 * SECOND_MS;
/** Discord bans an address after 10,000 replies of 401, 403 or 429 in ten minutes. */
const INVALID = { most: 2000, withinMs: 10 * MINUTE_MS } as const;
/** One 401 may be a hiccup. The waits double, so the token is given up on after about a minute of them. */
const UNAUTHORIZED = { tries: 7, firstWaitMs: SECOND_MS } as const;
/** A block that does not say how long it lasts is tried after waits that double between these. */
const BLOCK_WAIT_MS = { first: SECOND_MS, longest: MINUTE_MS } as const;
const STRAY_RETRY_MS = 200;
/** Discord is reported to call a good emoji invalid in up to 4% of requests, so it is believed only after this many. */
const EMOJI_TRIES = 4;

/** Requests are failing while a fifth of the latest have, until ten in a row work or none has failed for a while. */
const FAILING = { latest: 50, least: 4, share: 0.2, wellAfter: 10, quietMs: 5 * MINUTE_MS } as const;

/** Tells the operator when too many requests of one kind fail, though others work in between. */
export class FailureRate {
  /** Whether each has failed, newest last. */
  #latest: boolean[] = [];
  #cancelQuiet: (() => void) | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly problems: Problems,
    private readonly words: { readonly failing: string; readonly advice: string; readonly over: string },
  ) {}

  note(reply: Reply, failed: boolean): void {
    const { clock, problems, words } = this;
    if (this.#latest.push(failed) > FAILING.latest) this.#latest.shift();
    if (!failed) {
      if (!this.#latest.includes(true, -FAILING.wellAfter)) problems.clear(words.failing, words.over);
      return;
    }
    this.stop();
    this.#cancelQuiet = clock.after(FAILING.quietMs, () => {
      this.#latest = [];
      problems.clear(words.failing, words.over);
    });
    if (this.#latest.filter(Boolean).length < Math.max(FAILING.least, FAILING.share * this.#latest.length)) return;
    const cause = reply.kind === 'refused' ? `Discord says "${reply.why}"` : 'Discord does not take them in time';
    problems.raise(words.failing, { words: `${words.failing}: ${cause}. ${words.advice}`, stopsPlay: true });
  }

  stop(): void {
    this.#cancelQuiet?.();
  }
}

/** Every request to Discord: bounded in time, counted when it fails, and held back while all of its kind would fail. */
export class Requests extends EventEmitter<{ blocked: [boolean]; 'token-refused': [] }> {
  /** How many requests have failed since the start, by kind or by Discord's code. */
  readonly errors: Record<string, number> = { unknown: 0, 'timed-out': 0, limited: 0, 'address-blocked': 0 };
  /** Until when each kind of request waits. Answers wait only with `all`. */
  readonly #waitUntilMs = { all: 0, asBot: 0, butAnswers: 0 };
  readonly #updates: FailureRate;
  #invalid = { sinceMs: -Infinity, count: 0 };
  #unauthorized = 0;
  #blocked = false;
  #probing = false;
  #cancelUnblock: (() => void) | null = null;
  #stopped = false;

  constructor(
    private readonly http: Http,
    private readonly clock: Clock,
    private readonly logger: Logger,
    private readonly problems: Problems,
  ) {
    super();
    this.#updates = new FailureRate(clock, problems, {
      failing: 'Updates to messages keep failing',
      advice: "Check this machine's connection, and https://discordstatus.com.",
      over: 'Messages are being updated again.',
    });
  }

  async send(request: Request, timeoutMs: number = TIMEOUT_MS): Promise<Reply> {
    const held = this.#held(request);
    if (held) return held;
    let reply = await this.#attempt(request, timeoutMs);
    for (let tries = 1; tries < EMOJI_TRIES && blamesEmoji(reply); tries++)
      reply = await this.#attempt(request, timeoutMs);
    if (this.#stopped) return reply;
    if (!isAnswer(request) && (reply.kind === 'done' || reply.kind === 'unknown'))
      this.#updates.note(reply, reply.kind === 'unknown');
    if (reply.kind !== 'done') return this.#failed(request, reply);
    if (request.asBot) this.#authorized();
    return reply;
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelUnblock?.();
    this.#updates.stop();
  }

  #held(request: Request): Reply | null {
    const { all, asBot, butAnswers } = this.#waitUntilMs;
    const untilMs = Math.max(all, request.asBot ? asBot : 0, isAnswer(request) ? 0 : butAnswers);
    const retryAfterMs = Math.max(Math.ceil(untilMs - this.clock.elapsed()), this.#blocked ? SECOND_MS : 0);
    return retryAfterMs > 0 ? { kind: 'limited', retryAfterMs, foreseen: true } : null;
  }

  async #attempt(request: Request, timeoutMs: number): Promise<Reply> {
    const controller = new AbortController();
    const cancel = this.clock.after(timeoutMs, () => controller.abort());
    const reply = await this.http(request, controller.signal);
    cancel();
    if (reply.kind === 'done' || (reply.kind === 'limited' && reply.foreseen)) return reply;
    const timedOut = reply.kind === 'unknown' && controller.signal.aborted;
    const failure = reply.kind === 'refused' ? String(reply.code || reply.status) : timedOut ? 'timed-out' : reply.kind;
    this.errors[failure] = (this.errors[failure] ?? 0) + 1;
    // Only the route's first word, since the rest may be a token.
    this.logger.debug({ method: request.method, route: request.route.split('/')[1], reply }, 'A request failed');
    if (reply.kind === 'limited' || (reply.kind === 'refused' && [401, 403].includes(reply.status)))
      this.#countInvalid();
    return timedOut ? { kind: 'unknown', timedOut } : reply;
  }

  #failed(request: Request, reply: Reply): Reply {
    if (reply.kind === 'address-blocked') {
      if (reply.retryAfterMs > 0) this.#block(reply.retryAfterMs, () => this.#unblock());
      // One such reply may be a stray, so nothing is held until a second request has met it too.
      else if (!this.#blocked && !this.#probing) void this.#probe(BLOCK_WAIT_MS.first);
      return { ...reply, retryAfterMs: reply.retryAfterMs || STRAY_RETRY_MS };
    }
    if (reply.kind === 'limited' && reply.global) this.#waitUntilMs.asBot = this.clock.elapsed() + reply.retryAfterMs;
    if (reply.kind !== 'refused') return reply;
    if (reply.status === 401 && request.asBot) return this.#held(request) ?? this.#notAuthorized();
    if (isRefused(reply, RESTJSONErrorCodes.InvalidFormBodyOrContentType)) {
      const words = `Discord refused a message as malformed: ${reply.why}. \`viajero doctor --channel\` tries every kind of screen.`;
      this.problems.raise('malformed', { words, stopsPlay: false });
    }
    return reply;
  }

  async #probe(waitMs: number): Promise<void> {
    this.#probing = true;
    const reply = await this.#attempt({ method: 'GET', route: Routes.user(), asBot: true }, TIMEOUT_MS);
    this.#probing = false;
    if (this.#stopped) return;
    if (reply.kind !== 'address-blocked') return this.#unblock();
    this.#block(reply.retryAfterMs || waitMs, () => void this.#probe(Math.min(2 * waitMs, BLOCK_WAIT_MS.longest)));
  }

  #block(forMs: number, afterwards: () => void): void {
    const words = `Discord's firewall has blocked this machine's address, and every game waits until that ends. The next try is in ${Math.ceil(forMs / SECOND_MS)} s. If another bot shares the address, it may be sending too many bad requests.`;
    this.problems.raise('address', { words, stopsPlay: true });
    this.#waitUntilMs.all = this.clock.elapsed() + forMs;
    this.#cancelUnblock?.();
    this.#cancelUnblock = this.clock.after(forMs, afterwards);
    this.#blocked = true;
    this.emit('blocked', true);
  }

  #unblock(): void {
    // Another request may just have been told of a longer block.
    if (!this.#blocked || this.#waitUntilMs.all > this.clock.elapsed() + SECOND_MS) return;
    this.#blocked = false;
    this.problems.clear('address', 'The block on this address has ended.');
    this.emit('blocked', false);
  }

  #countInvalid(): void {
    const nowMs = this.clock.elapsed();
    if (nowMs >= this.#invalid.sinceMs + INVALID.withinMs) this.#invalid = { sinceMs: nowMs, count: 0 };
    if (++this.#invalid.count !== INVALID.most) return;
    this.#waitUntilMs.butAnswers = this.#invalid.sinceMs + INVALID.withinMs;
    const words = `Discord has turned down ${INVALID.most} requests within ten minutes. To keep this address from being banned, only taps are answered for the rest of them. See that no second bot uses this token.`;
    this.problems.raise('invalid', { words, stopsPlay: false });
  }

  #notAuthorized(): Reply {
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

function blamesEmoji(reply: Reply): boolean {
  return reply.kind === 'refused' && /invalid emoji/i.test(reply.why);
}

function isAnswer({ route }: Request): boolean {
  return route.startsWith('/interactions');
}
