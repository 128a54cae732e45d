import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/clock.js';
import { parseTime } from '../../src/play/night/when.js';
import { setTimeZone } from '../../src/play/server/day.js';
import { ScriptedPlayers } from '../../src/playground/scripted.js';
import { BOT_PERMISSIONS } from '../../src/playground/stand-in/payloads.js';
import { openClub } from '../support/club.js';
import { finish, nightOf, seatedAt, signUp, startNight } from '../support/nights.js';
import { labelsOf, menusOf, textOf } from '../support/player.js';
import { tableOf } from '../support/tables.js';
import { VirtualClock } from '../support/virtual-clock.js';

const stamp = (moment) => `<t:${Date.parse(moment) / 1000}:F>`;
const namesAt = (club, id = 1) =>
  tableOf(club, id)
    .players.map(({ name }) => name)
    .toSorted();
const moveTo = (club, zone) => club.bot.change((context) => setTimeZone(context, club.guild.id, zone));

/** It is noon in UTC on Tuesday 17 March 2026. Madrid's clocks go forward on the 29th. */
async function inMadrid(options) {
  const club = await openClub({ clock: new VirtualClock(Date.parse('2026-03-17T12:00Z')), ...options });
  moveTo(club, 'Europe/Madrid');
  const role = club.discord.addRole(club.guild, 'Players');
  club.discord.addRole(club.guild, 'Staff', false);
  const calls = () => club.discord.pings.filter(({ target }) => target === `&${role.id}`);
  const until = (moment) => club.wait(Date.parse(moment) - club.clock.now());
  return { club, olga: club.player('Olga').holds('ManageEvents'), calls, until };
}

async function everyFriday(options) {
  const server = await inMadrid(options);
  await server.olga.run('/onepath night day:friday time:8pm weekly:true role:@Players rounds:1');
  return server;
}

describe('a time as people type it', () => {
  it.each([
    ['20:00', ['20:00', '8pm', '8 PM', '8 p. m.', '8p', '20', '20h', '2000', '20:00h', '20:00 pm']],
    ['20:30', ['8:30 PM', '8:30\u202fPM', '20h30', '20 h 30', '20.30', '830pm', '２０：３０']],
    ['8:30', ['08:30', '8h30', '8.30am', '0830']],
    ['0:00', ['12am', '0:00', '00:00']],
    ['12:00', ['12pm', '12h']],
  ])('reads %s', (time, forms) => {
    const [hours, minutes] = time.split(':').map(Number);
    expect(forms.map(parseTime)).toEqual(forms.map(() => hours * 60 + minutes));
  });

  it.each([
    ['time-ambiguous', ['8', '8:30', '10.15', '12']],
    ['time-unreadable', ['', 'soon', '24:00', '20:60', '20:5', '13am', '0pm', '8pm EST', '-8pm']],
  ])('refuses with %s', (reason, forms) => {
    for (const form of forms) expect(() => parseTime(form), form).toThrow(reason);
  });
});

describe('a night on a day', () => {
  it.each([
    ['time:20:00', '2026-03-17T19:00Z'],
    ['time:9am', '2026-03-18T08:00Z'],
    ['day:tomorrow time:20h30', '2026-03-18T19:30Z'],
    ['day:tuesday time:8pm', '2026-03-17T19:00Z'],
    ['day:tuesday time:9am', '2026-03-24T08:00Z'],
    ['starts_in:90', '2026-03-17T13:30Z'],
  ])('with %s is at %s', async (options, moment) => {
    const { olga } = await inMadrid();
    expect(textOf(await olga.run(`/onepath night ${options}`))).toContain(stamp(moment));
  });

  it.each([
    ['time:8', '`8pm`'],
    ['day:friday', 'Add a **time**'],
    ['weekly:true', 'Add a **time**'],
    ['day:today time:9am', 'has passed'],
    ['time:8pm starts_in:5', 'not both'],
    ['role:@Staff', 'You may not mention'],
    ['role:@everyone', 'never ping a whole server'],
  ])('with %s is refused', async (options, why) => {
    const { club, olga } = await inMadrid();
    expect(textOf(await olga.run(`/onepath night ${options}`))).toContain(why);
    expect(club.store.nights.open()).toEqual([]);
  });

  it('pings a closed role only if the organiser and the bot may both mention it', async () => {
    const { club, olga } = await inMadrid({ client: true });
    olga.holds('ManageEvents', 'MentionEveryone');
    expect(textOf(await olga.run('/onepath night role:@Staff'))).toContain('I may not mention');
    club.discord.setBotPermissions(club.channel, [...BOT_PERMISSIONS, 'MentionEveryone']);
    await olga.run('/onepath night role:@Staff');
    await club.wait(5000);
    await olga.run('/onepath night role:@Staff');
    await olga.tap('Count me in');
    expect(club.discord.pings).toHaveLength(1);
    expect(nightOf(club).entrants).toMatchObject([{ name: 'Olga' }]);
  });
});

