import { describe, expect, it } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { openClub } from '../support/club.js';
import { textOf } from '../support/player.js';
import { runOf, safeDeck, startRun } from '../support/runs.js';
import { arrange, LONG_GAME, seatPlayers, tableOf } from '../support/tables.js';

async function tapTwice(player, label, message) {
  await player.tap(label, message);
  await player.club.wait(50);
  return player.tap(label, message);
}

describe('a double tap', () => {
  it('on Draw takes one card', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    const after = await tapTwice(ana, 'Draw', await startRun(ana, ['2D', '3D']));
    expect(textOf(after)).toContain('Relics 10');
  });

  it('on the last card scores once', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    let message = await startRun(ana, safeDeck(['JD']));
    while (runOf(club, message).trail.drawn < 53) message = await ana.use(controlsOf(message)[0], message);
    expect(textOf(await tapTwice(ana, 'Draw', message))).toMatch(/You survived[^]*Score: 50/);
    expect(textOf(await ana.run('/sendero stats'))).toContain('Runs: **1**');
  });

  it('on Melandru’s Dirge does not also play the second card', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2);
    await arrange(club, {
      hands: [['dirge-melandru', 'lyssa-1', 'lyssa-2'], ['lyssa-3']],
      discardPile: ['melandru-1'],
    });
    expect(textOf(await tapTwice(ana, 'Dirge of Melandru', ana.hand))).toContain('Good Fortune');
    expect(tableOf(club).play.game.round.hands[0]).toEqual(['lyssa-1', 'lyssa-2']);
  });
});

describe('an expired token', () => {
  it('does not stop a tap on the old hand after 20 minutes, nor the board’s update', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3, { options: 'pace:slow' });
    await arrange(club, LONG_GAME);
    await club.wait(20 * MINUTE_MS);
    expect(textOf(await ana.tap('Grave Rat'))).toContain('Beto to play');
    expect(club.player('Dora').sees('Call Card.*Grave Rat')).toBeDefined();
  });
});

describe('a crash', () => {
  it('in a fight leaves the same enemy behind the old buttons', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await startRun(ana, ['7S']);
    const fight = await ana.tap('Draw');
    await club.restart(HOUR_MS);
    expect(textOf(await ana.tap('Flee', fight))).toContain('Vida 86');
  });

  it('after a coin flip does not flip it again', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await startRun(ana, ['KD']);
    const bargain = await ana.tap('Draw');
    const fell = textOf(await ana.tap('Flip a coin'));
    for (let restarts = 0; restarts < 6; restarts++) {
      await club.restart();
      expect(textOf(await ana.tap('Flip a coin', bargain))).toBe(fell);
    }
  });

  it('in Melandru’s second card keeps the choice open, with a minute that every screen shows', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    await arrange(club, {
      hands: [['dirge-melandru', 'lyssa-1', 'lyssa-2'], ['lyssa-3']],
      discardPile: ['melandru-1'],
    });
    const choice = await ana.tap('Dirge of Melandru');
    await club.wait(50 * SECOND_MS);
    await club.restart(5 * MINUTE_MS);
    const deadline = `<t:${Math.ceil(club.clock.now() / SECOND_MS) + 60}:R>`;
    for (const message of [ana.hand, beto.hand, beto.with('My hand')]) expect(textOf(message)).toContain(deadline);
    await club.wait(59 * SECOND_MS);
    await ana.tap('Glimmer Moth', choice);
    expect(tableOf(club).play.game.round.hands[0]).toEqual(['lyssa-2']);
    expect(tableOf(club).players[0].misses).toBe(0);
  });
});
