import { describe, expect, it } from 'vitest';
import { SECOND_MS } from '../../src/clock.js';
import { recordOfTable } from '../../src/play/onepath/rounds.js';
import { standingsOf } from '../../src/play/onepath/standings.js';
import { viajero } from '../games/viajero.js';
import { openClub } from '../support/club.js';
import { seatedAt, startNight } from '../support/nights.js';
import { end, remove } from '../support/seats.js';
import { goOut, playUntil, seatPlayers, tableOf } from '../support/tables.js';

/** The winning seats by the table's own finale and by its record, and the last line that tells the record. */
function verdicts(club) {
  const table = tableOf(club);
  const record = JSON.stringify(recordOfTable(club.store, table));
  return [
    standingsOf(table).winners.map(({ seat }) => seat),
    JSON.parse(viajero(['replay', '--json', '-'], record).stdout).winners,
    viajero(['replay', '-'], record).stdout.trimEnd().split('\n').at(-1),
  ];
}

describe('viajero replay names no winner whom the finale withholds', () => {
  it('in a game with no scored round', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3);
    await end(ana);
    expect(verdicts(club)).toEqual([[], [], 'Nobody wins.']);
  });

  it('in a night that was cancelled', async () => {
    const night = await startNight(2, { options: 'rounds:2' });
    const { club, organiser } = night;
    const players = seatedAt(night, 1);
    for (const player of players) await player.tap('My hand');
    await playUntil(club, players, () => tableOf(club).play.game.roundNumber === 2);
    await organiser.tap('Cancel');
    await organiser.tap('Call it off');
    await club.wait(10 * SECOND_MS);
    expect(verdicts(club)).toEqual([[], [], 'Nobody wins.']);
  });

  it('where a removed player’s stand-in ties with someone who was there', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3, { options: 'rounds:1' });
    await remove(ana, 'Cruz');
    await goOut(club, ana, [['dwayna-5'], ['bronze-dwayna']]);
    // These hands were arranged, so the record does not replay.
    expect(recordOfTable(club.store, tableOf(club)).noWin).toEqual([2]);
  });
});
