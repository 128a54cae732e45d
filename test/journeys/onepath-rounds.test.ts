import { describe, expect, it } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../src/clock.js';
import { cardOf } from '../../src/games/onepath/cards.js';
import { scoredRound, wholeLog } from '../../src/play/onepath/rounds.js';
import { BEATS_BEFORE_FINALE } from '../../src/play/onepath/table.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { without } from '../support/permissions.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import {
  arrange,
  goOut,
  LONG_GAME,
  playToTheEnd,
  playUntil,
  seatPlayers,
  tableOf,
  tapUnderMore,
} from '../support/tables.js';

const publicOf = (player) => player.messages.filter(({ ownerId }) => !ownerId);

describe('a round’s end', () => {
  const lastCard = { hands: [['grenth-3'], ['lyssa-9']], discardPile: ['grenth-7'] };

  it('waits for a lone player to press Next round', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 1, { computers: ['Add computer'] });
    await arrange(club, lastCard);
    await ana.tap('Unchained Thrall');
    await club.wait(DAY_MS);
    expect(textOf(ana.hand)).toMatch(/You emptied your hand[^]*\+16.* total 16/);
    expect(fileOf(ana.hand).kind).toBe('round-end');
    await ana.tap('Next round');
    expect(textOf(ana.hand)).toContain('Round 2 of 3');
  });

  it('stays on each screen, in its own language, while a shared table deals again and posts nothing', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    beto.user.locale = 'es-419';
    await beto.run('/onepath hand');
    await arrange(club, lastCard);
    await ana.tap('Unchained Thrall');
    const [ids, scores] = [beto.messages.map(({ id }) => id), textOf(beto.hand).split('\n')];
    expect(scores.join()).toMatch(/Ana se quedó sin cartas.*Ana jugó/);
    await club.wait(4 * BEAT_MS);
    expect(tableOf(club).play.game.roundNumber).toBe(2);
    expect(beto.messages.map(({ id }) => id)).toEqual(ids);
    expect(textOf(beto.hand).split('\n')).toEqual(scores.with(-1, expect.stringContaining('Tu turno')));
    expect(tableOf(club).play.turn.clock.deadlineMs - club.clock.now()).toBe(2 * MINUTE_MS);

    await beto.tap('Siguiente ronda');
    expect(beto.moves.length).toBeGreaterThan(1);
    expect(textOf(await beto.tap('Scores'))).toContain('Ana se quedó sin cartas');
  });

  it('deals at once when everyone has pressed Next round', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    await arrange(club, lastCard);
    await ana.tap('Unchained Thrall');
    expect(textOf(await ana.tap('Next round'))).toContain('Dealing in a moment');
    expect(textOf(await beto.tap('Next round'))).toContain('Your turn');
    expect(textOf(ana.hand)).toContain('Beto to play');
  });

  it('comes first for a player whose hand could not show it, and not for one whose hand did', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'pace:slow rounds:2' });
    await arrange(club, { ...lastCard, hands: [['abaddon-1'], ['lyssa-9']] });
    await club.wait(20 * MINUTE_MS);
    await ana.tap('Abaddon');
    await club.wait(4 * BEAT_MS);
    expect(textOf(await beto.tap('My hand'))).toMatch(/Ana emptied their hand[^]*Your turn/);
    expect(fileOf(await ana.tap('My hand')).kind).toBe('hand');
  });

  it('tells a player who is out on points so, also when they ask for their hand', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 3, { options: 'limit:30' });
    await goOut(club, ana, [['balthazar-15'], ['dwayna-1']]);
    const told = /Beto \W+30\W+total 30 · \W+out[^]*reached the limit/;
    expect(beto.sees(told)).toBeDefined();
    expect(textOf(await beto.run('/onepath hand'))).toMatch(told);
  });

  it('shows the card that Balthazar’s Dirge dealt as the game’s last move', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:1' });
    await arrange(club, { hands: [['dirge-balthazar'], ['dwayna-1']], drawPile: ['grenth-15'] });
    await ana.tap('Dirge of Balthazar');
    // The standings may be in a thread or a chat, so the hand does not say where.
    expect(textOf(beto.sees('game is over'))).not.toContain('channel');
    expect(textOf(beto.sees('game is over'))).toMatch(/Destruction[^]*You drew .*Reaper of the Shore[^]*\+16/);
  });
});

