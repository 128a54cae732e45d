import { describe, expect, it } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../src/clock.js';
import { makeDeck } from '../../src/games/onepath/cards.js';
import { OUR_DECK } from '../../src/games/onepath/deck.js';
import { MOST_MOVES, PRESETS } from '../../src/games/onepath/rules.js';
import { offerDecks, RULEBOOK_CHOICE } from '../../src/play/onepath/decks.js';
import { changeSettings } from '../../src/play/server/settings.js';
import { APPLICATION_ID } from '../../src/playground/stand-in/payloads.js';
import { openClub } from '../support/club.js';
import { labelsOf, menusOf, textOf } from '../support/player.js';
import { end, remove } from '../support/seats.js';
import {
  arrange,
  changeTable,
  goOut,
  keepSeats,
  LONG_GAME,
  openMore,
  seatPlayers,
  startTable,
  tableOf,
  tapUnderMore,
} from '../support/tables.js';

/** Forty cards deal six each to five players. */
const SMALL_DECK = makeDeck(
  OUR_DECK.cards.filter((_, index) => index % 9 < 5),
  'small',
);

async function openLobby(club, count, options = '') {
  const players = ['Ana', 'Beto', 'Cruz', 'Dora', 'Eva', 'Fidel'].slice(0, count).map((name) => club.player(name));
  await players[0].run(`/onepath join ${options}`);
  for (const guest of players.slice(1)) await guest.tap('Join');
  return players;
}

const lobbyText = (player) => textOf(player.with('Add computer'));
const shownPicks = (message) =>
  menusOf(message).flatMap(({ options }) => options.filter((it) => it.default).map((it) => it.label));

describe('a lobby’s settings', () => {
  it('are the host’s to change, are shown to all, last through a restart, and are kept by Rematch', async () => {
    const club = await openClub();
    offerDecks(club.store, [SMALL_DECK]);
    const [ana, beto] = await openLobby(club, 2);
    expect(lobbyText(beto)).not.toContain('House rules');
    expect(textOf(await openMore(beto))).toContain('Only the host');
    await openMore(ana);
    await ana.pick('Length', 'Out at 100 points');
    await ana.pick('Pace', 'quick');
    await ana.pick('Deck', 'Deck: small');
    await club.restart();
    await ana.pick('Add house rules', 'mayDraw', 'kindsMatch');
    const terms = /Out at 100 points.*quick.*\nHouse rules: Draw by choice, Kinds match · Deck: small/;
    expect(lobbyText(beto)).toMatch(terms);
    expect(textOf(beto.hand)).toMatch(terms);
    expect(textOf(await beto.tap('Rules'))).toContain('Any Dirge goes on any Dirge');

    const menus = ana.sees('### Settings');
    await ana.tap('Start', menus);
    expect(ana.hand.id).toBe(menus.id);
    expect(tableOf(club).play.game.round.drawPile).toHaveLength(40 - 12);
    expect(textOf(await ana.use(menusOf(menus)[0], menus))).toContain('already started');

    await end(ana);
    offerDecks(club.store, []);
    await club.player('Other').run('/onepath join');
    await beto.tap('Rematch');
    await ana.tap('Rematch');
    expect(tableOf(club, 3).settings).toEqual(tableOf(club).settings);
    expect(tableOf(club, 3).players.map(({ name }) => name)).toEqual(['Beto', 'Ana']);
  });

  it('allow no more seats than the deck can deal to, whichever comes first', async () => {
    const club = await openClub();
    offerDecks(club.store, [SMALL_DECK]);
    const [ana, beto] = await openLobby(club, 6);
    await openMore(ana);
    const refused = await ana.pick('Deck', 'Deck: small');
    expect(textOf(refused)).toContain('only 5 players, and 6 are seated');
    expect(shownPicks(refused)).toContain('Standard deck');
    await beto.tap('Leave');
    await ana.pick('Deck', 'Deck: small');
    expect(lobbyText(ana)).toContain('Seats: 5 of 5');
    expect(textOf(await beto.tap('Join'))).toContain('Every seat');
  });

  it('come from the options, or else from the server', async () => {
    const club = await openClub();
    const rules = { ...RULEBOOK_CHOICE, house: PRESETS.brisk };
    changeSettings(club.store, club.guild.id, { end: { limit: 50 }, pace: 'quick', rules });
    const [ana] = await openLobby(club, 1);
    expect(lobbyText(ana)).toMatch(/Out at 50 points.*quick.*\nHouse rules \(Brisk\): 5 cards each/);
    expect(textOf(await club.player('Beto').run('/onepath join rules:brisk'))).not.toContain('already open');
    expect(textOf(await club.player('Cruz').run('/onepath join rules:rulebook'))).toContain('already open');
    await ana.in(club.discord.addChannel(club.guild)).run('/onepath join rounds:2 rules:rulebook');
    expect(tableOf(club, 2).settings).toEqual({ end: { rounds: 2 }, pace: 'quick', rules: RULEBOOK_CHOICE });
  });

  it('refuse the slow pace in a private thread, until the bot has been let in', async () => {
    const club = await openClub();
    const ana = club.player('Ana').in(club.discord.addThread(club.channel, 'secret', { isPrivate: true }));
    expect(textOf(await ana.run('/onepath join pace:slow'))).toContain('@mention me');
    await ana.run('/onepath join');
    await openMore(ana);
    expect(textOf(await ana.pick('Pace', 'slow'))).toContain('@mention me');
    ana.say(`<@${APPLICATION_ID}>`);
    await club.settle();
    await ana.pick('Pace', 'slow');
    expect(tableOf(club).settings.pace).toBe('slow');
  });
});

