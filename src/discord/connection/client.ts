import { EventEmitter } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import {
  Client,
  Events,
  type IIdentifyThrottler,
  type REST,
  SimpleIdentifyThrottler,
  SimpleShardingStrategy,
  type WebSocketOptions,
  type WebSocketShardDestroyOptions,
  WebSocketShardDestroyRecovery,
} from 'discord.js';
import {
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../clock.js';
import { OperatorError, reasonOf } from '../../problems.js';
import type { Meta } from '../../store/meta.js';
import { type Account, checkAccount, restOptions, WRONG_TOKEN } from './account.js';

/** Logins that may come in a rush, beyond one for each shard. */
const RUSH = 30;
/** After a rush, one login in this long: 480 a day, of the 1,000 at which Discord resets the token. */
const INTERVAL_MS = 3 * MINUTE_MS;
/** Wall-clock times, for the next process: when the debt will be paid off, and when that was worked out. */
const PAID_AT = 'logins-paid-at';
const NOTED_AT = 'logins-noted-at';

/** Spaces out logins. Each adds one interval to a debt that time pays off, and the debt outlives a crash. */
export class Logins {
  /** On the clock that never jumps. */
  #paidAtMs: number;

  constructor(
    private readonly meta: Pick<Meta, 'get' | 'set'>,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    const stored = (key: string): number => Number(meta.get(key)) || 0;
    // A clock that has been set back since the last login adds nothing to the debt.
    this.#paidAtMs = clock.elapsed() + stored(PAID_AT) - Math.max(clock.now(), stored(NOTED_AT));
  }

  /** Resolves when one more login may be sent, and counts it. Rejects, without counting, if the signal aborts. */
  async take(shards: number, signal: AbortSignal): Promise<void> {
    const { clock, logger, meta } = this;
    const mostDebtMs = (RUSH + shards) * INTERVAL_MS;
    const debtMs = (): number => Math.min(Math.max(0, this.#paidAtMs - clock.elapsed()), mostDebtMs);
    while (debtMs() + INTERVAL_MS > mostDebtMs) {
      this.#paidAtMs = clock.elapsed() + debtMs();
      const waitMs = debtMs() + INTERVAL_MS - mostDebtMs;
      const seconds = Math.ceil(waitMs / SECOND_MS);
      logger.warn(`Waiting ${seconds} s to log in: after so many logins, Discord's daily limit needs sparing.`);
      await this.#wait(waitMs, signal);
    }
    this.#paidAtMs = clock.elapsed() + debtMs() + INTERVAL_MS;
    try {
      meta.set(NOTED_AT, String(clock.now()));
      meta.set(PAID_AT, String(clock.now() + Math.round(debtMs())));
    } catch (error) {
      logger.warn({ err: error }, 'Could not record a login.');
    }
  }

  #wait(waitMs: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        cancel();
        reject(signal.reason);
      };
      const cancel = this.clock.after(waitMs, () => {
        signal.removeEventListener('abort', giveUp);
        resolve();
      });
      signal.addEventListener('abort', giveUp);
    });
  }
}

const HELLO_WITHIN_MS = 15 * SECOND_MS;
/** discord.js would wait for ever for the answer to a resume, so long as its heartbeats are acknowledged. */
const RESUME_SILENCE_MS = 15 * SECOND_MS;
/** How long a dead socket may hold up closing, in real time. */
const GOODBYE_MS = SECOND_MS;

type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];
type Shards = ReadonlyMap<number, { destroy(options: WebSocketShardDestroyOptions): Promise<void> }>;

interface ConnectionOptions {
  readonly account: Account;
  readonly clock: Clock;
  readonly logger: Logger;
  /** Null where logins cost nothing. */
  readonly logins: Logins | null;
}

/** Every shard's link to Discord's gateway, as raw dispatches and one word on whether all are connected. */
export class Connection extends EventEmitter<{ dispatch: [GatewayDispatchPayload]; connected: [boolean] }> {
  /** Resolves if Discord ends the link for good. */
  readonly failed: Promise<OperatorError>;
  readonly #options: ConnectionOptions;
  readonly #client: Client;
  readonly #shardsUp = new Set<number>();
  /** For each shard that waits for the answer to a resume, what cancels its deadline. */
  readonly #resuming = new Map<number, () => void>();
  #shards: Shards = new Map();
  #cancelHelloDeadline = (): void => {};
  #connected = false;
  #closed = false;

