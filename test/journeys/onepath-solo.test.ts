import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/clock.js';
import { seatView } from '../../src/games/onepath/game.js';
import { hardMove } from '../../src/games/onepath/hard.js';
import { makeMoveText } from '../../src/games/onepath/rules.js';
import { wholeLog } from '../../src/play/onepath/rounds.js';
import { seededRandom } from '../../src/random.js';
import { think } from '../../src/workers/thinker.js';
import { openClub } from '../support/club.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import { playUntil, seatPlayers, tableOf } from '../support/tables.js';

describe('/onepath solo', () => {
  it('is one private message from first card to finale, through a restart, until it is shared', async () => {
    const club = await openClub();
    const [ana, dora] = [club.player('Ana'), club.player('Dora')];
    const { id } = await ana.run('/onepath solo rounds:2 rules:brisk');
    expect(tableOf(club).players.flatMap(({ level }) => level ?? [])).toEqual(['normal', 'normal']);
    await playUntil(club, [ana], () => ana.with('Next round'));
    await club.restart();
    await club.wait(DAY_MS);
    await playUntil(club, [ana], () => ana.with('See the result'));
    expect(textOf(ana.hand)).toMatch(/Round 2 of 2\n.* emptied \w+ hand/);
    await ana.tap('More');
    await ana.tap('Back');
    await ana.tap('See the result');
    await ana.tap('More');
    await ana.tap('Scores');
    expect(fileOf(await ana.tap('Back')).kind).toBe('finale');
    expect(ana.messages).toMatchObject([{ id, ownerId: ana.id }]);
    expect(dora.messages).toEqual([]);

    await ana.tap('Share');
    expect(dora.messages.map(textOf)).toEqual([expect.stringMatching(/🏆[^]*Ana[^]*Brisk/)]);
    expect(fileOf(dora.messages[0]).rounds).toHaveLength(2);
    expect(textOf(await dora.tap('Scores'))).toContain('emptied');
    expect(club.discord.pings).toEqual([]);
    await ana.tap('Play again');
    expect(tableOf(club, 2)).toMatchObject({ kind: { name: 'solo' }, settings: tableOf(club).settings });
  });

  it('brings back the game in progress, and makes no channel busy', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/onepath solo opponents:7 level:easy');
    const again = await ana.run('/onepath solo opponents:1');
    expect(ana.messages).toEqual([again]);
    expect(club.store.tables.countOpen()).toBe(1);
    expect(textOf(again).match(/.*›.*/)[0].split('›')).toHaveLength(8);
    expect(textOf(await ana.run('/onepath board'))).toContain('no table');
  });

  it('turns its one message into More, which stays put while the computers move', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    const { id } = await ana.run('/onepath solo');
    expect(textOf(ana.hand)).toContain('A game by cocodragon.7916');
    await playUntil(club, [ana], () => tableOf(club).revision > 3 && ana.moves.length === 0);
    expect(ana.with('Refresh')).toBeUndefined();
    const { components } = await ana.tap('More');
    await club.wait(DAY_MS);
    expect(ana.messages).toMatchObject([{ id, components }]);
    await ana.tap('My hand');
    expect(ana.messages).toMatchObject([{ id, attachments: [{}] }]);
    expect(ana.moves.length).toBeGreaterThan(0);
  });

  it('ends in its finale when its player leaves', async () => {
    const ana = (await openClub()).player('Ana');
    const { id } = await ana.run('/onepath solo');
    await ana.run('/onepath leave');
    await ana.tap('Leave game');
    expect(ana.with('Play again').id).toBe(id);
  });
});

describe('Hint', () => {
  it('marks the move that hard makes from the player’s view, and makes none', async () => {
    const club = await openClub({ seed: 'hint', think: async (...position) => think(position) });
    const ana = club.player('Ana');
    await ana.run('/onepath solo');
    await playUntil(club, [ana], () => tableOf(club).revision > 3 && ana.moves.length > 1);
    const table = tableOf(club);
    const { round } = table.play.game;
    const { seat } = round.phase;
    const history = wholeLog(club.store, table, table.play.game, seat).map(({ event }) => event);
    const nextSeed = club.bot.change(({ newSeed }) => newSeed()).replace(/\d+$/, (number) => Number(number) + 1);
    const best = hardMove(table.rules, seatView(round, seat), history, seededRandom(nextSeed));
    await ana.tap('Hint');
    expect(tableOf(club)).toMatchObject({ revision: table.revision, play: { turn: { hint: makeMoveText(best) } } });
    const { name } = table.rules.deck.byId.get(best.card);
    expect(textOf(ana.hand)).toContain(`💡 **${name}`);
    expect(ana.moves.filter(({ style }) => style === 3).map(({ label }) => label)).toEqual([
      expect.stringContaining(name),
    ]);
  });

  it('is not offered once a second human has had a seat', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    await beto.run('/onepath leave');
    await beto.tap('Leave game');
    expect(ana.moves.length).toBeGreaterThan(1);
    expect(labelsOf(ana.hand)).not.toContain('Hint');
  });
});

it('a solo game that moves to another channel does not link the two channels’ tables', async () => {
  const club = await openClub();
  const lounge = club.discord.addChannel(club.guild);
  const [loner, ana] = [club.player('Loner'), club.player('Ana')];
  await loner.run('/onepath solo');
  await loner.in(lounge).run('/onepath solo');
  await ana.in(lounge).run('/onepath join');
  expect(labelsOf(await ana.run('/onepath join'))).toContain('Join');
  expect(club.store.tables.countSeats(ana.id)).toBe(2);
});

it('More on an old copy of a solo hand leaves the current hand followed', async () => {
  const club = await openClub();
  const ana = club.player('Ana');
  const old = await ana.run('/onepath solo');
  const current = await ana.run('/onepath solo');
  await ana.tap('More', old);
  expect(club.store.messages.of('table:1').map(({ discordId }) => discordId)).toEqual([current.id]);
});
