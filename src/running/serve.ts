import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.js';
import { type Clock, SECOND_MS, within } from '../clock.js';
import { readDeckFolder } from '../decks/files.js';
import { Bot } from '../discord/bot.js';
import {
  type Application,
  fetchApplication,
  hasUserInstalls,
  userInstallAdvice,
  WRONG_TOKEN,
} from '../discord/connection/account.js';
import { Connection, Logins } from '../discord/connection/client.js';
import { Emojis } from '../discord/connection/emojis.js';
import { Registration } from '../discord/connection/registration.js';
import { definitionsOf } from '../discord/incoming/command.js';
import { createHttp } from '../discord/rest/http.js';
import { BUTTONS, HOSTED } from '../handlers/index.js';
import { offerDecks } from '../play/onepath/decks.js';
import { OperatorError } from '../problems.js';
import { DailyBackups } from '../store/backup.js';
import { explained } from '../store/file.js';
import { keepErasures, openStore, ownerOf, refuseStranger, setOwner } from '../store/open.js';
import type { Store } from '../store/store.js';
import { DatabaseWatch } from '../store/watch.js';
import { createWorkers, type Workers } from '../workers/workers.js';
import {
  backupChore,
  type Chore,
  endpointChore,
  erasureChore,
  fileChores,
  noteEndpoint,
  remainsChores,
  startChores,
  statusChore,
} from './chores.js';
import { type Status, serveHealth } from './monitoring.js';
import type { Settings } from './settings.js';

const RECALL_WITHIN_MS = 2 * SECOND_MS;

/** How to stop each part that has been started. */
class Undos {
  readonly #steps: (() => unknown)[] = [];
  #running: Promise<void> | undefined;

  constructor(private readonly logger: Logger) {}

  add(step: () => unknown): void {
    this.#steps.push(step);
  }

  /** Runs every step once, the last first, even if some fail. Rejects if one threw an OperatorError. */
  run(): Promise<void> {
    return (this.#running ??= this.#runSteps());
  }

  async #runSteps(): Promise<void> {
    let forOperator: OperatorError | undefined;
    for (const step of this.#steps.toReversed()) {
      try {
        await step();
      } catch (error) {
        if (error instanceof OperatorError) forOperator = error;
        else this.logger.error({ err: error }, 'A step of stopping failed.');
      }
    }
    if (forOperator) throw forOperator;
  }
}

/** Rejects with the signal's reason as soon as it aborts. */
function unlessStopped<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
  });
}

export interface ServeOptions extends Partial<Pick<Workers, 'paint' | 'jobs'>> {
  readonly settings: Omit<Settings, 'logLevel' | 'production' | 'warnings'> & { readonly token: string };
  readonly clock: Clock;
  readonly logger: Logger;
  readonly newSeed?: () => string;
  /** For a stand-in, where logins need no sparing. */
  readonly freeLogins?: boolean;
  /** Hands the database over if it belongs to another application. */
  readonly takeOver?: boolean;
  /** With a clock for them, it watches the database each second and makes backups. */
  readonly choreClock?: Clock;
  /** Whether to upload the bot's own emojis. */
  readonly emojis?: boolean;
  /** Gives up a start that is still under way, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface Serving {
  readonly bot: Bot;
  readonly store: Store;
  readonly inviteLink: string;
  readonly userInstall: string;
  readonly healthUrl: string | undefined;
  /** Resolves after the first try at uploading them. */
  readonly emojisReady: Promise<void>;
  /** Resolves if the bot cannot go on. The caller must still stop. */
  readonly failed: Promise<OperatorError>;
  /** Finishes what is under way, and lets go of everything. Rejects if the database's files had been lost. */
  readonly stop: () => Promise<void>;
}

