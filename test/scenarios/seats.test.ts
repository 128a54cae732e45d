import { describe, expect, it } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { MAX_COMMANDS_PER_MINUTE, MAX_OPENINGS_PER_MINUTE } from '../../src/play/context.js';
import { MAX_TABLES_PER_CHANNEL, MAX_TABLES_PER_PLAYER } from '../../src/play/onepath/table.js';
import { changeSettings } from '../../src/play/server/settings.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { textOf } from '../support/player.js';
import { end, leave, remove } from '../support/seats.js';
import { arrange, goOut, LONG_GAME, seatPlayers, startTable, tableOf } from '../support/tables.js';

const moderator = (club) => club.player('Mod', { permissions: ['ManageMessages'] });

describe('leaving', () => {
  it.each([
    ['/onepath leave', 'place below all who stay'],
    ['/onepath remove player:Ana', 'place below all who stay'],
    ['/onepath remove player:Beto', 'no win and no higher rating'],
  ])('by %s asks first, and says what it costs', async (command, cost) => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2);
    const before = tableOf(club);
    expect(textOf(await ana.run(command))).toContain(cost);
    await ana.tap('Cancel');
    expect(tableOf(club)).toEqual(before);
  });

  it('a lobby takes one step, but a tap that crossed with Start asks first', async () => {
    const club = await openClub();
    const [ana, beto, cruz] = ['Ana', 'Beto', 'Cruz'].map((name) => club.player(name));
    const lobby = await ana.run('/onepath join');
    for (const guest of [beto, cruz]) await guest.tap('Join');
    expect(textOf(await cruz.run('/onepath leave'))).toContain('given up your seat');
    await ana.tap('Start');
    expect(textOf(await beto.tap('Leave', lobby))).toContain('Leave this game?');
    expect(tableOf(club).play.forfeits).toEqual([]);
  });

  it('on one’s turn moves play on at once, and the next player has a full clock', async () => {
    const club = await openClub();
    const [ana, beto, cruz] = await seatPlayers(club, 3);
    await arrange(club, LONG_GAME);
    await ana.use(ana.moves[0]);
    await club.wait(45 * SECOND_MS);
    await leave(beto);
    expect(textOf(cruz.hand)).toContain('Your turn');
    expect(textOf(cruz.with('My hand'))).toContain('Beto (left)');
    expect(tableOf(club).play.turn.clock.deadlineMs).toBe(club.clock.now() + 60 * SECOND_MS);
    expect((await beto.tap('My hand')).attachments).toEqual([]);
  });

  it('passes hosting on, and ends the table with the last human', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { computers: ['Add computer'] });
    await leave(ana);
    expect(tableOf(club).hostId).toBe(beto.id);
    expect(textOf(beto.with('My hand'))).toMatch(/Beto.*👑/);
    expect(textOf(beto.hand)).toContain('The others have left');
    await leave(beto);
    expect(textOf(ana.with('Rematch'))).toMatch(
      /nobody wins\nEvery player had gone.*\n.*🤖.*\n.*Beto · left.*\n.*Ana · left/,
    );
  });

  it('is not needed to end a table whose only human is out on points', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 1, { options: 'limit:30', computers: ['Add computer', 'Add computer'] });
    await arrange(club, { hands: [['balthazar-15'], ['grenth-1'], ['grenth-2']], seat: 1 });
    await club.wait(BEAT_MS);
    expect(textOf(ana.with('Rematch'))).toMatch(
      /🏆 🤖 Cinder wins\nOnly computers were still in[^]*Ana · 30 pts · out after round 1/,
    );
  });
});

describe('a latecomer', () => {
  it('is dealt in at the next round, on the highest total still in', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3, { options: 'limit:30' });
    const dora = club.player('Dora');
    expect(textOf(await dora.tap('Join'))).toContain('next round');
    await goOut(club, ana, [['balthazar-15'], ['dwayna-9']]);
    expect(tableOf(club).play.game.totals).toEqual([0, 30, 9, 9]);
    expect(textOf(dora.with('My hand'))).toMatch(/Round 2[^]*Dora\W+6 cards · 9 pts/);
    expect(dora.hand.attachments).toHaveLength(1);
  });

  it('is refused at a full table', async () => {
    const club = await openClub();
    await seatPlayers(club, 2, { computers: Array.from({ length: 6 }, () => 'Add computer') });
    expect(textOf(await club.player('Late').tap('Join'))).toContain('Every seat');
  });

  it('is refused in the last round', async () => {
    const club = await openClub();
    await seatPlayers(club, 2, { options: 'rounds:1' });
    expect(textOf(await club.player('Late').tap('Join'))).toContain('last round');
  });

  it('is refused after having had a seat', async () => {
    const club = await openClub();
    const [, beto] = await seatPlayers(club, 2);
    await leave(beto);
    expect(textOf(await beto.tap('Join'))).toContain('already had a seat');
  });

  it('is refused once the host, and nobody else, has locked the table', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    const late = club.player('Late');
    expect(textOf(await beto.tap('Lock table'))).toContain('Only the host');
    await ana.tap('Lock table');
    expect(textOf(await late.tap('Join'))).toContain('locked');
    await ana.tap('Unlock table');
    expect(textOf(await late.tap('Join'))).toContain('next round');
  });
});

