import { expect, onTestFinished, test, vi } from 'vitest';
import { launchChromium, makeMove, movesOn, press, run, see } from '../../scripts/chromium.mjs';
import { addPlayer, findChromium, flawsOf, openTab, PATIENTLY, PHONE } from '../support/browser.js';
import { spawnViajero } from '../support/process.js';

const chromiumPath = findChromium();

async function startPlayground(cwd, port = '0') {
  const viajero = spawnViajero(['playground', '--port', port], { cwd, env: { BEAT_MS: '0' } });
  const [url] = await viajero.printed(/http:\/\/127\.0\.0\.1:\d+/);
  return { ...viajero, url };
}

test.skipIf(!chromiumPath)(
  'two people finish a challenge in the group chat, across a restart and a day’s pause',
  { timeout: 180_000 },
  async () => {
    const browser = await launchChromium(chromiumPath);
    onTestFinished(() => browser.close());
    const first = await startPlayground();
    const ana = await openTab(browser, first.url);
    const beto = await addPlayer(ana);
    const tabs = [ana, beto];
    for (const tab of tabs) await tab.getByRole('button', { name: /Friends/ }).click();
    await beto.setViewportSize(PHONE);
    await run(ana, '/onepath challenge player:@Player 2 rules:brisk');
    await see(beto, 'challenges');
    await press(beto, 'Accept');
    await beto.getByAltText(/^Your \d+ cards/).waitFor();

    await first.stop('SIGKILL');
    await startPlayground(first.cwd, new URL(first.url).port);
    for (const tab of tabs) await tab.reload();
    await Promise.all([ana.waitForResponse(/action/, { timeout: 150_000 }), press(ana, '1 day')]);
    await ana.setViewportSize(PHONE);
    await press(ana, 'My hand');
    // A day-old hand needs one tap, and none if it is on turn.
    const refresh = beto.locator('[data-private]').getByRole('button', { name: 'Refresh' });
    if ((await refresh.count()) > 0) await refresh.click();

    const nextMover = async () => {
      if ((await ana.getByText('Running score').count()) > 0) return null;
      for (const tab of tabs) if ((await movesOn(tab).count()) > 0) return tab;
      throw new Error('Nobody can move');
    };
    for (let tab; (tab = await vi.waitFor(nextMover, PATIENTLY)); ) await makeMove(movesOn(tab).first());
    await see(beto, 'Running score');
    for (const tab of tabs)
      expect([await flawsOf(tab), await tab.getByRole('alert').allTextContents()]).toEqual([[], []]);
  },
);
