// Takes the README's screenshots: the real bot in the playground, with fixed deals.
import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger } from '../dist/src/cli/logger.js';
import { serve } from '../dist/src/cli/serve.js';
import { systemClock as clock } from '../dist/src/clock.js';
import { packagePath } from '../dist/src/package-path.js';
import { startPlayground } from '../dist/src/playground/playground.js';
import {
  launchChromium,
  locateChromium,
  makeMove,
  movesOn,
  NO_CHROMIUM,
  press,
  run,
  see,
  stepOn,
} from './chromium.mjs';

const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 1.5 };
const DESKTOP = { viewport: { width: 920, height: 716 } };

async function startTable(page) {
  await run(page, '/onepath join');
  for (const seats of [2, 3]) {
    await press(page, 'Add computer');
    await see(page, `Seats: ${seats} of 8`);
  }
  await press(page, 'Start');
  await makeMove(movesOn(page).first());
  await movesOn(page).first().waitFor();
}

const SHOTS = {
  sendero: {
    seed: 'trail-1549',
    device: PHONE,
    async play(page) {
      await run(page, '/sendero start');
      await makeMove(stepOn(page));
    },
  },
  onepath: { seed: 'table-1312', device: PHONE, play: startTable },
  desktop: {
    seed: 'table-1312',
    device: DESKTOP,
    async play(page) {
      await startTable(page);
      await press(page, 'Dismiss message');
      await page.locator('[data-private]').waitFor({ state: 'detached' });
    },
  },
};

async function take(browser, folder, name, { seed, device, play }) {
  const statePath = join(folder, `${name}.json`);
  const site = await startPlayground({
    port: 0,
    movePortIfBusy: false,
    statePath,
    clock,
    suggestions: ['/sendero start', '/onepath join'],
  });
  const settings = { token: site.token, apiUrl: site.apiUrl, databasePath: join(folder, `${name}.db`), beatMs: 0 };
  const logger = createLogger({ logLevel: 'warn', token: site.token });
  const { bot, stop } = await serve({ settings, clock, logger, freeLogins: true, newSeed: () => seed });
  const page = await browser.newPage({ ...device, locale: 'en-US', colorScheme: 'dark' });
  try {
    await page.goto(site.url);
    await see(page, '/sendero start');
    await play(page);
    await bot.idle();
    await page.locator('article:last-child .gallery img').waitFor();
    await page.mouse.move(0, 0);
    await page.evaluate(() => {
      document.activeElement.blur();
      return Promise.all(Array.from(document.images, (image) => image.decode()));
    });
    const path = packagePath('docs/images', `${name}.png`);
    await page.screenshot({ path, animations: 'disabled' });
    console.log(`${path} (${Math.round(statSync(path).size / 1000)} kB)`);
  } finally {
    await page.close();
    await stop();
    await site.close();
  }
}

const chromiumPath = locateChromium(process.env);
if (!chromiumPath) {
  console.error(NO_CHROMIUM);
  process.exit(1);
}
mkdirSync(packagePath('docs/images'), { recursive: true });
const folder = mkdtempSync(join(tmpdir(), 'viajero-'));
const browser = await launchChromium(chromiumPath);
try {
  for (const [name, shot] of Object.entries(SHOTS)) await take(browser, folder, name, shot);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
