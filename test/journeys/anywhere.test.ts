import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/clock.js';
import { APPLICATION_ID } from '../../src/playground/stand-in/payloads.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { labelsOf, textOf } from '../support/player.js';
import { arrange, goOut, playUntil, tableOf } from '../support/tables.js';

/** Ana has added the app to her account, and Beto has not. The test fails if the bot uses its own token. */
async function meet(where = 'group', options = {}) {
  const club = await openClub({ userInstalls: true, ...options });
  const { discord } = club;
  const guild = where === 'server' ? discord.addGuild({ status: 'removed' }) : null;
  const chat = guild ? discord.addChannel(guild) : discord.addChat('Friends', where);
  const asBot = [];
  club.intercept = (request, proceed) => (request.asBot && asBot.push(request.route), proceed());
  onTestFinished(() => expect(asBot).toEqual([]));
  const [ana, beto] = [club.player('Ana', { hasApp: true }).in(chat), club.player('Beto').in(chat)];
  return { club, discord, guild, chat, ana, beto };
}

async function atHome() {
  const club = await openClub();
  return { club, ana: club.player('Ana'), beto: club.player('Beto') };
}

const challenge = (player, rival, more = '') => player.run(`/onepath challenge player:${rival.id} ${more}`);
const boardOf = (player) => player.messages.findLast(({ ownerId, content }) => !ownerId && !content);

async function begin(ana, beto, more) {
  await challenge(ana, beto, more);
  await beto.tap('Accept');
  await ana.tap('My hand');
}

/** All that the database holds, as text. */
const dump = ({ db }) =>
  JSON.stringify(
    db
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")
      .pluck()
      .all()
      .map((name) => db.prepare(`SELECT * FROM ${name}`).all()),
  );

describe('a user install', () => {
  test.each([
    [true, [0, 1], [0, 1, 2]],
    [false, [0], [0, 1]],
  ])('is registered for only where it is allowed (%s), and only once', async (userInstalls, types, contexts) => {
    const club = await openClub({ client: true, userInstalls });
    const held = club.discord.state.commands.map(({ command }) => [command.integration_types, command.contexts]);
    expect(held).toEqual(Array.from({ length: 4 }, () => [types, contexts]));
    await club.restart();
    expect(club.log.text()).toContain('are up to date');
  });

  test('plays its owner’s games in a server without the bot, and stores nothing about it', async () => {
    const { club, discord, guild, chat, ana, beto } = await meet('server');
    expect(textOf(await ana.run('/viajero play'))).toContain('El Sendero del Norte');
    await ana.tap('Quick game');
    await playUntil(club, [ana], () => ana.with('Play again'));
    await ana.tap('Share');
    expect(beto.sees('standings|won')).toBeDefined();
    await ana.tap('Review');
    await club.wait(BEAT_MS);
    expect(ana.sees('Nothing stands out|Your costliest choices')).toBeDefined();
    expect(textOf(await ana.run('/onepath stats'))).toContain('**1 game, ');
    expect(labelsOf(await ana.run('/sendero start'))).toContain('Draw');
    await club.restart(HOUR_MS);
    expect(textOf(await ana.tap('Draw'))).toContain('Card 1 of');
    await ana.run('/sendero daily');
    await ana.in(discord.addDm(ana.user)).run('/sendero daily');
    expect(club.db.prepare('SELECT scope FROM runs').pluck().all()).toEqual(['dm', 'dm']);
    expect(dump(club)).not.toMatch(new RegExp(`${guild.id}|${chat.id}`));
  });

  test.each(['/viajero settings', '/onepath night', '/viajero champions'])('%s gives the invite link', async (line) => {
    const { ana } = await meet();
    expect(textOf(await ana.run(line))).toMatch(/^That needs a server that I am in.*scope=bot.*$/);
  });

  test('changes nothing where the bot is too, and a game outlasts its arrival', async () => {
    const { club, discord, guild, ana, beto } = await meet('server');
    await begin(ana, beto);
    discord.setGuildStatus(guild, 'joined');
    await club.settle();
    expect(textOf(await ana.tap('Refresh', boardOf(ana)))).toContain('to play');
    await ana.run('/onepath join');
    expect([1, 2].map((id) => tableOf(club, id).scope)).toEqual(['dm', guild.id]);
  });
});

