import { describe, expect, it } from 'vitest';
import { MINUTE_MS } from '../../src/clock.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { MOST_MOVES } from '../../src/games/onepath/rules.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { labelsOf, textOf } from '../support/player.js';
import { arrange, changeTable, goOut, seatPlayers, startTable, tableOf } from '../support/tables.js';

const handsOf = (club) => tableOf(club).play.game.round.hands;

describe('drawing by choice', () => {
  /** All that Beto's screens show, in order, while Ana holds these cards and then draws. */
  async function watchedByBeto(hand, draw, options) {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options, house: { mayDraw: true } });
    await arrange(club, { hands: [hand, ['grenth-2', 'grenth-3']], discardPile: ['grenth-7'], drawPile: ['dwayna-1'] });
    const screens = () => beto.messages.map((message) => [textOf(message), labelsOf(message)]);
    await club.wait(10 * BEAT_MS);
    const before = screens();
    await draw(ana);
    expect(handsOf(club)[0]).toEqual([...hand, 'dwayna-1']);
    return [before, screens()];
  }

  it.each([
    ['a tap', (ana) => ana.tap('Draw'), ''],
    ['a tap at the slow pace', (ana) => ana.tap('Draw'), 'pace:slow'],
    ['the clock', (ana) => ana.club.wait(MINUTE_MS), ''],
  ])('by %s looks to others just like a forced draw', async (_, draw, options) => {
    const chosen = await watchedByBeto(['grenth-1', 'lyssa-1'], draw, options);
    expect(await watchedByBeto(['lyssa-2', 'lyssa-1'], draw, options)).toEqual(chosen);
  });
});

describe('playing a drawn card', () => {
  async function drawing(card) {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2, { house: { playDrawn: true } });
    await arrange(club, { hands: [['lyssa-1'], ['grenth-2', 'lyssa-3']], discardPile: ['grenth-7'], drawPile: [card] });
    await club.wait(BEAT_MS);
    return ana;
  }

  it('is done for the player, who is shown both moves in the same beat', async () => {
    const ana = await drawing('dwayna-7');
    expect(textOf(ana.hand)).toContain('You drew Dwayna 7** · You Dwayna 7');
  });

  it('asks only for an Abaddon’s suit', async () => {
    const ana = await drawing('abaddon-3');
    expect(ana.moves).toHaveLength(5);
    await ana.tap('Lyssa');
    expect(tableOf(ana.club).play.game.round).toMatchObject({ suit: 'lyssa', phase: { seat: 1 } });
  });
});

it.each([
  ['dirge-grenth', 'any Dirge', 'Dirge of Lyssa'],
  ['bronze-grenth', 'any ally', 'King Reza (−8 pts)'],
])('says what else matches %s when kinds match, and Rules says so too', async (call, words, label) => {
  const club = await openClub();
  const [ana] = await seatPlayers(club, 2, { options: 'rules:brisk' });
  await arrange(club, { hands: [['dirge-lyssa', 'gold-dwayna'], ['lyssa-1']], discardPile: [call] });
  expect(textOf(ana.hand)).toContain(`Grenth** or **${words}`);
  expect(ana.moves.map((move) => move.label)).toEqual([label]);
  await ana.tap('More');
  expect(textOf(await ana.tap('Rules'))).toContain('Brisk');
});

it('keeps a deck’s card names as text', async () => {
  const club = await openClub();
  const name = '**@everyone** [x](http://a.b)';
  const [ana, beto] = await seatPlayers(club, 2, { cards: OUR_DECK.cards.map((card) => ({ ...card, name })) });
  await arrange(club, { hands: [['bronze-grenth'], ['grenth-2']] });
  expect(ana.moves[0].label).toContain(name);
  await beto.tap('More');
  await ana.use(ana.moves[0]);
  for (const text of beto.messages.map(textOf)) {
    expect(text).toContain('everyone');
    expect(text).not.toMatch(/(?<!\\)[@[]/);
  }
});

it('ends a game whose round passes 2,000 moves, and says why', async () => {
  const club = await openClub();
  const [ana] = await seatPlayers(club, 2);
  club.bot.change(({ store }) => {
    for (let move = 1; move <= MOST_MOVES + 1; move++) store.rounds.addMove(1, 1, move + 1, 'draw', 'rule');
  });
  changeTable(club, 1, (table) => (table.revision += MOST_MOVES + 1));
  await club.settle();
  expect(textOf(ana.with('Rematch'))).toContain('2,000 moves');
});

describe('a table in a thread', () => {
  it('leaves one short message in the channel, calls its players once, and ends in both places', async () => {
    const club = await openClub();
    await seatPlayers(club, 2);
    const [cruz, dora] = [club.player('Cruz'), club.player('Dora')];
    await startTable([cruz, dora], { options: 'rounds:1' });
    const { name, channelId } = tableOf(club, 2);
    const home = () => club.discord.current({ id: channelId, channelId: club.channel.id });
    expect(textOf(home())).toMatch(new RegExp(`${name}.*\\n.*Cruz, Dora\\n.*<#${channelId}>$`));
    expect(textOf(cruz.hand)).toContain(`<#${channelId}>`);
    expect(textOf(await cruz.run('/onepath board'))).toContain(`<#${channelId}>`);

    const [mover, other] = [cruz.inThread(), dora.inThread()];
    expect(other.messages.map(labelsOf)).toEqual([expect.arrayContaining(['My hand', 'Rules']), ['My hand']]);
    await mover.tap('My hand');
    expect(cruz.hand).toBeUndefined();
    await goOut(club, mover, [['grenth-9']], 2);
    expect([cruz.pings.length, dora.pings.length]).toEqual([1, 1]);
    expect(other.messages.map(labelsOf)).toEqual([expect.arrayContaining(['Rematch'])]);
    expect(textOf(home())).toContain('Cruz wins');
  });
});
