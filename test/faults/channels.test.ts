import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { BOT_PERMISSIONS } from '../../src/playground/stand-in/payloads.js';
import { openClub } from '../support/club.js';
import { without } from '../support/permissions.js';
import { textOf } from '../support/player.js';
import { goOut, tableOf } from '../support/tables.js';
import { boardsSeenBy, FATES, meddle, movesMade, openGame, playCard, timeLeftMs, turnsShown } from './support.js';

async function requestsDuring(club, ms) {
  const before = club.discord.counts.requests;
  await club.wait(ms);
  return club.discord.counts.requests - before;
}

describe('a deleted message', () => {
  it('is posted again, once, if it was the board', async () => {
    const { club, discord, ana, beto } = await openGame();
    for (const message of ana.messages) if (!message.ownerId) discord.deleteMessage(message);
    await playCard(ana);
    await playCard(beto);
    await club.wait(10 * SECOND_MS);
    expect(turnsShown(ana)).toEqual(['Cruz']);
  });

  it('can still be tapped from a screen that has not caught up', async () => {
    const { club, discord, ana } = await openGame();
    const [board] = boardsSeenBy(ana);
    discord.deleteMessage(board);
    await ana.tap('Lock', board);
    expect(discord.counts.answered).toBe(discord.counts.interactions);
    expect(tableOf(club).locked).toBe(true);
    expect(turnsShown(ana)).toEqual(['Ana']);
  });

  it('does not come back when its old copy is tapped', async () => {
    const { club, ana } = await openGame();
    const [old] = boardsSeenBy(ana);
    await ana.run('/onepath board');
    await goOut(club, ana, [['lyssa-2'], ['lyssa-3']]);
    await club.wait(5 * SECOND_MS);
    await ana.tap('Lock', old);
    expect(boardsSeenBy(ana)).toEqual([ana.with('Unlock')]);
  });

  it('stays deleted if it was a reminder', async () => {
    const { club, discord, ana } = await openGame();
    await club.wait(30 * SECOND_MS);
    discord.deleteMessage(ana.sees(`<@${ana.id}>`));
    await club.restart();
    await club.wait(50 * SECOND_MS);
    expect(discord.pings).toHaveLength(1);
  });
});

const LOSSES = {
  'its channel is deleted': { lose: ({ discord, place }) => discord.deleteChannel(place) },
  'its thread is deleted': { inThread: true, lose: ({ discord, place }) => discord.deleteChannel(place) },
  'its thread’s channel is deleted': {
    inThread: true,
    lose: ({ discord, club }) => discord.deleteChannel(club.channel),
  },
  'the bot is removed': { lose: ({ discord, club }) => discord.setGuildStatus(club.guild, 'removed') },
};

describe.for(Object.keys(LOSSES))('when %s', (loss) => {
  const { inThread, lose } = LOSSES[loss];

  it.for(['running', 'offline'])('with the bot %s, the table closes and all goes quiet', async (state) => {
    const game = await openGame({ inThread });
    const { club, ana } = game;
    if (state === 'offline') await club.stop();
    lose(game);
    if (state === 'offline') await club.start();
    await club.wait(SECOND_MS);
    expect(tableOf(club).ending.reason).toBe('channel-gone');
    expect(club.store.tables.countSeats(ana.id)).toBe(0);
    expect(club.store.tables.nextDue([])).toBeNull();
    expect(await requestsDuring(club, DAY_MS)).toBe(0);
  });
});

it('asks again after a missing channel if Discord fails to answer', async () => {
  const { club, discord, place } = await openGame({ options: 'pace:slow' });
  await club.stop();
  discord.deleteChannel(place);
  meddle(club, () => true, FATES.error);
  await club.start();
  await club.wait(10 * SECOND_MS);
  const asked = meddle(club, ({ method }) => method !== 'GET', FATES.error);
  await club.wait(MINUTE_MS);
  expect(tableOf(club).ending?.reason).toBe('channel-gone');
  expect(asked.length).toBeLessThan(10);
});

it('asks after a missing channel once, however often it has cause to', async () => {
  const { club, discord, place } = await openGame({ inThread: true, options: 'pace:slow' });
  await club.stop();
  discord.deleteChannel(place);
  const asked = meddle(club, ({ method }) => method === 'GET', FATES.late(club, 3 * SECOND_MS));
  await club.start();
  for (let changes = 0; changes < 5; changes++) discord.setBotPermissions(club.channel, BOT_PERMISSIONS);
  await club.wait(MINUTE_MS);
  expect(tableOf(club).ending?.reason).toBe('channel-gone');
  expect(asked).toHaveLength(1);
});

it('closes a lobby whose thread was deleted while the bot could not see it, once the bot can', async () => {
  const club = await openClub();
  const thread = club.discord.addThread(club.channel);
  await club.player('Ana').in(thread).run('/onepath join');
  club.discord.setBotPermissions(club.channel, []);
  club.discord.deleteChannel(thread);
  club.discord.setBotPermissions(club.channel, BOT_PERMISSIONS);
  await club.wait(5 * SECOND_MS);
  expect(club.store.tables.countOpen()).toBe(0);
});

