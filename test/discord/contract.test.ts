import { rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { DAY_MS, HOUR_MS } from '../../src/clock.js';
import { BOT_PERMISSIONS } from '../../src/playground/stand-in/payloads.js';
import { serve } from '../../src/running/serve.js';
import { loadSettings } from '../../src/running/settings.js';
import { openClub } from '../support/club.js';
import { labelsOf, menusOf, textOf } from '../support/player.js';
import { tempFolder } from '../support/process.js';
import { giveEmojis } from '../support/tables.js';

const hasOwnEmoji = (message) => /"emoji":\{"id"/.test(JSON.stringify(message));

describe('a server that has the commands and no bot', () => {
  test('is given the link, and nothing is stored for a login to purge', async () => {
    const club = await openClub({ client: true });
    const { discord, store } = club;
    const guild = discord.addGuild({ status: 'commands-only' });
    const ana = club.player('Ana').holds('ManageGuild', 'ManageEvents').in(discord.addChannel(guild));
    for (const line of ['/onepath join', '/onepath solo', '/onepath night', '/sendero start', '/sendero daily'])
      expect(textOf(await ana.run(line))).toMatch(
        new RegExp(`not in this server.*scope=bot.*guild_id=${guild.id}`, 's'),
      );
    for (const { definition } of COMMANDS)
      for (const { name, options = [] } of definition.options)
        if (!options.some(({ required }) => required)) await ana.run(`/${definition.name} ${name}`);
    expect(store.channels.joinedGuilds()).not.toContain(guild.id);
    discord.setGuildStatus(guild, 'joined');
    await club.wait(HOUR_MS);
    expect(labelsOf(await ana.run('/onepath join'))).toContain('Join');
  });

  test('keeps what it had, for as long as it uses them', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/sendero start');
    club.discord.setGuildStatus(club.guild, 'commands-only');
    for (let weeks = 0; weeks < 6; weeks++) {
      await ana.run('/sendero stats');
      await club.restart();
      await club.wait(7 * DAY_MS);
    }
    expect(club.store.channels.hasLeft(club.guild.id)).toBe(true);
  });
});

test.each(['uploads-restricted', 'explicit-content'])('with %s, answers, posts and edits go as text', async (whim) => {
  const club = await openClub({ client: true });
  const [ana, beto] = [club.player('Ana'), club.player('Beto')];
  club.discord.refuseNext(whim, Infinity);
  expect(labelsOf(await ana.run('/sendero start'))).toContain('Draw');
  await ana.run('/onepath join');
  await beto.tap('Join');
  await ana.tap('Start');
  await club.wait(5000);
  expect([ana.hand?.attachments, beto.hand?.attachments, ana.with('My hand')?.attachments]).toEqual([[], [], []]);
  expect(club.bot.health().behind).toBe(0);
});

test('a file that Discord refuses gives way to a word that says so', async () => {
  const club = await openClub();
  const ana = club.player('Ana');
  await ana.run('/onepath deck');
  club.discord.refuseNext('uploads-restricted', Infinity);
  const answer = await ana.tap('Print');
  expect([textOf(answer), answer.attachments]).toEqual([expect.stringContaining('Discord refused the file'), []]);
});

test('an opening answer that is refused is followed by a plainer one, in private', async () => {
  const club = await openClub({ client: true });
  const ana = club.player('Ana');
  for (const line of ['/viajero help', '/onepath join']) {
    club.discord.refuseNext('automod');
    expect(await ana.run(line)).toMatchObject({ ownerId: ana.id, content: expect.stringContaining('Discord refused') });
  }
  await club.wait(5000);
  expect(ana.with('Join').ownerId).toBeNull();
});

test('a good emoji that is called invalid is tried again, before all are given up', async () => {
  const club = await openClub({ client: true });
  giveEmojis(club);
  const ana = club.player('Ana');
  club.discord.refuseNext('invalid-emoji', 2);
  await ana.run('/onepath solo');
  await club.wait(10_000);
  expect([club.discord.setbacks.length, hasOwnEmoji(ana.hand)]).toEqual([2, true]);
  expect(club.log.lines.filter((line) => /malformed|emoji/.test(line) && line.includes('"level":40'))).toEqual([]);
  club.discord.refuseNext('invalid-emoji', Infinity);
  expect(hasOwnEmoji(await ana.run('/onepath hand'))).toBe(false);
});

test('a table in a voice channel’s chat names Connect', async () => {
  const club = await openClub();
  const voice = club.discord.addChannel(club.guild, 'talk', 'voice');
  club.discord.setBotPermissions(voice, BOT_PERMISSIONS);
  expect(textOf(await club.player('Ana').in(voice).run('/onepath join'))).toContain('Connect');
});

test('a new database does not use the nonces of the last', async () => {
  const club = await openClub();
  const nonces = [];
  club.discord.traffic.on('request', ({ body }) => body?.nonce && nonces.push(body.nonce));
  const ana = club.player('Ana');
  for (let databases = 0; databases < 2; databases++) {
    club.discord.refuseNext('automod');
    await ana.run('/onepath join');
    await club.wait(5000);
    await club.stop();
    rmSync(club.databasePath);
    await club.start();
  }
  expect(new Set(nonces).size).toBe(2);
});

test('menus that may be left empty take the documented forms', async () => {
  const club = await openClub();
  const ana = club.player('Ana').holds('ManageGuild');
  const menus = menusOf(await ana.run('/viajero settings')).filter(({ min_values }) => min_values === 0);
  expect(menus.length).toBeGreaterThan(0);
  for (const { required, default_values } of menus) expect([required, default_values]).toEqual([false, undefined]);
});

test('with THUMBNAILS=off a hand names its Call Card, and has no picture from an outside address', async () => {
  const handWith = async (THUMBNAILS) => {
    const club = await openClub();
    giveEmojis(club);
    club.bot.ids.thumbnails = loadSettings({ THUMBNAILS }, tempFolder()).thumbnails;
    const ana = club.player('Ana');
    await ana.run('/onepath solo');
    await club.wait(10_000);
    return ana.hand;
  };
  const [on, off] = [await handWith('on'), await handWith('off')];
  expect([on, off].map((hand) => JSON.stringify(hand).includes('cdn.discordapp.com'))).toEqual([true, false]);
  expect(textOf(off)).toBe(textOf(on));
});

test('a start knows its emojis and its commands before it logs in, and so before it redraws anything', async () => {
  const club = await openClub({ client: true });
  const { discord, server, clock, databasePath } = club;
  giveEmojis(club);
  const ana = club.player('Ana');
  await ana.run('/onepath solo');
  await club.wait(10_000);
  await club.stop();
  const paths = [];
  discord.traffic.on('request', ({ path }) => paths.push(/\w+(?=\?|$)/.exec(path)[0]));
  discord.events.on('login', () => paths.push('login'));
  const settings = { token: discord.token, apiUrl: server.apiUrl, databasePath, beatMs: 0 };
  const { bot, stop } = await serve({ settings, clock, logger: club.log.logger, freeLogins: true, emojis: true });
  onTestFinished(stop);
  await bot.idle();
  expect(paths.slice(0, paths.indexOf('login'))).toEqual(expect.arrayContaining(['emojis', 'commands']));
  expect(hasOwnEmoji(ana.hand)).toBe(true);
});