describe('the finale', () => {
  it('is the one message left, posted below the chat, with a picture and every round a tap away', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:2' });
    await goOut(club, ana, [['grenth-9']]);
    expect(publicOf(ana)).toHaveLength(1);
    const chat = beto.say('Good luck');
    await goOut(club, beto, [['balthazar-2']]);
    const [first, finale, ...more] = publicOf(ana);
    expect([first.id, more]).toEqual([chat.id, []]);
    expect(textOf(finale)).toContain('Ana wins');
    expect(fileOf(finale)).toMatchObject({
      kind: 'finale',
      winners: [0],
      rounds: [
        [0, 9],
        [4, 0],
      ],
    });
    const dora = club.player('Dora');
    expect(textOf(await tapUnderMore(dora, 'Scores'))).toContain('Fire Imp: 2 × 2 = 4');
    expect(textOf(await dora.tap('‹ Round 1'))).toContain('Ice Elemental: 9');
  });

  it('waits while the last round is read, through a restart', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:1' });
    await arrange(club, { hands: [['grenth-1'], ['grenth-9']] });
    await ana.tap('Grave Rat');
    await club.wait(BEATS_BEFORE_FINALE * BEAT_MS - 1);
    expect(textOf(beto.messages.at(-1))).toMatch(/Ana emptied their hand[^]*Ana wins/);
    expect(beto.with('Rematch')).toBeUndefined();
    await club.restart();
    // After a crash, all the time since the bot last noted that it was awake is given back.
    await club.wait(2 * BEATS_BEFORE_FINALE * BEAT_MS);
    expect(publicOf(beto)).toEqual([beto.with('Rematch')]);
    expect(beto.messages.at(-1)).toEqual(beto.with('Rematch'));
  });

  it('starts a latecomer’s line on the total that they joined with', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:2' });
    await club.player('Cruz').tap('Join');
    await goOut(club, ana, [['grenth-9']]);
    await goOut(club, beto, [['grenth-2'], ['grenth-3']]);
    expect(fileOf(ana.with('Rematch')).rounds).toEqual([
      [0, 9, 9],
      [2, 0, 3],
    ]);
  });
});

describe.each([1, 2, 3, 4])('a seeded game of %i humans', (count) => {
  /** How a screen words a move, in full or in brief. */
  const wording = (deck, { kind, card }) => {
    const { name, number, suit, effect } = cardOf(deck, card);
    const marks = [`(${suit} )?${name}`, number !== null && `${suit} ${number}\\b`, effect?.replace('-', ' ')]
      .filter(Boolean)
      .join('|');
    return new RegExp(
      `You ${{ drew: 'drew[^*\n]*', took: 'took( back)?', played: '(played([^·\n]*,)?)?' }[kind]}\\W*(${marks})`,
      'i',
    );
  };

  it.each(['a', 'b'])('shows each of them every move that changed their hand or score (seed %s)', async (seed) => {
    const club = await openClub({ seed });
    const computers = Array(seed === 'a' ? 4 - count : 1).fill('Add computer');
    const shown = [];
    club.discord.events.on('message', (message) => shown.push({ to: message.ownerId, text: textOf(message) }));
    const house = seed === 'a' ? {} : { playDrawn: true, kindsMatch: true, reverseSkips: true, handSize: 4 };
    const players = await seatPlayers(club, count, { options: 'rounds:2', computers, house });
    await playToTheEnd(club, players);

    const table = tableOf(club);
    let checked = 0;
    for (const [seat, player] of players.entries()) {
      for (const round of [1, 2]) {
        const screens = shown.filter(({ to, text }) => to === player.id && text.includes(`Round ${round} of 2`));
        const seen = screens.map(({ text }) => text).join('\n');
        const scored = scoredRound(club.store, 1, round, seat);
        const events = wholeLog(club.store, table, scored, seat).map(({ event }) => event);
        const own = events.filter((event) => event.seat === seat && event.card);
        for (const event of own) expect(seen).toMatch(wording(table.rules.deck, event));
        const last = cardOf(table.rules.deck, scored.round.discardPile.at(-1)).name;
        expect(seen).toMatch(
          new RegExp(
            `emptied \\w+ hand\\n[^]*played .*${last}[^]*${player.user.name} .* total ${scored.totals[seat]}\\b`,
          ),
        );
        checked += own.length;
      }
    }
    expect(checked).toBeGreaterThan(8 * count);
  });
});

