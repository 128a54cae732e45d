import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/clock.js';
import { setTimeZone } from '../../src/play/server/day.js';
import { reviewRun } from '../../src/workers/run-reviewer.js';
import { openClub } from '../support/club.js';
import { finish, startNight } from '../support/nights.js';
import { fileOf, textOf } from '../support/player.js';
import { loseWith } from '../support/runs.js';
import { VirtualClock } from '../support/virtual-clock.js';
import { beginBestWalk, walkBest } from '../support/walks.js';

const hallOf = async (player) => textOf(await player.run('/viajero champions'));

async function afterANight() {
  const night = await startNight(2);
  const [champion, loser] = (await finish(night, 1)).map((player) => player.in(night.club.channel));
  await night.club.wait(MINUTE_MS);
  const admin = night.club.player('Admin').holds('ManageGuild');
  return { ...night, champion, loser, admin, name: champion.user.name };
}

async function newSeason(admin) {
  await admin.run('/viajero settings');
  await admin.tap('Boards');
  await admin.tap('New season');
  await admin.tap('Start');
}

describe('a night’s champion', () => {
  it('is in the hall, in its picture and in their stats, long after the game and the season', async () => {
    const { club, champion, loser, admin, name } = await afterANight();
    await newSeason(admin);
    await club.restart(31 * DAY_MS);
    await club.wait(HOUR_MS);
    expect(club.store.nights.get(1)).toBeNull();
    await loser.run('/viajero play');
    await loser.tap('More');
    const hall = await loser.tap('Hall of fame');
    expect(textOf(hall)).toContain(`**${name}** · Season 1, top rating\n🌙 **${name}** · Game night, Jan 15, 2026`);
    expect(fileOf(hall).names).toEqual({ night: [name], trail: [], season: [name] });
    expect(textOf(await champion.run('/onepath stats'))).toContain('1 game night and 1 season');
    expect(textOf(await loser.run('/onepath stats'))).not.toContain('Titles');
    expect(await loser.tap('Share', hall)).toMatchObject({ ownerId: null });
    expect(await hallOf(loser.in(club.discord.addChannel(club.discord.addGuild())))).toContain('Nobody yet');
  });

  it('has a mark at tables, which no name can fake, until the next night is won', async () => {
    const { club, champion, organiser, name } = await afterANight();
    const faker = club.player('Fake 🏅🎖️🥇');
    await champion.run('/onepath join');
    await faker.run('/onepath join');
    const marked = (message) => textOf(message).match(/\S+ [🏅🎖🥇]/gu);
    expect(marked(champion.with('Add computer'))).toEqual([`${name} 🏅`]);
    await champion.tap('Start');
    await club.wait(5000);
    expect(marked(organiser.with('My hand'))?.[0]).toContain(name);

    await organiser.run('/onepath night rounds:1');
    const players = [club.player('Ana'), club.player('Beto')];
    for (const player of players) await player.tap('Join');
    await organiser.tap('Start');
    await club.wait(10_000);
    const [next] = await finish({ club, players }, 3);
    await club.wait(MINUTE_MS);
    expect(club.store.titles.reigning(club.guild.id)).toMatchObject([{ userId: next.id }]);
  });

  it('gains and loses the mark at a table that is already open', async () => {
    const night = await startNight(2);
    const { club } = night;
    const elsewhere = club.discord.addChannel(club.guild);
    for (const player of night.players) await player.in(elsewhere).run('/onepath join');
    const lobby = () => textOf(club.player('Onlooker').in(elsewhere).with('Add computer'));
    const [champion] = await finish(night, 1);
    await club.wait(MINUTE_MS);
    expect(lobby()).toContain(`${champion.user.name} 🏅`);
    const admin = club.player('Admin').holds('ManageGuild');
    await admin.run('/viajero settings');
    await admin.tap('Boards');
    await admin.pick('strike-pick', champion.user.name);
    await admin.tap('Strike');
    expect(lobby()).not.toContain('🏅');
  });

  it('can be struck off in a later season', async () => {
    const { admin, name } = await afterANight();
    await newSeason(admin);
    await admin.pick('strike-pick', name);
    await admin.tap('Strike');
    expect(await hallOf(admin)).toContain('Nobody yet');
  });

  it('leaves the hall with /viajero forget', async () => {
    const { club, champion, admin } = await afterANight();
    await champion.run('/viajero forget');
    await champion.tap('Forget me');
    expect(await hallOf(admin)).toContain('Nobody yet');
    expect(club.store.erasures.everyone()).not.toContain(champion.id);
  });
});

