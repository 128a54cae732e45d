import { describe, expect, it } from 'vitest';
import { HOUR_MS } from '../../src/clock.js';
import { makeDeck } from '../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { offerDecks } from '../../src/play/onepath/decks.js';
import { serverSettings } from '../../src/play/server/settings.js';
import { REGIONS } from '../../src/play/server/zones.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { openClub } from '../support/club.js';
import { without } from '../support/permissions.js';
import { menusOf, textOf } from '../support/player.js';
import { loseWith } from '../support/runs.js';
import { startTable, tableOf } from '../support/tables.js';

async function openSettings(page) {
  const club = await openClub();
  const admin = club.player('Admin').holds('ManageGuild');
  await admin.run('/viajero settings');
  if (page) await admin.tap(page);
  return { club, admin, ana: club.player('Ana') };
}

const chosenOn = (message) =>
  menusOf(message).flatMap(({ options = [] }) => options.filter((option) => option.default).map(({ label }) => label));
const pair = (club) => [club.player('One'), club.player('Two')];

describe('/viajero settings', () => {
  it('is private, for Manage Server, and checks again at every tap', async () => {
    const { club, admin, ana } = await openSettings();
    await loseWith(ana, ['JD']);
    expect(textOf(await ana.holds('ManageMessages').run('/viajero settings'))).toContain('Manage Server');
    expect(textOf(await admin.in(club.discord.addDm(admin.user)).run('/viajero settings'))).toContain('for servers');
    const screens = [await admin.pick('set-region', 'asia')];
    for (const page of ['Games', 'Rules', 'Boards']) screens.push(await admin.tap(page, screens[0]));
    screens.push(await admin.pick('strike-pick', ana), await admin.tap('New season', screens[3]));
    expect(screens.map(({ id, ownerId }) => [id, ownerId])).toEqual(Array(6).fill([screens[0].id, admin.id]));

    admin.holds();
    for (const screen of screens) {
      for (const control of controlsOf(screen)) {
        const value = control.options?.at(-1).value ?? club.channel.id;
        expect(textOf(await admin.use(control, screen, value))).toContain('Only someone with **Manage Server**');
      }
    }
    expect(club.store.servers.get(club.guild.id)).toBeNull();
  });

  it('keeps games to the chosen channels and their threads, and lets those under way go on', async () => {
    const { club, admin, ana } = await openSettings();
    const games = club.discord.addChannel(club.guild, 'games');
    const [one] = pair(club);
    await startTable([one, club.player('Three')]);
    await admin.pick('set-channels', games);
    ana.holds('ManageEvents');
    for (const command of ['sendero start', 'sendero daily', 'onepath join', 'onepath solo', 'onepath night']) {
      const answer = await ana.run(`/${command}`);
      expect([answer.ownerId, textOf(answer).split('\n')[0]]).toEqual([
        ana.id,
        `In this server, games start in <#${games.id}>`,
      ]);
    }
    expect(await one.run('/onepath hand')).toEqual(one.hand);
    expect((await ana.in(games).run('/onepath join')).ownerId).toBeNull();
    expect((await ana.in(club.discord.addThread(games)).run('/sendero start')).ownerId).toBeNull();
    await admin.pick('set-channels');
    expect((await ana.run('/onepath join')).ownerId).toBeNull();
  });

  it('allows no game once the only chosen channel is deleted, says why, and lifts the limit in a tap', async () => {
    const { club, admin, ana } = await openSettings();
    const games = club.discord.addChannel(club.guild, 'games');
    const cards = club.discord.addChannel(club.guild, 'cards');
    await admin.pick('set-channels', cards, games);
    club.discord.deleteChannel(cards);
    expect(textOf(await ana.run('/onepath join'))).toContain(`games start in <#${games.id}>\n`);
    club.discord.deleteChannel(games);
    expect(textOf(await ana.run('/onepath join'))).toContain('An admin can pick another');
    expect(textOf(await admin.run('/onepath join'))).toContain('You can change that');
    const page = await admin.run('/viajero settings');
    expect(textOf(page)).toContain('deleted, and no game can start');
    expect(menusOf(page)[0].placeholder).not.toContain('Any channel');
    expect(menusOf(await admin.tap('Anywhere'))[0].placeholder).toContain('Any channel');
    expect((await ana.run('/onepath join')).ownerId).toBeNull();
  });

  it.each([
    ['When the channel is busy', 1],
    ['Always', 2],
    ['Never', 0],
  ])('with threads set to %s, gives two tables %i', async (choice, threads) => {
    const { club, admin } = await openSettings();
    expect(chosenOn(await admin.pick('set-threads', choice))).toContain(choice);
    for (const players of [pair(club), pair(club)]) await startTable(players);
    expect(club.discord.threadsOf(club.channel)).toHaveLength(threads);
  });

  it('warns where it may not make threads, and there tables play in place', async () => {
    const { club, admin } = await openSettings();
    expect(textOf(admin.messages[0])).not.toContain('cannot make threads');
    club.discord.setBotPermissions(club.channel, without('CreatePublicThreads'));
    expect(textOf(await admin.pick('set-threads', 'Always'))).toContain('cannot make threads');
    const players = pair(club);
    await startTable(players);
    expect(players.flatMap(({ moves }) => moves)).not.toEqual([]);
    expect(club.discord.threadsOf(club.channel)).toEqual([]);
  });

  it('gives new tables their length, pace, rules and deck, through a restart, unless the player asks otherwise', async () => {
    const { club, admin, ana } = await openSettings('Games');
    offerDecks(club.store, [makeDeck(OUR_DECK.cards.slice(0, 60), 'sixty')]);
    await admin.pick('set-length', 'Out at 100');
    expect(chosenOn(await admin.pick('set-pace', 'quick'))).toEqual([
      'Out at 100 points',
      'quick: 20 s a turn',
      'Public',
    ]);
    await admin.tap('Rules');
    await admin.pick('set-rules:::preset', 'Brisk');
    await admin.pick('set-rules:::deck', 'Deck: sixty');
    await club.restart();

    const rules = { house: { handSize: 5 }, deck: { name: 'sixty' } };
    await ana.run('/onepath join');
    expect(tableOf(club).settings).toMatchObject({ end: { limit: 100 }, pace: 'quick', rules });
    await ana.in(club.discord.addChannel(club.guild)).run('/onepath join rounds:2 pace:normal rules:rulebook');
    expect(tableOf(club, 2).settings).toMatchObject({
      end: { rounds: 2 },
      pace: 'normal',
      rules: { house: { handSize: 6 } },
    });
    await ana.in(club.discord.addChannel(club.discord.addGuild())).run('/onepath join');
    expect(tableOf(club, 3).settings).toMatchObject({ end: { rounds: 3 }, pace: 'normal', rules: { deck: null } });

    offerDecks(club.store, []);
    expect(serverSettings(club.store, club.guild.id).rules).toMatchObject({ ...rules, deck: null });
  });

  it('makes Sendero private, unless the player asks otherwise', async () => {
    const { club, admin, ana } = await openSettings('Games');
    await admin.pick('set-sendero', 'Private');
    expect((await ana.run('/sendero start')).ownerId).toBe(ana.id);
    expect((await club.player('Beto').run('/sendero start private:false')).ownerId).toBeNull();
  });

  it('puts shared messages in the opener’s language until one is chosen, which open games follow at once', async () => {
    const { club, admin } = await openSettings();
    const beto = club.player('Beto', { locale: 'es-419' }).holds('ManageEvents');
    const messages = [];
    for (const command of ['onepath join', 'onepath night', 'sendero start'])
      messages.push(await beto.run(`/${command}`));
    const inSpanish = () =>
      messages.map((message) => /Asientos|Jugadores|Reliquias/.test(textOf(club.discord.current(message))));
    expect(inSpanish()).toEqual([true, true, true]);
    await admin.pick('set-language', 'English');
    await club.wait(5000);
    expect(inSpanish()).toEqual([false, false, false]);
    expect(textOf(await beto.run('/onepath stats'))).toContain('partidas');
    await admin.pick('set-language', 'Automatic');
    await club.wait(5000);
    expect(inSpanish()).toEqual([true, true, true]);
  });

  it.each(['en-US', 'es-ES'])('offers every region’s zones in %s', async (locale) => {
    const admin = (await openClub()).player('Admin', { locale }).holds('ManageGuild');
    await admin.run('/viajero settings');
    for (const region of REGIONS) {
      const { options } = menusOf(await admin.pick('set-region', region)).at(-1);
      expect(textOf(await admin.pick('set-zone', options.at(-1).value))).toContain(options.at(-1).label);
    }
  });

  it('turns the day in the chosen zone, and gives no second first run or daily trail on the way', async () => {
    const { club, admin, ana } = await openSettings();
    const runs = () => club.db.prepare('SELECT count(*), sum(first_of_day) FROM runs').raw().get();
    const play = async () => {
      await loseWith(ana, ['JD']);
      return controlsOf(await ana.run('/sendero daily')).map(({ custom_id }) => custom_id);
    };
    const moveTo = async (region, city) => {
      await admin.run('/viajero settings');
      await admin.pick('set-region', region);
      return textOf(await admin.pick('set-zone', city));
    };
    const daily = await play();
    const [, firsts] = runs();
    // It is noon in UTC, and tomorrow already in Auckland.
    await moveTo('Australia', 'Auckland');
    expect(await play()).toEqual(daily);
    expect(await moveTo('North', 'Denver')).toMatch(
      `Denver (UTC−7)**\n-# The next day begins at <t:${Date.UTC(2026, 0, 16, 7) / 1000}:t>`,
    );
    await club.wait(18 * HOUR_MS);
    expect([await play(), runs()[1]]).toEqual([daily, firsts]);
    await club.wait(HOUR_MS);
    expect(await play()).not.toEqual(daily);
    expect(runs()[1]).toBeGreaterThan(firsts);
  });
});
