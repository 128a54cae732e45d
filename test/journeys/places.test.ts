import { describe, expect, it } from 'vitest';
import { openClub } from '../support/club.js';
import { labelsOf, textOf } from '../support/player.js';
import { goOut, playToTheEnd, startTable } from '../support/tables.js';

describe('in a DM', () => {
  it('a player has an opponent at once, plays a game and a rematch, and no server hears of it', async () => {
    const club = await openClub();
    const inServer = club.player('Ana');
    const ana = inServer.in(club.discord.addDm(inServer.user));
    const lobby = await ana.run('/onepath join rounds:1 rules:brisk');
    expect(textOf(lobby)).toMatch(/Seats: 2 of 8[^]*Ready to start/);
    expect(labelsOf(lobby)).not.toContain('Join');
    await ana.tap('Start');
    await playToTheEnd(club, [ana]);
    expect(textOf(ana.with('Rematch'))).not.toContain('rating');
    expect(textOf(await ana.tap('Rematch'))).toMatch(/1 round[^]*Brisk[^]*Seats: 2 of 8/);

    const stats = await ana.run('/onepath stats');
    expect(textOf(stats)).toMatch(/1 game[^]*Beat the normal computers in [01] of 1 game/);
    expect(labelsOf(stats)).toEqual([]);
    expect(textOf(await ana.run('/onepath leaderboard'))).toContain('kept in servers');
    expect(textOf(await inServer.run('/onepath stats'))).toContain('No finished games');
  });
});

describe('in two servers', () => {
  it('ratings and names are kept apart, and forgetting in one erases both', async () => {
    const club = await openClub();
    const north = [club.player('Ana'), club.player('Beto')];
    const channel = club.discord.addChannel(club.discord.addGuild());
    const south = north.map((player) => player.in(channel));
    const boardIn = async ([, beto]) => textOf(await beto.run('/onepath leaderboard')).replaceAll('*', '');
    await startTable(north, { options: 'rounds:1' });
    await goOut(club, north[0], [['dwayna-9']]);
    expect(await boardIn(south)).toContain('Nobody is rated');

    club.discord.changeUser(north[0].user, { nick: 'Anita' });
    await startTable(south, { options: 'rounds:1' });
    await goOut(club, south[1], [['dwayna-9']], 2);
    expect(await boardIn(north)).toMatch(/🥇 Ana · \d+ · 1 game\n🥈 Beto/);
    expect(await boardIn(south)).toMatch(/🥇 Beto · \d+ · 1 game\n🥈 Anita/);

    await startTable(south);
    await north[0].run('/viajero forget');
    await north[0].tap('Forget me');
    for (const players of [north, south]) {
      expect(await boardIn(players)).toMatch(/🥇 Beto · \d+ · 1 game\nYour place: 1/);
      expect(textOf(await players[0].run('/onepath stats'))).toContain('No finished games');
    }
    expect(textOf(south[1].with('My hand'))).toMatch(/A former player \(left\)[^]*Beto/);
  });
});
