import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { commandBox, launchChromium, press, run, see } from '../../scripts/chromium.mjs';
import { startPlayground } from '../../src/playground/playground.js';
import { addPlayer, DESKTOP, findChromium, flawsOf, gapBelow, openTab, PATIENTLY, PHONE } from '../support/browser.js';
import { picture, startWithBot } from './fake-bot.js';
import { button, menu, row, text, v2 } from './scene.js';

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

  test('sends the person who was named, and never a guess', async () => {
    const { page, playground } = await open();
    const ids = [];
    for (const name of ['Mariana', 'Anabel', 'Ana', 'Sam', 'Sam']) {
      const tab = await addPlayer(page);
      await tab.waitForURL(/player=\d/);
      await tab.getByLabel('Your name').fill(name);
      await Promise.all([tab.waitForResponse(/action/), tab.getByLabel('Your name').press('Enter')]);
      ids.push(new URL(tab.url()).searchParams.get('player'));
      await tab.close();
    }
    await run(page, '/game start player:Ana');
    await see(page, `player=${ids[2]}`);
    await run(page, '/game start player:Sam');
    await see(page, 'More than one person is called Sam. Write one of: @Sam#1, @Sam#2.');
    await commandBox(page).fill('/game start player:Sa');
    await page.getByRole('option', { name: '@Sam#2' }).click();
    const [[command]] = await Promise.all([once(playground.client, 'interactionCreate'), page.keyboard.press('Enter')]);
    expect(command.options.getUser('player').id).toBe(ids[4]);
  });

  test('draws our emojis with no internet, and takes several picks from a menu', async () => {
    const { page, playground } = await open({ viewport: PHONE });
    const { client } = playground;
    const { id, name } = await client.application.emojis.create({ name: 'moth', attachment: picture(1).attachment });
    const thumbnail = { type: 11, media: { url: `https://cdn.discordapp.com/emojis/${id}.png` }, description: 'Call' };
    const channels = {
      type: 8,
      custom_id: 'where',
      placeholder: 'Where',
      min_values: 0,
      max_values: 2,
      required: false,
    };
    const body = v2(
      { type: 9, components: [text(`Match <:moth:${id}>`)], accessory: thumbnail },
      row(button('play', { emoji: { id, name } })),
      row(menu([], { options: [{ label: 'Moth', value: 'moth', emoji: { id, name } }] })),
      row(channels),
    );
    await client.channels.cache.first().send(body);
    expect(await page.getByAltText(':moth:').boundingBox()).toMatchObject({ width: 22, height: 22 });
    const images = page.locator('img[src^="/emojis/"]');
    const widths = await images.evaluateAll((all) =>
      Promise.all(all.map((it) => it.decode().then(() => it.naturalWidth))),
    );
    expect(widths).toEqual([800, 800, 800, 800]);

    await press(page, 'Where');
    for (const label of ['#playground', '#lounge']) await page.getByRole('checkbox', { name: label }).check();
    expect(await flawsOf(page)).toEqual([]);
    const [[pick]] = await Promise.all([once(client, 'interactionCreate'), press(page, 'Done')]);
    expect(pick.channels.map((channel) => channel.name)).toEqual(['playground', 'lounge']);
  });

  test('leads into a thread by a mention or from its message, and back, and keeps channels apart', async () => {
    const { page, playground } = await open({ viewport: PHONE });
    const title = page.getByRole('heading', { level: 1 });
    const starter = await playground.client.channels.cache.first().send('Heat 1 is on');
    const thread = await starter.startThread({ name: 'Heat 1' });
    const me = new URL(page.url()).searchParams.get('player');
    await thread.send({ content: `<@${me}> your table`, components: [row(button('secret', { label: 'Secret' }))] });
    await page.getByRole('button', { name: 'You were mentioned in' }).click();
    await press(page, 'Secret');
    await see(page, 'Secret of Player 1');
    await page.reload();
    await see(page, '@Player 1 your table');
    expect([await title.innerText(), await page.getByRole('article').count()]).toEqual(['💬 Heat 1', 2]);
    expect(await flawsOf(page)).toEqual([]);

    await press(page, 'Back to the channel');
    await press(page, 'Heat 1 1 message ›');
    await page.goBack();
    await see(page, 'Heat 1 is on');
    await press(page, 'Channels');
    await press(page, '#lounge');
    await run(page, 'hello');
    await see(page, 'hello');
    expect(await page.getByRole('article').allInnerTexts()).toEqual([expect.stringMatching(/Player 1.*hello/s)]);
  });

  test('takes a file by button or by a drop, and gives one back', async () => {
    const { page } = await open({ viewport: PHONE });
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Attach a file')]);
    await chooser.setFiles({ name: 'huge.xlsx', mimeType: 'application/zip', buffer: Buffer.alloc(11 * 2 ** 20) });
    await press(page, 'Send');
    await see(page, 'That file is too big');
    expect(await flawsOf(page)).toEqual([]);
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['%PDF-1.7'], 'cards.pdf'));
      return transfer;
    });
    await page.dispatchEvent('#scroller', 'drop', { dataTransfer });
    await press(page, 'Send');
    const link = page.getByRole('link', { name: 'cards.pdf' });
    const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
    expect(readFileSync(await download.path(), 'utf8')).toBe('%PDF-1.7');
  });

  test('has a group chat with a person’s menu, and a clock that can be moved on', async () => {
    const { page } = await open();
    await page.clock.setFixedTime(Date.UTC(2029, 11, 22));
    await press(page, '1 week');
    await see(page, 'in 3 days');
    await see(await addPlayer(page), 'Count 0');
    await press(page, '👥 Friends');
    await run(page, '/game start');
    await see(page, 'There is no command /game here.');
    await press(page, 'Apps: Player 2');
    await press(page, 'Wave');
    await see(page, 'Waved at Player 2 in context 2');
    expect(await flawsOf(page)).toEqual([]);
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
    await page.locator('#suggestions button').click();
    await see(second, 'es-ES moderator');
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
    const { statePath, port, clock } = playground;
    const botless = await startPlayground({ statePath, port, clock, suggestions: ['/game break'] });
    await page.locator('#suggestions').getByText('/game break').waitFor();
    expect(await page.getByRole('status').isVisible()).toBe(true);
    await botless.close();
    const { client } = await startWithBot({ statePath, port });
    await page.getByRole('status').waitFor({ state: 'hidden' });
    const body = { components: [{ type: 10, content: 'Still yours' }] };
    await client.rest.patch(`/webhooks/${secret.applicationId}/${secret.token}/messages/@original`, { body });
    await see(page, 'Still yours');

    await page.reload();
    const image = page.getByRole('img', { name: 'table.png' });
    expect(await image.evaluate((it) => it.decode().then(() => it.naturalWidth))).toBe(800);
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
