import { describe, expect, it } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { holdChannel } from '../../src/play/hosting.js';
import { endTables } from '../../src/play/night/stages.js';
import { finish, nightOf, seatedAt, signUp, startNight } from '../support/nights.js';
import { labelsOf, textOf } from '../support/player.js';
import { leave } from '../support/seats.js';
import { arrange, goOut, tableOf } from '../support/tables.js';

async function callTime({ club, organiser }) {
  await organiser.tap('Call time');
  await organiser.tap('End them now');
  await club.wait(10 * SECOND_MS);
}

it('a deleted sign-up is brought back by the command that finds it', async () => {
  const { club, organiser } = await signUp(2, { options: 'starts_in:10000' });
  club.discord.deleteMessage(organiser.with('Join'));
  expect(textOf(await organiser.run('/onepath night'))).toContain('already has a game night');
  await club.wait(5 * SECOND_MS);
  expect(textOf(organiser.with('Join'))).toContain('P1 · P2');
});

it('a night follows its table’s end at once, even if it is saved for another reason in between', async () => {
  const { club } = await startNight(3);
  club.bot.change((context) => {
    endTables(context, nightOf(club), 'time-called');
    holdChannel(context, club.channel.id, false);
  });
  await club.wait(SECOND_MS);
  expect(nightOf(club).ending).toBe('played');
});

it('time called in the first lap goes by the hands of all who have come, and shows their points', async () => {
  const night = await startNight(3);
  const [first, second, absent] = seatedAt(night, 1);
  for (const player of [first, second]) await player.tap('My hand');
  const hands = [['grenth-1', 'balthazar-15', 'abaddon-1'], ['grenth-9', 'grenth-8'], ['grenth-2']];
  await arrange(night.club, { hands });
  await first.tap('Grave Rat');
  await callTime(night);
  expect(textOf(night.organiser.sees('champion'))).toContain(`${second.user.name} is the champion`);
  const places = [
    [second, 17],
    [first, 50],
    [absent, 2],
  ].map(([{ user }, points]) => `${user.name} · ${points} pts`);
  expect(textOf(first.with('What next?'))).toMatch(new RegExp(`${places.join('\\n.*')} · never came`));
});

it('a cancelled night names no winner', async () => {
  const night = await startNight(2, { options: 'rounds:2' });
  const { club, organiser } = night;
  const [first] = seatedAt(night, 1);
  await first.tap('My hand');
  await goOut(club, first, [['dwayna-5']]);
  await organiser.tap('Cancel');
  await organiser.tap('Call it off');
  await club.wait(10 * SECOND_MS);
  expect([organiser.sees('🏆'), first.sees('🏆')]).toEqual([undefined, undefined]);
  expect(textOf(first.with('What next?'))).toContain('nobody wins');
});

it('a champion who is forgotten leaves a nameless title, and each table is named once', async () => {
  const night = await startNight(2);
  const [champion, other] = await finish(night, 1);
  expect(textOf(night.organiser.sees('champion'))).not.toMatch(/Game night\*\* <#/);
  await champion.run('/viajero forget');
  await champion.tap('Forget me');
  expect(textOf(await other.tap('What next?'))).toContain('A former player is the champion');
});

it('an organiser who plays is told what calling time or cancelling costs them', async () => {
  const { organiser, players } = await startNight(2);
  const playing = players[0].holds('ManageEvents');
  expect(textOf(await playing.tap('Call time'))).toContain('no win and no higher rating');
  expect(textOf(await playing.tap('Cancel', playing.with('Call time')))).toContain('counts as leaving');
  expect(textOf(await organiser.tap('Call time'))).not.toContain('rating');
});

it('My table does not send back someone who has left', async () => {
  const { players } = await startNight(3);
  await leave(players[0]);
  expect(textOf(await players[0].tap('My table'))).toContain('Your night is over');
});

it('Manage Events alone runs a night, and gives no say over its tables or the settings', async () => {
  const night = await startNight(2);
  const other = night.club.player('Eva').holds('ManageEvents');
  expect(textOf(await other.run('/onepath end player:P1'))).toContain('Manage Messages');
  expect(textOf(await other.run('/onepath remove player:P1'))).toContain('Manage Messages');
  expect(textOf(await other.run('/viajero settings'))).toContain('Manage Server');
  await other.tap('Call time');
  other.holds();
  expect(textOf(await other.tap('End them now'))).toContain('Only the organiser');
  await callTime({ ...night, organiser: other.holds('ManageEvents') });
  expect(nightOf(night.club).ending).toBe('played');
});

describe('a heat’s thread', () => {
  it('that is locked costs its players no turn, and they play on when it is unlocked', async () => {
    const night = await startNight(7);
    const { club } = night;
    const [{ channel }] = seatedAt(night, 2);
    club.discord.setThread(channel, { locked: true, archived: true });
    await finish(night, 1);
    await club.wait(10 * MINUTE_MS);
    expect([tableOf(club, 2).revision, nightOf(club).final]).toEqual([1, null]);
    club.discord.setThread(channel, { locked: false, archived: false });
    await club.wait(SECOND_MS);
    await finish(night, 2);
    expect(tableOf(club, 3).players).toHaveLength(4);
  });

  it('that stays locked holds the night up only until time is called', async () => {
    const night = await startNight(7);
    const { club } = night;
    club.discord.setThread(seatedAt(night, 2)[0].channel, { locked: true, archived: true });
    await finish(night, 1);
    await club.wait(1.5 * HOUR_MS);
    expect([tableOf(club, 2).ending.reason, tableOf(club, 3).players.length]).toEqual(['time-called', 2]);
  });

  it('that is deleted sends nobody, and the night goes on', async () => {
    const night = await startNight(7);
    const { club, organiser } = night;
    club.discord.deleteChannel(seatedAt(night, 2)[0].channel);
    await finish(night, 1);
    expect(textOf(organiser.with('Call time'))).toContain('Nobody went through');
    const [champion] = await finish(night, 3);
    expect(textOf(organiser.sees('champion'))).toContain(`${champion.user.name} is the champion`);
    expect(labelsOf(await organiser.run('/onepath night'))).toContain('Join');
  });
});
