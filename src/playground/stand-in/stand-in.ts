import { EventEmitter } from 'node:events';
import { type Clock, DAY_MS, SECOND_MS } from '../../clock.js';
import { APPLICATION_ROUTES, EMOJI_ROUTES } from './application-routes.js';
import { CHANNEL_ROUTES, THREAD_ROUTES } from './channel-routes.js';
import { chat, type Fate, fateOf, obstacle, runCommand, tap } from './interactions.js';
import type { Upload } from './message-body.js';
import { type ApiResponse, type Blame, RateLimits, Refusal, type RefusalKind } from './refusal.js';
import type { Call, Route } from './server.js';
import { emptyState, type Interaction, lineOf, type Message, parseState } from './state.js';
import { TOKEN_ROUTES } from './token-routes.js';
import { type Ping, type Ref, World } from './world.js';

const DAILY_IDENTIFIES = 1000;
/** How many pings, refusals and mistakes are remembered, each. */
const LOG_LIMIT = 1000;

export interface ApiRequest {
  readonly method: string;
  /** With or without `/api/v10`, and with the query. */
  readonly path: string;
  /** Names in lower case. */
  readonly headers?: Readonly<Record<string, string | string[] | undefined>>;
  readonly body?: unknown;
  readonly files?: readonly Upload[];
}

export interface Refused {
  readonly kind: RefusalKind | 'risky-form';
  readonly blame: Blame;
  readonly status: number;
  readonly code: number;
  readonly reason: string;
  readonly method: string;
  readonly path: string;
}

export interface StandInOptions {
  readonly clock: Clock;
  readonly token?: string;
  readonly shards?: number;
  readonly rateLimits?: boolean;

  /** Messages kept in each channel; older ones count as deleted. */
  readonly historyLimit?: number;
  /** What `save` returned, and a line for each change since. A damaged one throws. */
  readonly saved?: string;
}

function remember<Entry>(log: Entry[], entry: Entry): void {
  if (log.push(entry) > LOG_LIMIT) log.shift();
}

/** Discord as a bot meets it, without sockets, timers or randomness: the same calls always give the same answers. */
export class StandIn extends World {
  readonly token: string;
  readonly limits: RateLimits;
  /** What `GET /gateway/bot` reports. The server fills in the address and counts the Identifies. */
  readonly gateway: { url: string; shards: number; identifies: number };
  readonly traffic = new EventEmitter<{ request: [ApiRequest, ApiResponse]; refusal: [Refused] }>();
  readonly counts = { requests: 0, global: 0, interactions: 0, answered: 0 };
  readonly pings: Ping[] = [];
  /** Refusals that are the world's doing. */
  readonly setbacks: Refused[] = [];
  /** Refusals that are the bot's own fault, and requests that were taken but may show wrongly on Discord. */
  readonly mistakes: Refused[] = [];
  /** How many more requests with the bot's token get a 401, right as the token is. */
  unauthorized = 0;
  #block: { readonly status: number; readonly untilMs: number } | null = null;
  #serving: ApiRequest = { method: '', path: '' };
  readonly #botRoutes: readonly Route[] = [
    ...CHANNEL_ROUTES,
    ...THREAD_ROUTES,
    ...APPLICATION_ROUTES,
    ...EMOJI_ROUTES,
    { path: /^\/gateway\/bot$/, methods: { GET: () => this.#gatewayPayload() } },
  ];

  constructor(options: StandInOptions) {
    const { clock, token = 'stand-in-token', shards = 1, rateLimits = false, historyLimit = 500, saved } = options;
    super(clock, saved === undefined ? emptyState() : parseState(saved), historyLimit);
    this.token = token;
    this.limits = new RateLimits(clock, rateLimits);
    this.gateway = { url: '', shards, identifies: 0 };
    this.events.on('ping', (ping) => remember(this.pings, ping));
    this.events.on('flag', (reason) => {
      const { method, path } = this.#serving;
      this.#record({ kind: 'risky-form', blame: 'bot', status: 200, code: 0, reason, method, path });
    });
    this.events.on('answer', () => this.counts.answered++);
    this.events.on('dispatch', ({ type }) => type === 'INTERACTION_CREATE' && this.counts.interactions++);
  }

  request(request: ApiRequest): ApiResponse {
    this.counts.requests += 1;
    this.#serving = request;
    const response = this.#blockPage() ?? this.#answer(request);
    this.traffic.emit('request', request, response);
    return response;
  }

  /** Bans the bot's address for a while: every route gives a page of HTML, as Discord's proxy does. */
  blockAddress(forMs: number, status: 403 | 429 = 429): void {
    this.#block = { status, untilMs: this.clock.now() + forMs };
  }

  /** Records a refusal, and returns the answer to send. */
  refuse({ method, path }: ApiRequest, refusal: Refusal): ApiResponse {
    const { kind, blame, status, code, message, detail } = refusal;
    this.#record({ kind, blame, status, code, reason: detail ? `${message}: ${detail}` : message, method, path });
    return refusal.response();
  }

  canAct(user: Ref, channel: Ref): boolean {
    return obstacle(this, user.id, channel.id) === null;
  }

  /** Runs a line such as `/onepath join rounds:3`. */
  command(user: Ref, channel: Ref, line: string): Interaction {
    return runCommand(this, user.id, channel.id, line);
  }

  /** Writes a line of chat. `<@id>` in it brings that user, or the bot, into a thread. */
  say(user: Ref, channel: Ref, content: string): Message {
    return chat(this, user.id, channel.id, content);
  }

  press(user: Ref, message: Message, customId: string): Interaction {
    return tap(this, user.id, message, customId);
  }

  pick(user: Ref, message: Message, customId: string, ...values: string[]): Interaction {
    return tap(this, user.id, message, customId, values);
  }

  fate(interaction: Interaction): Fate {
    return fateOf(this, interaction);
  }

  save(): string {
    return lineOf(this.state);
  }

  #record(refused: Refused): void {
    remember(refused.blame === 'bot' ? this.mistakes : this.setbacks, refused);
    this.traffic.emit('refusal', refused);
  }

