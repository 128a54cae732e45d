import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/clock.js';
import { makeDeck } from '../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { offerDecks } from '../../src/play/onepath/decks.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { BOT_PERMISSIONS } from '../../src/playground/stand-in/payloads.js';
import { openClub } from '../support/club.js';
import { finish, layOut, nightOf, seatedAt, signUp, startNight } from '../support/nights.js';
import { without } from '../support/permissions.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import { playUntil, tableOf } from '../support/tables.js';

const NO_THREADS = without('CreatePublicThreads');

const namesOf = (players) => players.map(({ user }) => user.name).toSorted();
const threadsOf = ({ club }) => club.discord.threadsOf(club.channel);
const followed = ({ organiser }) => textOf(organiser.with('Call time'));
const countTables = ({ club }) => club.db.prepare('SELECT count(*) FROM tables').pluck().get();

async function callTime({ club, organiser }) {
  await organiser.tap('Call time');
  await organiser.tap('End them now');
  await club.wait(10_000);
}

async function playOut(night, tableId) {
  const seated = seatedAt(night, tableId);
  for (const player of seated) await player.tap('My hand');
  await playUntil(night.club, seated, () => tableOf(night.club, tableId).ending);
}

describe('a game night', () => {
  it('colours Join and Start as a lobby does', async () => {
    const { organiser } = await signUp(1);
    const stylesOf = (message) =>
      ['Join', 'Start'].map((name) => controlsOf(message).find(({ label }) => label === name).style);
    const night = organiser.with('Start');
    await organiser.run('/onepath join');
    expect(stylesOf(night)).toEqual(stylesOf(await organiser.tap('Add computer')));
  });

  it('takes seven from the sign-up, through two heats and a final, to a champion', async () => {
    const night = await startNight(7, { options: 'rounds:1 rules:brisk' });
    const { club, organiser, players } = night;
    const threads = threadsOf(night);
    expect(threads.map(({ name }) => name)).toEqual(['Heat 1', 'Heat 2']);
    for (const { id } of threads) expect(followed(night)).toContain(`<#${id}>`);
    expect(players.map((player) => player.threads.length)).toEqual(Array(7).fill(1));
    expect(textOf(await players[0].tap('My table'))).toContain(`<#${players[0].threads[0].id}>`);
    expect([1, 2].map((id) => tableOf(club, id).players.length)).toEqual([4, 3]);

    const first = await finish(night, 1);
    expect(followed(night)).toContain(`Through: ${namesOf(first.slice(0, 2)).join(' · ')}\n`);
    expect(textOf(await first[1].in(club.channel).tap('My table'))).toContain('You are through');
    expect(textOf(await first[2].in(club.channel).tap('My table'))).toContain('Your night is over');
    const second = await finish(night, 2);
    expect(namesOf(seatedAt(night, 3))).toEqual(namesOf([...first.slice(0, 2), ...second.slice(0, 2)]));
    expect(followed(night)).toContain(`🏆 <#${threadsOf(night)[2].id}>`);

    await playOut(night, 3);
    await club.wait(10_000);
    const { players: finalists, play, rules } = tableOf(club, 3);
    const winners = finalists.filter((_, seat) => play.game.totals[seat] === Math.min(...play.game.totals));
    const result = organiser.sees('A game night of');
    const headline = textOf(result).split('\n')[0];
    expect(rules.handSize).toBe(5);
    expect(headline.match(/P\d/g)).toEqual(winners.map(({ name }) => name).toSorted());
    expect(fileOf(result)).toMatchObject({ kind: 'champion', champions: winners.length, players: 7 });
    expect(organiser.with('Call time')).toBeUndefined();
    expect(textOf(await first[0].run('/onepath leaderboard'))).toContain(first[0].user.name);
    expect(club.bot.change(({ store }) => store.nights.open())).toEqual([]);
  });

  it('tells a player, from a finished table’s own thread, who is through and where the night goes on', async () => {
    const night = await startNight(7);
    const [winner, runnerUp, third] = await finish(night, 1);
    const whatNext = async (player) => textOf(await player.in(threadsOf(night)[0]).tap('What next?'));
    expect(await whatNext(winner)).toContain('You are through');
    expect(await whatNext(third)).toContain('Your night is over');
    expect(await whatNext(third)).toContain(`Through: ${namesOf([winner, runnerUp]).join(' · ')}\n`);

    await finish(night, 2);
    await night.club.restart();
    expect(await whatNext(winner)).toContain(`Go to <#${threadsOf(night)[2].id}>`);
    const [champion] = await finish(night, 3);
    expect(await whatNext(third)).toContain(`${champion.user.name} is the champion`);
  });

  it('fits 48 with the longest names, turns the 49th away, and takes only each heat’s winner', async () => {
    const night = await signUp(48, { nameOf: (index) => `${'_'.repeat(30)}${10 + index}` });
    const { club, organiser } = night;
    expect(textOf(await club.player('Late').tap('Join'))).toContain('All 48 places are taken');
    await organiser.tap('Start');
    await club.wait(30_000);
    expect(threadsOf(night)).toHaveLength(8);
    const winners = [];
    for (let id = 1; id <= 8; id++) winners.push((await finish(night, id))[0]);
    expect(namesOf(seatedAt(night, 9))).toEqual(namesOf(winners));
    const [champion] = await finish(night, 9);
    expect(textOf(organiser.sees('is the champion'))).toContain(`${champion.user.name.slice(-2)} is the champion`);
    expect([threadsOf(night).length, countTables(night)]).toEqual([9, 9]);
  });

  it('seats up to six at one table, whose tie is shared', async () => {
    const night = await startNight(2);
    await layOut(night, 1, { tied: true });
    await callTime(night);
    expect(textOf(night.organiser.sees('🏆'))).toContain('P1 and P2 share the title');
    expect(countTables(night)).toBe(1);
  });

  it('speaks its organiser’s language', async () => {
    const club = await openClub();
    const olga = club.player('Olga', { locale: 'es-419' }).holds('ManageMessages');
    await olga.run('/onepath night');
    for (let index = 0; index < 7; index++) await club.player(`P${index}`).tap('Unirse');
    await olga.tap('Empezar');
    expect(textOf(olga.with('Mi mesa'))).toContain('Noche de juego');
    expect(threadsOf({ club }).map(({ name }) => name)).toEqual(['Grupo 1', 'Grupo 2']);
  });
});

