import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { systemClock } from '../clock.js';
import { VERSION } from '../files.js';
import { OperatorError, reasonOf } from '../problems.js';
import { createLogger } from '../running/output.js';
import type { ServeOptions, Serving } from '../running/serve.js';
import { loadSettings, noToken, warnOf } from '../running/settings.js';
import { claim, explained, IN_MEMORY } from '../store/file.js';

/** Aborts when the process is asked to stop. Repeats change nothing: under npm, one Ctrl+C arrives twice. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  return controller.signal;
}

/** Serves as the whole of this process, until the signal or until the bot cannot go on. */
async function host(
  options: Omit<ServeOptions, 'choreClock'> & { readonly signal: AbortSignal },
  onReady: (serving: Serving) => void,
): Promise<void> {
  const { logger, signal } = options;
  const asked = once(signal, 'abort');
  // Both go through the logger, because Node's own report would print the token in a failed request's address.
  process.on('unhandledRejection', (error) => logger.error({ err: error }, 'A failure went unhandled.'));
  process.on('uncaughtException', (error) => crash(error));
  const crash = (error: unknown): never => {
    logger.child({}, { level: 'fatal' }).fatal({ err: error }, 'Viajero crashed. Every answered move is saved.');
    return process.exit(1);
  };

  // Where memory is plentiful, V8 would let the heap double or more between collections, and keep dead pictures.
  setFlagsFromString('--heap-growing-percent=50');
  // It would also take each screen for long-lived, since one lasts until Discord replies, and collect far more often.
  setFlagsFromString('--no-allocation-site-pretenuring');

  // Loaded only now, so that a signal during the slowest part of starting is already a clean stop.
  const { serve } = await import('../running/serve.js');
  const serving = await serve({ ...options, choreClock: systemClock }).catch((error: unknown) => {
    if (error instanceof OperatorError) throw error;
    return signal.aborted ? null : crash(error);
  });
  if (!serving) return;
  if (serving.healthUrl) logger.info(`The health check is at ${serving.healthUrl}`);
  onReady(serving);
  const outcome = await Promise.race([serving.failed, asked]);
  logger.info('Stopping.');
  await serving.stop();
  if (outcome instanceof OperatorError) throw outcome;
  logger.info('Stopped.');
}

const DEFAULT_PORT = 4747;
const SUGGESTIONS = ['/viajero play', '/sendero start', '/onepath join', '/onepath night'];

export async function playground(port?: number): Promise<void> {
  const signal = stopSignal();
  // Nothing of the real bot's account is read, so the playground opens even when those settings are wrong.
  const own = warnOf(loadSettings({ ...process.env, DISCORD_TOKEN: '', DISCORD_GUILD_ID: '', DISCORD_API_URL: '' }));
  const stem = own.databasePath === IN_MEMORY ? temporaryStem() : own.databasePath.replace(/\.(db|sqlite3?)$/, '');
  const databasePath = `${stem}.playground.db`;
  // A second playground must be refused before it touches the first one's saved channels.
  explained('write', databasePath, () => claim(databasePath)());

  const { startPlayground } = await import('../playground/playground.js');
  const site = await startPlayground({
    port: port ?? DEFAULT_PORT,
    movePortIfBusy: port === undefined,
    statePath: `${stem}.playground.json`,
    clock: systemClock,
    suggestions: SUGGESTIONS,
  }).catch((error: unknown) => {
    throw new OperatorError(`Cannot open the playground on port ${port ?? DEFAULT_PORT}: ${reasonOf(error)}.`);
  });
  const settings = { ...own, token: site.token, apiUrl: site.apiUrl, databasePath, backupDir: undefined };
  try {
    const logger = createLogger(settings);
    await host({ settings, logger, clock: site.clock, signal, freeLogins: true, emojis: true }, ({ bot }) => {
      site.keepPaceWith(bot);
      console.log(`\nThe playground is open at ${site.url}\nPress Ctrl+C to stop it. Your games will be waiting.\n`);
    });
  } finally {
    await site.close();
  }
  process.exit();
}

function temporaryStem(): string {
  const folder = mkdtempSync(join(tmpdir(), 'viajero-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'viajero');
}

export async function start(takeOver: boolean): Promise<void> {
  const settings = loadSettings();
  const { token, production, databasePath } = settings;
  // The playground gives the warnings itself.
  if (token || production) warnOf(settings);
  if (!token) {
    if (production) throw new OperatorError(`${noToken()}, and NODE_ENV=production needs one: add it to .env.`);
    console.log(`${noToken()}, so this is the playground. To go on Discord, add your bot's token to .env.`);
    return playground();
  }
  const logger = createLogger(settings);
  const options = {
    settings: { ...settings, token },
    logger,
    clock: systemClock,
    takeOver,
    emojis: true,
    signal: stopSignal(),
  };
  await host(options, ({ bot, inviteLink, userInstall }) => {
    // An operator needs this line whatever LOG_LEVEL says.
    const always = logger.child({ version: VERSION, database: databasePath }, { level: 'info' });
    const reasons = bot.problems.stoppingPlay.join(' ');
    const state = reasons ? `Viajero is connected, but nobody can play yet. ${reasons}` : 'Viajero is ready.';
    always[reasons ? 'error' : 'info'](`${state} To add it to a server, open ${inviteLink}`);
    always.info(userInstall);
  });
  process.exit();
}