describe('a challenge', () => {
  test('in a server is an ordinary table for two, with a running score and a rematch in a tap each', async () => {
    const { club, ana, beto } = await atHome();
    club.discord.useMenu(ana.user, club.channel, 'Challenge', beto.user);
    await club.settle();
    expect(textOf(await club.player('Cruz').tap('Accept'))).toContain('two other people');
    expect(textOf(await ana.tap('Accept'))).toContain('waiting for its answer');
    await beto.tap('Accept');
    expect([beto.pings.length, ana.pings.length, beto.with('Accept')]).toEqual([1, 1, undefined]);
    await ana.tap('My hand');
    expect(tableOf(club).settings.end).toEqual({ rounds: 1 });
    await goOut(club, ana, [['lyssa-15']]);
    expect(textOf(boardOf(beto))).toMatch(/rating.*Ana \*\*1 – 0\*\* Beto/is);
    await beto.tap('Rematch');
    await ana.tap('Rematch');
    await goOut(club, ana, [['lyssa-15']], 2);
    expect(textOf(boardOf(beto))).toMatch(/Ana \*\*2 – 0\*\* Beto/);
    await club.wait(31 * DAY_MS);
    expect(club.db.prepare('SELECT 1 FROM rivalries UNION ALL SELECT 1 FROM offers').all()).toEqual([]);
  });

  test('of a bot or oneself gets a friendly line', async () => {
    const { club, ana } = await atHome();
    expect(textOf(await challenge(ana, ana))).toContain('both hands');
    club.discord.useMenu(ana.user, club.channel, 'Challenge', { id: APPLICATION_ID });
    await club.settle();
    expect(ana.sees('Bots are hopeless')).toBeDefined();
  });

  test('is no way to pester, even by withdrawing it or asking to be forgotten', async () => {
    const { club, ana, beto } = await atHome();
    const elsewhere = ana.in(club.discord.addChannel(club.guild));
    const isRefused = async (why) => expect(textOf(await challenge(elsewhere, beto))).toContain(why);
    await challenge(ana, beto);
    await isRefused('already a challenge');
    await club.restart(15 * MINUTE_MS);
    expect(labelsOf(beto.sees('has expired'))).toEqual([]);
    await isRefused('a little time');
    await club.wait(HOUR_MS);
    await challenge(ana, beto);
    expect(textOf(await ana.tap('Decline'))).toContain('withdrawn');
    await isRefused('a little time');
    await club.wait(HOUR_MS);
    await challenge(ana, beto);
    expect(textOf(await beto.tap('Decline'))).toContain('declined');
    await ana.tap('Forget me', await ana.run('/viajero forget'));
    await club.wait(23 * HOUR_MS);
    await isRefused('a little time');
    expect(beto.pings).toHaveLength(3);
    await club.wait(HOUR_MS);
    expect(labelsOf(await challenge(ana, beto))).toEqual(['Accept', 'Decline']);
  });

  test('can be erased by a friend who declines it in a chat', async () => {
    const { club, ana, beto } = await meet();
    await challenge(ana, beto);
    await beto.tap('Forget me', await beto.tap('Forget me', await beto.tap('Decline')));
    expect(dump(club)).not.toContain(beto.id);
  });

  test('that Discord makes private says why, and can be made again elsewhere', async () => {
    const { discord, ana, beto } = await meet('server');
    discord.setPermissions(ana.user, [], ['UseExternalApps']);
    await challenge(ana, beto);
    expect([ana.sees('nobody else can see it')?.ownerId, beto.messages]).toEqual([ana.id, []]);
    expect(labelsOf(await challenge(ana.in(discord.addChat()), beto))).toContain('Accept');
  });
});

