import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../src/clock.js';
import { legalMoves } from '../../src/games/onepath/round.js';
import { FIRST_RATING, strike } from '../../src/play/onepath/ratings.js';
import { standingsOf } from '../../src/play/onepath/standings.js';
import { controlsOf } from '../../src/playground/stand-in/interactions.js';
import { viajero } from '../games/viajero.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { fileOf, textOf } from '../support/player.js';
import { end, leave, remove } from '../support/seats.js';
import {
  arrange,
  goOut,
  playToTheEnd,
  playUntil,
  seatPlayers,
  startTable,
  tableOf,
  tapUnderMore,
} from '../support/tables.js';

/** Each rated player's change, as the standings show it. */
function changes(player) {
  const rows = textOf(player.with('Rematch')).matchAll(/^(?:[^\w\n]|\d\.)+(\w+) · .*rating \d+ \(([+−]\d+)\)/gm);
  return Object.fromEntries([...rows].map(([, name, change]) => [name, Number(change.replace('−', '-'))]));
}

const signs = (player) =>
  Object.fromEntries(Object.entries(changes(player)).map(([name, change]) => [name, Math.sign(change)]));

describe('computer players', () => {
  it('bring a lone player from the command to their cards in two taps, each named and marked', async () => {
    const club = await openClub();
    const ana = club.player('Ana');
    await ana.run('/onepath join');
    await tapUnderMore(ana, 'Add easy');
    await ana.tap('Start');
    expect(ana.hand.attachments).toHaveLength(1);
    expect(textOf(ana.with('My hand'))).toMatch(/🤖 \w+ \(easy\)/);
  });

  it('play a game at all three levels, and only hard thinks, from its own seat’s view', async () => {
    const views = [];
    const think = async (rules, view) => {
      views.push(view);
      return legalMoves(rules, view, view.hand).at(-1);
    };
    const club = await openClub({ think });
    const [ana] = await seatPlayers(club, 1, {
      options: 'rounds:2',
      computers: ['Add easy', 'Add computer', 'Add hard'],
    });
    await playToTheEnd(club, [ana]);
    expect(new Set(views.map(({ phase }) => phase.seat))).toEqual(new Set([3]));
    expect(views.filter((view) => 'hands' in view || 'drawPile' in view)).toEqual([]);
    expect(textOf(await ana.run('/onepath stats'))).toMatch(
      /easy computers in \d of 1 game\n.*normal computers in \d of 1 game\n.*hard computers in \d of 1 game/,
    );
    expect(changes(ana)).toEqual({});
  });

  it('hold up no tap while thinking, and play as normal when thought fails', async () => {
    let fail;
    const club = await openClub({ think: () => new Promise((_, reject) => (fail = reject)) });
    const [ana] = await seatPlayers(club, 1, { computers: ['Add hard'] });
    await arrange(club, { hands: [['grenth-1'], ['grenth-2', 'grenth-9']], discardPile: ['grenth-7'], seat: 1 });
    await club.wait(BEAT_MS);
    expect(textOf(await ana.run('/onepath hand'))).toMatch(/🤖 \w+ to play/);
    fail(new Error('The thread has died'));
    await club.settle();
    expect(tableOf(club).play.game.round.hands[1]).toEqual(['grenth-2']);
  });
});

