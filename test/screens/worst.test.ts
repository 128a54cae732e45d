import { describe, expect, it } from 'vitest';
import { HOUR_MS } from '../../src/clock.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { FIGURES, CARDS as TRAIL_CARDS } from '../../src/games/sendero/cards.js';
import { BEATS_BEFORE_FINALE } from '../../src/play/onepath/table.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { LANGUAGES, textOf as wordsIn } from '../../src/text.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { without } from '../support/permissions.js';
import { fileOf, textOf } from '../support/player.js';
import { DOOM, startRun, walkToTheEnd } from '../support/runs.js';
import { arrange, CARD_IDS, giveEmojis, keepSeats, setRules, tableOf } from '../support/tables.js';

// The club fails a test if the stand-in refuses any message, so each of these only has to reach its screen.

/** Names that double in length: when escaped, and when counted in UTF-16. */
const NAMES = [
  ['escaped', (index) => `${index}`.padStart(32, '_')],
  ['emoji', (index) => `${'🐉'.repeat(31)}${index}`],
];

/** The largest deck, with the longest names and costs, and most of it in one suit. */
const largestDeck = (nameOf) =>
  Array.from({ length: 120 }, (_, index) => {
    const rank = OUR_DECK.cards[index] ?? { kind: 'creature', suit: 'balthazar', effect: null, number: index - 30 };
    const id = index < 72 ? rank.id : `${index}`.padStart(32, 'x');
    return {
      ...rank,
      id,
      name: `${nameOf(0).slice(0, -1).replace(/^.{2}/u, '')}${100 + index}`,
      names: {},
      icon: null,
      points: -99,
    };
  });

const LOCALES = LANGUAGES.map((language) => ({ en: 'en-US', es: 'es-ES' })[language] ?? language);

const TABLES = [
  ['en-US', 'our deck', ...NAMES[0], () => undefined],
  ['es-419', 'our deck', ...NAMES[1], () => undefined],
  ['en-US', '120 cards', ...NAMES[1], largestDeck],
  ...LOCALES.slice(1).map((locale) => [locale, '120 cards', ...NAMES[0], largestDeck]),
];

describe.each(TABLES)('in %s, with %s and eight long %s names', (locale, _deck, _names, nameOf, deckOf) => {
  const text = wordsIn(locale);
  const cards = deckOf(nameOf);
  const ids = cards?.map(({ id }) => id) ?? CARD_IDS;
  const allBut = (some) => ids.filter((id) => !some.includes(id));
  const oneCardEach = ids.slice(0, 7).map((card) => [card]);
  const optionsOf = ({ moves }) => moves.flatMap(({ options }) => options ?? []);
  /** Our four Abaddons are equal, and share an option. */
  const copies = cards ? 0 : 3;

  async function fullTable(options, { pictures = true, ...jobs } = {}) {
    const club = await openClub({ locale, ...jobs });
    giveEmojis(club);
    if (!pictures) club.discord.setBotPermissions(club.channel, without('AttachFiles'));
    const players = Array.from({ length: 8 }, (_, index) => club.player(`P${index}`, { nick: nameOf(index), locale }));
    for (const player of players) await player.run(`/onepath join ${options}`);
    setRules(club, { cards, house: { kindsMatch: true, reverseSkips: true } });
    keepSeats(club);
    await players[0].tap(text('lobby-start'));
    return { club, players };
  }

  it('shows the largest hand as text, and adds it up', async () => {
    const { club, players } = await fullTable('rounds:1', { pictures: false });
    const largest = allBut([...oneCardEach.flat(), 'dirge-melandru']);
    const position = { hands: [largest, ...oneCardEach], discardPile: ['dirge-melandru'] };
    await arrange(club, { ...position, kind: 'second-card' });
    expect(optionsOf(players[0])).toHaveLength(largest.length - copies);
    expect(textOf(await players[0].tap(text('hand-more'))).split(', ').length).toBeGreaterThan(largest.length - 8);
    await arrange(club, { ...position, kind: 'second-card', seat: 1 });
    await players[1].use(players[1].moves[0]);
    expect(textOf(await players[0].tap(text('scores-button'))).split(/, | · /).length).toBeGreaterThan(largest.length);
    await club.wait(BEATS_BEFORE_FINALE * BEAT_MS);
    await players[0].tap(text('hand-more'), players[0].with(text('scores-rematch')));
    await players[0].tap(text('common-record'));
    expect(textOf(await players[0].run('/onepath leaderboard'))).toContain('🥇');
    expect(textOf(await players[0].run('/onepath stats'))).toMatch(/\*\*1 /);
  });

  it('adds up eight full hands', async () => {
    const { club, players } = await fullTable('limit:30');
    const rest = allBut(['dirge-balthazar']);
    const hands = Array.from({ length: 7 }, (_, seat) => rest.slice(7).filter((_card, index) => index % 7 === seat));
    await arrange(club, { hands: [['dirge-balthazar'], ...hands] });
    await players[0].use(players[0].moves[0]);
    const page = await club.player('Onlooker', { locale }).tap(text('scores-button'));
    expect(fileOf(page).hands.flatMap(({ cards }) => cards)).toHaveLength(rest.length);
  });

  it('offers the largest Discard Pile, and every special card beside its effect', async () => {
    const { club, players } = await fullTable('limit:1000');
    const hands = [['lyssa-1'], ...oneCardEach];
    const discardPile = [...allBut([...hands.flat(), 'dirge-dwayna']), 'dirge-dwayna'];
    await arrange(club, { hands, discardPile, kind: 'resurrecting' });
    expect(optionsOf(players[0])).toHaveLength(discardPile.length - 1 - copies);
    const special = ids.filter((id) => /dirge|abaddon-[123]/.test(id));
    await arrange(club, { hands: [special, ...oneCardEach] });
    expect(players[0].moves.flatMap((move) => move.options ?? move)).toHaveLength(cards ? 8 : 6);
  });

  it('reviews three choices from the largest hand', async () => {
    const move = { kind: 'play', card: 'abaddon-1', suit: 'balthazar' };
    const seen = { hand: ids.slice(8), rivalHands: Array(7).fill(1), call: 'abaddon-2', suit: 'balthazar' };
    const mark = { round: 19, move: 1999, seat: 0, ...seen, played: move, better: move, points: 999 };
    const { players } = await fullTable('rounds:1', { reviewGame: async () => [mark, mark, mark] });
    await players[0].run('/onepath end');
    await players[0].tap(text('seats-end-table'));
    expect(textOf(await players[0].tap(text('review-button'))).match(/❌/g)).toHaveLength(3);
  });

  it('shows the longest log, reminders, everyone away, the pause and the question before an end', async () => {
    const { club, players } = await fullTable('rounds:20 pace:quick');
    await club.wait(HOUR_MS);
    await players[0].tap(text('table-resume'));
    await club.wait(10 * BEAT_MS);
    expect(textOf(await players[7].run('/onepath hand'))).toContain(text('hand-away'));
    await players[7].tap(text('hand-more'));
    expect(textOf(await players[7].tap(text('scores-all-moves')))).toContain(players[0].user.nick.at(-1));
    await players[0].run('/onepath end');
    await players[0].tap(text('seats-end-table'));
    expect(tableOf(club).ending.reason).toBe('stopped');
  });
});

