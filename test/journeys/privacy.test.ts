import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/clock.js';
import { bestWay } from '../../src/games/sendero/best.js';
import { makeMoveText } from '../../src/games/sendero/record.js';
import { KEPT_DAYS } from '../../src/play/upkeep.js';
import { openClub } from '../support/club.js';
import { finish, nightOf, signUp } from '../support/nights.js';
import { textOf } from '../support/player.js';
import { cross, DOOM, loseWith, safeDeck, setDailyDeck } from '../support/runs.js';
import { changeTable, goOut, openMore, playToTheEnd, startTable, tableOf } from '../support/tables.js';

const KEPT_MS = KEPT_DAYS * DAY_MS;

/** Searches every byte of the database and its log, where a deleted row could linger. */
function foundOnDisk({ databasePath }, ...words) {
  const folder = dirname(databasePath);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  return words.filter((word) => files.some((file) => file.includes(word)));
}

/** The columns for a user's id that do not hold this one, so that a new one cannot go untested. */
function placesWithout({ db }, userId) {
  const columns = db.prepare(
    `SELECT tables.name AS tableName, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
     WHERE tables.type = 'table' AND columns.name IN ('user_id', 'owner_id', 'organiser_id')`,
  );
  return columns
    .all()
    .filter(({ tableName, name }) => !db.prepare(`SELECT 1 FROM ${tableName} WHERE ${name} = ?`).get(userId));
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

describe('/viajero forget, for a player who has tried everything', () => {
  it('leaves no byte that names them, and the night that they organised and were through in goes on', async () => {
    // The heat below is rigged, so its record would not replay.
    const club = await openClub({ reviewGame: async () => [] });
    const ana = club.player('Anastasia').holds('ManageGuild', 'ManageEvents');
    const inNewChannel = (player) => player.in(club.discord.addChannel(club.guild));
    await loseWith(ana, ['JD']);
    await ana.run('/viajero settings');
    await ana.pick('set-threads', 'Always');
    for (const label of ['Boards', 'New season', 'Start the season']) await ana.tap(label);
    await loseWith(ana, ['QD']);
    const deck = safeDeck([]);
    setDailyDeck(ana, deck);
    const way = bestWay(deck, 6).map((step) => (step.card === 'KD' ? 'KD:coin' : makeMoveText(step)));
    await cross(ana, await ana.run('/sendero daily'), way);
    await ana.tap('Share');
    await ana.run('/sendero start trail:crossroads');
    await inNewChannel(ana).run('/onepath solo');
    const host = inNewChannel(ana);
    await startTable([host, club.player('Beto').in(host.channel)]);
    const challenger = inNewChannel(ana);
    const rival = club.player('Cruz').in(challenger.channel);
    await challenger.run(`/onepath challenge player:${rival.id} rounds:1`);
    await rival.tap('Accept');
    const duellist = ana.in(club.discord.channel(tableOf(club, 3).channelId));
    await duellist.tap('My hand');
    await goOut(club, duellist, [['dwayna-9']], 3);
    await inNewChannel(rival).run(`/onepath challenge player:${ana.id}`);
    const waiting = inNewChannel(ana);
    await waiting.run('/onepath night');
    await waiting.tap('Join');
    await inNewChannel(ana).run('/onepath night day:monday time:8pm weekly:true');

    const players = [ana, ...Array.from({ length: 6 }, (_, index) => club.player(`P${index}`))];
    const night = { club, players };
    await ana.run('/onepath night rounds:1');
    for (const player of players) await player.tap('Join');
    await ana.tap('Start');
    const heats = nightOf(club, 2).heats.map(({ tableId }) => tableId);
    const [own] = heats.filter((id) => tableOf(club, id).players.some(({ userId }) => userId === ana.id));
    changeTable(club, own, (table) => table.players.sort((a, b) => (b.userId === ana.id) - (a.userId === ana.id)));
    await finish(night, own);
    expect(textOf(ana.with('Call time'))).toContain('Through: Anastasia');
    const heat = ana.in(club.discord.channel(tableOf(club, own).channelId));
    await heat.tap('Review');
    expect(placesWithout(club, ana.id)).toEqual([]);

    await ana.run('/viajero forget');
    await ana.tap('Forget me');
    expect(foundOnDisk(club, 'Anastasia', ana.id)).toEqual([]);
    await club.wait(10_000);
    for (const message of [ana.with('Call time'), waiting.with('Join')])
      expect(textOf(message)).not.toContain('Anastasia');
    await finish(
      night,
      heats.find((id) => id !== own),
    );
    const finalists = await finish(night, nightOf(club, 2).final.tableId);
    expect(finalists).toHaveLength(3);
    expect(ana.sees('is the champion')).toBeDefined();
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

describe('/viajero forget gives no second try', () => {
  it('keeps a second walk and a second first run off the day’s boards, and counts a first', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Anastasia'), club.player('Beto')];
    const walk = async (player) => cross(player, await player.run('/sendero daily'), DOOM);
    setDailyDeck(ana, ['QD', ...DOOM]);
    await walk(ana);
    await loseWith(ana, ['JD']);
    await beto.run('/sendero start trail:crossroads');
    for (const player of [ana, ana, beto]) {
      await player.run('/viajero forget');
      await player.tap('Forget me');
    }
    for (const player of [ana, beto]) {
      expect(textOf(await walk(player)).includes('second try')).toBe(player === ana);
      await loseWith(player, ['QD']);
    }
    await beto.run('/sendero leaderboard');
    for (const tab of ['Today', 'Streaks', 'Rulebook', 'Today']) {
      // The second first run is still on the board of all time, where Rulebook opens.
      expect(textOf(await beto.tap(tab))).toMatch(tab === 'Rulebook' ? /Anastasia/ : /^(?![^]*Anastasia)[^]*Beto/);
    }
    await club.wait(DAY_MS);
    setDailyDeck(ana, ['QD', ...DOOM]);
    expect(textOf(await walk(ana))).toContain('**1** of 1');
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
    expect(textOf(await openMore(ana))).toContain(`kept for ${KEPT_DAYS} days`);
    expect(textOf(await ana.run('/sendero leaderboard'))).toContain('50 Relics');
    expect(textOf(await ana.run('/onepath stats'))).toContain('1 game');
  });

  it('prunes an ended night with its players, and a season’s boards once they are posted', async () => {
    const { club, organiser, players } = await signUp(1, { options: 'starts_in:1' });
    await loseWith(players[0], ['JD']);
    await organiser.holds('ManageGuild').run('/viajero settings');
    for (const label of ['Boards', 'New season', 'Start the season']) await organiser.tap(label);
    const rows = () =>
      ['seasons', 'nights', 'entrants'].map((name) => club.db.prepare(`SELECT * FROM ${name}`).all().length);
    expect(rows()).toEqual([1, 1, 1]);
    await club.wait(2 * HOUR_MS);
    expect(rows()).toEqual([0, 1, 1]);
    await club.wait(KEPT_MS);
    expect(rows()).toEqual([0, 0, 0]);
  });

  it('keeps Play again working on a pruned run, and tells Rematch what to do instead', async () => {
    const club = await openClub();
    const [ana] = await playBoth(club);
    await club.wait(KEPT_MS + 2 * HOUR_MS);
    expect(textOf(await ana.tap('Play again', ana.sees('Norte · Anastasia')))).toContain('Relics 0');
    expect(textOf(await ana.tap('Rematch'))).toContain('/onepath join');
  });

  it('deletes the settings of a server that never played', async () => {
    const club = await openClub();
    const admin = club.player('Ana').holds('ManageGuild');
    await admin.run('/viajero settings');
    await admin.pick('set-threads', 'never');
    const stored = () => club.db.prepare('SELECT count(*) FROM servers').pluck().get();
    expect(stored()).toBe(1);
    club.discord.setGuildStatus(club.guild, 'removed');
    await club.wait(31 * DAY_MS);
    expect(stored()).toBe(0);
  });

  it('deletes a server’s data a while after the bot is removed, unless it comes back', async () => {
    const club = await openClub();
    const { discord, guild } = club;
    const [ana] = await playBoth(club);
    await ana.holds('ManageGuild', 'ManageEvents').run('/viajero settings');
    await ana.pick('set-threads', 'Never');
    await ana.run('/sendero daily');
    await ana.run('/onepath night');
    await ana.tap('Join');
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