  #blockPage(): ApiResponse | null {
    if (!this.#block || this.#block.untilMs <= this.clock.now()) return null;
    const { status, untilMs } = this.#block;
    const wait = status === 429 && { 'retry-after': String(Math.ceil((untilMs - this.clock.now()) / SECOND_MS)) };
    const body = '<!doctype html><title>Access denied</title><h1>This address is banned for a while</h1>';
    return { status, headers: { 'content-type': 'text/html', ...wait }, body };
  }

  #answer(request: ApiRequest): ApiResponse {
    const headers = {};
    try {
      const body = this.#route(request, headers);
      return { status: body === undefined ? 204 : 200, headers, body };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refused = this.refuse(request, error);
      return { ...refused, headers: { ...headers, ...refused.headers } };
    }
  }

  #checkToken({ headers }: ApiRequest): void {
    const isRefused = this.unauthorized > 0;
    if (isRefused) this.unauthorized -= 1;
    if (isRefused || headers?.authorization !== `Bot ${this.token}`) throw new Refusal('bad-token');
  }

  #route(request: ApiRequest, headers: Call['headers']): unknown {
    const [path = '', search] = request.path.replace(/^\/api\/v10/, '').split('?');
    const byToken = path.startsWith('/interactions/') || path.startsWith('/webhooks/');
    const routes = byToken ? TOKEN_ROUTES : this.#botRoutes;
    for (const route of routes) {
      const captures = route.path.exec(path);
      const handler = captures && route.methods[request.method];
      if (!handler) continue;
      if (!byToken) {
        this.#checkToken(request);
        this.counts.global += 1;
        this.limits.take('global');
      }
      const { body, files = [] } = request;
      const call = { world: this, limits: this.limits, query: new URLSearchParams(search), body, files, headers };
      return handler(call, ...captures.slice(1));
    }
    throw new Refusal('unknown-route');
  }

  #gatewayPayload(): object {
    const { url, shards, identifies } = this.gateway;
    const remaining = Math.max(0, DAILY_IDENTIFIES - identifies);
    const session_start_limit = { total: DAILY_IDENTIFIES, remaining, reset_after: DAY_MS, max_concurrency: 16 };
    return { url, shards, session_start_limit };
  }
}
