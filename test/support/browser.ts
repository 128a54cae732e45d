import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';
import { locateChromium, NO_CHROMIUM } from '../../scripts/chromium.mjs';

export const PHONE = { width: 390, height: 760 };
export const DESKTOP = { width: 1200, height: 800 };
export const PATIENTLY = { timeout: 30_000 };

/** Chromium's path. Without one it gives a notice and null, or throws under CI. */
export function findChromium(env = process.env, notify = (notice) => void process.stderr.write(`${notice}\n`)) {
  const found = locateChromium(env);
  if (found) return found;
  if (env.CI) throw new Error(`${NO_CHROMIUM} CI must run the browser tests.`);
  notify(`${NO_CHROMIUM} Skipping the browser tests.`);
  return null;
}

/** A tab in a fresh profile. The test fails if any of its tabs throws, or asks for anything beyond loopback. */
export async function openTab(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: DESKTOP, locale: 'en-US', ...options });
  const problems = [];
  context.on('weberror', (error) => problems.push(error.error().message));
  context.on('request', (request) => request.url().startsWith('http://127.0.0.1:') || problems.push(request.url()));
  context.on('console', (line) => line.text().includes('Content Security Policy') && problems.push(line.text()));
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export async function addPlayer(page) {
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Add player' }).click();
  return opened;
}

/** Serious axe-core findings in the light and the dark, and whatever is too wide for its place. */
export async function flawsOf(page) {
  const flaws = await page
    .locator('html, #scroller, .container, .button, .button span')
    .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.cloneNode().outerHTML));
  await page.evaluate(`${axe.source}; null`);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    flaws.push(...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`)));
  }
  return flaws;
}

/** How far the channel is scrolled from its foot, in pixels. */
export const gapBelow = (page) =>
  page.locator('#scroller').evaluate((it) => Math.round(it.scrollHeight - it.clientHeight - it.scrollTop));
