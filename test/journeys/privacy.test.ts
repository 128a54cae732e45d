import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/clock.js';
import { KEPT_DAYS } from '../../src/play/upkeep.js';
import { openClub } from '../support/club.js';
import { textOf } from '../support/player.js';
import { loseWith } from '../support/runs.js';
import { goOut, playToTheEnd, startTable, tableOf } from '../support/tables.js';

const KEPT_MS = KEPT_DAYS * DAY_MS;

/** Searches every byte of the database and its log, where a deleted row could linger. */
function foundOnDisk({ databasePath }, ...words) {
  const folder = dirname(databasePath);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  return words.filter((word) => files.some((file) => file.includes(word)));
}

async function playBoth(club) {
  const players = [club.player('Anastasia'), club.player('Beto')];
  for (const player of players) await loseWith(player, ['JD']);
  await startTable(players, { options: 'rounds:1' });
  await goOut(club, players[1], [['dwayna-9']]);
  return players;
}

describe('/viajero forget', () => {
  it('confirms, then erases a player from the disk, and leaves other players’ games and results whole', async () => {
    const club = await openClub();
    const [ana, beto] = await playBoth(club);
    await ana.in(club.discord.addChannel(club.discord.addGuild())).run('/onepath join');
    await startTable([ana, beto], { options: 'rounds:1' });
    await ana.run('/sendero start');
    const stats = textOf(await beto.run('/onepath stats'));

    await ana.run('/viajero forget');
    expect(foundOnDisk(club, 'Anastasia', ana.id)).toHaveLength(2);
    await ana.tap('Forget me');
    expect(foundOnDisk(club, 'Anastasia', ana.id)).toEqual([]);

    expect(textOf(await beto.run('/onepath stats'))).toBe(stats);
    for (const game of ['sendero', 'onepath']) {
      expect(textOf(await beto.run(`/${game} leaderboard`))).toMatch(/^(?![^]*Anastasia)[^]*🥇 \*\*Beto/);
    }
    expect(textOf(beto.hand)).toContain('A former player');
    club.discord.deleteMessage(beto.with('Rematch'));
    await playToTheEnd(club, [beto]);
    expect(tableOf(club, 3).ending.reason).toBe('played-out');
    expect(foundOnDisk(club, 'Anastasia', ana.id)).toEqual([]);
  });
});

describe('/viajero forget, for games in a DM', () => {
  it.each([
    ['a finished run', (ana) => loseWith(ana, ['QD'])],
    ['a table', (ana) => startTable([ana])],
  ])('erases the id of a DM that held %s', async (_, play) => {
    const club = await openClub();
    const ana = club.player('Anastasia');
    const dm = club.discord.addDm(ana.user);
    await play(ana.in(dm));
    expect(foundOnDisk(club, dm.id)).toEqual([dm.id]);
    await ana.run('/viajero forget');
    await ana.tap('Forget me');
    expect(foundOnDisk(club, 'Anastasia', ana.id, dm.id)).toEqual([]);
  });
});

describe('keeping data', () => {
  it('prunes an ended game’s cards and moves, and keeps its results', async () => {
    const club = await openClub();
    const [ana] = await playBoth(club);
    const moves = () => club.db.prepare('SELECT count(*) FROM moves').pluck().get();
    await club.wait(KEPT_MS - HOUR_MS);
    expect(moves()).toBeGreaterThan(0);
    await club.wait(3 * HOUR_MS);
    expect(moves()).toBe(0);
    expect(textOf(await ana.tap('Record'))).toContain(`kept for ${KEPT_DAYS} days`);
    expect(textOf(await ana.run('/sendero leaderboard'))).toContain('50 Relics');
    expect(textOf(await ana.run('/onepath stats'))).toContain('1 game');
  });

  it('keeps Play again working on a pruned run, and tells Rematch what to do instead', async () => {
    const club = await openClub();
    const [ana] = await playBoth(club);
    await club.wait(KEPT_MS + 2 * HOUR_MS);
    expect(textOf(await ana.tap('Play again', ana.sees('Norte · Anastasia')))).toContain('Relics 0');
    expect(textOf(await ana.tap('Rematch'))).toContain('/onepath join');
  });

  it('deletes a server’s data a while after the bot is removed, unless it comes back', async () => {
    const club = await openClub();
    const { discord, guild } = club;
    const [ana] = await playBoth(club);
    discord.setGuildStatus(guild, 'removed');
    await club.wait(KEPT_MS - DAY_MS);
    discord.setGuildStatus(guild, 'joined');
    await club.wait(2 * DAY_MS);
    expect(textOf(await ana.run('/sendero leaderboard'))).toContain('50 Relics');

    discord.setGuildStatus(guild, 'removed');
    await club.wait(KEPT_MS + 2 * HOUR_MS);
    expect(foundOnDisk(club, 'Anastasia', guild.id)).toEqual([]);
  });
});