it('keeps the best run of each season', async () => {
  const club = await openClub();
  const [ana, admin] = [club.player('Ana'), club.player('Admin').holds('ManageGuild')];
  await loseWith(ana, ['QD']);
  await loseWith(admin, ['2D']);
  await newSeason(admin);
  await loseWith(admin, ['2D']);
  await newSeason(admin);
  expect(await hallOf(ana)).toContain('⭐ **Admin** · Season 2, best run\n⭐ **Ana** · Season 1, best run\n');
});

describe('a week of the trail', () => {
  async function lateOnSunday(options) {
    const club = await openClub({ clock: new VirtualClock(Date.parse('2026-01-18T23:00Z')), ...options });
    const winners = () =>
      club.db
        .prepare(
          "SELECT name FROM titles JOIN names USING (user_id, scope) WHERE kind = 'trail' AND event = '2026-01-12' ORDER BY titles.rowid",
        )
        .pluck()
        .all();
    return { club, winners, ana: club.player('Ana'), beto: club.player('Beto') };
  }

  it('is won once, with no daily post, when Sunday’s trail has closed after downtime', async () => {
    const { club, winners, ana, beto } = await lateOnSunday();
    await walkBest(ana);
    const walk = await beginBestWalk(beto);
    await club.restart(5 * HOUR_MS);
    await club.wait(MINUTE_MS);
    await walk();
    expect(winners()).toEqual([]);
    await club.wait(HOUR_MS);
    await club.restart(DAY_MS);
    expect(winners().toSorted()).toEqual(['Ana', 'Beto']);
    expect(await hallOf(ana)).toContain('🥾 **Ana** · Week of Jan 12, 2026');
    expect(textOf(await ana.run('/sendero stats'))).toContain('1 week of the trail');
  });

  it('goes to its leader alone, though a season ends on its last evening', async () => {
    const { club, winners, ana, beto } = await lateOnSunday({
      clock: new VirtualClock(Date.parse('2026-01-17T23:00Z')),
    });
    await walkBest(ana);
    await walkBest(beto);
    await club.wait(DAY_MS);
    await walkBest(beto);
    await newSeason(ana.holds('ManageGuild'));
    await club.wait(2 * HOUR_MS);
    expect(winners()).toEqual(['Beto']);
  });

  it('waits for a share that is still being worked out', async () => {
    let works = false;
    const { club, winners, ana } = await lateOnSunday({ reviewRun: async (run) => (works ? reviewRun(run) : null) });
    await walkBest(ana);
    await club.wait(3 * HOUR_MS);
    works = true;
    await club.wait(3 * MINUTE_MS);
    expect(winners()).toEqual(['Ana']);
  });

  it('closes by the server’s new zone', async () => {
    const { club, winners, ana } = await lateOnSunday({ clock: new VirtualClock(Date.parse('2026-01-17T12:00Z')) });
    await walkBest(ana);
    await club.wait(13 * HOUR_MS);
    club.bot.change((context) => setTimeZone(context, club.guild.id, 'Asia/Tokyo'));
    await club.wait(14 * HOUR_MS + 55 * MINUTE_MS);
    expect(winners()).toEqual([]);
    await club.wait(5 * MINUTE_MS);
    expect(winners()).toEqual(['Ana']);
  });
});
