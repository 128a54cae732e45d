import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { openClub } from '../support/club.js';
import { textOf } from '../support/player.js';
import { seatPlayers, tableOf } from '../support/tables.js';
import { isAnswer, isPost, meddle, movesMade, openGame, playCard, turnsShown } from './support.js';

/** Each makes SQLite itself refuse, and returns the function that ends the fault. */
const FAULTS = {
  'a full disk'({ db }) {
    // The file may not grow, and every change is made to need more room.
    db.exec('CREATE TABLE ballast (weight BLOB)');
    for (const table of ['tables', 'runs', 'messages']) {
      const grow = 'INSERT INTO ballast VALUES (zeroblob(100000))';
      db.exec(`CREATE TEMP TRIGGER grow_${table} AFTER UPDATE ON ${table} BEGIN ${grow}; END`);
    }
    db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
    return () => db.pragma('max_page_count = 1000000');
  },
  'a locked database'({ databasePath }) {
    const other = new Database(databasePath).exec('BEGIN IMMEDIATE');
    onTestFinished(() => void other.close());
    return () => other.exec('ROLLBACK');
  },
};

describe.for(Object.keys(FAULTS))('%s', (fault) => {
  it('refuses a move with an apology, in time, and the same button works afterwards', async () => {
    const { club, discord, ana } = await openGame();
    const before = tableOf(club);
    const mend = FAULTS[fault](club);
    await playCard(ana);
    await club.wait(2 * SECOND_MS);
    expect(textOf(ana.messages.at(-1))).toContain('could not save');
    expect(discord.counts.answered).toBe(discord.counts.interactions);
    expect(tableOf(club)).toEqual(before);
    mend();
    await playCard(ana);
    expect(movesMade(club)).toHaveLength(1);
    expect(turnsShown(ana)).toEqual(['Beto']);
  });

  it('costs nobody their turn, and the table moves on afterwards by itself', async () => {
    const { club } = await openGame();
    const mend = FAULTS[fault](club);
    await club.wait(10 * MINUTE_MS);
    mend();
    await club.wait(59 * SECOND_MS);
    expect(movesMade(club)).toEqual([]);
    await club.wait(4 * SECOND_MS);
    expect(movesMade(club)).toHaveLength(1);
  });

  it('delays the deletion of a board whose successor could not be recorded, and no more', async () => {
    const { club, discord, ana } = await openGame({ options: 'pace:slow' });
    let mend;
    meddle(club, isAnswer, (land) => (mend = FAULTS[fault](club)) && land(), 1);
    await ana.run('/onepath board');
    await club.wait(10 * SECOND_MS);
    expect(turnsShown(ana)).toHaveLength(2);
    mend();
    await club.wait(20 * SECOND_MS);
    expect(turnsShown(ana)).toEqual(['Ana']);
    expect(discord.counts.answered).toBe(discord.counts.interactions);
  });

  it('does not make the bot post again a message that it could not record', async () => {
    const { club, discord, ana } = await openGame();
    let mend;
    const posts = meddle(club, isPost, (land) => (mend = FAULTS[fault](club)) && land(), 1);
    await club.wait(40 * SECOND_MS);
    mend();
    await club.wait(SECOND_MS);
    await playCard(ana);
    expect(posts).toHaveLength(1);
    expect(discord.pings).toHaveLength(1);
    expect(ana.sees(`<@${ana.id}>`)).toBeUndefined();
  });
});

it('waits for a database that is locked for under a second', async () => {
  const { club, ana } = await openGame();
  club.clock.after(500, FAULTS['a locked database'](club));
  await playCard(ana);
  await club.wait(SECOND_MS);
  expect(movesMade(club)).toHaveLength(1);
  expect(ana.sees('could not save')).toBeUndefined();
});

describe('an unreadable game', () => {
  const DAMAGED = '{"players":[';
  const stored = ({ db }, table) => db.prepare(`SELECT status, snapshot FROM ${table} WHERE id = 1`).get();

  it.for(['a tap', 'its clock'])('found by %s is set aside intact, and the others go on', async (finder) => {
    const { club, ana } = await openGame();
    await seatPlayers(club, 2);
    club.db.prepare('UPDATE tables SET snapshot = ? WHERE id = 1').run(DAMAGED);
    if (finder === 'a tap') await playCard(ana);
    await club.wait(3 * MINUTE_MS);
    expect(stored(club, 'tables')).toEqual({ status: 'set-aside', snapshot: DAMAGED });
    expect(textOf(ana.messages[0])).toContain('can no longer read this game');
    expect(tableOf(club, 2).revision).toBeGreaterThan(1);
    expect(textOf(await ana.run('/onepath join'))).toContain('One Path Ends');
  });

  it('of El Sendero is set aside intact, and its player can start another', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/sendero start');
    club.db.prepare('UPDATE runs SET snapshot = ?').run(DAMAGED);
    expect(textOf(await ana.tap('Draw'))).toContain('can no longer read this game');
    expect(stored(club, 'runs')).toEqual({ status: 'set-aside', snapshot: DAMAGED });
    expect(textOf(await ana.run('/sendero start'))).toContain('El Sendero del Norte');
  });
});
