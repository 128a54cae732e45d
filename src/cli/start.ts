import { OperatorError } from '../operator-error.js';
import { host, stopSignal } from './host.js';
import { createLogger } from './logger.js';
import { loadSettings, noToken, warnOf } from './settings.js';
import { VERSION } from './version.js';

export async function start(takeOver: boolean): Promise<void> {
  const settings = loadSettings();
  const { token, production, databasePath } = settings;
  // The playground gives the warnings itself.
  if (token || production) warnOf(settings);
  if (!token) {
    if (production) throw new OperatorError(`${noToken()}, and NODE_ENV=production needs one: add it to .env.`);
    console.log(`${noToken()}, so this is the playground. To go on Discord, add your bot's token to .env.`);
    return (await import('./playground.js')).playground();
  }
  const logger = createLogger(settings);
  const options = { settings: { ...settings, token }, logger, takeOver, emojis: true, signal: stopSignal() };
  await host(options, ({ bot, inviteLink }) => {
    // An operator needs this line whatever LOG_LEVEL says.
    const always = logger.child({ version: VERSION, database: databasePath }, { level: 'info' });
    const reasons = bot.problems.stoppingPlay.join(' ');
    const state = reasons ? `Viajero is connected, but nobody can play yet. ${reasons}` : 'Viajero is ready.';
    always[reasons ? 'error' : 'info'](`${state} To add it to a server, open ${inviteLink}`);
  });
  process.exit();
}