describe('a lobby', () => {
  it('is followed by another once it is full, and takes the next player when a seat comes free', async () => {
    const club = await openClub();
    const [ana] = await openLobby(club, 6);
    for (const label of ['Add easy', 'Add hard']) await tapUnderMore(ana, label);
    const more = await openMore(ana);
    expect(textOf(await club.player('Gala').run('/onepath join'))).toMatch(/Puma[^]*1 of 8[^]*Gala · 👑/);
    await ana.tap('Remove computer', more);
    await club.player('Hugo').run('/onepath join');
    expect(tableOf(club).players.at(-1).name).toBe('Hugo');
  });

  it.each(['its lobby', 'its game'])('stays closed to someone removed from %s who is then forgotten', async (from) => {
    const club = await openClub();
    const [ana, beto] = await openLobby(club, 3);
    if (from === 'its game') await ana.tap('Start');
    await remove(ana, 'Beto');
    await beto.run('/viajero forget');
    await beto.tap('Forget me');
    expect(club.store.erasures.everyone()).not.toContain(beto.id);
    expect(textOf(await beto.tap('Join'))).toContain('You were removed');
    await beto.run('/onepath join');
    expect(tableOf(club, 2).hostId).toBe(beto.id);
  });

  it('is passed over for those who were removed from it, who open or join another', async () => {
    const club = await openClub();
    const [ana, beto, cruz] = await openLobby(club, 3);
    for (const name of ['Beto', 'Cruz']) await remove(ana, name);
    expect(textOf(await beto.tap('Join'))).toMatch(/You were removed.*onepath join/);
    for (const player of [beto, cruz, club.player('Dora')]) await player.run('/onepath join');
    const namesAt = (id) => tableOf(club, id).players.map(({ name }) => name);
    expect([1, 2].map(namesAt)).toEqual([
      ['Ana', 'Dora'],
      ['Beto', 'Cruz'],
    ]);
  });

  it('is opened, also by Rematch, only where the server allows', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2);
    await end(ana);
    const games = club.discord.addChannel(club.guild);
    changeSettings(club.store, club.guild.id, { channelIds: [games.id] });
    expect(textOf(await ana.tap('Rematch'))).toContain(`<#${games.id}>`);
    expect(textOf(await ana.run('/onepath join'))).toContain(`<#${games.id}>`);
    expect(club.store.tables.countOpen()).toBe(0);
  });

  it('leaves nothing in the channel when it is left, ended or idle', async () => {
    const club = await openClub();
    const onlooker = club.player('Onlooker');
    for (const close of [(ana) => ana.tap('Leave'), end, () => club.wait(30 * MINUTE_MS)]) {
      const [ana] = await openLobby(club, 1);
      expect(onlooker.messages).toHaveLength(1);
      await close(ana);
      expect(onlooker.messages).toEqual([]);
    }
  });

  it('names a minute from which any player really can start', async () => {
    const club = await openClub();
    await club.wait(MINUTE_MS - (club.clock.now() % MINUTE_MS) + 30 * SECOND_MS);
    const [, beto] = await openLobby(club, 2);
    expect(textOf(await beto.tap('Start'))).toContain('two minutes old');
    const fromMs = Number(/<t:(\d+):t>/.exec(lobbyText(beto))[1]) * SECOND_MS;
    await club.wait(fromMs - (fromMs % MINUTE_MS) - club.clock.now());
    await beto.tap('Start');
    expect(tableOf(club).play).not.toBeNull();
  });
});