describe('the check-in', () => {
  const inAnHour = () => signUp(4, { options: 'starts_in:60' });

  it('pings once through a restart, and deals to those who check in or join', async () => {
    const { club, players } = await inAnHour();
    await club.wait(49 * MINUTE_MS);
    expect(club.discord.pings).toEqual([]);
    await club.wait(2 * MINUTE_MS);
    await players[0].tap('Check in');
    await club.restart(MINUTE_MS);
    await players[1].tap('Join');
    await club.player('Late').tap('Join');
    expect(textOf(players[0].with('Join'))).toContain('✅ P1 · P2 · Late\n⏳ P3 · P4');
    expect(players.map(({ pings }) => pings.length)).toEqual([1, 1, 1, 1]);
    await club.wait(9 * MINUTE_MS);
    expect(namesAt(club)).toEqual(['Late', 'P1', 'P2']);
    expect(players[0].with('Check in')).toBeUndefined();
  });

  it('is not held for a night that is half an hour ahead, or that is started before it', async () => {
    const soon = await signUp(3, { options: 'starts_in:30' });
    await soon.club.wait(30 * MINUTE_MS);
    const early = await startNight(3, { options: 'starts_in:60' });
    for (const { club } of [soon, early]) expect(namesAt(club)).toEqual(['P1', 'P2', 'P3']);
  });

  it('lets Start deal only to those who have checked in, once it has begun', async () => {
    const { club, organiser, players } = await inAnHour();
    await club.wait(51 * MINUTE_MS);
    expect(textOf(await organiser.tap('Start'))).toContain('checked in so far');
    for (const player of players.slice(2)) await player.tap('Check in');
    await organiser.tap('Start');
    expect(namesAt(club)).toEqual(['P3', 'P4']);
  });

  it.each([
    ['all of it', 45, 20],
    ['most of it', 45, 12],
    ['its last minutes', 57, 5],
  ])('costs nobody their seat if the bot was down for %s', async (_, from, minutes) => {
    const { club } = await inAnHour();
    await club.wait(from * MINUTE_MS);
    await club.restart(minutes * MINUTE_MS);
    await club.wait(4 * MINUTE_MS);
    expect(namesAt(club)).toHaveLength(4);
  });

  it('costs nobody their seat if Discord never took its ping', async () => {
    const { club } = await inAnHour();
    club.intercept = async () => ({ kind: 'unknown' });
    await club.wait(60 * MINUTE_MS);
    expect(namesAt(club)).toHaveLength(4);
  });

  it('is answered by the playground’s scripted players', async () => {
    const { club } = await signUp(1, { options: 'starts_in:40' });
    const scripted = new ScriptedPlayers(club.discord);
    scripted.join(club.channel, 3, 'en-US');
    await club.wait(40 * MINUTE_MS);
    scripted.stop();
    expect(namesAt(club)).toEqual(['Rigel', 'Sirius', 'Vega']);
  });
});

describe('who plays', () => {
  it('lets only the organiser remove one of 48, who cannot join again', async () => {
    const { club, organiser, players } = await signUp(48);
    expect(textOf(await players[0].tap('Remove'))).toContain('Only the organiser');
    const question = await organiser.tap('Remove');
    await organiser.use(menusOf(question)[1], question, players[47].id);
    expect(textOf(await players[47].tap('Join'))).toContain('taken off');
    expect(nightOf(club).entrants).toHaveLength(47);
  });

  it('gives a qualifier’s place to the next in their heat, and never back', async () => {
    const night = await startNight(7);
    const first = await finish(night, 1);
    for (const player of [first[0], first[2].in(night.club.channel)]) {
      await player.tap(player === first[0] ? 'What next?' : 'My table');
      await player.tap('Drop out');
      expect(textOf(await player.tap('Give it up'))).toContain('Your night is over');
    }
    const second = await finish(night, 2);
    const finalists = [first[1], first[3], second[0], second[1]];
    expect(new Set(seatedAt(night, 3).map(({ id }) => id))).toEqual(new Set(finalists.map(({ id }) => id)));
  });
});

