import { describe, expect, it } from 'vitest';
import { HOUR_MS } from '../../src/clock.js';
import { EXTRA_TIME_MS, THREAD_WAIT_MS, TURN_MS } from '../../src/play/onepath/table.js';
import { changeSettings } from '../../src/play/server/settings.js';
import { openClub } from '../support/club.js';
import { without } from '../support/permissions.js';
import { textOf } from '../support/player.js';
import { leave } from '../support/seats.js';
import { goOut, seatPlayers, startTable, tableOf } from '../support/tables.js';

/** Starts a table of Eva and Fidel in a channel where another is in play. */
async function startSecond(club, options = 'rounds:1') {
  await seatPlayers(club, 1, { computers: ['Add computer'] });
  const players = [club.player('Eva'), club.player('Fidel')];
  await startTable(players, { options });
  return players;
}

const makesThread = ({ method, route }) => method === 'POST' && route.endsWith('/threads');

function withholdThreads({ discord, channel }) {
  discord.setBotPermissions(channel, without('CreatePublicThreads'));
}

describe('a table that starts in a busy channel', () => {
  it('moves to its own thread, brings its players with one mention, and leaves its result in the channel', async () => {
    const club = await openClub();
    const players = await startSecond(club);
    const [eva, fidel] = players.map((player) => player.inThread());
    const onlooker = club.player('Onlooker');
    const home = () => onlooker.messages.filter((message) => textOf(message).includes('Puma'));
    expect(eva.channel).toMatchObject({ id: home()[0].id, name: 'Puma', thread: { archiveMinutes: 24 * 60 } });
    expect([eva.pings.length, fidel.pings.length]).toEqual([1, 1]);
    expect(tableOf(club, 2).play.turn.clock.deadlineMs).toBe(club.clock.now() + TURN_MS.normal + EXTRA_TIME_MS);

    await eva.tap('My hand', eva.sees(`<@${eva.id}> <@${fidel.id}>`));
    await goOut(club, eva, [['dwayna-9']], 2);
    expect(home().map(textOf)).toEqual([expect.stringContaining('Eva wins')]);
    expect(onlooker.in(eva.channel).messages.map(textOf)).toEqual([expect.stringContaining('Eva wins')]);
  });

  it('is found from the channel, and so is its rematch, which stays in the thread', async () => {
    const club = await openClub();
    const [eva, fidel] = await startSecond(club);
    const link = `<#${eva.inThread().channel.id}>`;
    for (const command of ['join', 'hand', 'board'])
      expect(textOf(await eva.run(`/onepath ${command}`))).toContain(link);
    await goOut(club, eva, [['dwayna-9']], 2);

    for (const player of [eva, fidel]) await player.inThread().tap('Rematch');
    await eva.inThread().tap('Start');
    expect(club.discord.threadsOf(club.channel)).toHaveLength(1);
    expect(textOf(await fidel.run('/onepath board'))).toContain(link);
    await leave(fidel);
    expect(textOf(eva.inThread().with('My hand'))).toContain('Fidel (left)');
  });

  it('asks for no thread inside a thread, though Start is tapped in the channel above', async () => {
    const club = await openClub();
    const [eva, fidel] = await startSecond(club);
    await goOut(club, eva, [['dwayna-9']], 2);
    for (const player of [eva, fidel]) await player.inThread().tap('Rematch');
    changeSettings(club.store, club.guild.id, { threads: 'always' });
    await eva.tap('Start', await eva.run('/onepath hand'));
    expect(club.discord.mistakes).toEqual([]);
    expect(textOf(eva.inThread().with('My hand'))).toContain('to play');
  });

  it('keeps its message in the channel when a latecomer taps the lobby’s old Leave there', async () => {
    const club = await openClub();
    await seatPlayers(club, 1, { computers: ['Add computer'] });
    const [eva, fidel, gala] = ['Eva', 'Fidel', 'Gala'].map((name) => club.player(name));
    const lobby = await eva.run('/onepath join rounds:2');
    await fidel.run('/onepath join');
    await eva.tap('Start');
    await gala.in(eva.inThread().channel).tap('Join');
    await gala.tap('Leave', lobby);
    expect(tableOf(club, 2).latecomers).toEqual([]);
    expect(textOf(club.discord.current(lobby))).toContain(`<#${eva.inThread().channel.id}>`);
  });

  it('names no winner if its thread is deleted, so that a lead cannot be banked', async () => {
    const club = await openClub();
    const [eva] = await startSecond(club, 'rounds:2');
    await goOut(club, eva, [['dwayna-9']], 2);
    club.discord.deleteChannel(eva.inThread().channel);
    await club.settle();
    expect(textOf(club.player('Onlooker').sees('Puma'))).toContain('nobody wins');
  });

  it('gets its thread once, though the bot is killed while it asks and is down for an hour', async () => {
    const club = await openClub();
    club.intercept = (request, proceed) => (makesThread(request) ? (proceed(), new Promise(() => {})) : proceed());
    const [eva] = await startSecond(club);
    club.intercept = null;
    await club.restart(HOUR_MS);
    expect(club.discord.threadsOf(club.channel)).toHaveLength(1);
    expect(textOf(eva.inThread().with('Join'))).toContain('Eva to play');
  });

  it('gets no second thread if its message is deleted before the first is confirmed, and plays in place', async () => {
    const club = await openClub();
    club.intercept = async (request, proceed) => {
      if (!makesThread(request)) return proceed();
      club.intercept = null;
      await proceed();
      const [thread] = club.discord.threadsOf(club.channel);
      club.discord.deleteMessage({ id: thread.id, channelId: club.channel.id });
      return { kind: 'unknown' };
    };
    const [eva] = await startSecond(club);
    await club.wait(THREAD_WAIT_MS / 2);
    expect(club.discord.threadsOf(club.channel)).toHaveLength(1);
    expect(textOf(eva.with('My hand'))).toMatch(/Puma[^]*Eva to play/);
  });

  it.each([
    ['the server wants no threads', (club) => changeSettings(club.store, club.guild.id, { threads: 'never' })],
    ['the bot lacks Create Public Threads', withholdThreads],
    [
      'Discord refuses the thread',
      (club) => {
        club.intercept = (request, proceed) => {
          if (makesThread(request)) withholdThreads(club);
          return proceed();
        };
      },
    ],
  ])('plays in place, at once, if %s', async (_, arrange) => {
    const club = await openClub();
    arrange(club);
    const [eva] = await startSecond(club);
    expect(club.discord.threadsOf(club.channel)).toEqual([]);
    expect(textOf(eva.with('My hand'))).toMatch(/Puma[^]*Eva to play/);
    expect(tableOf(club, 2).play.turn.clock.deadlineMs).toBe(club.clock.now() + TURN_MS.normal);
  });

  it('plays in place if the thread never comes, and charges nobody for the wait', async () => {
    const club = await openClub();
    club.intercept = (request, proceed) => (makesThread(request) ? { kind: 'unknown' } : proceed());
    const players = await startSecond(club);
    await club.wait(THREAD_WAIT_MS);
    expect(tableOf(club, 2).play.turn.clock.deadlineMs).toBe(club.clock.now() + TURN_MS.normal);
    await club.wait(TURN_MS.quick);
    expect(textOf(players[0].with('My hand'))).toMatch(/Puma[^]*Eva to play/);
  });
});

describe('a table that starts in a quiet channel', () => {
  it('stays there, since a solo game neither makes it busy nor takes the player’s seat', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await ana.run('/onepath solo');
    await startTable([ana, beto]);
    expect(tableOf(club, 2)).toMatchObject({
      kind: { name: 'open' },
      channelId: club.channel.id,
      threadWantedUntilMs: null,
    });
    expect(club.discord.threadsOf(club.channel)).toEqual([]);
  });

  it('moves if the server always wants threads, where one can be made', async () => {
    const club = await openClub();
    changeSettings(club.store, club.guild.id, { threads: 'always' });
    const [ana, beto] = await seatPlayers(club, 2);
    expect(ana.threads).toHaveLength(1);
    const voice = club.discord.addChannel(club.guild, 'voice', 'voice');
    await startTable([ana.in(voice), beto.in(voice)]);
    expect(ana.in(voice).with('Join')).toBeDefined();
  });
});
