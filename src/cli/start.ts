import { OperatorError } from '../operator-error.js';
import { host, stopSignal } from './host.js';
import { createLogger } from './logger.js';
import { loadSettings, noToken } from './settings.js';
import { VERSION } from './version.js';

export async function start(): Promise<void> {
  const settings = loadSettings();
  const { token, production, databasePath } = settings;
  if (!token) {
    if (production) throw new OperatorError(`${noToken()}, and NODE_ENV=production needs one: add it to .env.`);
    console.log(`${noToken()}, so this is the playground. To go on Discord, add your bot's token to .env.`);
    return (await import('./playground.js')).playground();
  }
  const logger = createLogger(settings);
  await host({ settings: { ...settings, token }, logger, signal: stopSignal() }, ({ inviteLink }) => {
    // An operator needs this line whatever LOG_LEVEL says.
    const always = logger.child({ version: VERSION, database: databasePath }, { level: 'info' });
    always.info(`Viajero is ready. To add it to a server, open ${inviteLink}`);
  });
  process.exit();
}
