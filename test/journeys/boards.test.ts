import { expect, it } from 'vitest';
import { openClub } from '../support/club.js';
import { textOf } from '../support/player.js';
import { loseWith } from '../support/runs.js';

it.each([
  ['an ending', (ana) => ana.sees('Score')],
  ['a leaderboard', (ana) => ana.run('/sendero leaderboard')],
  ['stats', (ana) => ana.run('/sendero stats')],
])('Share posts %s once, also across a restart', async (_, open) => {
  const club = await openClub();
  const [ana, beto] = [club.player('Ana'), club.player('Beto')];
  club.store.servers.setSettings(club.guild.id, '{"senderoPrivate":true}');
  await loseWith(ana, ['JD']);
  const screen = await open(ana);
  await ana.tap('Share', screen);
  await club.restart(60_000);
  expect(textOf(await ana.tap('Share', screen))).toContain('already shared');
  expect(beto.messages).toHaveLength(1);
});

it('a second tap on an answered Strike question asks again, and spares what the player has earned since', async () => {
  const club = await openClub();
  const [ana, admin] = [club.player('Ana'), club.player('Olga').holds('ManageGuild')];
  const isRanked = () => club.store.names.ranked(club.guild.id).length > 0;
  await loseWith(ana, ['JD']);
  await admin.run('/viajero settings');
  await admin.tap('Boards');
  const question = await admin.pick('strike-pick', 'Ana');
  await admin.tap('Strike');
  await loseWith(ana, ['JD']);
  const answer = await admin.tap('Strike', question);
  expect([textOf(answer), isRanked()]).toEqual([expect.stringContaining('Strike Ana from'), true]);
  await admin.tap('Strike');
  expect(isRanked()).toBe(false);
});

it('the boards take a new name from any command', async () => {
  const club = await openClub();
  const [ana, beto] = [club.player('Ana'), club.player('Beto')];
  await loseWith(ana, ['JD']);
  ana.user.name = 'Anita';
  await ana.run('/viajero about');
  expect(textOf(await beto.run('/sendero leaderboard'))).toContain('Anita');
});

it('a Community server’s language is that of its final boards, until an admin picks another', async () => {
  const club = await openClub();
  const channel = club.discord.addChannel(club.discord.addGuild({ locale: 'es-ES' }));
  const ana = club.player('Ana').in(channel).holds('ManageGuild');
  const finalBoards = async () => {
    await loseWith(ana, ['JD']);
    await ana.run('/viajero settings');
    for (const label of ['Boards', 'New season', 'Start the season']) await ana.tap(label);
    await club.wait(5000);
    expect(ana.sees('A new season has begun')).toBeDefined();
    return textOf(ana.messages.findLast(({ ownerId }) => !ownerId));
  };
  expect(await finalBoards()).toMatch(/temporada[^]*🥇 Ana/);
  await ana.run('/viajero settings');
  await ana.pick('set-language', 'en');
  expect(await finalBoards()).toMatch(/season is over[^]*🥇 Ana/);
});