describe.each(LOCALES)('in %s', (locale) => {
  const text = wordsIn(locale);
  const longNamed = (club, index = 0) => club.player(`P${index}`, { nick: NAMES[0][1](index), locale });

  it('lists the longest walk, to a fight and to the end', async () => {
    const player = longNamed(await openClub({ locale }));
    giveEmojis(player.club);
    const calm = TRAIL_CARDS.filter(({ id, suit }) => suit !== 'S' && !FIGURES.includes(id)).map(({ id }) => id);
    const byRank = calm.toSorted((a, b) => a.localeCompare(b));
    // In their own order the hazards come last, and the eighth is fatal.
    for (const deck of [calm, [...byRank, 'QS']]) {
      await startRun(player, deck);
      const walked = textOf(await player.tap(text('sendero-move-walk')));
      expect(walked.match(/[♥♦♣★]|<:(hearts|diamonds|clubs|joker)_/gu).length).toBeGreaterThanOrEqual(28);
    }
  });

  it('fills a leaderboard', async () => {
    const club = await openClub({ locale });
    const players = Array.from({ length: 11 }, (_, index) => longNamed(club, index));
    for (const player of players) await walkToTheEnd(player, await startRun(player, DOOM));
    expect(textOf(await players[10].run('/sendero leaderboard'))).toContain(text('common-page', { page: 1, pages: 2 }));
  });

  it.each([
    ['sendero', TRAIL_CARDS.length],
    ['onepath', CARD_IDS.length],
  ])('turns every page of the %s rules, and reaches all %i cards', async (game, cards) => {
    const player = longNamed(await openClub({ locale }));
    await player.run(`/${game} rules`);
    await player.tap(text('rules-tab-details'));
    let page = await player.tap(text('rules-tab-cards'));
    const menus = () => controlsOf(page).filter(({ options }) => options);
    const shown = new Set();
    for (const suit of menus()[0].options) {
      page = await player.use(menus()[0], page, suit.value);
      for (const card of menus()[1].options) {
        page = await player.use(menus()[1], page, card.value);
        shown.add(JSON.stringify(fileOf(page)));
      }
    }
    expect(shown.size).toBe(cards);
    expect(player.messages).toMatchObject([{ ownerId: player.id }]);
  });
});
