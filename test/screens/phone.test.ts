import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { Actions } from '../../src/playground/actions.js';
import { listen, shutDown } from '../../src/playground/loopback.js';
import { createSite } from '../../src/playground/site.js';
import { Tabs } from '../../src/playground/tabs.js';
import { paint } from '../../src/views/pictures/paint.js';
import { findChromium, openTab, PHONE } from '../support/browser.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { arrange, CARD_IDS, giveEmojis, startTable } from '../support/tables.js';
import { VirtualClock } from '../support/virtual-clock.js';

const chromiumPath = findChromium();

/** Ana's tab on a phone, at a table of four with real pictures. The test plays through the club, and the tab looks on. */
async function onPhone(browser, locale, humans) {
  const club = await openClub({ clock: new VirtualClock(Date.now()), paint: async (picture) => paint(picture) });
  giveEmojis(club, () => BLANK_PNG);
  const players = ['Ana', 'Beto', 'Thistledown of the Shore', 'Marisol']
    .slice(0, humans)
    .map((name) => club.player(name));
  await startTable(players, { computers: Array(4 - humans).fill('Add computer') });
  const [ana] = players;
  ana.user.locale = locale;
  await ana.run('/onepath hand');
  const { server, sockets } = createSite(new Tabs(club.discord, []), new Actions(club.discord));
  const port = await listen(server, 0);
  onTestFinished(() => {
    for (const socket of sockets.clients) socket.terminate();
    return shutDown(server);
  });
  return { club, players, look: () => lookAtHand(browser, `http://127.0.0.1:${port}/?player=${ana.id}`, locale) };
}

const BLANK_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAQAAAC1HAwCAAAAC0lEQVR42mNkYAAAAAYAAjCB0C8AAAAASUVORK5CYII=',
  'base64',
);

/** The whole message is measured, with the lines that Discord puts above and below it. */
async function lookAtHand(browser, url, locale) {
  const page = await openTab(browser, url, { viewport: PHONE, locale });
  const hand = page.locator('article[data-private]').last();
  await hand.locator('.gallery img').evaluate((image) => image.decode());
  return hand.evaluate((article) => {
    const wordsOf = (element) => element.innerText.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length;
    const effects = [...article.querySelectorAll('.section:has(> .button) > .stack')];
    const { top, bottom } = article.getBoundingClientRect();
    return {
      height: bottom - top,
      words: effects.reduce((words, effect) => words - wordsOf(effect), wordsOf(article.querySelector('.container'))),
      fromQuestion: bottom - article.querySelector('.section:has(.thumbnail)').getBoundingClientRect().top,
      screen: document.querySelector('#scroller').clientHeight,
    };
  });
}

/** Ana plays, each other seat answers, and she is left with eight cards of which `choices` match. */
async function ordinaryTurn({ club, players }, choices) {
  const rest = ['dwayna-2', 'dwayna-3', 'melandru-1', 'melandru-2', 'bronze-dwayna'];
  const others = [
    ['grenth-2', 'lyssa-8'],
    ['grenth-3', 'lyssa-4', 'lyssa-5'],
    ['grenth-9', 'lyssa-6', 'lyssa-7'],
  ];
  await arrange(club, { hands: [['grenth-1', ...choices, ...rest], ...others], discardPile: ['grenth-7'] });
  await players[0].use(players[0].moves.find(({ custom_id }) => custom_id.endsWith(':grenth-1')));
  for (const player of players.slice(1)) await player.use(player.moves[0]);
  await club.wait(BEAT_MS);
  expect(players[0].moves).toHaveLength(3);
}

const WIDEST = ['grenth-10', 'lyssa-9', 'balthazar-9'];
const SPECIAL = ['grenth-15', 'dirge-grenth', 'abaddon-1'];

describe.skipIf(!chromiumPath)('a hand at 390 px', { timeout: 120_000 }, () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(chromiumPath);
  });
  afterAll(() => browser.close());

  it.each([
    ['with a clock', 4],
    ['with Hint', 1],
  ])('is at most 520 px and 50 words on an ordinary turn %s', async (_, humans) => {
    const phone = await onPhone(browser, 'en-US', humans);
    for (const choices of [WIDEST, SPECIAL]) {
      await ordinaryTurn(phone, choices);
      const { height, words } = await phone.look();
      expect(height).toBeLessThanOrEqual(520);
      expect(words).toBeLessThanOrEqual(50);
    }
  });

  it('fits one screen in Spanish, and so does a question with its answers, however many', async () => {
    const phone = await onPhone(browser, 'es-419', 4);
    await ordinaryTurn(phone, WIDEST);
    const { height, screen } = await phone.look();
    expect(height).toBeLessThanOrEqual(screen);

    const others = [['lyssa-1'], ['lyssa-2'], ['lyssa-3']];
    const most = CARD_IDS.filter((id) => !/^lyssa-[1-4]$|^grenth-7$/.test(id));
    const special = [...most.filter((id) => /dirge|abaddon-1/.test(id)), 'grenth-10', 'balthazar-15'];
    for (const position of [
      { hands: [['lyssa-4'], ...others], discardPile: [...most, 'grenth-7'], kind: 'resurrecting' },
      { hands: [most, ...others], discardPile: ['grenth-7'], kind: 'second-card' },
      { hands: [special, ...others], discardPile: ['grenth-7'], kind: 'second-card' },
    ]) {
      await arrange(phone.club, position);
      const { fromQuestion } = await phone.look();
      expect(fromQuestion).toBeLessThanOrEqual(screen);
    }
  });
});
