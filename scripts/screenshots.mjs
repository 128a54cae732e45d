// Takes the README's screenshots: the real bot in the playground, with fixed deals. Name some to take only those.
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { systemClock as clock } from '../dist/src/clock.js';
import { packagePath } from '../dist/src/files.js';
import { startPlayground } from '../dist/src/playground/playground.js';
import { createLogger } from '../dist/src/running/output.js';
import { serve } from '../dist/src/running/serve.js';
import {
  launchChromium,
  locateChromium,
  makeMove,
  movesOn,
  NO_CHROMIUM,
  playUntil,
  press,
  run,
  see,
} from './chromium.mjs';

const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2 };
const DESKTOP = { viewport: { width: 960, height: 800 }, deviceScaleFactor: 1.5 };
const WEBP_QUALITY = 85;

async function startTable(page) {
  await run(page, '/onepath join');
  for (const seats of [2, 3, 4]) {
    await press(page, 'Add computer');
    await see(page, `Seats: ${seats} of 8`);
  }
  await press(page, 'Start');
  await makeMove(movesOn(page).first());
  await movesOn(page).first().waitFor();
}

const SHOTS = {
  home: { seed: 'home', device: PHONE, play: (page) => run(page, '/viajero play') },
  crossroads: {
    seed: 'trail-1549',
    device: PHONE,
    async play(page) {
      await run(page, '/sendero daily');
      for (let step = 0; step < 4; step++) await makeMove(movesOn(page).first());
    },
  },
  hand: { seed: 'table-1312', device: PHONE, play: startTable },
  finale: {
    seed: 'table-1312',
    device: PHONE,
    async play(page) {
      await run(page, '/onepath solo opponents:3 rounds:4');
      await playUntil(page, page.getByText('Final standings'));
    },
  },
  desktop: {
    seed: 'table-7',
    device: DESKTOP,
    async play(page) {
      await run(page, '/onepath night');
      await press(page, 'Join');
      await press(page, 'Sign up');
      await see(page, '12 of 48');
      await press(page, 'Start');
      await page.getByRole('button', { name: 'You were mentioned in' }).click();
      await press(page, 'My hand');
      await makeMove(movesOn(page).first());
      await movesOn(page).first().waitFor();
    },
  },
};

async function toWebp(png) {
  const image = await loadImage(png);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas.encode('webp', WEBP_QUALITY);
}

async function take(browser, folder, name, { seed, device, play }) {
  const statePath = join(folder, `${name}.json`);
  const site = await startPlayground({
    port: 0,
    movePortIfBusy: false,
    statePath,
    clock,
    suggestions: ['/viajero play'],
  });
  const settings = { token: site.token, apiUrl: site.apiUrl, databasePath: join(folder, `${name}.db`), beatMs: 0 };
  const logger = createLogger({ logLevel: 'warn', token: site.token });
  const { bot, emojisReady, stop } = await serve({
    settings,
    clock,
    logger,
    freeLogins: true,
    emojis: true,
    newSeed: () => seed,
  });
  const page = await browser.newPage({ ...device, locale: 'en-US', colorScheme: 'dark' });
  try {
    await emojisReady;
    await page.goto(site.url);
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    await play(page);
    await bot.idle();
    await page.locator('article:last-child[data-private] .gallery img').waitFor();
    await page.mouse.move(0, 0);
    await page.evaluate(() => {
      document.activeElement.blur();
      return Promise.all(Array.from(document.images, (image) => image.decode()));
    });
    const path = packagePath('docs/images', `${name}.webp`);
    writeFileSync(path, await toWebp(await page.screenshot({ animations: 'disabled' })));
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
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHOTS);
  for (const name of names) await take(browser, folder, name, SHOTS[name]);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
