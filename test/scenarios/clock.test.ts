import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { labelsOf, textOf } from '../support/player.js';
import { arrange, goOut, keepSeats, LONG_GAME, seatPlayers, tableOf } from '../support/tables.js';

const seatOnTurn = (club) => tableOf(club).play.game.round.phase.seat;
const pinged = ({ discord }) => discord.pings.map(({ target }) => discord.user(target).name);
const reminders = (player) => player.messages.filter((message) => textOf(message).includes('it is your turn'));

async function openTable(options = '') {
  const club = await openClub();
  const players = await seatPlayers(club, 3, { options });
  await arrange(club, LONG_GAME);
  return { club, players };
}

describe('the clock', () => {
  it.each([
    ['quick', 20 * SECOND_MS],
    ['normal', 60 * SECOND_MS],
    ['slow', 12 * HOUR_MS],
  ])('gives a %s turn %i ms, shown live, and then the computer moves', async (pace, turnMs) => {
    const { club, players } = await openTable(`pace:${pace}`);
    const deadline = `<t:${Math.ceil((club.clock.now() + turnMs) / SECOND_MS)}:R>`;
    expect(textOf(players[1].sees('Ana to play'))).toContain(deadline);
    await club.wait(turnMs - 1);
    expect(seatOnTurn(club)).toBe(0);
    await club.wait(1);
    expect(seatOnTurn(club)).toBe(1);
    expect(players[1].sees('Ana .*(time ran out|⏳)')).toBeDefined();
  });

  it('covers a whole turn with one deadline, and pings nobody again within it', async () => {
    const { club, players } = await openTable('pace:slow');
    const [ana] = players;
    const hands = LONG_GAME.hands.with(0, ['dirge-melandru', 'abaddon-1', 'lyssa-1']);
    await arrange(club, { hands, discardPile: ['melandru-1'] });
    const { clock } = tableOf(club).play.turn;
    await club.wait(MINUTE_MS);
    await ana.tap('Dirge of Melandru');
    await ana.tap('Abaddon');
    expect(tableOf(club).play.turn.clock).toEqual(clock);
    expect(reminders(ana)).toEqual([]);
    await ana.tap('Grenth');
    expect(pinged(club)).toEqual(['Ana', 'Beto']);
  });

  it('makes a slow table one round long, and makes a player’s only legal move', async () => {
    const { club } = await openTable('pace:slow');
    await arrange(club, { ...LONG_GAME, hands: LONG_GAME.hands.with(0, ['grenth-1', 'lyssa-1']) });
    await club.wait(BEAT_MS);
    expect(tableOf(club).play.game).toMatchObject({ end: { rounds: 1 }, round: { phase: { seat: 1 } } });
  });

  it('gives extra time, and a reminder at once, to a player who has no live hand at the start', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await ana.run('/onepath join');
    await club.wait(16 * MINUTE_MS);
    await beto.tap('Join');
    keepSeats(club);
    await beto.tap('Start');
    expect(pinged(club)).toEqual(['Ana']);
    await club.wait(119 * SECOND_MS);
    expect(seatOnTurn(club)).toBe(0);
  });

  it('does not run for a lone human, whose old hand still works after its token has expired', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 1, { computers: ['Add computer', 'Add computer'] });
    await arrange(club, LONG_GAME);
    await club.wait(DAY_MS);
    expect(textOf(ana.hand)).not.toContain('<t:');
    await ana.tap('Grave Rat');
    expect(textOf(ana.with('My hand'))).toMatch(/Call Card.*Grave Rat/);
  });

  it('makes one move when a tap races it', async () => {
    const { club, players } = await openTable();
    const [ana] = players;
    const old = ana.hand;
    await club.wait(60 * SECOND_MS);
    await ana.tap('Grave Rat', old);
    expect(tableOf(club).play.game.round.hands[0]).toHaveLength(LONG_GAME.hands[0].length - 1);
  });
});

describe('a reminder', () => {
  it('comes once at half time, pings only that player, carries My hand, and goes when they move', async () => {
    const { club, players } = await openTable();
    const [ana] = players;
    await club.wait(29 * SECOND_MS);
    expect(pinged(club)).toEqual([]);
    await club.wait(30 * SECOND_MS);
    expect(pinged(club)).toEqual(['Ana']);
    expect(reminders(ana).map(labelsOf)).toEqual([['My hand']]);
    await ana.tap('My hand');
    await ana.tap('Grave Rat');
    expect(reminders(ana)).toEqual([]);
  });

  it('does not come at the quick pace, until the player has missed a turn', async () => {
    const { club, players } = await openTable('pace:quick');
    await club.wait(20 * SECOND_MS);
    await players[1].use(players[1].moves[0]);
    expect(pinged(club)).toEqual([]);
    await players[2].use(players[2].moves[0]);
    expect(pinged(club)).toEqual(['Ana']);
  });
});

