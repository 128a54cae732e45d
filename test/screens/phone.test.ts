import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { Actions } from '../../src/playground/actions.js';
import { listen, shutDown } from '../../src/playground/loopback.js';
import { createSite } from '../../src/playground/site.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { Tabs } from '../../src/playground/tabs.js';
import { paint } from '../../src/views/pictures/paint.js';
import { findChromium, openTab, PHONE } from '../support/browser.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { textOf } from '../support/player.js';
import { arrange, CARD_IDS, giveEmojis, playToTheEnd, startTable, tapUnderMore } from '../support/tables.js';
import { VirtualClock } from '../support/virtual-clock.js';

const chromiumPath = findChromium();
const paintAtOnce = async (picture) => paint(picture);

/** Ana's tab on a phone, at a table with real pictures. The test plays through the club, and the tab looks on. */
async function onPhone(browser, locale, humans, seats = 4, seat = startTable) {
  const club = await openClub({ clock: new VirtualClock(Date.now()), paint: paintAtOnce });
  giveEmojis(club, BLANK_PNG);
  const players = ['Ana', 'Beto', 'Thistledown of the Shore', 'Marisol']
    .slice(0, humans)
    .map((name) => club.player(name));
  await seat(players, { computers: Array(seats - humans).fill('Add computer') });
  const [ana] = players;
  ana.user.locale = locale;
  if (seat === startTable) await ana.run('/onepath hand');
  const { server, sockets } = createSite(new Tabs(club.discord, []), new Actions(club.discord));
  // The club's bot has no gateway to log in to, and the page would say that it is away.
  club.discord.events.emit('login');
  const port = await listen(server, 0);
  onTestFinished(() => {
    for (const socket of sockets.clients) socket.terminate();
    return shutDown(server);
  });
  const page = await openTab(browser, `http://127.0.0.1:${port}/?player=${ana.id}`, { viewport: PHONE, locale });
  return { club, players, look: (which) => lookAtLast(page, which) };
}

const BLANK_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAQAAAC1HAwCAAAAC0lEQVR42mNkYAAAAAYAAjCB0C8AAAAASUVORK5CYII=',
  'base64',
);

/** Her last private message, unless others are asked for. The whole of it is measured, with the lines that Discord puts above and below it. */
async function lookAtLast(page, which = '[data-private]') {
  await page.reload();
  const message = page.locator(`article${which}`).last();
  return message.evaluate(async (article) => {
    await article.querySelector('.gallery img')?.decode();
    const wordsOf = (element) => element.innerText.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length;
    const effects = [...article.querySelectorAll('.section:has(> .button) > .stack')];
    const { top, bottom } = article.getBoundingClientRect();
    return {
      height: bottom - top,
      words: effects.reduce((words, effect) => words - wordsOf(effect), wordsOf(article.querySelector('.container'))),
      fromQuestion: bottom - article.querySelector('.section:has(.thumbnail)')?.getBoundingClientRect().top,
      screen: document.querySelector('#scroller').clientHeight,
    };
  });
}

const PUBLIC = ':not([data-private])';

const play = (player, card) => player.use(player.moves.find(({ custom_id }) => custom_id.endsWith(`:${card}`)));

/** Ana leads `suit`, each other seat answers, and she is left with eight cards of which `choices` match. */
async function ordinaryTurn(
  { club, players },
  { suit = 'grenth', answers = [2, 3, 9].map((n) => `grenth-${n}`), choices },
) {
  const rest = ['dwayna-2', 'dwayna-3', 'melandru-1', 'melandru-2', 'bronze-dwayna'];
  // The Dirge of Destruction deals her the eighth.
  const held = answers.includes('dirge-balthazar') ? rest.slice(1) : rest;
  const kept = [['lyssa-8'], ['lyssa-4', 'lyssa-5'], ['lyssa-6', 'lyssa-7']];
  await arrange(club, {
    hands: [[`${suit}-1`, ...choices, ...held], ...kept.map((cards, index) => [answers[index], ...cards])],
    discardPile: [`${suit}-7`],
    drawPile: ['dwayna-1', 'dwayna-4', 'dwayna-5'],
  });
  await play(players[0], `${suit}-1`);
  for (const player of players.slice(1)) await player.use(player.moves[0]);
  await club.wait(3 * BEAT_MS);
  expect(players[0].moves).toHaveLength(3);
}

const WIDEST = { choices: ['grenth-10', 'lyssa-9', 'balthazar-9'] };
const SPECIAL = { choices: ['grenth-15', 'dirge-grenth', 'abaddon-1'] };
/** Moves that would take two lines to tell. */
const EVENTFUL = {
  suit: 'balthazar',
  answers: ['dirge-balthazar', 'balthazar-3', 'balthazar-9'],
  choices: ['balthazar-10', 'lyssa-9', 'grenth-9'],
};