describe('ratings', () => {
  it('go by places among humans, and show in the standings, the leaderboard and the stats', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2, { options: 'rounds:1', computers: ['Add computer'] });
    await arrange(club, { hands: [['dwayna-9'], ['dwayna-4'], ['grenth-1']], seat: 2 });
    await playToTheEnd(club, [ana]);
    expect(signs(ana)).toEqual({ Ana: -1, Beto: 1 });
    const rating = FIRST_RATING + changes(ana).Beto;
    expect(textOf(await ana.run('/onepath leaderboard'))).toMatch(
      new RegExp(`🥇 Beto · \\*\\*${rating}\\*\\* · 1 game\n🥈 \\*\\*Ana.*1 game`),
    );
    expect(textOf(await ana.run('/onepath stats player:Beto'))).toMatch(
      new RegExp(
        `1 game, 0 wins.*\n.*a round: \\*\\*4.0.*\nRating: \\*\\*${rating}.*\n.*humans in 1 of 1.*\n.*normal computers in 0 of 1`,
      ),
    );
  });

  it('that are equal share a place, and can be shared with the channel', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 3, { options: 'rounds:1' });
    await goOut(club, ana, [['dwayna-9'], ['grenth-9']]);
    const onlooker = club.player('Onlooker');
    await beto.tap('Share', await beto.run('/onepath leaderboard'));
    expect(textOf(onlooker.messages.at(-1))).toMatch(/🥇 Ana.*\n🥈 Beto.*\n🥈 Cruz.*$/);
    await beto.tap('Share', await beto.run('/onepath stats player:Cruz'));
    expect(textOf(onlooker.messages.at(-1))).toMatch(/Cruz[^]*\(place 2\)/);
    expect(onlooker.messages.slice(-2).flatMap(controlsOf)).toEqual([]);
  });

  it.each([
    ['a new season', ({ store }, scope) => store.servers.beginSeason(scope)],
    ['a strike', strike],
  ])('start afresh after %s, and the other figures stay', async (_, clear) => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:1' });
    await goOut(club, ana, [['dwayna-9']]);
    const first = changes(ana);
    for (const { id } of [ana, beto]) club.bot.change((context) => clear(context, club.guild.id, id));
    expect(textOf(await ana.run('/onepath stats'))).toMatch(/1 game, 1 win[^]*No rating[^]*humans in 1 of 1/);
    await startTable([ana, beto], { options: 'rounds:1' });
    await goOut(club, ana, [['dwayna-9']], 2);
    expect(textOf(await ana.run('/onepath leaderboard'))).toContain(`**${FIRST_RATING + first.Ana}** · 1 game`);
  });

  it('give nobody a win or a gain for a game with no scored round', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 3);
    await end(ana);
    expect(textOf(ana.with('Rematch'))).toMatch(/nobody wins(?![^]*🥇)/);
    expect(signs(ana)).toEqual({ Ana: -1 });
    expect(textOf(await beto.run('/onepath stats'))).toContain('No finished games');
  });

  it('rank a leaver last, though they led', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:2' });
    await goOut(club, ana, [['balthazar-15']]);
    await leave(ana);
    await goOut(club, beto, [['dwayna-1']]);
    expect(signs(ana)).toEqual({ Ana: -1, Beto: 1 });
    expect(textOf(ana.with('Rematch'))).toMatch(
      /Beto wins[^]*Beto · 30 pts[^]*Ana · 1 pt · left, so below all who stayed/,
    );
    // The second round's point was the computer's doing.
    expect(textOf(await ana.run('/onepath stats'))).toContain('a round: **0.0**');
  });

  it('rank last a player who is away at the end', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:2' });
    await goOut(club, ana, [['balthazar-15']]);
    await playUntil(club, [beto], () => tableOf(club).players[0].presence === 'away');
    await goOut(club, beto, [['dwayna-1']]);
    expect(signs(ana)).toEqual({ Ana: -1, Beto: 1 });
    expect(textOf(ana.with('Rematch'))).toContain('Ana · 1 pt · away, so below all who stayed');
  });

  it('leave out latecomers and players whom a moderator removed', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3, { options: 'rounds:2' });
    await club.player('Late').tap('Join');
    await remove(club.player('Mod', { permissions: ['ManageMessages'] }), 'Cruz');
    await goOut(club, ana, [['dwayna-1'], ['dwayna-2']]);
    await goOut(club, ana, [['dwayna-1'], ['dwayna-2'], ['dwayna-3']]);
    expect(signs(ana)).toEqual({ Ana: 1, Beto: -1 });
  });

  it('count ending the game as leaving it', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2);
    await goOut(club, ana, [['balthazar-15']]);
    await end(ana);
    expect(signs(ana)).toEqual({ Ana: -1, Beto: 1 });
  });

  it('give nothing to a host who removes someone and wins', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3, { options: 'rounds:1' });
    await remove(ana, 'Cruz');
    await goOut(club, ana, [['dwayna-1'], ['dwayna-2']]);
    expect(changes(ana).Ana).toBe(0);
  });

  it('do not spare a host who removes the leader', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:2' });
    await goOut(club, beto, [['balthazar-15']]);
    await remove(ana, 'Beto');
    await goOut(club, ana, [['dwayna-1']]);
    expect(signs(ana)).toEqual({ Ana: -1 });
    expect(textOf(ana.with('Rematch'))).toContain('Beto’s stand-in wins');
  });

  it('do not spare a host who removes the leader and never moves again', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2, { options: 'rounds:1' });
    await remove(ana, 'Beto');
    await club.wait(7 * DAY_MS);
    expect(signs(ana)).toEqual({ Ana: -1 });
  });

  it('credit one walkover a day, however often a friend gives up', async () => {
    const club = await openClub();
    const [friend, ana] = [club.player('Friend'), club.player('Ana')];
    const gains = [];
    for (const [index, waitMs] of [0, HOUR_MS, HOUR_MS, DAY_MS].entries()) {
      await club.wait(waitMs);
      await startTable([friend, ana], { options: 'rounds:1' });
      await leave(friend);
      await goOut(club, ana, [['dwayna-1']], index + 1);
      gains.push(signs(ana).Ana);
    }
    expect(gains).toEqual([1, 0, 0, 1]);
    expect(textOf(await ana.run('/onepath stats'))).toContain('4 games, 2 wins');
  });

  it.each([
    ['deleting the thread', (discord, thread) => discord.deleteChannel(thread)],
    ['locking it for a week', (discord, thread) => discord.setThread(thread, { locked: true })],
  ])('let nobody bank a lead by %s', async (_, cutShort) => {
    const club = await openClub();
    const thread = club.discord.addThread(club.channel);
    const ana = club.player('Ana');
    await startTable([ana.in(thread), club.player('Beto').in(thread)], { options: 'rounds:20' });
    await goOut(club, ana.in(thread), [['dwayna-1']]);
    cutShort(club.discord, thread);
    await club.wait(8 * DAY_MS);
    expect(tableOf(club).ending.ratings).toEqual([]);
    expect(textOf(await ana.run('/onepath stats'))).toContain('No finished games');
  });
});