describe('a double tap', () => {
  it.each([
    ['Dirge of Dwayna', ['dirge-dwayna', 'lyssa-1']],
    ['Dirge of Melandru', ['dirge-melandru', 'lyssa-1']],
    ['Dirge of Grenth', ['dirge-grenth', 'grenth-1']],
    ['Abaddon', ['abaddon-1', 'lyssa-1']],
    ['Grave Rat', ['grenth-1']],
  ])('on %s does not answer what comes next', async (label, hand) => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 1, { computers: ['Add computer'] });
    const suit = hand[0].match(/dwayna|melandru/)?.[0] ?? 'grenth';
    await arrange(club, { hands: [hand, ['lyssa-2']], discardPile: ['balthazar-15', `${suit}-5`] });
    await ana.tap(label);
    await club.wait(250);
    const { revision, play } = tableOf(club);
    await ana.useAtOnce(ana.moves[0]);
    expect(tableOf(club)).toMatchObject({ revision, play });
    await club.wait(250);
    await ana.useAtOnce(ana.moves[0]);
    expect(tableOf(club).revision).toBe(revision + 1);
  });

  it('on Next round plays no card', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    await arrange(club, { hands: [['grenth-1'], ['lyssa-2']] });
    await ana.tap('Grave Rat');
    await club.wait(4 * BEAT_MS);
    await beto.tap('Next round');
    const { revision, play } = tableOf(club);
    await beto.useAtOnce(beto.moves[0]);
    expect(tableOf(club)).toMatchObject({ revision, play });
  });
});

