import { describe, expect, it } from 'vitest';
import { MINUTE_MS } from '../../src/clock.js';
import { strikeFromBoards } from '../../src/play/server/boards.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { fileOf, textOf } from '../support/player.js';
import { end, leave, remove } from '../support/seats.js';
import { arrange, changeTable, goOut, seatPlayers, startTable, tableOf, tapUnderMore } from '../support/tables.js';

/** Ana plays Grave Rat against two computers, which follow with these hands until she has a choice again. */
async function afterHerMove(own, computers, drawPile = []) {
  const club = await openClub();
  const ana = club.player('Ana');
  await startTable([ana], { computers: ['Add computer', 'Add computer'] });
  await arrange(club, { hands: [['grenth-1', ...own], ...computers], discardPile: ['grenth-7'], drawPile });
  await ana.tap('Grave Rat');
  await club.wait(3 * BEAT_MS);
  return textOf(ana.hand);
}

describe('a hand tells', () => {
  const GRENTH = ['grenth-2', 'grenth-3', 'grenth-4'];
  const LYSSA = ['lyssa-8', 'lyssa-9', 'lyssa-10'];

  it('that its player was skipped, and by what', async () => {
    const hand = await afterHerMove(
      GRENTH,
      [
        ['grenth-5', 'grenth-6', 'lyssa-15'],
        ['dirge-grenth', ...LYSSA],
      ],
      ['dwayna-1'],
    );
    expect(hand).toMatch(/Quickness · You were skipped/);
  });

  it('that play has changed direction', async () => {
    const hand = await afterHerMove(
      ['lyssa-2', 'lyssa-3'],
      [
        ['lyssa-1', 'lyssa-4', 'dwayna-15'],
        ['dirge-lyssa', 'dwayna-9'],
      ],
    );
    expect(hand).toMatch(/Confusion · Play changed direction/);
  });

  it('of every forced draw, and marks once that it leaves moves out', async () => {
    const computers = [
      [2, 3, 4, 5, 6],
      [8, 9, 10, 15],
    ].map((numbers) => numbers.map((number) => `grenth-${number}`));
    computers[1].push('bronze-grenth');
    const drawPile = ['bronze-dwayna', 'gold-dwayna', 'abaddon-1'];
    const hand = await afterHerMove(['dirge-lyssa'], computers, drawPile);
    expect(hand).toMatch(/\*\*You drew .*Pact Medic.*King Reza.*Abaddon\*\* · …/);
    expect(hand.match(/…/g)).toHaveLength(1);
  });
});

describe('a place is earned', () => {
  it('so the last human to leave gives no win to one who was already out', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'limit:30', computers: ['Add computer'] });
    await goOut(club, ana, [['balthazar-15'], ['dwayna-2']]);
    await leave(ana);
    const [, { before, after }] = tableOf(club).ending.ratings.toSorted((a, b) => a.seat - b.seat);
    expect(after).toBeLessThanOrEqual(before);
    expect(textOf(await beto.run('/onepath stats'))).toContain('First among the humans in 0 of 1');
  });

  it.each(['removed', 'present'])('so a latecomer with no scored round, %s, shares no win', async (state) => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    await club.player('Late').tap('Join');
    await goOut(club, ana, [['dwayna-5']]);
    if (state === 'removed') await remove(ana, 'Late');
    await end(ana);
    const finale = beto.with('Rematch');
    expect(textOf(finale)).toContain('🏆 Beto wins');
    expect(fileOf(finale)).toMatchObject({ rounds: [[0, 5, 5]], winners: [1] });
    expect(fileOf(await tapUnderMore(beto, 'Record')).unplayed).toEqual([2]);
  });
});

describe('what is said is true', () => {
  it('of a solo game that its player left', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/onepath solo');
    await leave(ana);
    expect(textOf(ana.with('Play again'))).toContain('Ana left, so the game stopped early');
  });

  it.each(['a new season', 'a strike'])('of why a player has no rating, after %s too', async (cause) => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2, { options: 'rounds:2' });
    const late = club.player('Late');
    await late.tap('Join');
    await goOut(club, ana, [['dwayna-5']]);
    await goOut(club, ana, [['dwayna-5'], ['dwayna-6']]);
    expect(textOf(await late.run('/onepath stats'))).toContain('from its first round');
    if (cause === 'a strike') club.bot.change((context) => strikeFromBoards(context, club.guild.id, ana.id));
    else club.store.servers.beginSeason(club.guild.id);
    expect(textOf(await ana.run('/onepath stats'))).toContain('next rated game');
  });
});

describe('between rounds', () => {
  it('the host keeps the crown, and a lone medal’s sum is called the reader’s', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 3);
    await arrange(club, { hands: [['grenth-1'], ['gold-dwayna'], ['dwayna-5']] });
    await ana.tap('Grave Rat');
    expect(textOf(ana.with('Join'))).toMatch(/Ana .*👑/);
    expect(textOf(beto.hand)).toMatch(/Your cards: −8\n.*That makes −8/);
  });
});

it('a rematch gives each computer its own level, whoever led', async () => {
  const club = await openClub();
  const ana = club.player('Ana');
  await ana.run('/onepath join');
  for (const label of ['Add easy', 'Add hard']) await tapUnderMore(ana, label);
  changeTable(club, 1, (table) => (table.lot = 0.9));
  await ana.tap('Start');
  await end(ana);
  expect(textOf(await ana.tap('Rematch'))).toMatch(/Cinder \(easy\)[^]*Brine \(hard\)/);
});

it.each(['/onepath solo', '/onepath join'])('the hand of a player who is forgotten goes, after %s', async (line) => {
  const club = await openClub();
  const ana = club.player('Ana');
  if (line.endsWith('solo')) await ana.run(line);
  else await startTable([ana, club.player('Beto')]);
  expect(ana.hand).toBeDefined();
  await ana.run('/viajero forget');
  await ana.tap('Forget me');
  await club.wait(MINUTE_MS);
  expect(ana.hand).toBeUndefined();
});

it('each move notes who made it, and a record lists those made for a player', async () => {
  const club = await openClub();
  const [ana, beto] = await seatPlayers(club, 2, { computers: ['Add computer'] });
  const hands = [
    ['grenth-1', 'grenth-2', 'lyssa-15'],
    ['grenth-3', 'grenth-4', 'lyssa-8'],
    ['grenth-5', 'grenth-6', 'lyssa-9'],
  ];
  await arrange(club, { hands, discardPile: ['grenth-7'] });
  await ana.tap('Grave Rat');
  await club.wait(MINUTE_MS + 2 * BEAT_MS);
  await leave(beto);
  await ana.tap('Pale Shade');
  await club.wait(BEAT_MS);
  await end(ana);
  const movers = club.store.rounds.moves(1, 1).map(({ mover }) => mover);
  expect(movers.slice(0, 5)).toEqual(['player', 'timeout', 'computer', 'player', 'stand-in']);
  expect(fileOf(await tapUnderMore(ana, 'Record')).rounds[0].notOwn.slice(0, 2)).toEqual([1, 4]);
});