describe('Start', () => {
  it('can be pressed by a moderator with no seat, and then the host is called to their hand', async () => {
    const club = await openClub();
    const [ana, beto] = await openLobby(club, 2);
    changeTable(club, 1, (table) => (table.lot = 0.5));
    expect(textOf(await club.player('Nobody').tap('Start'))).toContain('no seat');
    await club.player('Mod').holds('ManageMessages').tap('Start');
    expect(beto.moves).not.toEqual([]);
    expect([ana.pings.length, beto.pings.length]).toEqual([1, 0]);
    await ana.tap('My hand', ana.sees(`<@${ana.id}>`));
    expect(ana.hand.attachments).toHaveLength(1);
  });

  it('pressed twice neither refuses nor plays a card', async () => {
    const club = await openClub();
    const [ana] = await openLobby(club, 2);
    keepSeats(club);
    const lobby = ana.with('Start');
    await openMore(ana);
    await ana.tap('Start');
    await ana.useAtOnce(ana.moves[0]);
    expect(tableOf(club).revision).toBe(1);
    expect(await ana.tap('Start', lobby)).toEqual(ana.hand);
  });

  it('draws the first lead by lot, and keeps the order round the table', async () => {
    const club = await openClub();
    const orders = new Set();
    for (let id = 1; id <= 12; id++) {
      club.channel = club.discord.addChannel(club.guild);
      const [ana] = await openLobby(club, 3);
      await ana.tap('Start');
      const { players, play } = tableOf(club, id);
      orders.add(`${players.map(({ name }) => name[0]).join('')}, led by seat ${play.game.round.phase.seat}`);
    }
    expect(orders).toEqual(new Set(['ABC', 'BCA', 'CAB'].map((order) => `${order}, led by seat 0`)));
  });
});

describe('names', () => {
  it('are told apart, follow a rename, and are not put back by the end of a game', async () => {
    const club = await openClub();
    const [first, second] = [club.player('Alex'), club.player('alex')];
    await startTable([first, second], { options: 'rounds:1' });
    expect(textOf(first.with('My hand'))).toMatch(/Alex\W* · [^]*alex \(2\)/);
    await goOut(club, first, [['dwayna-9']]);
    expect(textOf(await first.run('/onepath leaderboard'))).toMatch(/🥇 \*\*Alex\*\*.*\n🥈 alex \(2\)/);

    await startTable([first, second], { options: 'rounds:1' });
    club.discord.changeUser(second.user, { nick: 'Sasha' });
    await second.tap('My hand');
    expect(textOf(first.with('My hand'))).toMatch(/Sasha · /);
    club.discord.changeUser(second.user, { nick: 'Zed' });
    await second.run('/onepath stats');
    await goOut(club, first, [['dwayna-9']], 2);
    expect(textOf(await first.run('/onepath leaderboard'))).toContain('🥈 Zed');
  });
});

it('stops a game whose round passes the limit on moves, and says why', async () => {
  const club = await openClub();
  const [ana, beto] = await seatPlayers(club, 3);
  await arrange(club, LONG_GAME);
  changeTable(club, 1, (table) => {
    for (let moves = 1; moves < MOST_MOVES; moves++) club.store.rounds.addMove(1, 1, ++table.revision, 'draw', 'rule');
  });
  await club.settle();
  await ana.use(ana.moves[0]);
  expect(tableOf(club).ending).toBeNull();
  await beto.use(beto.moves[0]);
  expect(textOf(ana.with('Rematch'))).toMatch(/nobody wins\nA round passed 2,000 moves/);
  expect(labelsOf(await openMore(ana))).toContain('Record');
});
