import { describe, expect, it } from 'vitest';
import { HOUR_MS } from '../../src/clock.js';
import { CARD_IDS } from '../../src/games/onepath/cards.js';
import { CARDS as TRAIL_CARDS } from '../../src/games/sendero/cards.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { textOf as wordsIn } from '../../src/views/text/text.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { fileOf, textOf } from '../support/player.js';
import { DOOM, startRun, walkToTheEnd } from '../support/runs.js';
import { arrange, tableOf } from '../support/tables.js';

// The club fails a test if the stand-in refuses any message, so each of these only has to reach its screen.

/** Names that double in length: when escaped, and when counted in UTF-16. */
const NAMES = [
  ['escaped', (index) => `${index}`.padStart(32, '_')],
  ['emoji', (index) => `${'🐉'.repeat(31)}${index}`],
];

const allBut = (cards) => CARD_IDS.filter((id) => !cards.includes(id));

describe.each(['en-US', 'es-419'].flatMap((locale) => NAMES.map((names) => [locale, ...names])))(
  'in %s, with eight long %s names',
  (locale, _, nameOf) => {
    const { lobby, onePath, scores, hand, common } = wordsIn(locale);

    async function fullTable(options) {
      const club = await openClub({ locale });
      const players = Array.from({ length: 8 }, (_, index) =>
        club.player(`P${index}`, { nick: nameOf(index), locale }),
      );
      for (const player of players) await player.run(`/onepath join ${options}`);
      await players[0].tap(lobby.start);
      return { club, players };
    }

    const oneCardEach = CARD_IDS.slice(0, 7).map((card) => [card]);

    it('shows the largest hand, and adds it up', async () => {
      const { club, players } = await fullTable('rounds:1');
      const largest = allBut([...oneCardEach.flat(), 'dirge-melandru']);
      const position = { hands: [largest, ...oneCardEach], discardPile: ['dirge-melandru'] };
      await arrange(club, { ...position, kind: 'second-card' });
      expect(players[0].moves.flatMap(({ options }) => options ?? [])).toHaveLength(64);
      await arrange(club, { ...position, kind: 'second-card', seat: 1 });
      await players[1].use(players[1].moves[0]);
      expect(textOf(players[0].sees(onePath.roundOf(1, 1))).split('\n').length).toBeGreaterThan(64);
      await players[0].tap(common.record, players[0].with(scores.rematch));
      expect(textOf(await players[0].run('/onepath leaderboard'))).toContain('**8.**');
      expect(textOf(await players[0].run('/onepath stats'))).toContain(onePath.levels.hard);
    });

    it('adds up eight full hands', async () => {
      const { club, players } = await fullTable('limit:30');
      const rest = allBut(['dwayna-1']);
      const hands = Array.from({ length: 7 }, (_, seat) => rest.filter((_card, index) => index % 7 === seat));
      await arrange(club, { hands: [['dwayna-1'], ...hands] });
      await players[0].use(players[0].moves[0]);
      expect(textOf(club.player('Onlooker').sees(onePath.roundTo(1, 30))).split('\n').length).toBeGreaterThan(71);
    });

    it('offers the largest Discard Pile', async () => {
      const { club, players } = await fullTable('limit:1000');
      const hands = [['abaddon-1'], ...oneCardEach];
      const discardPile = [...allBut([...hands.flat(), 'dirge-dwayna']), 'dirge-dwayna'];
      await arrange(club, { hands, discardPile, kind: 'resurrecting' });
      expect(players[0].moves.flatMap(({ options }) => options)).toHaveLength(63);
    });

    it('shows the longest log, reminders, everyone away, the pause and the question before an end', async () => {
      const { club, players } = await fullTable('rounds:20 pace:quick');
      await club.wait(HOUR_MS);
      await players[0].tap(onePath.resume);
      await club.wait(10 * BEAT_MS);
      expect(textOf(await players[7].run('/onepath hand'))).toContain(hand.away);
      await players[0].run('/onepath end');
      await players[0].tap(onePath.endTable);
      expect(tableOf(club).ending.reason).toBe('stopped');
    });
  },
);

describe.each(['en-US', 'es-ES'])('in %s', (locale) => {
  const text = wordsIn(locale);
  const longNamed = (club, index = 0) => club.player(`P${index}`, { nick: NAMES[0][1](index), locale });

  it('lists the longest walk, to a fight and to the end', async () => {
    const player = longNamed(await openClub({ locale }));
    const calm = TRAIL_CARDS.filter(({ encounter }) => encounter.kind === 'effect').map(({ id }) => id);
    const byRank = calm.toSorted((a, b) => a.localeCompare(b));
    const fatalLast = [...byRank.filter((id) => !DOOM.includes(id)), ...DOOM];
    for (const deck of [fatalLast, [...byRank, 'QS']]) {
      await startRun(player, deck);
      const walked = textOf(await player.tap(text.sendero.moves.walk));
      expect(walked.match(/[♥♦♣]|🃏/gu).length).toBeGreaterThanOrEqual(39);
    }
  });

  it('fills a leaderboard', async () => {
    const club = await openClub({ locale });
    const players = Array.from({ length: 11 }, (_, index) => longNamed(club, index));
    for (const player of players) await walkToTheEnd(player, await startRun(player, DOOM));
    expect(textOf(await players[10].run('/sendero leaderboard'))).toContain(text.common.page(1, 2));
  });

  it.each([
    ['sendero', TRAIL_CARDS.length],
    ['onepath', CARD_IDS.length],
  ])('turns every page of the %s rules, and reaches all %i cards', async (game, cards) => {
    const player = longNamed(await openClub({ locale }));
    await player.run(`/${game} rules`);
    await player.tap(text.rules.tabs.details);
    let page = await player.tap(text.rules.tabs.cards);
    const menus = () => controlsOf(page).filter(({ options }) => options);
    const shown = new Set();
    for (const suit of menus()[0].options) {
      page = await player.use(menus()[0], page, suit.value);
      for (const card of menus()[1].options) {
        page = await player.use(menus()[1], page, card.value);
        shown.add(fileOf(page).card);
      }
    }
    expect(shown.size).toBe(cards);
    expect(player.messages).toMatchObject([{ ownerId: player.id }]);
  });
});
