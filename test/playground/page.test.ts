import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { commandBox, launchChromium, press, run, see } from '../../scripts/chromium.mjs';
import { addPlayer, DESKTOP, findChromium, flawsOf, gapBelow, openTab, PATIENTLY, PHONE } from '../support/browser.js';
import { startWithBot } from './fake-bot.js';

const chromiumPath = findChromium();

describe.skipIf(!chromiumPath)('the page', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(chromiumPath);
  });
  afterAll(() => browser.close());

  async function open(options = {}) {
    const playground = await startWithBot();
    const page = await openTab(browser, playground.url, options);
    await press(page, '/game start');
    await see(page, 'Count 0');
    return { playground, page };
  }

  test('draws markdown, pictures, menus and files', async () => {
    const { page } = await open();
    const message = page.getByRole('article');
    const texts = (selector) => message.locator(selector).allTextContents();
    expect(await texts('.markdown :is(h3, small, strong, em, code, blockquote a, li, .mention)')).toEqual(
      'The table|Small print|Bold|slanted|code|link|One item|Another, for /game start|/game start|@Player 1'.split('|'),
    );
    expect(await message.innerText()).toContain('snake_case_name and *not slanted*');
    expect(await message.getByRole('button', { name: 'Off' }).isDisabled()).toBe(true);
    const { width, height } = await message.getByRole('img', { name: 'table.png' }).boundingBox();
    expect(width / height).toBeCloseTo(800 / 320, 1);

    await page.clock.setFixedTime(Date.UTC(2030, 0, 1) - 20_000);
    await see(page, 'in 20 seconds');
    await page.getByRole('combobox', { name: 'Fruit' }).click();
    await page.getByRole('option', { name: 'Pear' }).click();
    await see(page, 'picked pear');
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('record.txt').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toBe('the record');
    const [enlarged] = await Promise.all([page.waitForEvent('popup'), page.getByAltText('table.png').click()]);
    await expect.poll(() => enlarged.title(), PATIENTLY).toContain('800×320');
  });

  test('completes a command and its options by keyboard', async () => {
    const { page } = await open();
    await page.keyboard.type('/sta\nro\n3 p');
    for (const key of ['ArrowDown', 'ArrowDown', 'Tab', 'Tab']) await page.keyboard.press(key);
    await page.keyboard.type('pl\n@p\n');
    expect(await commandBox(page).inputValue()).toBe('/game start rounds:3 pace:quick player:@Player 1 ');
    await page.keyboard.press('Enter');
    await see(page, /moderator rounds=3 pace=quick player=\d+/);
  });

  test('shows what Discord would refuse, and a command that gets no answer', async () => {
    const { page, playground } = await open();
    await run(page, '/game start rounds:99');
    await see(page, 'rounds must be a number from 1 to 20.');
    await expect.poll(() => commandBox(page).inputValue(), PATIENTLY).toBe('/game start rounds:99');
    await Promise.all([once(playground.client, 'interactionCreate'), run(page, '/game break')]);
    await see(page, 'custom_id "twin" is repeated');
    await playground.clock.advance(3000);
    await see(page, 'The application did not respond.');
  });

  test('gives each tab a player, with a name that stays text, a language and private messages', async () => {
    const { page } = await open();
    const second = await addPlayer(page);
    const name = '<img src=x onerror=alert(1)>';
    await see(second, 'Count 0');
    await second.getByLabel('Your name').fill(name);
    await second.getByLabel('Your name').press('Enter');
    await see(page, name);
    await press(second, 'Secret');
    await see(second, `Secret of ${name}`);
    await press(second, 'Count');
    await see(page, `Count 1 by @${name} (${name})`);
    expect(await page.locator('img[src="x"], [data-private]').count()).toBe(0);
    await press(second, 'Dismiss message');
    await second.getByText('Only you can see this').waitFor({ state: 'detached' });

    await page.getByLabel('Your language').selectOption('Español');
    await see(page, 'Añadir jugador');
    await run(second, '/game start');
    await see(page, 'es-ES member');
  });

  test('keeps focus and place through edits, and follows the bottom when already there', async () => {
    const { page } = await open({ viewport: PHONE });
    const scroller = page.locator('#scroller');
    await page.getByRole('button', { name: 'Count' }).focus();
    for (const count of [1, 2]) {
      await page.keyboard.press('Enter');
      await see(page, `Count ${count}`);
    }
    const second = await addPlayer(page);
    await see(second, 'Count 2');
    await run(second, '/game start rounds:1');
    await see(page, 'rounds=1');
    await expect.poll(() => gapBelow(page), PATIENTLY).toBe(0);

    await scroller.evaluate((it) => it.scrollTo(0, 40));
    await run(second, '/game start rounds:2');
    await see(page, 'rounds=2');
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    expect(await scroller.evaluate((it) => it.scrollTop)).toBe(40);
  });

  test('carries on after a restart, with the same player, pictures, buttons and tokens', async () => {
    const { page, playground } = await open();
    const [[secret]] = await Promise.all([once(playground.client, 'interactionCreate'), press(page, 'Secret')]);
    await see(page, 'Secret of Player 1');
    const address = page.url();
    await playground.stop();
    await see(page, 'The playground is not running');
    const { client } = await startWithBot({ statePath: playground.statePath, port: playground.port });
    await page.getByRole('status').waitFor({ state: 'hidden' });
    const body = { components: [{ type: 10, content: 'Still yours' }] };
    await client.rest.patch(`/webhooks/${secret.applicationId}/${secret.token}/messages/@original`, { body });
    await see(page, 'Still yours');

    await page.reload();
    const picture = page.getByRole('img', { name: 'table.png' });
    expect(await picture.evaluate((it) => it.decode().then(() => it.naturalWidth))).toBe(800);
    await press(page, 'Count');
    await see(page, 'Count 1 by @Player 1');
    expect(page.url()).toBe(address);
  });

  test.each([PHONE, DESKTOP])('fits, with no serious axe-core finding in light or dark: %j', async (viewport) => {
    const { page } = await open({ viewport });
    expect(await flawsOf(page)).toEqual([]);
    await press(page, 'Secret');
    await see(page, 'Secret of');
    await run(page, '/nothing');
    await see(page, 'There is no command');
    await commandBox(page).fill('/g');
    expect(await flawsOf(page)).toEqual([]);
  });
});