describe('a weekly night', () => {
  it('opens a day ahead with one ping, keeps its hour through daylight saving, and stops after three thin nights', async () => {
    const { club, olga, calls, until } = await everyFriday();
    expect(textOf(olga.with('Skip a week'))).toContain(stamp('2026-03-20T19:00Z'));
    await until('2026-03-19T18:59Z');
    expect([olga.with('Join'), calls().length]).toEqual([undefined, 0]);
    await until('2026-03-19T19:00:05Z');
    await club.restart();
    expect(calls()).toHaveLength(1);
    await until('2026-04-02T18:00:05Z');
    expect(textOf(olga.with('Join'))).toContain(stamp('2026-04-03T18:00Z'));
    await until('2026-04-03T18:00:05Z');
    expect(textOf(olga.messages.at(-1))).toContain('has stopped, after 3 in a row');
    await club.wait(8 * DAY_MS);
    expect([olga.with('Skip a week'), calls().length]).toEqual([undefined, 3]);
  });

  it('counts thin nights afresh after one that is dealt', async () => {
    const { club, olga, until } = await everyFriday();
    await until('2026-04-02T19:00Z');
    for (const player of [olga, club.player('Ana')]) await player.tap('Join');
    await olga.tap('Start');
    await until('2026-04-16T19:00Z');
    expect(textOf(olga.with('Join'))).toContain(stamp('2026-04-17T18:00Z'));
  });

  it('skips one week for one question, before or after its sign-up opens', async () => {
    const { club, olga, calls, until } = await everyFriday();
    expect(textOf(await club.player('Ana').tap('Skip a week'))).toContain('Only the organiser');
    const question = await olga.tap('Skip a week');
    await olga.tap('Skip it');
    await olga.tap('Skip it', question);
    await until('2026-03-27T12:00Z');
    expect(calls()).toHaveLength(1);
    await olga.tap('Skip a week');
    await olga.tap('Skip it');
    expect(olga.with('Join')).toBeUndefined();
    expect(textOf(olga.with('Skip a week'))).toContain(stamp('2026-04-03T18:00Z'));
  });

  it('is ended by an admin from the settings in another channel', async () => {
    const { club, olga, calls } = await everyFriday({ client: true });
    const admin = club.player('Admin').holds('ManageGuild').in(club.discord.addChannel(club.guild));
    await admin.run('/viajero settings');
    expect(textOf(await admin.tap('Nights'))).toContain('Every Friday at 8:00');
    await admin.tap('End');
    await admin.tap('End it');
    await club.restart(2 * DAY_MS + 12 * HOUR_MS);
    expect([labelsOf(olga.sees('has been ended')), calls()]).toEqual([[], []]);
  });

  it('follows a change of zone, and holds no week twice', async () => {
    const { club, olga, calls, until } = await everyFriday();
    moveTo(club, 'Asia/Tokyo');
    await until('2026-03-19T11:00:05Z');
    expect(textOf(olga.with('Join'))).toContain(stamp('2026-03-20T11:00Z'));
    moveTo(club, 'Pacific/Honolulu');
    await until('2026-03-22T00:00Z');
    expect(calls()).toHaveLength(1);
    expect(textOf(olga.with('Skip a week'))).toContain(stamp('2026-03-28T06:00Z'));
  });

  it('says once that it was missed in a month of downtime, pings nobody, and goes on', async () => {
    const { club, olga, calls } = await everyFriday();
    await club.restart(28 * DAY_MS);
    await club.wait(MINUTE_MS);
    expect(olga.messages.filter((message) => textOf(message).includes('out of reach'))).toHaveLength(1);
    expect(calls()).toEqual([]);
    expect(textOf(olga.with('Skip a week'))).toContain(stamp('2026-04-17T18:00Z'));
  });

  it('shares its channel with a night that is over in time, and waits for it', async () => {
    const { olga, calls, until } = await everyFriday();
    expect(textOf(await olga.run('/onepath night day:saturday time:8pm'))).toContain('weekly night opens before');
    expect(textOf(await olga.run('/onepath night weekly:true'))).toContain('already has a weekly night');
    await until('2026-03-18T21:00Z');
    await olga.run('/onepath night');
    await until('2026-03-19T20:59Z');
    expect(calls()).toEqual([]);
    await until('2026-03-19T21:02Z');
    expect(calls()).toHaveLength(1);
  });

  it('outlasts its organiser’s erasure, and not its channel', async () => {
    const { club, olga } = await everyFriday();
    await olga.run('/viajero forget');
    await olga.tap('Forget me');
    expect(club.store.erasures.everyone()).not.toContain(olga.id);
    expect(club.store.weeklies.of(club.guild.id)).toHaveLength(1);
    club.discord.deleteChannel(club.channel);
    await club.settle();
    expect(club.store.weeklies.of(club.guild.id)).toEqual([]);
  });
});
