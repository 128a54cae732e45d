import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemClock } from '../clock.js';
import { OperatorError, reasonOf } from '../operator-error.js';
import { startPlayground } from '../playground/playground.js';
import { claim, explained, IN_MEMORY } from '../store/file.js';
import { host, stopSignal } from './host.js';
import { createLogger } from './logger.js';
import { loadSettings, warnOf } from './settings.js';

const DEFAULT_PORT = 4747;
const SUGGESTIONS = ['/sendero start', '/onepath solo', '/onepath join', '/onepath night'];

export async function playground(port?: number): Promise<void> {
  const signal = stopSignal();
  // Nothing of the real bot's account is read, so the playground opens even when those settings are wrong.
  const own = warnOf(loadSettings({ ...process.env, DISCORD_TOKEN: '', DISCORD_GUILD_ID: '', DISCORD_API_URL: '' }));
  const stem = own.databasePath === IN_MEMORY ? temporaryStem() : own.databasePath.replace(/\.(db|sqlite3?)$/, '');
  const databasePath = `${stem}.playground.db`;
  // A second playground must be refused before it touches the first one's saved channels.
  explained('write', databasePath, () => claim(databasePath)());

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
    await host({ settings, logger: createLogger(settings), signal, freeLogins: true, emojis: true }, () =>
      console.log(`\nThe playground is open at ${site.url}\nPress Ctrl+C to stop it. Your games will be waiting.\n`),
    );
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
