import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { launchChromium, makeMove, movesOn, press, run, see, stepOn } from '../../scripts/chromium.mjs';
import { systemClock as clock } from '../../src/clock.js';
import { lostTime } from '../../src/play/gaps.js';
import { startPlayground } from '../../src/playground/playground.js';
import { serve } from '../../src/running/serve.js';
import { addPlayer, findChromium, flawsOf, gapBelow, openTab, PATIENTLY, PHONE } from '../support/browser.js';
import { memoryLog } from '../support/logs.js';
import { spawnViajero, tempFolder } from '../support/process.js';

const chromiumPath = findChromium();

async function startCommand(cwd) {
  // With no beat, a quick tap is not taken for the second half of a double tap.
  const viajero = spawnViajero(['playground', '--port', '0'], { cwd, env: { BEAT_MS: '0' } });
  const [url] = await viajero.printed(/http:\/\/127\.0\.0\.1:\d+/);
  return { ...viajero, url };
}

/** The same bot and page in this process, where the deal can be fixed. */
async function startSeeded(seed) {
  const folder = tempFolder();
  const statePath = join(folder, 'channel.json');
  const site = await startPlayground({ port: 0, movePortIfBusy: false, statePath, clock, suggestions: [] });
  onTestFinished(() => site.close());
  const settings = { token: site.token, apiUrl: site.apiUrl, databasePath: join(folder, 'viajero.db'), beatMs: 0 };
  const { bot, store, stop } = await serve({
    settings,
    clock: site.clock,
    logger: memoryLog().logger,
    freeLogins: true,
    newSeed: () => seed,
  });
  site.keepPaceWith(bot);
  onTestFinished(stop);
  return { ...site, store };
}

const widthOf = (picture) => picture.evaluate((it) => it.decode().then(() => it.naturalWidth));

describe.skipIf(!chromiumPath)('the real bot in the page', { timeout: 180_000 }, () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(chromiumPath);
  });
  afterAll(() => browser.close());

  test('plays a Sendero run through a kill to the leaderboard, in a database of its own', async () => {
    const first = await startCommand();
    const page = await openTab(browser, first.url, { viewport: PHONE });
    await press(page, '/sendero start');
    await makeMove(movesOn(page).filter({ hasText: 'Draw' }));
    const message = page.getByRole('article').last();
    await see(page, 'Card 1 of 54');

    await first.stop('SIGKILL');
    await page.goto((await startCommand(first.cwd)).url);
    await see(page, 'Card 1 of 54');
    const files = readdirSync(join(first.cwd, 'data'));
    expect(files).toContain('viajero.playground.db');
    expect(files).not.toContain('viajero.db');

    while ((await stepOn(page).count()) > 0) await makeMove(stepOn(page));
    const [, score] = /Score: (\d+ Relics?)/.exec(await message.innerText());
    await vi.waitFor(async () => expect(await widthOf(message.getByAltText(/chart/))).toBeGreaterThan(0), PATIENTLY);
    await run(page, '/sendero leaderboard');
    await see(page, `🥇 Player 1 · ${score}`);
    expect(await flawsOf(page)).toEqual([]);
    expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  });

  test('lives through a day in which the clock is moved on, and takes none of it for downtime', async () => {
    const { url, store } = await startSeeded('night');
    const page = await openTab(browser, url);
    await run(page, '/onepath night rounds:1 starts_in:120');
    await page.getByLabel('Scripted players').fill('4');
    await press(page, 'Sign up');
    await see(page, '4 of 48');
    const before = lostTime(store);
    await Promise.all([page.waitForResponse(/action/, { timeout: 150_000 }), press(page, '1 day')]);
    await page
      .getByText(/is the champion|share the title/)
      .first()
      .waitFor();
    expect(lostTime(store)).toEqual(before);
    expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  });

  test('plays a One Path Ends round between two tabs and a computer', async () => {
    const host = await openTab(browser, (await startSeeded('table')).url);
    // The slow pace keeps the turn clock out of it on a busy machine.
    await run(host, '/onepath join rounds:2 pace:slow');
    await see(host, 'Seats: 1 of 8');
    const guest = await addPlayer(host);
    await guest.setViewportSize(PHONE);
    await press(guest, 'Join');
    await see(host, 'Seats: 2 of 8');
    await press(host, 'Add computer');
    await see(guest, 'Seats: 3 of 8');
    await press(host, 'Start');

    const tabs = [host, guest];
    // With this deal the computer leads and the host must draw. The hands are read once the table is at rest.
    await see(guest, 'Your turn');
    await see(host, 'Player 2 to play');
    const handOn = (tab) => tab.locator('[data-private]').getByAltText(/^Your \d cards/);
    const hands = await Promise.all(tabs.map((tab) => handOn(tab).getAttribute('alt')));
    // Each numbered card is the only one of its name.
    const [hostCards, guestCards] = hands.map((alt) => alt.match(/(?<=[:,] )[A-Z][^·(.,]+(?= · )/g));
    expect(Math.min(hostCards.length, guestCards.length)).toBeGreaterThan(2);
    const guestPage = await guest.content();
    expect(hostCards.filter((card) => guestPage.includes(card))).toEqual([]);
    for (const tab of tabs) expect(await flawsOf(tab)).toEqual([]);

    const scores = (tab) => tab.locator('[data-private]', { hasText: /emptied.*total/s });
    /** The tab whose turn it is, or null once the round is scored. */
    const nextMover = async () => {
      for (const tab of tabs) {
        const canMove = (await movesOn(tab).count()) > 0;
        if ((await scores(tab).count()) > 0) return null;
        if (canMove) return tab;
      }
      throw new Error('Nobody can move');
    };
    const movers = new Set();
    for (let tab; (tab = await vi.waitFor(nextMover, PATIENTLY)); movers.add(tab)) await makeMove(movesOn(tab).first());
    expect(movers.size).toBe(2);

    const [told, alsoTold] = await Promise.all(tabs.map((tab) => scores(tab).innerText()));
    const totals = (scored) => scored.match(/total \d+/g);
    expect(totals(told)).toHaveLength(3);
    expect(totals(alsoTold)).toEqual(totals(told));
    for (const tab of tabs) await makeMove(movesOn(tab).filter({ hasText: 'Next round' }));
    for (const tab of tabs) await tab.locator('[data-private]', { hasText: 'Round 2 of 2' }).waitFor();
    await expect.poll(() => gapBelow(guest), PATIENTLY).toBe(0);
    for (const tab of tabs) expect(await tab.getByRole('alert').allTextContents()).toEqual([]);
  });
});
