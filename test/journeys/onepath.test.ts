import { describe, expect, it } from 'vitest';
import { places } from '../../src/games/onepath/game.js';
import { replayOnePath } from '../../src/games/onepath/replay.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import {
  arrange,
  briefName,
  CARD_IDS,
  keepSeats,
  openMore,
  ourCard,
  playToTheEnd,
  playUntil,
  seatPlayers,
  startTable,
  tableOf,
  tapUnderMore,
} from '../support/tables.js';

/** Notes every card that a message names though its reader has never seen it this round. */
function watchForLeaks(club, players) {
  const watch = { checked: 0, leaks: [] };
  const seen = new Map(players.map(({ id }) => [id, new Set()]).concat([[null, new Set()]]));
  club.discord.events.on('message', (message, change) => {
    const play = change !== 'deleted' && tableOf(club).play;
    if (
      !play ||
      /### .* emptied \w+ hand\n/.test(textOf(message)) ||
      message.attachments[0]?.filename.endsWith('.json')
    )
      return;
    const { round } = play.game;
    // A card that was drawn from a refilled pile was face up before.
    for (const card of [
      ...round.discardPile,
      ...play.log.flatMap(({ event }) => (event.kind === 'drew' ? [] : event.card)),
    ]) {
      for (const cards of seen.values()) cards.add(`${play.game.roundNumber}:${card}`);
    }
    const own = round.hands[players.findIndex(({ id }) => id === message.ownerId)] ?? [];
    const files = message.attachments.map(({ filename, data }) => filename + Buffer.from(data).toString());
    const sent = JSON.stringify(message.components) + files.join();
    for (const card of CARD_IDS) {
      if (own.includes(card) || (seen.get(message.ownerId) ?? seen.get(null)).has(`${play.game.roundNumber}:${card}`))
        continue;
      const { name, kind } = ourCard(card);
      const words = [card, ...briefName(ourCard(card))].join('|');
      const named = new RegExp(`\\b(${words})\\b`).test(sent) || (kind !== 'abaddon' && sent.includes(name));
      if (named) watch.leaks.push({ card, to: message.ownerId, text: textOf(message) });
    }
    watch.checked++;
  });
  return watch;
}

describe('a game of One Path Ends through discord.js', () => {
  it('takes three players through a restart to the standings, and shows nobody a hidden card', async () => {
    const club = await openClub({ client: true });
    const players = ['Ana', 'Beto', 'Cruz'].map((name) => club.player(name));
    const watch = watchForLeaks(club, players);
    await startTable(players, { options: 'rounds:2' });
    await playUntil(club, players, () => tableOf(club).revision > 8 && players.some(({ moves }) => moves.length > 0));

    const { game } = tableOf(club).play;
    const mover = players[game.round.phase.seat];
    const [oldHand, oldButton] = [mover.hand, mover.moves[0]];
    await club.restart();
    expect(tableOf(club).play.game).toEqual(game);
    await mover.use(oldButton, oldHand);
    expect(mover.hand.components).not.toEqual(oldHand.components);
    await playToTheEnd(club, players);

    const onlooker = club.player('Dora');
    const { totals } = tableOf(club).play.game;
    expect(onlooker.messages.map(textOf)).toEqual([expect.stringContaining('Final standings')]);
    for (const [seat, { user }] of players.entries()) {
      expect(textOf(onlooker.with('Rematch'))).toContain(`${user.name} · ${totals[seat]} pt`);
    }
    expect(watch.checked).toBeGreaterThan(100);
    expect(watch.leaks).toEqual([]);
    const { result } = replayOnePath(fileOf(await tapUnderMore(onlooker, 'Record')));
    expect(result).toMatchObject({ status: 'finished', totals, places: places(tableOf(club).play.game) });
  });
});

describe('the lobby', () => {
  it('shows its seats, settings and length, and gives each player a waiting screen that becomes their hand', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await ana.run('/onepath join limit:100');
    const waiting = await beto.run('/onepath join rounds:5');
    expect(waiting.ownerId).toBe(beto.id);
    expect(textOf(waiting)).toMatch(/Out at 100 points[^]*already open/);
    expect(textOf(beto.with('Add computer'))).toMatch(
      /Out at 100 points[^]*minutes, for some 12 rounds[^]*Ana[^]*Beto/,
    );
    keepSeats(club);
    await ana.tap('Start');
    expect(beto.hand.id).toBe(waiting.id);
    expect(
      fileOf(beto.hand)
        .cards.map(({ id }) => id)
        .toSorted(),
    ).toEqual(tableOf(club).play.game.round.hands[1].toSorted());
  });

  it('refuses rounds and limit together, and opens nothing', async () => {
    const ana = (await openClub()).player('Ana');
    expect(textOf(await ana.run('/onepath join rounds:2 limit:50'))).toContain('not both');
    expect(ana.messages).toHaveLength(1);
  });

  it('seats two people who press Join at once, and refuses a ninth', async () => {
    const club = await openClub();
    const [host, ...guests] = Array.from({ length: 9 }, (_, index) => club.player(`P${index}`));
    const lobby = await host.run('/onepath join');
    const answers = await Promise.all(guests.map((guest) => guest.tap('Join', lobby)));
    expect(tableOf(club).players).toHaveLength(8);
    expect(textOf(answers.at(-1))).toContain('Every seat');
  });

  it('lets only the host remove a computer, and will not start with one seat', async () => {
    const club = await openClub();
    const [ana, beto] = [club.player('Ana'), club.player('Beto')];
    await ana.run('/onepath join');
    await beto.tap('Join');
    await beto.tap('Add computer');
    const hosts = await openMore(ana);
    expect(labelsOf(await openMore(beto))).toEqual(['Add easy', 'Add hard', 'Rules']);
    await ana.tap('Leave');
    await ana.tap('Join');
    expect(textOf(await ana.tap('Remove computer', hosts))).toContain('Only the host');
    await tapUnderMore(beto, 'Remove computer');
    await beto.tap('Leave');
    expect(textOf(await ana.tap('Start', ana.with('Join')))).toContain('needs 2 players');
  });

  it('holds several tables in a channel, and gives someone already seated their hand', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    const cruz = club.player('Cruz');
    await cruz.run('/onepath join');
    expect(tableOf(club, 2).players).toHaveLength(1);
    expect(textOf(await ana.run('/onepath join'))).toContain('Your turn');
    expect(textOf(await beto.tap('Join'))).toContain('another table in this channel');
  });

  it('is a table against a computer in a DM', async () => {
    const club = await openClub();
    const player = club.player('Ana');
    const ana = player.in(club.discord.addDm(player.user));
    await ana.run('/onepath join rounds:1');
    await ana.tap('Start');
    await playToTheEnd(club, [ana]);
    expect(textOf(ana.with('Rematch'))).toContain('🤖');
  });
});

