import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from '../support/browser.js';

test('a missing browser skips its tests with a notice, but fails CI', () => {
  const PATH = mkdtempSync(join(tmpdir(), 'viajero-'));
  onTestFinished(() => rmSync(PATH, { recursive: true }));
  const notify = vi.fn<(notice: string) => void>();
  expect(findChromium({ PATH }, notify)).toBeNull();
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('Skipping'));
  expect(() => findChromium({ PATH, CI: '1' })).toThrow('CI must run');

  const browser = join(PATH, 'chromium');
  expect(() => findChromium({ CHROMIUM_PATH: browser })).toThrow('not a file');
  writeFileSync(browser, '');
  expect([findChromium({ PATH, CI: '1' }), findChromium({ CHROMIUM_PATH: browser })]).toEqual([browser, browser]);
});