describe('a missing permission', () => {
  it('is named at the start, and no table is left half made', async () => {
    const club = await openClub();
    club.discord.setBotPermissions(club.channel, without('ViewChannel', 'SendMessages'));
    const answer = await club.player('Ana').run('/onepath join');
    expect(textOf(answer)).toContain('**View Channel** and **Send Messages**');
    expect(club.store.tables.countOpen()).toBe(0);
  });

  it('to attach leaves a game without pictures', async () => {
    const { club, discord, ana, place } = await openGame({ options: 'pace:slow' });
    await club.wait(20 * MINUTE_MS);
    discord.setBotPermissions(place, without('AttachFiles'));
    await club.wait(12 * HOUR_MS);
    expect(turnsShown(ana)).toEqual(['Beto']);
    expect((await ana.run('/onepath hand')).attachments).toEqual([]);
  });

  it('to post is not taken for one to attach, once it is back', async () => {
    const { club, discord, ana, place } = await openGame({ options: 'rounds:1' });
    discord.setBotPermissions(place, without('SendMessages'));
    await goOut(club, ana, [['lyssa-2'], ['lyssa-3']]);
    discord.setBotPermissions(place, BOT_PERMISSIONS);
    await club.wait(SECOND_MS);
    expect(ana.with('Rematch').attachments).toHaveLength(1);
  });

  it('that comes back after the game has been deleted brings no stray post', async () => {
    const { club, discord, ana, place } = await openGame({ options: 'rounds:1' });
    discord.setBotPermissions(place, []);
    await goOut(club, ana, [['lyssa-2'], ['lyssa-3']]);
    await club.wait(31 * DAY_MS);
    discord.setBotPermissions(place, BOT_PERMISSIONS);
    await club.wait(SECOND_MS);
    expect(ana.messages.filter(({ ownerId }) => !ownerId)).toEqual([]);
  });

  it('to view leaves a game going on its hands', async () => {
    const { club, discord, ana, beto, cruz, place } = await openGame({ options: 'pace:slow' });
    await club.wait(20 * MINUTE_MS);
    await cruz.run('/onepath hand');
    discord.setBotPermissions(place, []);
    await playCard(ana);
    await beto.run('/onepath hand');
    await playCard(beto);
    expect(turnsShown(ana)).toEqual(['Ana']);
    expect(textOf(cruz.hand)).toContain('Your turn');
  });

  it('is not asked for again until it may be back, and then the board catches up', async () => {
    const { club, discord, ana, place } = await openGame({ options: 'pace:slow' });
    await club.wait(20 * MINUTE_MS);
    discord.setBotPermissions(place, []);
    await club.wait(12 * HOUR_MS);
    expect(turnsShown(ana)).toEqual(['Ana']);
    expect(await requestsDuring(club, 12 * HOUR_MS)).toBe(0);
    discord.setBotPermissions(place, BOT_PERMISSIONS);
    await club.wait(SECOND_MS);
    expect(turnsShown(ana)).toEqual(['Cruz']);
  });
});

describe('a locked thread', () => {
  it.for(['running', 'offline'])(
    'stops the game, if locked with the bot %s, and leaves a minute afterwards',
    async (state) => {
      const { club, discord, ana, place } = await openGame({ inThread: true });
      if (state === 'offline') await club.stop();
      discord.setThread(place, { locked: true, archived: true });
      if (state === 'offline') await club.start();
      await club.wait(SECOND_MS);
      expect(await requestsDuring(club, HOUR_MS)).toBe(0);
      discord.setThread(place, { locked: false, archived: false });
      await club.settle();
      expect(movesMade(club)).toEqual([]);
      expect(timeLeftMs(club)).toBe(MINUTE_MS);
      expect(textOf(boardsSeenBy(ana)[0])).toContain(`<t:${Math.floor(club.clock.now() / 1000) + 60}:R>`);
    },
  );

  it('that was locked unheard of, and unlocked before Discord would say, leaves a minute', async () => {
    const { club, discord, place } = await openGame({ inThread: true });
    await club.stop();
    discord.setThread(place, { locked: true, archived: true });
    // Hands still arrive, since one that does not would stop the clock by itself.
    meddle(club, ({ asBot }) => asBot, FATES.error);
    await club.start();
    await club.wait(20 * SECOND_MS);
    expect(timeLeftMs(club)).toBe(40 * SECOND_MS);
    discord.setThread(place, { locked: false, archived: false });
    await club.settle();
    expect(timeLeftMs(club)).toBe(MINUTE_MS);
  });

  it('that was unlocked while the bot could not see it plays on once the bot can', async () => {
    const { club, discord, place } = await openGame({ inThread: true });
    discord.setThread(place, { locked: true });
    discord.setBotPermissions(place, []);
    await club.wait(MINUTE_MS);
    discord.setThread(place, { locked: false });
    discord.setBotPermissions(place, BOT_PERMISSIONS);
    await club.settle();
    expect(timeLeftMs(club)).toBe(MINUTE_MS);
  });
});

describe('an archived thread', () => {
  it('is reopened by a new board, and the tap is answered', async () => {
    const { club, discord, ana, beto, place } = await openGame({ inThread: true });
    discord.setThread(place, { archived: true });
    await playCard(ana);
    await club.wait(SECOND_MS);
    expect(discord.counts.answered).toBe(discord.counts.interactions);
    expect(turnsShown(ana)).toEqual(['Beto']);
    expect(textOf(ana.hand)).toContain('Beto to play');
    expect(textOf(beto.hand)).toContain('Your turn');
  });

  it.for([false, true])('shows the next card of a run (private: %s) in a new message', async (isPrivate) => {
    const club = await openClub();
    const thread = club.discord.addThread(club.channel);
    const ana = club.player('Ana').in(thread);
    await ana.run(`/sendero start private:${isPrivate}`);
    club.discord.setThread(thread, { archived: true });
    await ana.tap('Draw');
    expect(ana.messages.map(textOf)).toEqual([expect.stringMatching(/\b1\D+54/)]);
  });
});
