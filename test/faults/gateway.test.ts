import { describe, expect, it } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { connect } from '../support/direct.js';
import { movesMade, openGame, playCard, timeLeftMs, turnsShown } from './support.js';

describe('a lost gateway', () => {
  it('runs out nobody’s time, and a new session leaves a minute', async () => {
    const { club, discord, ana } = await openGame();
    club.disconnect();
    await club.wait(10 * MINUTE_MS + 20 * SECOND_MS);
    club.disconnect = connect(discord, club.bot);
    await club.settle();
    expect(movesMade(club)).toEqual([]);
    expect(timeLeftMs(club)).toBe(MINUTE_MS);
    await playCard(ana);
    expect(turnsShown(ana)).toEqual(['Beto']);
  });

  it.for([
    [1, 54],
    [2, 60],
  ])('resumed after %i s leaves %i s of a turn that had 55', async ([gapS, leftS]) => {
    const { club } = await openGame();
    club.bot.setConnected(false);
    await club.wait(gapS * SECOND_MS);
    club.bot.setConnected(true);
    await club.settle();
    expect(timeLeftMs(club)).toBe(leftS * SECOND_MS);
  });
});

describe('a server’s outage', () => {
  it('holds its other tables though one cannot be read', async () => {
    const { club, discord } = await openGame();
    await club.player('Dora').run('/onepath join');
    club.db.exec("UPDATE tables SET snapshot = '{' WHERE id = 2");
    discord.setGuildStatus(club.guild, 'outage');
    await club.wait(HOUR_MS);
    expect(movesMade(club)).toEqual([]);
  });

  it.for(['not at all', 'during it', 'across its start', 'across its end'])(
    'holds its tables, with the bot down %s',
    async (down) => {
      const { club, discord } = await openGame();
      if (down === 'across its start') await club.stop();
      discord.setGuildStatus(club.guild, 'outage');
      if (down === 'across its start' || down === 'during it') await club.restart();
      await club.wait(HOUR_MS);
      if (down === 'across its end') await club.stop();
      discord.setGuildStatus(club.guild, 'joined');
      await (down === 'across its end' ? club.start() : club.settle());
      expect(movesMade(club)).toEqual([]);
      expect(timeLeftMs(club)).toBe(MINUTE_MS);
    },
  );
});
