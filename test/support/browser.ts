import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** Chromium's path, from `CHROMIUM_PATH` or the PATH. Without one it gives a notice and null, or throws under CI. */
export function findChromium(env = process.env, notify = (notice) => void process.stderr.write(`${notice}\n`)) {
  if (env.CHROMIUM_PATH) {
    if (!isFile(env.CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH is ${env.CHROMIUM_PATH}, which is not a file.`);
    return env.CHROMIUM_PATH;
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isFile);
  if (found) return found;
  const advice = 'Chromium was not found: install it, or set CHROMIUM_PATH.';
  if (env.CI) throw new Error(`${advice} CI must run the browser tests.`);
  notify(`${advice} Skipping the browser tests.`);
  return null;
}

export function launchChromium(executablePath) {
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