describe('walking away', () => {
  async function missTurn(club, [, ...others]) {
    await club.wait(60 * SECOND_MS);
    for (const player of others) await player.use(player.moves[0]);
  }

  it('hands the seat to the computer after two misses, until one tap takes it back', async () => {
    const { club, players } = await openTable();
    const [ana, beto, cruz] = players;
    await missTurn(club, players);
    await missTurn(club, players);
    await club.wait(BEAT_MS);
    expect(seatOnTurn(club)).toBe(1);
    expect(textOf(beto.with('Join'))).toContain('Ana (away)');
    expect(tableOf(club).hostId).toBe(beto.id);
    await ana.tap('I’m back');
    for (const player of [beto, cruz]) await player.use(player.moves[0]);
    await club.wait(10 * SECOND_MS);
    expect(textOf(ana.hand)).toContain('Your turn');
  });

  it('forgives a miss once the player has moved', async () => {
    const { club, players } = await openTable();
    await missTurn(club, players);
    for (const player of players) await player.use(player.moves[0]);
    await missTurn(club, players);
    expect(tableOf(club).players[0].presence).toBe('here');
  });

  it('pauses with one notice when everyone has gone, stays silent, and resumes for any player', async () => {
    const { club, players } = await openTable();
    const [, beto] = players;
    await club.wait(HOUR_MS);
    const { requests } = club.discord.counts;
    await club.wait(3 * DAY_MS);
    expect(club.discord.counts.requests).toBe(requests);
    expect(beto.messages.filter((message) => labelsOf(message).includes('Resume'))).toHaveLength(1);
    expect(reminders(beto)).toEqual([]);

    await beto.tap('Resume');
    await club.wait(20 * BEAT_MS);
    expect(textOf(beto.hand)).toContain('Your turn');
    expect(beto.with('Resume')).toBeUndefined();
  });

  it('stays paused when a stranger joins', async () => {
    const { club } = await openTable();
    await club.wait(HOUR_MS);
    const { revision } = tableOf(club);
    expect(textOf(await club.player('Late').tap('Join'))).toContain('paused');
    await club.wait(HOUR_MS);
    expect(tableOf(club).revision).toBe(revision);
  });

  it('lets a player who went out on points while away come back, so as not to rank last', async () => {
    const { club, players } = await openTable('limit:30');
    await missTurn(club, players);
    await missTurn(club, players);
    await goOut(club, players[1], [['balthazar-15'], ['dwayna-1']]);
    await players[0].tap('I’m back');
    expect(tableOf(club).players[0].presence).toBe('here');
  });

  it('closes a table that nobody has touched for a week', async () => {
    const { club, players } = await openTable();
    await club.wait(7 * DAY_MS - 1);
    expect(tableOf(club).ending).toBeNull();
    await club.wait(1);
    expect(textOf(players[0].with('Rematch'))).toContain('after a week');
  });
});

describe('a lobby whose host has vanished', () => {
  it('can be started by any seated player after two minutes', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await ana.run('/onepath join');
    await beto.tap('Join');
    expect(textOf(await beto.tap('Start'))).toContain('two minutes');
    await club.wait(2 * MINUTE_MS);
    expect(textOf(await club.player('Cruz').tap('Start'))).toContain('no seat');
    await beto.tap('Start');
    expect(tableOf(club).play).not.toBeNull();
  });

  it('closes by itself, and leaves nothing', async () => {
    const club = await openClub();
    await club.player('Ana').run('/onepath join');
    await club.wait(30 * MINUTE_MS);
    expect(club.player('Beto').messages.map(textOf)).toEqual([]);
  });
});

describe('gone in mid-choice', () => {
  const choices = [
    ['naming a suit', 'abaddon-1', 'grenth-7'],
    ['picking a discard', 'dirge-dwayna', 'dwayna-7'],
    ['adding a second card', 'dirge-melandru', 'melandru-7'],
  ];
  const ways = {
    leaves: (_, ana) => ana.run('/onepath leave').then(() => ana.tap('Leave game')),
    'times out': (club) => club.wait(60 * SECOND_MS),
  };
  const cases = Object.keys(ways).flatMap((way) => choices.map((choice) => [way, ...choice]));

  it.each(cases)('finishes the turn of a player who %s while %s', async (way, _, card, call) => {
    const { club, players } = await openTable();
    const [ana, beto] = players;
    const hands = [[card, 'lyssa-1', 'lyssa-2'], ['abaddon-2', 'lyssa-3'], ['lyssa-4']];
    await arrange(club, { hands, discardPile: [call] });
    await ana.use(ana.moves[0]);
    await ways[way](club, ana);
    expect(textOf(beto.hand)).toContain('Your turn');
    expect(ana.moves).toEqual([]);
  });
});