describe('a turn', () => {
  const hands = [
    ['grenth-3', 'lyssa-7', 'dwayna-1', 'abaddon-1'],
    ['melandru-2', 'grenth-9'],
    ['balthazar-4', 'lyssa-1'],
  ];

  it('is one tap, after which the board and every hand follow by themselves', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 3);
    await arrange(club, { hands, discardPile: ['grenth-7'] });
    expect(ana.moves.map(({ label }) => label)).toEqual([
      'Unchained Thrall · 3',
      'Unchained Wizard · 7 (11 pts)',
      'Abaddon (20 pts)',
    ]);
    await ana.tap('Unchained Thrall');
    await beto.tap('Ice Elemental');
    const board = textOf(ana.with('My hand'));
    expect(board).toMatch(/Call Card.*Ice Elemental · 9/);
    expect(board).toMatch(/Ana · 3 cards · 👑 host\n.*Beto · ⚠️.*last card.*\n▶️.*Cruz/);
    expect(board).toMatch(/Pile 63[^]*Ana Grenth 3 · Beto Grenth 9/);
    expect(textOf(ana.hand)).toMatch(/You\W*3\W* › \W*Beto: 1\W*⚠️ › Cruz[^]*Match .*Grenth.* or \W*9/);
  });

  it('asks for an Abaddon’s suit, and Back plays nothing', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3);
    await arrange(club, { hands, discardPile: ['grenth-7'] });
    const gods = labelsOf(await ana.tap('Abaddon')).map((label) => label.split(' ')[0]);
    expect(gods.slice(0, 6)).toEqual(['Dwayna', 'Melandru', 'Grenth', 'Lyssa', 'Balthazar', 'Back']);
    await ana.tap('Back');
    expect(tableOf(club).play.game.round.hands[0]).toEqual(hands[0]);
    await ana.tap('Abaddon');
    await ana.tap('Melandru');
    expect(tableOf(club).play.game.round.suit).toBe('melandru');
  });

  it('draws for a player with no match after a pause, shows them alone the card, and pings nobody', async () => {
    const club = await openClub();
    const [ana, , cruz] = await seatPlayers(club, 3);
    await arrange(club, { hands, discardPile: ['grenth-7'], drawPile: ['dwayna-15'], seat: 2 });
    await club.wait(BEAT_MS - 1);
    expect(textOf(cruz.hand)).toContain('No match');
    await club.wait(1);
    expect(textOf(cruz.hand)).toMatch(/You drew Dwayna 15/);
    expect(ana.messages.map(textOf).join()).toContain('Cruz drew');
    expect(ana.sees('Wyvern|Dwayna 15')).toBeUndefined();
    expect(club.discord.pings).toEqual([]);
  });

  it('takes a single pause between a lone player’s decisions, and their hand lists what happened', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 1, { computers: ['Add computer', 'Add computer'] });
    await arrange(club, { hands: [hands[0], hands[1], ['grenth-1', 'lyssa-2']], discardPile: ['grenth-7'] });
    await ana.tap('Unchained Thrall');
    expect(ana.moves).toEqual([]);
    await club.wait(BEAT_MS);
    expect(textOf(ana.hand)).toMatch(/Grenth 9 · .*Grenth 1\n[^]*Your turn/);
  });

  it('changes nothing for a stale tap, and brings the old screen up to date', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3);
    await arrange(club, { hands, discardPile: ['grenth-7'] });
    const old = ana.hand;
    await ana.tap('Unchained Thrall');
    const { revision } = tableOf(club);
    expect(textOf(await ana.tap('Unchained Wizard', old))).toContain('Beto to play');
    expect(tableOf(club).revision).toBe(revision);
  });

  it('gives an onlooker no hand', async () => {
    const club = await openClub();
    await seatPlayers(club, 2);
    const dora = club.player('Dora');
    expect(await dora.tap('My hand')).toMatchObject({ ownerId: dora.id, attachments: [] });
    expect(textOf(await dora.run('/onepath hand'))).toContain('not at a table');
  });
});

describe('the board', () => {
  it('brings a buried board to the bottom, and retires the old one', async () => {
    const club = await openClub();
    await seatPlayers(club, 2);
    const dora = club.player('Dora');
    const run = await dora.run('/sendero start');
    const board = await dora.run('/onepath board');
    expect(dora.messages).toEqual([run, board]);
    expect(labelsOf(board)).toContain('My hand');
  });
});
