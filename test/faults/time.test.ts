import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { MAX_COMMANDS_PER_MINUTE } from '../../src/play/context.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { textOf } from '../support/player.js';
import { arrange, LONG_GAME, seatPlayers, tableOf } from '../support/tables.js';
import { boardsSeenBy, movesMade, openGame, playCard, timeLeftMs } from './support.js';

async function loseGateway(club, ms) {
  club.bot.setConnected(false);
  await club.wait(ms);
  club.bot.setConnected(true);
  await club.settle();
}

/** Each way in which an hour can pass without a tap being heard. */
const LOST_HOUR = {
  'a lost gateway': (club) => loseGateway(club, HOUR_MS),
  'a crash': (club) => club.restart(HOUR_MS),
  'a stopped process': (club) => club.clock.stall(HOUR_MS),
  'a machine asleep': (club) => club.clock.step(HOUR_MS),
};

describe('a gap', () => {
  it.for(Object.keys(LOST_HOUR))('from %s moves a slow turn’s deadline by its length', async (cause) => {
    const { club, ana } = await openGame({ options: 'pace:slow' });
    await club.wait(5 * HOUR_MS);
    await LOST_HOUR[cause](club);
    await club.wait(MINUTE_MS);
    // The bot notes once a minute that it is awake, and a player gets the benefit of the doubt.
    expect(timeLeftMs(club)).toBeGreaterThanOrEqual(7 * HOUR_MS - MINUTE_MS - 5 * SECOND_MS);
    expect(timeLeftMs(club)).toBeLessThanOrEqual(7 * HOUR_MS);
    const deadline = `<t:${Math.ceil(tableOf(club).play.turn.clock.deadlineMs / SECOND_MS)}:`;
    expect(textOf(boardsSeenBy(ana)[0])).toContain(deadline);
  });

  it('of 2.5 s every three hours does not keep a slow turn from running out', async () => {
    const { club } = await openGame({ options: 'pace:slow' });
    for (let gaps = 0; gaps < 4; gaps++) {
      expect(movesMade(club)).toEqual([]);
      await loseGateway(club, 2500);
      await club.wait(3 * HOUR_MS);
    }
    expect(movesMade(club)).toHaveLength(1);
  });

  it.for([
    ['quick', 20],
    ['normal', 60],
  ])('near the end of a %s turn leaves %i s', async ([pace, leftS]) => {
    const { club } = await openGame({ options: `pace:${pace}` });
    await club.wait(timeLeftMs(club) - SECOND_MS);
    await loseGateway(club, 3 * SECOND_MS);
    await club.wait(leftS * SECOND_MS - 1);
    expect(movesMade(club)).toEqual([]);
    await club.wait(1);
    expect(movesMade(club)).toHaveLength(1);
  });

  it('is counted to its end, though part of it was stored while it lasted', async () => {
    const { club } = await openGame();
    club.bot.setConnected(false);
    await club.wait(3 * SECOND_MS);
    club.bot.change(() => {});
    await loseGateway(club, SECOND_MS);
    expect(timeLeftMs(club)).toBe(MINUTE_MS);
  });

  it('from a restart rewrites no table whose deadline is hours away, and edits none of its messages', async () => {
    const { club, discord } = await openGame({ options: 'pace:slow' });
    await club.wait(HOUR_MS);
    const stored = () => club.db.prepare('SELECT * FROM tables').all();
    const [before, { requests }] = [stored(), discord.counts];
    await club.restart(30 * SECOND_MS);
    await club.wait(MINUTE_MS);
    expect([stored(), discord.counts.requests]).toEqual([before, requests]);
  });
});

it('lets a challenge lapse on time, though the wall clock is set back', async () => {
  const club = await openClub();
  const [ana, beto] = [club.player('Ana'), club.player('Beto')];
  await ana.run(`/onepath challenge player:${beto.id}`);
  const lapsesAtS = () => Number(/<t:(\d+)/.exec(textOf(beto.with('Accept')))[1]);
  const beforeS = lapsesAtS();
  club.clock.step(-DAY_MS);
  await beto.run('/sendero start');
  await club.wait(14 * MINUTE_MS);
  expect(lapsesAtS()).toBe(beforeS - DAY_MS / SECOND_MS);
  await club.wait(MINUTE_MS + SECOND_MS);
  expect(beto.with('Accept')).toBeUndefined();
});

describe.for([
  ['back an hour', -HOUR_MS],
  ['back 30 days', -30 * DAY_MS],
  ['on 8 days', 8 * DAY_MS],
])('a wall clock set %s', ([, stepMs]) => {
  it.for(['running', 'down'])('with the bot %s does not hold up a computer, nor close its game', async (state) => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { computers: ['Add computer'] });
    await arrange(club, { ...LONG_GAME, seat: 2 });
    if (state === 'down') await club.stop();
    club.clock.step(stepMs);
    if (state === 'down') await club.start();
    await club.wait(2 * BEAT_MS);
    expect(movesMade(club)).toHaveLength(1);
    expect(tableOf(club).ending).toBeNull();
    await club.wait(50 * SECOND_MS);
    expect(movesMade(club)).toHaveLength(1);
    await ana.run('/onepath hand');
    await playCard(ana);
    await beto.run('/onepath hand');
    expect(beto.moves).not.toEqual([]);
  });

  it('does not hold up a finale', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2, { options: 'rounds:1' });
    await arrange(club, { hands: [['grenth-1'], ['lyssa-2']], seat: 0 });
    await ana.tap('Grave Rat');
    expect(tableOf(club).ending.finaleAtMs).not.toBeNull();
    club.clock.step(stepMs);
    await club.wait(MINUTE_MS);
    expect(tableOf(club).ending.finaleAtMs).toBeNull();
  });

  it('sets no timer spinning', async () => {
    const { club } = await openGame({ options: 'pace:slow' });
    club.clock.step(stepMs);
    let timers = 0;
    await club.clock.advance(10 * MINUTE_MS, async () => timers++);
    expect(timers).toBeLessThan(30);
  });

  it('does not keep the limit on commands from resetting', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    for (let commands = 0; commands < MAX_COMMANDS_PER_MINUTE; commands++) await ana.run('/viajero about');
    club.clock.step(stepMs);
    expect(textOf(await ana.run('/viajero about'))).toContain('in a minute');
    await club.wait(MINUTE_MS);
    expect(textOf(await ana.run('/viajero about'))).toContain('Ronald Roybal');
  });
});