describe('the host and moderators', () => {
  it('can remove a player for good, and other players cannot', async () => {
    const club = await openClub();
    const [ana, beto, cruz, dora] = await seatPlayers(club, 4);
    expect(textOf(await beto.run('/onepath remove player:Cruz'))).toContain('Only the host');
    await remove(ana, 'Cruz');
    await remove(moderator(club), 'Dora');
    for (const removed of [cruz, dora]) {
      expect(removed.hand).toBeUndefined();
      expect(textOf(await removed.tap('Join'))).toContain('were removed');
    }
  });

  it('can keep someone out of a lobby', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await ana.run('/onepath join');
    await beto.tap('Join');
    await remove(ana, 'Beto');
    expect(textOf(await beto.tap('Join'))).toContain('were removed');
  });

  it('are asked again if the lobby that they meant to close has become a game', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await ana.run('/onepath join');
    await beto.tap('Join');
    await ana.run('/onepath end');
    await club.wait(2 * MINUTE_MS);
    await beto.tap('Start');
    expect(textOf(await ana.tap('End table'))).toContain('counts as leaving');
    expect(tableOf(club).ending).toBeNull();
  });

  it('are asked again if the player whom they meant to remove has been dealt in', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await ana.run('/onepath join');
    await beto.tap('Join');
    expect(textOf(await ana.run('/onepath remove player:Beto'))).not.toContain('no win');
    await ana.tap('Start');
    expect(textOf(await ana.tap('Remove player'))).toContain('no win');
    expect(beto.hand).toBeDefined();
  });

  it('can end a table after confirming, and a moderator names it by a player', async () => {
    const club = await openClub();
    const [, beto] = await seatPlayers(club, 2);
    const mod = moderator(club);
    expect(textOf(await beto.run('/onepath end'))).toContain('Only the host');
    expect(textOf(await mod.run('/onepath end'))).toContain('give one of its players');
    await mod.run('/onepath end player:Beto');
    expect(tableOf(club).ending).toBeNull();
    await mod.tap('End table');
    expect(textOf(beto.with('Rematch'))).toContain('ended early');
  });
});

describe('Rematch', () => {
  it('keeps the settings and the computers, and seats nobody who has not agreed', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:5 pace:quick', computers: ['Add hard'] });
    await ana.run('/onepath end');
    await ana.tap('End table');
    await beto.tap('Rematch');
    expect(tableOf(club, 2).settings).toMatchObject({ end: { rounds: 5 }, pace: 'quick' });
    expect(tableOf(club, 2).players.map(({ userId, level }) => userId ?? level)).toEqual([beto.id, 'hard']);
    await ana.tap('Rematch');
    expect(tableOf(club, 2).players).toHaveLength(3);
  });
});

describe('limits', () => {
  it('refuses a player one table too many', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    const join = () => ana.in(club.discord.addChannel(club.guild)).run('/onepath join');
    for (let tables = 0; tables < MAX_TABLES_PER_PLAYER; tables++) await join();
    expect(textOf(await join())).toContain(`${MAX_TABLES_PER_PLAYER} tables, which is the limit`);
  });

  it('refuses a channel one table too many', async () => {
    const club = await openClub();
    changeSettings(club.store, club.guild.id, { threads: 'never' });
    for (let tables = 0; tables < MAX_TABLES_PER_CHANNEL; tables++) {
      await startTable([club.player(`P${tables}`)], { computers: ['Add computer'] });
    }
    const answer = await club.player('Late').run('/onepath join');
    expect(textOf(answer)).toContain(`${MAX_TABLES_PER_CHANNEL} tables, which is the limit`);
  });

  it('refuses to open lobby after lobby by button, and those that closed leave nothing', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    await end(ana);
    for (let opened = 0; opened < MAX_OPENINGS_PER_MINUTE; opened++) await beto.tap('Leave', await beto.tap('Rematch'));
    expect(textOf(await beto.tap('Rematch'))).toContain(`${MAX_OPENINGS_PER_MINUTE} games or messages in a minute`);
    expect(club.player('Onlooker').messages).toHaveLength(1);
    await club.wait(MINUTE_MS);
    expect(textOf(await beto.tap('Rematch'))).toContain('Seats: 1 of 8');
  });

  it('refuses a flood of commands from one player, for a minute', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    const help = async (player) => textOf(await player.run('/viajero help'));
    for (let commands = 0; commands < MAX_COMMANDS_PER_MINUTE; commands++) await help(ana);
    expect(await help(ana)).toContain('commands in a minute');
    expect(await help(beto)).toContain('/sendero start');
    await club.wait(MINUTE_MS);
    expect(await help(ana)).toContain('/sendero start');
  });
});