describe('the sign-up', () => {
  it('lists who has joined, and leaves starting and cancelling to organisers', async () => {
    const { club, organiser, players } = await signUp(2);
    const [ana, beto] = players;
    expect(textOf(await ana.tap('Join'))).toContain('You are on the list');
    expect(textOf(await beto.tap('Leave'))).toMatch(/1 of 48\*\*\nP1\n/);
    expect(textOf(await organiser.tap('Start'))).toContain('at least 2');
    for (const label of ['Start', 'Cancel']) expect(textOf(await ana.tap(label))).toContain('Only the organiser');
    expect(textOf(await organiser.run('/onepath night'))).toContain('already has a game night');
    await club.wait(5000);
    expect(ana.messages.filter((message) => labelsOf(message).includes('Join'))).toHaveLength(1);
    await beto.tap('Join');
    const before = ana.with('Join');
    await club.player('Mod').holds('ManageMessages').tap('Start');
    expect(textOf(await organiser.tap('Start', before))).toContain('already started');
    expect(textOf(await club.player('Late').tap('Join', before))).toContain('already started');
  });

  it('starts by itself at the time that it shows, which a restart does not move', async () => {
    const night = await signUp(3, { options: 'starts_in:30' });
    const { club, organiser } = night;
    expect(textOf(organiser.with('Join'))).toContain(`<t:${club.clock.now() / 1000 + 1800}:F>`);
    await club.restart(10 * MINUTE_MS);
    await club.wait(20 * MINUTE_MS - 1);
    expect(countTables(night)).toBe(0);
    await club.wait(1);
    expect(countTables(night)).toBe(1);
  });

  it('waits out a short outage of its server', async () => {
    const night = await signUp(2, { options: 'starts_in:1' });
    const { club } = night;
    club.discord.setGuildStatus(club.guild, 'outage');
    await club.wait(10 * MINUTE_MS);
    expect(countTables(night)).toBe(0);
    club.discord.setGuildStatus(club.guild, 'joined');
    await club.wait(MINUTE_MS);
    expect(threadsOf(night)).toHaveLength(1);
  });

  it.each([
    ['starts_in:5', 5 * MINUTE_MS, 'fewer than 2 players came'],
    ['', DAY_MS, 'nobody started it'],
  ])('closes if it comes to nothing (%s)', async (options, waitMs, why) => {
    const { club, organiser } = await signUp(1, { options });
    await club.wait(waitMs);
    expect(labelsOf(organiser.sees(why))).toEqual([]);
  });

  it('says why a night cannot be held', async () => {
    const club = await openClub();
    const { discord, channel, guild } = club;
    const olga = club.player('Olga');
    const answerIn = async (place) => textOf(await olga.in(place).run('/onepath night'));
    expect(await answerIn(channel)).toContain('Manage Events');
    olga.holds('ManageEvents', 'ManageGuild');
    expect(await answerIn(discord.addDm(olga.user))).toContain('for servers');
    expect(await answerIn(discord.addThread(channel))).toContain('ordinary text channel');
    expect(await answerIn(discord.addChannel(guild, 'voice', 'voice'))).toContain('ordinary text channel');
    discord.setBotPermissions(channel, NO_THREADS);
    expect(await answerIn(channel)).toContain('Create Public Threads');
    discord.setBotPermissions(channel, BOT_PERMISSIONS);

    offerDecks(club.store, [makeDeck(OUR_DECK.cards.slice(0, 50), 'small')]);
    await olga.run('/viajero settings');
    await olga.tap('Rules');
    await olga.pick('set-rules:::deck', 'Deck: small');
    expect(await answerIn(channel)).toContain('cannot deal to so many');
    expect(textOf(await olga.run('/onepath night rules:brisk'))).toContain('Deck: small');
  });

  it('plays in place if threads are taken away before it starts by itself', async () => {
    const night = await signUp(7, { options: 'rounds:1 starts_in:1' });
    const { club, organiser, players } = night;
    club.discord.setBotPermissions(club.channel, NO_THREADS);
    expect(textOf(await organiser.tap('Start'))).toContain('Create Public Threads');
    await club.wait(2 * MINUTE_MS);
    expect(textOf(await players[0].tap('My table'))).toContain('onepath hand');
    for (const id of [1, 2]) await layOut(night, id);
    await callTime(night);
    expect(tableOf(club, 3)).toMatchObject({ channelId: club.channel.id, players: { length: 4 } });
  });
});

