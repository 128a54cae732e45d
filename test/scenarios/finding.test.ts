import { describe, expect, it } from 'vitest';
import { SECOND_MS } from '../../src/clock.js';
import { openClub } from '../support/club.js';
import { labelsOf, textOf } from '../support/player.js';
import { arrange, changeTable, LONG_GAME, seatPlayers, startTable, tableOf } from '../support/tables.js';

const stored = (club) => club.db.prepare('SELECT * FROM tables').all();

describe('a command finds the table where it is typed', () => {
  /** Ana sits at table 3 in the channel, and at the newer table 4 in the thread that table 2 moved to. */
  async function seatedTwice() {
    const club = await openClub();
    const [ana, beto, cruz, dora] = ['Ana', 'Beto', 'Cruz', 'Dora'].map((name) => club.player(name));
    await startTable([cruz], { computers: ['Add computer'] });
    await startTable([dora, beto]);
    await club.wait(5 * SECOND_MS);
    await ana.run('/onepath join');
    await ana.tap('Add computer');
    changeTable(club, 3, (table) => (table.lot = 0));
    const inThread = ana.in(dora.inThread().channel);
    await startTable([inThread], { computers: ['Add computer'] });
    return { club, ana, inThread };
  }

  it('before a newer one in a thread, and its question names it', async () => {
    const { club, ana, inThread } = await seatedTwice();
    const [here, there] = [3, 4].map((id) => tableOf(club, id));
    expect(textOf(await ana.run('/onepath end'))).toContain(here.name);
    expect(textOf(await inThread.run('/onepath leave'))).toContain(there.name);
    await ana.run('/onepath leave');
    expect([3, 4].map((id) => tableOf(club, id).ending?.reason)).toEqual(['deserted', undefined]);
  });

  it('before one in a thread, though it is a solo game', async () => {
    const club = await openClub();
    await startTable([club.player('Cruz')], { computers: ['Add computer'] });
    const [ana] = await seatPlayers(club, 2);
    await club.wait(5 * SECOND_MS);
    await ana.run('/onepath solo');
    expect(textOf(await ana.run('/onepath leave'))).toContain('solo game');
    await ana.tap('Leave game');
    expect([2, 3].map((id) => tableOf(club, id).players.find(({ name }) => name === 'Ana').presence)).toEqual([
      'here',
      'left',
    ]);
  });

  it.each(['/onepath end', '/onepath leave', '/onepath rules'])('and %s elsewhere changes nothing', async (line) => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/onepath solo');
    const before = stored(club);
    await ana.in(club.discord.addChannel(club.guild)).run(line);
    expect(stored(club)).toEqual(before);
  });
});

describe('a solo game', () => {
  it.each(['/onepath solo', '/onepath hand'])(
    'whose last scores were dismissed shows its finale to %s',
    async (line) => {
      const club = await openClub();
      const ana = club.player('Ana');
      await ana.run('/onepath solo rounds:1 opponents:1');
      const seat = tableOf(club).players.findIndex(({ kind }) => kind === 'human');
      await arrange(club, { hands: [['lyssa-2']].toSpliced(seat, 0, ['grenth-1']), seat });
      await ana.tap('Grave Rat');
      club.discord.dismiss(ana.user, ana.with('See the result'));
      expect(textOf(await ana.run(line))).toContain('Ana wins');
      expect(labelsOf(await ana.run('/onepath solo'))).toContain('More');
    },
  );

  it('says that it keeps its own options, when others are given', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/onepath solo');
    expect(textOf(await ana.run('/onepath solo'))).not.toContain('options');
    expect(textOf(await ana.run('/onepath solo level:hard'))).toContain('not your new options');
  });
});

it('a hand shows the result itself, if the bot was kicked before it could post that', async () => {
  const club = await openClub();
  const [ana] = await seatPlayers(club, 2);
  for (const status of ['removed', 'joined']) {
    club.discord.setGuildStatus(club.guild, status);
    await club.wait(SECOND_MS);
  }
  expect(textOf(await ana.tap('My hand'))).toContain('The game closed with its channel');
});

describe('a game that was set aside', () => {
  const breakMoves = (club) =>
    club.db.exec("CREATE TRIGGER bug BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'a bug'); END");

  it('by a bug in a timed move goes on at the next start, and nobody has lost a turn', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3);
    await arrange(club, LONG_GAME);
    breakMoves(club);
    await club.wait(5 * 60 * SECOND_MS);
    expect(club.store.tables.get(1).status).toBe('set-aside');
    club.db.exec('DROP TRIGGER bug');
    await club.restart();
    await club.wait(5 * SECOND_MS);
    expect(textOf(ana.with('Join'))).toContain('Ana to play');
    await ana.run('/onepath hand');
    await ana.tap('Grave Rat');
    expect(tableOf(club)).toMatchObject({ revision: 2, players: [{ misses: 0 }, {}, {}] });
  });

  it.each([
    ['runs', '/sendero start', 'run'],
    ['tables', '/onepath join', 'table'],
    ['nights', '/onepath night', 'night'],
  ])('in %s stays so while it cannot be read, and is back once it can', async (rows, line, kind) => {
    const club = await openClub();
    const ana = club.player('Ana').holds('ManageEvents');
    const message = await ana.run(line);
    club.db.exec(`UPDATE ${rows} SET snapshot = '!' || snapshot`);
    await ana.tap(labelsOf(message)[0], message);
    await club.restart();
    expect(club.bot.health().open[kind]).toBe(0);
    club.db.exec(`UPDATE ${rows} SET snapshot = substr(snapshot, 2)`);
    await club.restart();
    expect(club.bot.health().open[kind]).toBe(1);
  });
});