  constructor(options: ConnectionOptions) {
    super();
    this.#options = options;
    this.#client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: 'auto',
      waitGuildTimeout: 0,
      rest: restOptions(options.account),
      ws: {
        buildStrategy: (manager) => this.#strategy(manager),
        buildIdentifyThrottler: (manager) => this.#throttler(manager),
      },
    });
    this.#client.rest.setToken(options.account.token);
    this.failed = new Promise((resolve) => {
      this.#client.on(Events.ShardDisconnect, ({ code }, shard) => {
        this.#mark(shard, false);
        resolve(fatalClose(code));
      });
    });
    this.#client.on(Events.Raw, (packet: GatewayDispatchPayload, shard: number) => this.#dispatch(packet, shard));
    this.#client.on(Events.ShardReconnecting, (shard) => this.#mark(shard, false));
    this.#client.on(Events.ShardError, (err, shard) => options.logger.debug({ err, shard }, 'The gateway failed.'));
    this.#client.on(Events.Error, (err) => options.logger.error({ err }, 'The Discord client failed.'));
    this.#client.on(Events.Debug, (text) => {
      const [, shard, step] = /^\[WS => Shard (\d+)\] (Destroying shard|Resuming session)/.exec(text) ?? [];
      if (step === 'Resuming session') this.#awaitResume(Number(shard));
      // The only prompt sign of missed heartbeats: closing a dead socket takes another half minute.
      else if (step) this.#mark(Number(shard), false);
    });
  }

  get rest(): REST {
    return this.#client.rest;
  }

  get connected(): boolean {
    return this.#connected;
  }

  get shards(): number {
    return this.#client.ws.shards.size;
  }

  /** Resolves once every shard is ready, without waiting for its servers. */
  async open(): Promise<void> {
    await checkAccount(this.rest);
    if (this.#closed) return;
    const failure = await new Promise<OperatorError | null>((resolve) => {
      const unreachable = (reason: string): void =>
        resolve(new OperatorError(`Cannot reach Discord's gateway (${reason}): check that WebSockets can get out.`));
      this.#cancelHelloDeadline = this.#options.clock.after(HELLO_WITHIN_MS, () => unreachable('no answer in time'));
      this.once('connected', () => resolve(null));
      void this.failed.then(resolve);
      this.#client.login(this.#options.account.token).catch((error: unknown) => unreachable(reasonOf(error)));
    });
    if (failure) throw failure;
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelHelloDeadline();
    for (const cancel of this.#resuming.values()) cancel();
    await Promise.race([this.#client.destroy(), pause(GOODBYE_MS, null, { ref: false })]);
  }

  #dispatch(packet: GatewayDispatchPayload, shard: number): void {
    if (this.#closed) return;
    // Missed events come before the answer, and may be many.
    if (this.#resuming.has(shard)) this.#awaitResume(shard);
    // Nothing reads discord.js's caches, and it cannot be told to keep no servers or channels. The rest hang off these.
    for (const { cache } of [this.#client.guilds, this.#client.channels, this.#client.users]) cache.clear();
    try {
      this.emit('dispatch', packet);
    } catch (error) {
      this.#options.logger.error({ err: error, event: packet.t }, 'Could not handle an event.');
    }
    if (packet.t === GatewayDispatchEvents.Ready || packet.t === GatewayDispatchEvents.Resumed) this.#mark(shard, true);
  }

  #awaitResume(shard: number): void {
    const { clock, logger } = this.#options;
    if (this.#closed) return;
    this.#resuming.get(shard)?.();
    const giveUp = (): void => {
      logger.warn({ shard }, 'Discord did not answer a resume, so the bot logs in afresh.');
      void this.#shards.get(shard)?.destroy({ recover: WebSocketShardDestroyRecovery.Reconnect });
    };
    this.#resuming.set(shard, clock.after(RESUME_SILENCE_MS, giveUp));
  }

  #mark(shard: number, up: boolean): void {
    this.#resuming.get(shard)?.();
    this.#resuming.delete(shard);
    if (this.#closed || up === this.#shardsUp.has(shard)) return;
    if (up) this.#shardsUp.add(shard);
    else this.#shardsUp.delete(shard);
    this.#options.logger[up ? 'info' : 'warn']({ shard }, up ? 'Connected.' : 'Lost the connection.');
    if (this.#connected === (this.#shardsUp.size === this.shards)) return;
    this.#connected = !this.#connected;
    this.emit('connected', this.#connected);
  }

  /** discord.js goes on reconnecting a shard that is destroyed between two tries. Each try starts with this lookup. */
  #strategy(manager: Manager): SimpleShardingStrategy {
    const retrieve = manager.options.retrieveSessionInfo.bind(manager.options);
    manager.options.retrieveSessionInfo = (shard) => (this.#closed ? new Promise(() => {}) : retrieve(shard));
    const strategy = new SimpleShardingStrategy(manager);
    // Private to discord.js, which has no public way to restart one shard.
    const shards: unknown = Reflect.get(strategy, 'shards');
    if (shards instanceof Map) this.#shards = shards;
    return strategy;
  }

  async #throttler(manager: Manager): Promise<IIdentifyThrottler> {
    const { session_start_limit: limit } = await manager.fetchGatewayInformation();
    const usual = new SimpleIdentifyThrottler(limit.max_concurrency);
    return {
      waitForIdentify: async (shard, signal) => {
        this.#cancelHelloDeadline();
        await this.#options.logins?.take(this.shards, signal);
        await usual.waitForIdentify(shard, signal);
      },
    };
  }
}

function fatalClose(code: GatewayCloseCodes): OperatorError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new OperatorError(WRONG_TOKEN);
  const resharding = code === GatewayCloseCodes.ShardingRequired || code === GatewayCloseCodes.InvalidShard;
  const advice = resharding ? 'start Viajero again, to take the new number of shards' : 'upgrade Viajero';
  return new OperatorError(`Discord closed the connection for good (${code}, ${GatewayCloseCodes[code]}): ${advice}.`);
}