describe.skipIf(!chromiumPath)('One Path Ends at 390 px', { timeout: 120_000 }, () => {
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
    for (const turn of [WIDEST, SPECIAL, EVENTFUL]) {
      await ordinaryTurn(phone, turn);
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

  it.each(['en-US', 'es-419', 'de', 'ru'])('fits a turn on one screen with any size of hand, in %s', async (locale) => {
    const { club, look } = await onPhone(browser, locale, 4);
    const others = [['lyssa-1'], ['lyssa-2'], ['lyssa-3']];
    const rest = CARD_IDS.filter((id) => !/^lyssa-[123]$|^grenth-7$/.test(id));
    const matching = rest.filter((id) => /grenth|-7$|abaddon/.test(id));
    const idle = rest.filter((id) => !matching.includes(id));
    const wide = [
      'grenth-10',
      'grenth-15',
      'dirge-grenth',
      'abaddon-1',
      'dwayna-7',
      'grenth-9',
      'balthazar-7',
      'grenth-8',
    ];
    // The largest hand of each layout, with choices that have names, and more that do not.
    for (const [size, choices] of [
      [1, 1],
      [8, 6],
      [8, 8],
      [12, 4],
      [12, 8],
      [24, 4],
      [24, 8],
      [44, 8],
      [54, 8],
    ]) {
      const hand = [...wide.slice(0, choices), ...idle.slice(0, size - choices)];
      await arrange(club, { hands: [hand, ...others], discardPile: ['grenth-7'] });
      const { height, screen } = await look();
      expect(height, `${choices} of ${size}`).toBeLessThanOrEqual(screen);
    }
    await arrange(club, { hands: [rest, ...others], discardPile: ['grenth-7'] });
    const { height, screen } = await look();
    expect(height).toBeLessThanOrEqual(screen);
  });

  it('fits a full lobby, its board and its finale on one screen each', async () => {
    const fill = async ([host, ...guests], { computers }) => {
      await host.run('/onepath join rounds:1');
      for (const guest of guests) await guest.tap('Join');
      for (const _ of computers) await host.tap('Add computer');
    };
    const { club, players, look } = await onPhone(browser, 'en-US', 4, 8, fill);
    const fits = async (which) => {
      const { height, screen } = await look(which);
      expect(height).toBeLessThanOrEqual(screen);
    };
    await fits(PUBLIC);
    await players[0].tap('Start');
    await club.wait(8 * BEAT_MS);
    await fits(`${PUBLIC}:has(.gallery)`);
    await playToTheEnd(club, players);
    await fits(PUBLIC);
    await tapUnderMore(players[0], 'Scores');
    await fits();
  });

  it.each(['en-US', 'es-419'])('fits the fullest home screen, and its More, on one screen in %s', async (locale) => {
    const { players, look } = await onPhone(browser, locale, 2);
    const ana = players[0].holds('ManageGuild', 'ManageEvents');
    const press = (message, action) =>
      ana.use(
        controlsOf(message).find(({ custom_id }) => custom_id.startsWith(action)),
        message,
      );
    await press(await ana.run('/onepath night'), 'night-join');
    await ana.run('/sendero start');
    await ana.run('/onepath solo');
    const home = await ana.run('/viajero play');
    expect(controlsOf(home)).toHaveLength(9);
    const { height, screen } = await look();
    expect(height).toBeLessThanOrEqual(screen);
    await press(home, 'home-page');
    expect((await look()).height).toBeLessThanOrEqual(screen);
  });

  it('fits one screen in Spanish at the end of a round of eight, and so does /viajero help', async () => {
    const { club, players, look } = await onPhone(browser, 'es-419', 3, 8);
    const [ana] = players;
    const rest = CARD_IDS.filter((id) => !/^grenth-[1237]$/.test(id));
    const hands = Array.from({ length: 8 }, (_, seat) => rest.slice(6 * seat, 6 * seat + 6));
    hands[0].push('grenth-1');
    hands[1].push('grenth-2');
    await arrange(club, { hands: hands.with(2, ['grenth-3']), discardPile: ['grenth-7'] });
    for (const [seat, player] of players.entries()) await play(player, `grenth-${seat + 1}`);
    expect(textOf(ana.hand).match(/\+\d+ → /g)).toHaveLength(8);
    const { height, screen } = await look();
    expect(height).toBeLessThanOrEqual(screen);

    await ana.run('/viajero help');
    expect((await look()).height).toBeLessThanOrEqual(screen);
  });
});