describe('a table on tokens alone', () => {
  test.each([false, true])('is finished across a restart and a day’s pause (real client: %s)', async (client) => {
    const { club, ana, beto } = await meet('group', { client });
    await begin(ana, beto, 'rules:brisk');
    await playUntil(club, [ana, beto], () => tableOf(club).revision > 4);
    await club.restart(HOUR_MS);
    await club.wait(DAY_MS);
    expect(tableOf(club)).toMatchObject({ ending: null, players: [{ misses: 0 }, { misses: 0 }] });
    for (const player of [ana, beto]) await player.tap('My hand', boardOf(player));
    await playUntil(club, [ana, beto], () => labelsOf(boardOf(ana)).includes('Rematch'));
    expect(textOf(boardOf(ana))).toMatch(/Running score/);
    expect(textOf(boardOf(ana))).not.toMatch(/rating/i);
    await beto.tap('Rematch');
    await ana.tap('Rematch');
    expect(tableOf(club, 2).play).not.toBeNull();
    expect(club.bot.health().behind).toBe(0);
  });

  test('says how old a screen is, and one tap mends both the board and the hand', async () => {
    const { club, ana, beto } = await meet('pair');
    await begin(ana, beto);
    const seat = tableOf(club).players.findIndex(({ userId }) => userId === ana.id);
    const hands = [['grenth-2', 'grenth-3']].toSpliced(seat, 0, ['grenth-1', 'lyssa-15']);
    await arrange(club, { hands, discardPile: ['grenth-7'], seat });
    await club.wait(DAY_MS);
    await ana.tap('Grave Rat');
    for (const stale of [boardOf(beto), beto.hand]) expect(textOf(stale)).toMatch(/Ana to play.*Refreshed <t:\d+:R>/s);
    expect(textOf(await beto.tap('My hand'))).toContain('Beto to play');
    expect(textOf(beto.hand)).toContain('Your turn');
    await beto.use(beto.moves[0]);
    await club.wait(BEAT_MS);
    expect(textOf(boardOf(ana))).not.toContain('Your');
  });

  test('shows the result in the hands when the board is beyond reach', async () => {
    const { club, ana, beto } = await meet();
    await begin(ana, beto);
    await club.wait(HOUR_MS);
    await ana.run('/onepath hand');
    await goOut(club, ana, [['lyssa-15']]);
    expect(ana.with('Rematch').ownerId).toBe(ana.id);
    expect(labelsOf(await beto.tap('My hand'))).toContain('Rematch');
  });

  test('is joined in a group a day later, and closes after an idle week', async () => {
    const { club, ana, beto } = await meet();
    expect(textOf(await ana.run('/onepath join'))).toMatch(/no clock.*Seats: 1 of/s);
    await club.wait(DAY_MS);
    expect(textOf(await beto.tap('Join'))).toContain('Seats: 2 of');
    await ana.tap('Start');
    expect([ana.hand.ownerId, beto.hand.ownerId]).toEqual([ana.id, beto.id]);
    await club.wait(6 * DAY_MS);
    expect(tableOf(club).ending).toBeNull();
    await club.wait(DAY_MS + HOUR_MS);
    expect(tableOf(club).ending.reason).toBe('idle');
    expect(club.bot.health().behind).toBe(0);
  });

  test('lets the friend leave and be forgotten by buttons, and the game goes on', async () => {
    const { club, ana, beto } = await meet();
    await begin(ana, beto);
    await goOut(club, ana, [['lyssa-15']]);
    await ana.tap('Rematch');
    await beto.tap('Accept');
    await beto.tap('Leave', await beto.tap('More', beto.hand));
    await beto.tap('Leave');
    await beto.tap('Forget me', await beto.tap('Forget me', boardOf(beto)));
    await club.wait(MINUTE_MS);
    expect(dump(club)).not.toMatch(new RegExp(`${beto.id}|Beto`));
    expect(tableOf(club, 2).ending).toBeNull();
  });
});
