import { RESTJSONErrorCodes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, SECOND_MS } from '../../clock.js';
import type { Reply, Request, Wire } from './http.js';

const TIMEOUT_MS = 10 * SECOND_MS;
/** Discord allows 50, and command registration shares them. */
const BOT_REQUESTS_PER_SECOND = 45;

/** A reply, or none in time. A request that timed out may still be on its way. */
export type Result = Reply | { readonly kind: 'timed-out' };

export function isRefusal(reply: Result, ...codes: readonly number[]): boolean {
  return reply.kind === 'refused' && codes.includes(reply.code);
}

/** Requests to Discord: bounded in time, counted when they fail, and paced where they use the bot's budget. */
export class Api {
  /** How often each kind of failure has happened since the start. */
  readonly errors: Record<string, number> = {};
  readonly #queue: (() => void)[] = [];
  readonly #admittedAtMs: number[] = [];
  #cancel: (() => void) | null = null;

  constructor(
    private readonly wire: Wire,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  async send(request: Request, timeoutMs: number = TIMEOUT_MS): Promise<Result> {
    const controller = new AbortController();
    const cancel = this.clock.after(timeoutMs, () => controller.abort());
    const heard = await this.wire(request, controller.signal);
    cancel();
    const reply: Result = heard.kind === 'unknown' && controller.signal.aborted ? { kind: 'timed-out' } : heard;
    if (reply.kind === 'done') return reply;
    const failure = reply.kind === 'refused' ? String(reply.code || reply.status) : reply.kind;
    this.errors[failure] = (this.errors[failure] ?? 0) + 1;
    const level = isRefusal(reply, RESTJSONErrorCodes.InvalidFormBodyOrContentType) ? 'warn' : 'debug';
    // Only the route's first word, since the rest may be a token.
    this.logger[level]({ method: request.method, route: request.route.split('/')[1], reply }, 'A request failed');
    return reply;
  }

  /** Calls back, first come first served, when the bot's budget has room for one more request. */
  whenRoom(callback: () => void): void {
    this.#queue.push(callback);
    if (!this.#cancel) this.#admit();
  }

  stop(): void {
    this.#queue.length = 0;
    this.#cancel?.();
  }

  #admit(): void {
    this.#cancel = null;
    const nowMs = this.clock.now();
    while ((this.#admittedAtMs[0] ?? nowMs) <= nowMs - SECOND_MS) this.#admittedAtMs.shift();
    const admitted = this.#queue.splice(0, BOT_REQUESTS_PER_SECOND - this.#admittedAtMs.length);
    this.#admittedAtMs.push(...admitted.map(() => nowMs));
    const waitMs = (this.#admittedAtMs[0] ?? nowMs) + SECOND_MS - nowMs;
    if (this.#queue.length > 0) this.#cancel = this.clock.after(waitMs, () => this.#admit());
    for (const callback of admitted) callback();
  }
}