/** Starts the whole bot, and resolves once every shard is ready and the commands are registered. */
export async function serve(options: ServeOptions): Promise<Serving> {
  const undos = new Undos(options.logger);
  const stop = (): Promise<void> => undos.run();
  try {
    return { ...(await assemble(options, undos)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function assemble(options: ServeOptions, undos: Undos): Promise<Omit<Serving, 'stop'>> {
  const { settings, clock, logger, signal } = options;
  const { databasePath, backupDir, guildId, healthHost, healthPort } = settings;
  const account = { token: settings.token, api: settings.apiUrl };

  const opened = openStore(databasePath);
  const { store, db, backupPath } = opened;
  undos.add(opened.close);
  keepErasures(opened, backupDir);
  const backups = backupDir ? new DailyBackups(backupDir, databasePath) : null;
  const warning = backups?.warning;
  if (warning) logger.child({}, { level: 'error' }).error(warning);
  if (backupPath) logger.info(`Upgraded the database, after saving it as ${backupPath}`);
  const watch = options.choreClock && !db.memory ? new DatabaseWatch(db) : null;
  undos.add(() => watch?.close());

  const workers = createWorkers(logger, settings.apiUrl);
  undos.add(workers.close);
  const { paint = workers.paint, newSeed = () => randomBytes(16).toString('hex') } = options;
  // Loads the painter and its fonts while the bot logs in, so that the first player does not wait for them.
  if (!options.paint) void paint({ kind: 'hand', cards: [], language: 'en' });

  const logins = options.freeLogins ? null : new Logins(store.meta, clock, logger);
  const connection = new Connection({ account, clock, logger, logins });
  undos.add(() => connection.close());
  const { rest } = connection;

  const application = await unlessStopped(fetchApplication(rest), signal);
  explained('write', databasePath, () => {
    claimFor(application, db, options);
    loadDecks(store, settings.decksPath, logger);
  });

  const bot = new Bot({
    store,
    clock,
    giveWay: () => setImmediate(),
    logger,
    http: createHttp(account),
    commands: COMMANDS,
    buttons: BUTTONS,
    hosted: HOSTED,
    jobs: { ...workers.jobs, ...options.jobs },
    beatMs: settings.beatMs,
    newSeed,
    paint,
  });
  undos.add(() => bot.stop());
  const { problems } = bot;
  noteEndpoint(application, problems);

  const definitions = definitionsOf(COMMANDS, hasUserInstalls(application, guildId));
  const commandIds = bot.ids.commands;
  const registration = new Registration({ rest, definitions, guildId, commandIds, meta: store.meta, clock, logger });
  undos.add(() => registration.stop());
  const emojis = new Emojis({ rest, wanted: workers.emojis, ids: bot.ids.emojis, problems, clock, logger });
  undos.add(() => emojis.stop());
  bot.ids.thumbnails = settings.thumbnails ?? true;
  // The first redraws would otherwise take the emojis and the commands' links off every message.
  const recalled = Promise.allSettled([
    registration.recall(application.id),
    options.emojis && emojis.recall(application.id),
  ]);
  await unlessStopped(within(clock, RECALL_WITHIN_MS, recalled), signal);

  const status: Status = {
    health: () => bot.health(),
    notReady: () => [
      ...(connection.connected ? [] : ['The bot is not connected to Discord.']),
      ...problems.stoppingPlay,
    ],
    lastBackupAtMs: () => backups?.latest?.atMs ?? null,
  };
  // Before logging in, so that a busy port costs no login.
  const health = healthPort === undefined ? undefined : await serveHealth(healthHost, healthPort, status);
  undos.add(() => health?.close());

  connection.on('dispatch', (packet) => registration.receive(packet));
  connection.on('dispatch', (packet) => bot.receive(packet));
  connection.on('connected', (connected) => bot.setConnected(connected));
  const repeat = (...chores: Chore[]): void =>
    undos.add(startChores(options.choreClock ? chores : [], options.choreClock ?? clock, problems));
  repeat(statusChore(store.meta, () => ({ notReady: status.notReady(), backupDir })));
  signal?.throwIfAborted();
  await unlessStopped(connection.open(), signal);
  await unlessStopped(registration.update(), signal);

  const emojisReady = options.emojis ? emojis.keep(application.id) : Promise.resolve();

  repeat(endpointChore(rest, problems), erasureChore(store, bot.change, logger));
  if (watch) repeat(...remainsChores(opened, clock));
  if (backups) repeat(backupChore({ backups, erasures: store.erasures, keep: settings.backupKeep, clock, logger }));
  const failed = Promise.race([
    connection.failed,
    bot.tokenRefused.then(() => new OperatorError(WRONG_TOKEN)),
    new Promise<OperatorError>((lost) => watch && repeat(...fileChores(watch, databasePath, problems, lost))),
  ]);
  return {
    bot,
    store,
    inviteLink: registration.inviteLink,
    userInstall: userInstallAdvice(application, guildId),
    healthUrl: health?.url,
    emojisReady,
    failed,
  };
}

function claimFor({ id, name }: Application, db: Database, { takeOver, logger }: ServeOptions): void {
  if (!takeOver) refuseStranger(db.name, ownerOf(db), id);
  if (setOwner(db, id)) logger.warn(`The database now belongs to ${name} (${id}).`);
}

function loadDecks(store: Store, folder: string, logger: Logger): void {
  const { decks, faults, notes } = readDeckFolder(folder);
  for (const sentence of [...faults, ...notes]) logger.warn(sentence);
  offerDecks(store, decks);
  for (const { name, cards } of decks) logger.info(`The deck ${name} is on offer, with ${cards.length} cards.`);
}
