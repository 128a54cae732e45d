import { EventEmitter } from 'node:events';
import { type Clock, DAY_MS, SECOND_MS } from '../../clock.js';
import { APPLICATION_ROUTES } from './application-routes.js';
import { CHANNEL_ROUTES } from './channel-routes.js';
import { parseCommandLine, parseMenu } from './command-line.js';
import { enter, type Fate, fateOf, obstacle, runCommand, tap } from './interactions.js';
import type { Upload } from './message-body.js';
import { createChat } from './messages.js';
import { type ApiResponse, type Blame, RateLimited, RateLimits, Refusal, type RefusalKind } from './refusal.js';
import type { Call, Route } from './server.js';
import { emptyState, type Interaction, lineOf, type Message, parseState } from './state.js';
import { TOKEN_ROUTES } from './token-routes.js';
import { type Ping, type Ref, World } from './world.js';

const DAILY_IDENTIFIES = 1000;
/** How many pings, refusals and mistakes are remembered, each. */
const LOG_LIMIT = 1000;
const SLOW_THREAD_MS = 280 * SECOND_MS;

const hasFiles = ({ files = [] }: ApiRequest): boolean => files.length > 0;
const startsThread = ({ path }: ApiRequest): boolean => path.endsWith('/threads');
const holds =
  (pattern: RegExp) =>
  ({ body }: ApiRequest): boolean =>
    pattern.test(JSON.stringify(body ?? ''));

/** Refusals that Discord gives to requests with nothing wrong in them, and which requests can draw each. */
const WHIMS = {
  'uploads-restricted': hasFiles,
  'explicit-content': hasFiles,
  automod: holds(/"content":"/),
  'invalid-emoji': holds(/"emoji":\{[^}]*"id":"/),
  'too-many-threads': startsThread,
  'slow-thread': startsThread,
};
type Whim = keyof typeof WHIMS;

const BLOCK_PAGE = '<!doctype html><title>Access denied</title><h1>This address is banned for a while</h1>';
/** The forms in which a ban on the bot's address arrives. */
const BLOCKS = {
  429: [429, BLOCK_PAGE],
  403: [403, BLOCK_PAGE],
  json: [429, { code: 0, message: 'You are being blocked from accessing our API temporarily.' }],
  40333: [403, { code: 40333, message: 'internal network error' }],
} as const;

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
  #block: { readonly form: keyof typeof BLOCKS; readonly untilMs: number } | null = null;
  readonly #whims = new Map<Whim, number>();
  #serving: ApiRequest = { method: '', path: '' };
  readonly #botRoutes: readonly Route[] = [
    ...CHANNEL_ROUTES,
    ...APPLICATION_ROUTES,
    { path: /^\/gateway\/bot$/, methods: { GET: () => this.#gatewayPayload() } },
  ];

  constructor(options: StandInOptions) {
    const { clock, token = 'stand-in-token', shards = 1, rateLimits = false, historyLimit = 500, saved } = options;
    super(
      clock,
      saved === undefined ? emptyState() : parseState(saved),
      historyLimit,
      new RateLimits(clock, rateLimits),
    );
    this.token = token;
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

  /** Bans the bot's address for a while, on every route. */
  blockAddress(forMs: number, form: keyof typeof BLOCKS = 429): void {
    this.#block = { form, untilMs: this.clock.now() + forMs };
  }

  /** Gives this refusal to so many of the next requests that could draw it. */
  refuseNext(whim: Whim, times = 1): void {
    this.#whims.set(whim, times);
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
  command(user: Ref, channel: Ref, line: string, file?: Upload): Interaction {
    return runCommand(enter(this, user.id, channel.id), (visit) => parseCommandLine(visit, line, file));
  }

  /** Runs a command from the menu of a person, or of the bot. */
  useMenu(user: Ref, channel: Ref, name: string, target: Ref): Interaction {
    return runCommand(enter(this, user.id, channel.id), (visit) => parseMenu(visit, name, target.id));
  }

  /** Writes a line of chat. `<@id>` in it brings that user, or the bot, into a thread. */
  say(user: Ref, channel: Ref, content: string): Message {
    return createChat(this, user.id, enter(this, user.id, channel.id).channel.id, content);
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
    const { form, untilMs } = this.#block;
    const [status, body] = BLOCKS[form];
    const wait = status === 429 && { 'retry-after': String(Math.ceil((untilMs - this.clock.now()) / SECOND_MS)) };
    const type = body === BLOCK_PAGE ? 'text/html' : 'application/json';
    return { status, headers: { 'content-type': type, ...wait }, body };
  }

  #indulgeWhims(request: ApiRequest): void {
    for (const [whim, times] of this.#whims) {
      if (times === 0 || !WHIMS[whim](request)) continue;
      this.#whims.set(whim, times - 1);
      if (whim === 'slow-thread') throw new RateLimited('threads', SLOW_THREAD_MS);
      throw new Refusal(whim, whim === 'invalid-emoji' ? 'Invalid emoji' : '');
    }
  }

  #download(fileId: string, headers: Call['headers']): Uint8Array {
    const file = this.uploads.get(fileId);
    if (!file) throw new Refusal('file-gone');
    headers['content-type'] = file.contentType;
    return file.data;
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
    const [, fileId] = /^\/ephemeral-attachments\/(\d+)\//.exec(path) ?? [];
    if (fileId) return this.#download(fileId, headers);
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
      this.#indulgeWhims(request);
      const { body, files = [] } = request;
      const call = { world: this, query: new URLSearchParams(search), body, files, headers };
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