describe('standings', () => {
  it('say why a higher total is placed above a lower one', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3, { options: 'limit:30' });
    await goOut(club, ana, [['dwayna-1'], ['balthazar-15']]);
    await goOut(club, ana, [['balthazar-15', 'dwayna-9'], []]);
    expect(textOf(ana.with('Rematch'))).toMatch(
      /Ana wins[^]*🥈.*Beto · 40 pts · out after round 2.*\n🥉.*Cruz · 30 pts · out after round 1/,
    );
  });

  it('give no medal to removed seats in a game with no score', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3);
    for (const name of ['Beto', 'Cruz']) await remove(ana, name);
    await leave(ana);
    expect(textOf(ana.with('Rematch'))).toMatch(/nobody wins[^]*▫️ Beto · removed.*\n▫️ Cruz · removed/);
  });
});

describe('a record', () => {
  it('is told by `viajero replay` to the same standings, with a latecomer and a leaver', async () => {
    const club = await openClub();
    const [ana, beto, late] = ['Ana', 'Beto', 'Late'].map((name) => club.player(name));
    await startTable([ana, beto], { options: 'rounds:3', computers: ['Add easy'] });
    await late.tap('Join');
    await playUntil(club, [ana, beto], () => tableOf(club).play.game.roundNumber === 2);
    await leave(beto);
    await playToTheEnd(club, [ana, late]);

    const record = JSON.stringify(fileOf(await tapUnderMore(ana, 'Record')));
    const rows = standingsOf(tableOf(club)).rows.toSorted((a, b) => a.seat - b.seat);
    const [totals, places] = [rows.map(({ total }) => total), rows.map(({ place }) => place)];
    expect(JSON.parse(viajero(['replay', '--json', '-'], record).stdout)).toMatchObject({ totals, places });
    expect(places[1]).toBe(4);
    expect(record).not.toMatch(new RegExp(`Ana|${ana.id}`));
  });

  it('is refused for a game in play, even to a forged button', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2);
    const run = await ana.run('/sendero start');
    for (const forged of ['table-record:1::', 'run-record:1::']) {
      const copy = JSON.parse(
        JSON.stringify({ ...run, attachments: [] }).replace(controlsOf(run)[0].custom_id, forged),
      );
      const answer = await ana.use(controlsOf(copy)[0], copy);
      expect(textOf(answer)).toContain('only a finished game');
      expect(answer.attachments).toEqual([]);
    }
  });
});

it('joint winners gain alike, and more than third place', async () => {
  const club = await openClub();
  const [ana] = await seatPlayers(club, 4, { options: 'rounds:1' });
  await goOut(club, ana, [['bronze-lyssa'], ['dwayna-3'], ['dwayna-9']]);
  const { Ana, Beto, Cruz } = changes(ana);
  expect(Beto).toBe(Ana);
  expect(Ana).toBeGreaterThan(Cruz);
});