describe('a hand', () => {
  it('tells only the last four moves at a large table', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 1, { computers: Array(6).fill('Add easy') });
    const hands = [1, 2, 3, 4, 5, 6, 8].map((number) => [`grenth-${number}`, `lyssa-${number === 1 ? 8 : number + 1}`]);
    await arrange(club, { hands, discardPile: ['grenth-7'] });
    await ana.tap('Grave Rat');
    await club.wait(6 * BEAT_MS);
    expect(textOf(ana.hand).split('\n')[1].replace('-# … · ', '').split(' · ')).toHaveLength(4);
  });

  it('comes down below the chat on its owner’s tap, and at no other time', async () => {
    const club = await openClub();
    const [ana, beto, cruz] = await seatPlayers(club, 3);
    await arrange(club, LONG_GAME);
    const { id } = ana.hand;
    await ana.tap('Grave Rat');
    cruz.say('Hello');
    await beto.tap('Frost Wisp');
    await cruz.tap('Ice Elemental');
    expect(ana.hand.id).toBe(id);
    expect(ana.messages.at(-1)).not.toBe(ana.hand);
    await ana.tap('Pale Shade');
    expect(ana.messages.filter(({ ownerId }) => ownerId)).toEqual([ana.messages.at(-1)]);
    expect(textOf(ana.hand)).toContain('Beto to play');
  });

  it('has the totals, its cards and every move under More, which turns back into the one hand', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    await playUntil(club, [ana, beto], () => tableOf(club).revision > 4 && ana.moves.length > 0);
    const more = await ana.tap('More');
    const { rules, play } = tableOf(club);
    for (const card of play.game.round.hands[0]) expect(textOf(more)).toContain(cardOf(rules.deck, card).name);
    expect(textOf(await ana.tap('All moves'))).toMatch(/You played[^]*Beto (played|drew)/);
    await ana.tap('My hand');
    expect(ana.messages.filter(({ ownerId }) => ownerId)).toMatchObject([{ id: more.id }]);
    expect(textOf(ana.hand)).toContain('Your turn');
  });

  it('is played from its text in a channel without Attach Files', async () => {
    const club = await openClub();
    club.discord.setBotPermissions(club.channel, without('AttachFiles'));
    const players = await seatPlayers(club, 2, { options: 'rounds:1' });
    await arrange(club, {
      hands: [
        ['grenth-3', 'lyssa-9'],
        ['grenth-4', 'gold-dwayna'],
      ],
      discardPile: ['grenth-7'],
    });
    expect(textOf(players[0].hand)).toMatch(/Grenth: Unchained Thrall · 3\n.*Lyssa: Chaos Elemental · 9 \(16 pts\)/);
    await playToTheEnd(club, players);
    expect(textOf(players[0].with('Rematch'))).toContain('🏆');
    expect(players[0].messages.flatMap(({ attachments }) => attachments)).toEqual([]);
  });

  it('past its 15 minutes brings a reminder, and a tap on it shows the truth and keeps it up again', async () => {
    const club = await openClub();
    const [ana, beto, cruz] = await seatPlayers(club, 3, { options: 'pace:slow' });
    await arrange(club, LONG_GAME);
    await club.wait(20 * MINUTE_MS);
    const stale = beto.hand;
    await ana.tap('Grave Rat');
    expect(beto.hand.components).toEqual(stale.components);
    expect(beto.pings).toHaveLength(1);
    expect(textOf(await beto.tap('Refresh'))).toContain('Your turn');
    await beto.tap('Frost Wisp');
    await cruz.tap('My hand');
    await cruz.tap('Ice Elemental');
    expect(textOf(beto.hand)).toContain('Ana to play');
  });

  it('goes when its player is forgotten, and a late tap on it says that they have no seat', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 3);
    const old = ana.hand;
    const [move] = ana.moves;
    const question = await ana.run('/viajero forget');
    await ana.tap(labelsOf(question)[0], question);
    expect(ana.messages.map(({ id }) => id)).not.toContain(old.id);
    const answer = await ana.use(move, old);
    expect(answer).toMatchObject({ ownerId: ana.id, attachments: [] });
    expect(textOf(answer)).toContain('no longer have a seat');
  });

  it('passes a run of forced draws in one beat, and tells it in one line', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2);
    const drawPile = [1, 2, 3, 4, 5, 6].map((number) => `dwayna-${number}`);
    drawPile.push('grenth-1', 'melandru-1');
    await arrange(club, { hands: [['lyssa-1'], ['lyssa-2']], discardPile: ['grenth-7'], drawPile });
    await club.wait(BEAT_MS);
    expect(textOf(ana.hand)).toContain(
      '**You drew Dwayna 1, Dwayna 3, Dwayna 5, Grenth 1** · Beto drew ×4\n**Your turn',
    );
    expect(textOf(publicOf(ana)[0])).toContain('Ana drew ×4 · Beto drew ×4');
  });

  it.each([
    ['alone against computers', 1, ['lyssa-1']],
    ['only there, since it takes an upload', 2, []],
  ])('dims the cards that cannot be played %s', async (_, humans, dimmed) => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, humans, { computers: humans === 1 ? ['Add computer'] : [] });
    await arrange(club, { hands: [['grenth-1', 'lyssa-1'], ['lyssa-2']], discardPile: ['grenth-7'] });
    expect(fileOf(ana.hand).dimmed).toEqual(dimmed);
    expect(fileOf(publicOf(ana)[0])).toMatchObject({ kind: 'table', callCard: { id: 'grenth-7' }, suit: 'grenth' });
  });

  it('states the goal only in a player’s first game', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2, { options: 'rounds:1' });
    expect(textOf(ana.hand)).toContain('empty your hand');
    await goOut(club, ana, [['grenth-9']]);
    await ana.tap('Rematch');
    await beto.tap('Rematch');
    await ana.tap('Start');
    expect([ana, beto].map(({ hand }) => textOf(hand)).join()).toMatch(/^(?![^]*empty your hand)[^]*Your turn/);
  });
});

it('tells a latecomer that their Resume cannot resume the game', async () => {
  const club = await openClub();
  await seatPlayers(club, 2, { options: 'pace:quick' });
  const cruz = club.player('Cruz');
  await cruz.tap('Join');
  await arrange(club, { ...LONG_GAME, hands: LONG_GAME.hands.slice(0, 2) });
  await club.wait(10 * MINUTE_MS);
  expect(textOf(await cruz.tap('Resume'))).toContain('Only someone who holds cards');
});
