import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.js';
import type { Clock } from '../clock.js';
import { Bot } from '../discord/bot.js';
import { Connection } from '../discord/connection/client.js';
import { Logins } from '../discord/connection/logins.js';
import { Registration } from '../discord/connection/registration.js';
import { restWire } from '../discord/outgoing/http.js';
import { BUTTONS, hostedGames } from '../handlers/index.js';
import type { OperatorError } from '../operator-error.js';
import { openStore } from '../store/open.js';
import type { Store } from '../store/store.js';
import { serveHealth } from './health.js';
import type { Settings } from './settings.js';
import { createWorkers, type Workers } from './workers/workers.js';

export interface ServeOptions extends Partial<Pick<Workers, 'paint' | 'think'>> {
  readonly settings: Omit<Settings, 'logLevel' | 'production'> & { readonly token: string };
  readonly clock: Clock;
  readonly logger: Logger;
  readonly newSeed?: () => string;
  /** For a stand-in, where logins need no sparing. */
  readonly freeLogins?: boolean;
  /** Gives up a start that is still under way, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface Serving {
  readonly bot: Bot;
  readonly store: Store;
  readonly inviteLink: string;
  readonly healthUrl: string | undefined;
  /** Resolves if Discord ends the connection for good. The caller must still stop. */
  readonly failed: Promise<OperatorError>;
  /** Finishes what is under way, and lets go of everything. */
  readonly stop: () => Promise<void>;
}

type Undo = () => unknown;

/** Starts the whole bot, and resolves once every shard is ready and the commands are registered. */
export async function serve(options: ServeOptions): Promise<Serving> {
  const undos: Undo[] = [];
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopping ??= undoAll(undos, options.logger));
  try {
    return { ...(await assemble(options, undos)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function assemble(options: ServeOptions, undos: Undo[]): Promise<Omit<Serving, 'stop'>> {
  const { settings, clock, logger, signal } = options;
  const account = { token: settings.token, api: settings.apiUrl };

  const { store, backupPath, close } = openStore(settings.databasePath);
  undos.push(close);
  if (backupPath) logger.info(`Upgraded the database, after saving it as ${backupPath}`);

  const workers = createWorkers(logger);
  undos.push(workers.close);
  const { paint = workers.paint, think = workers.think, newSeed = () => randomBytes(16).toString('hex') } = options;
  // Loads the painter and its fonts while the bot logs in, so that the first player does not wait for them.
  if (!options.paint) void paint({ kind: 'call', card: null, suit: null, language: 'en' });

  const logins = options.freeLogins ? null : new Logins(store.meta, clock, logger);
  const connection = new Connection({ account, clock, logger, logins });
  undos.push(() => connection.close());

  const { beatMs, guildId, healthHost, healthPort } = settings;
  const wire = restWire(account);
  const bot = new Bot({
    store,
    clock,
    logger,
    wire,
    commands: COMMANDS,
    buttons: BUTTONS,
    games: hostedGames(think),
    beatMs,
    newSeed,
    paint,
  });
  undos.push(() => bot.stop());

  const definitions = COMMANDS.map(({ definition }) => definition);
  const registration = new Registration({
    rest: connection.rest,
    definitions,
    guildId,
    commandIds: bot.ids.commands,
    meta: store.meta,
    clock,
    logger,
  });
  undos.push(() => registration.stop());

  // Before logging in, so that a busy port costs no login.
  const health = healthPort === undefined ? undefined : await serveHealth(healthHost, healthPort, () => bot.health());
  undos.push(() => health?.close());

  connection.on('dispatch', (packet) => registration.receive(packet));
  connection.on('dispatch', (packet) => bot.receive(packet));
  connection.on('connected', (connected) => bot.setConnected(connected));
  signal?.throwIfAborted();
  const ready = connection.open().then(() => registration.update());
  await Promise.race(signal ? [ready, once(signal, 'abort')] : [ready]);
  signal?.throwIfAborted();
  return { bot, store, inviteLink: registration.inviteLink, healthUrl: health?.url, failed: connection.failed };
}

async function undoAll(undos: readonly Undo[], logger: Logger): Promise<void> {
  for (const undo of undos.toReversed()) {
    try {
      await undo();
    } catch (error) {
      logger.error({ err: error }, 'A step of stopping failed.');
    }
  }
}
