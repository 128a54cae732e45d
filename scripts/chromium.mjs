// Finds and drives the browser, for the screenshots and the browser tests.
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const NO_CHROMIUM = 'Chromium was not found: install it, or set CHROMIUM_PATH.';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** Chromium's path, from `CHROMIUM_PATH` or the PATH, if there is one. */
export function locateChromium(env) {
  if (env.CHROMIUM_PATH) {
    if (!isFile(env.CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH is ${env.CHROMIUM_PATH}, which is not a file.`);
    return env.CHROMIUM_PATH;
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isFile);
}

/** Chromium heeds only the last such list, so this one repeats what matters from Playwright's. */
const UNWANTED_FEATURES = [
  // Each window would load the address bar's pop-ups, which takes three times as long as the page.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
  // These would use the network.
  'AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,HttpsUpgrades',
  // These would upset Playwright's clicks and navigations.
  'PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
];

export function launchChromium(executablePath) {
  const args = ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES.join(',')}`];
  return chromium.launch({ executablePath, args });
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
export const see = (page, text) => page.getByText(text).last().waitFor();
export const commandBox = (page) => page.getByRole('combobox', { name: 'Command' });

export async function run(page, line) {
  await commandBox(page).fill(line);
  await commandBox(page).press('Enter');
}

/** The buttons and menus that make a move in either game. */
export const movesOn = (page) => page.locator(':enabled:is([data-custom-id^="trail:"], [data-custom-id^="move:"])');

/** Presses a move's button or picks its menu's first choice, and waits for the screen after it, whose buttons have new ids. */
export async function makeMove(control) {
  const id = await control.getAttribute('data-custom-id');
  const pressed = control.page().locator(`[data-custom-id="${id}"]`);
  // A menu's option 0 is its placeholder.
  await ((await pressed.locator('option').count()) > 0 ? pressed.selectOption({ index: 1 }) : pressed.click());
  await pressed.waitFor({ state: 'detached' });
}

/** Makes the first move on offer, again and again, until something shows. */
export async function playUntil(page, goal) {
  for (;;) {
    await goal.or(movesOn(page)).first().waitFor();
    if ((await goal.count()) > 0) return;
    await makeMove(movesOn(page).first());
  }
}

/** The boldest way on along Sendero's trail. */
export const stepOn = (page) =>
  movesOn(page)
    .filter({ hasText: /Walk on|Attack|Flee|Roll the die/ })
    .first();