describe('a night never sticks', () => {
  it('ends by itself when nobody comes', async () => {
    const night = await startNight(7);
    await night.club.wait(30 * MINUTE_MS);
    expect(textOf(night.organiser.sees('no champion')).match(/Nobody went through/g)).toHaveLength(2);
  });

  it('keeps a clock on the one player who came, who is then champion without a final', async () => {
    const night = await startNight(7);
    const { club, organiser } = night;
    const [ana] = seatedAt(night, 2);
    await ana.tap('My hand');
    const alone = () => tableOf(club, 2).players.filter(({ presence }) => presence === 'here').length === 1;
    await playUntil(club, [ana], () => alone() && ana.moves.length > 0);
    expect(tableOf(club, 2).play.turn.clock).not.toBeNull();
    await playUntil(club, [ana], () => nightOf(club).ending);
    await club.wait(10_000);
    expect(textOf(organiser.sees('no final'))).toContain(`${ana.user.name} is the champion`);
  });

  it('passes over a no-show with the best score when time is called', async () => {
    const night = await startNight(7);
    const [first, second] = [await finish(night, 1), seatedAt(night, 2)];
    await layOut(night, 2, { absent: [0] });
    await night.organiser.tap('Call time');
    const question = night.organiser.with('End them now');
    await night.organiser.tap('End them now');
    expect(namesOf(seatedAt(night, 3))).toEqual(namesOf([first[0], first[1], second[1], second[2]]));

    await night.organiser.tap('End them now', question);
    expect(tableOf(night.club, 3).ending).toBeNull();
    expect(night.organiser.sees('the points in hand decide')).toBeDefined();
  });

  it.each([
    ['deleted', ({ club }, [{ channel }]) => club.discord.deleteChannel(channel)],
    [
      'ended by a moderator',
      async ({ club }, [{ channel, id }]) => {
        const mod = club.player('Mod').holds('ManageMessages').in(channel);
        await mod.run(`/onepath end player:${id}`);
        await mod.tap('End table');
      },
    ],
    ['unreadable', ({ club }) => club.db.exec("UPDATE tables SET snapshot = '{' WHERE id = 2")],
  ])('sends nobody from a heat that is %s', async (_, spoil) => {
    const night = await startNight(7);
    const first = await finish(night, 1);
    await layOut(night, 2);
    await spoil(night, seatedAt(night, 2));
    for (let minutes = 0; minutes < 6 && !nightOf(night.club).final; minutes++) await night.club.wait(MINUTE_MS);
    expect(followed(night)).toContain('Nobody went through');
    expect(namesOf(seatedAt(night, 3))).toEqual(namesOf(first.slice(0, 2)));
  });

  it('calls time by itself on a thread that stays locked, not counting the bot’s own time off', async () => {
    const night = await startNight(2, { options: 'rounds:1 pace:quick' });
    const { club } = night;
    await layOut(night, 1);
    club.discord.setThread(threadsOf(night)[0], { locked: true });
    await club.settle();
    await club.restart(DAY_MS);
    await club.wait(28 * MINUTE_MS);
    expect(followed(night)).toContain(`Time is called <t:${Math.ceil(nightOf(club).deadlineMs / 1000)}:R>`);
    expect(nightOf(club).ending).toBeNull();
    await club.wait(3 * MINUTE_MS);
    expect(night.organiser.sees('is the champion')).toBeDefined();
  });

  it('can be cancelled in play, which ends its tables and frees the channel', async () => {
    const night = await startNight(7);
    const { club, organiser } = night;
    await organiser.tap('Cancel');
    await organiser.tap('Call it off');
    await club.wait(10_000);
    expect([1, 2].map((id) => tableOf(club, id).ending.reason)).toEqual(['stopped', 'stopped']);
    expect(organiser.messages.filter(({ ownerId }) => !ownerId).map(textOf)[0]).toContain('has been cancelled');
    expect(labelsOf(await organiser.run('/onepath night'))).toContain('Join');
  });

  it('is set aside if it cannot be read, while its tables play on and its players can still be forgotten', async () => {
    const { club, organiser, players } = await startNight(2);
    club.db.exec("UPDATE nights SET snapshot = '{'");
    await club.restart(MINUTE_MS);
    await club.wait(10_000);
    expect(organiser.sees('can no longer read')).toBeDefined();
    expect(tableOf(club).ending).toBeNull();
    await players[0].run('/viajero forget');
    await players[0].tap('Forget me');
    expect(club.store.nights.entrantsOf(1)).toMatchObject([{ userId: null, name: '' }, { name: 'P2' }]);
    expect(labelsOf(await organiser.run('/onepath night'))).toContain('Join');
  });

  it('ends with its channel', async () => {
    const { club } = await startNight(7);
    club.discord.deleteChannel(club.channel);
    await club.wait(10_000);
    expect([nightOf(club).ending, club.store.tables.countOpen()]).toEqual(['cancelled', 0]);
  });

  it('posts its message again if that is deleted', async () => {
    const night = await startNight(7);
    night.club.discord.deleteMessage(night.organiser.with('Call time'));
    await finish(night, 1);
    expect(followed(night)).toContain('Through: ');
  });

  it('makes no table or thread twice, though the bot dies unanswered at every post', async () => {
    const night = await signUp(7);
    const { club, organiser } = night;
    const seen = new Set();
    let died = false;
    club.intercept = (request, proceed) => {
      const reply = proceed();
      const post = `${request.route} ${request.body?.nonce}`;
      if (request.method !== 'POST' || !request.asBot || seen.has(post)) return reply;
      seen.add(post);
      died = true;
      return new Promise(() => {});
    };
    const recover = async () => {
      for (await club.wait(1000); died; await club.wait(1000)) {
        died = false;
        await club.restart(5000);
      }
    };
    await organiser.tap('Start');
    for (const stage of [[1, 2], [3]]) {
      await recover();
      for (const id of stage) await layOut(night, id);
      await organiser.tap('Call time');
      await organiser.tap('End them now');
    }
    await recover();
    expect(seen.size).toBeGreaterThan(9);
    expect([threadsOf(night).length, countTables(night)]).toEqual([3, 3]);
    expect(organiser.messages.filter((message) => textOf(message).includes('is the champion'))).toHaveLength(1);
  });
});

it.for([
  ['Cancel', 'Call it off', -1],
  ['Call time', 'End them now', 0],
])('an organiser who leads and presses %s gains no rating', async ([button, confirmation, sign]) => {
  const night = await startNight(2, { options: 'rounds:2' });
  const [leader] = await finish(night, 1);
  const organiser = leader.in(night.club.channel).holds('ManageEvents');
  await organiser.tap(button);
  await organiser.tap(confirmation);
  const { before, after } = tableOf(night.club).ending.ratings.find(({ seat }) => seat === 0);
  expect(Math.sign(after - before)).toBe(sign);
});

it('a server’s outage does not use up a night’s time', async () => {
  const { club } = await startNight(2, { options: 'rounds:1 pace:quick' });
  const { deadlineMs } = nightOf(club);
  club.discord.setGuildStatus(club.guild, 'outage');
  await club.wait(HOUR_MS);
  club.discord.setGuildStatus(club.guild, 'joined');
  await club.wait(MINUTE_MS);
  expect(nightOf(club)).toMatchObject({ ending: null, deadlineMs: deadlineMs + HOUR_MS });
});
