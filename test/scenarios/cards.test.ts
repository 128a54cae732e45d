import { describe, expect, it } from 'vitest';
import { CARD_IDS, cardOf, SUITS } from '../../src/games/onepath/cards.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import { arrange, playUntil, seatPlayers, tableOf } from '../support/tables.js';

const roundOf = (club) => tableOf(club).play.game.round;
const allBut = (cards) => CARD_IDS.filter((id) => !cards.includes(id));
const offered = ({ moves }) =>
  moves.flatMap((move) => move.options?.map(({ value }) => value) ?? move.custom_id.split(':').slice(3).join(':'));

describe('an empty Draw Pile', () => {
  it('refills in the middle of Balthazar’s Dirge, and no card is lost or doubled', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 4);
    const hands = [['dirge-balthazar', 'lyssa-1'], ['lyssa-2'], ['lyssa-3'], ['lyssa-4']];
    const discardPile = [...allBut([...hands.flat(), 'lyssa-5', 'balthazar-1']), 'balthazar-1'];
    await arrange(club, { hands, discardPile });
    await ana.tap('Dirge of Balthazar');
    const round = roundOf(club);
    expect(round.hands.map(({ length }) => length)).toEqual([1, 2, 2, 2]);
    expect([...round.hands.flat(), ...round.drawPile, ...round.discardPile].toSorted()).toEqual(CARD_IDS.toSorted());
  });

  it('keeps the suit that an Abaddon named', async () => {
    const club = await openClub();
    const [ana, , cruz] = await seatPlayers(club, 3);
    const hands = [['abaddon-1', 'lyssa-1'], ['lyssa-2'], ['lyssa-3', 'grenth-4']];
    await arrange(club, { hands, discardPile: allBut([...hands.flat(), 'lyssa-5']) });
    await ana.tap('Abaddon');
    await ana.tap('Grenth');
    await club.wait(BEAT_MS);
    expect(roundOf(club).discardPile).toEqual(['abaddon-1']);
    expect(textOf(cruz.with('My hand'))).toMatch(/Follow with \*\*\S+ Grenth/);
    expect(offered(cruz)).toEqual(['grenth-4']);
  });
});

describe('going out on a special card', () => {
  it.each(['abaddon-1', ...SUITS.map((suit) => `dirge-${suit}`)])(
    '%s scores once, and leaves no prompt',
    async (card) => {
      const club = await openClub();
      const players = await seatPlayers(club, 3, { options: 'rounds:1' });
      const suit = cardOf(card).suit ?? 'grenth';
      const position = { hands: [[card], ['grenth-3'], ['grenth-4']], drawPile: ['dwayna-3', 'dwayna-4'] };
      await arrange(club, { ...position, discardPile: [`${suit}-1`, `${suit}-2`] });
      await players[0].use(players[0].moves[0]);
      await club.wait(20 * BEAT_MS);
      expect(tableOf(club).play.game.totals).toEqual(card === 'dirge-balthazar' ? [0, 6, 8] : [0, 3, 4]);
      expect(players.flatMap(({ moves }) => moves)).toEqual([]);
      expect(players[1].messages.filter((message) => textOf(message).includes('Ana went out'))).toHaveLength(1);
    },
  );
});

describe('too many choices', () => {
  it.each([20, 21, 26, 40])('offers every card of a hand of %i', async (size) => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2);
    const hand = CARD_IDS.slice(-size);
    await arrange(club, { hands: [hand, ['dwayna-1']], discardPile: ['dirge-melandru'], kind: 'second-card' });
    expect(offered(ana).toSorted()).toEqual([...hand, 'stop'].toSorted());
    await ana.use(ana.moves[0]);
    expect(roundOf(club).hands[0]).toHaveLength(size - 1);
  });

  it('offers all 68 discards after Dwayna’s Dirge', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2);
    const hands = [['dirge-dwayna', 'lyssa-1'], ['lyssa-2']];
    const discardPile = allBut([...hands.flat(), 'lyssa-3']).toReversed();
    await arrange(club, { hands, discardPile });
    await ana.tap('Dirge of Dwayna');
    expect(offered(ana).toSorted()).toEqual(discardPile.map((card) => `take:${card}`).toSorted());
    expect(offered(ana)).toHaveLength(68);
    await ana.use(ana.moves.at(-1), ana.hand, 'take:abaddon-4');
    expect(roundOf(club).hands[0]).toEqual(['lyssa-1', 'abaddon-4']);
  });
});

describe('a hand on a phone', () => {
  it('plays a whole game from the lowest private screen, with no DM and no need of the board', async () => {
    const club = await openClub();
    const players = await seatPlayers(club, 2, { options: 'rounds:2', computers: ['Add computer'] });
    await playUntil(club, players, () => {
      for (const player of players.filter(({ moves }) => moves.length > 0)) {
        expect(player.messages.at(-1)).toBe(player.hand);
        expect(textOf(player.hand)).toMatch(/Ana[^]*Beto[^]*🤖[^]*(Call Card|Dirge|Abaddon)/);
      }
      return players[0].with('Rematch');
    });
    expect([...club.discord.state.channels.keys()]).toEqual([club.channel.id]);
  });

  it('is sorted, tells each suit by a shape and a name, and marks what is playable without colour', async () => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2);
    const hand = [...SUITS.flatMap((suit) => [`${suit}-2`, `${suit}-10`]), 'bronze-balthazar', 'abaddon-1'];
    await arrange(club, { hands: [hand.toReversed(), ['dwayna-1']], discardPile: ['grenth-7'] });
    expect(fileOf(ana.hand).cards).toEqual(hand);
    expect(textOf(ana.hand)).toMatch(/🔷 Dwayna[^]*🌿 Melandru[^]*💀 Grenth[^]*🎭 Lyssa[^]*🔥 Balthazar/);
    expect(offered(ana)).toEqual(['grenth-2', 'grenth-10', 'abaddon-1']);
  });

  it('does not send its picture again while its cards stay the same', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 2);
    await arrange(club, {
      hands: [
        ['grenth-1', 'grenth-2'],
        ['grenth-3', 'lyssa-1'],
      ],
      discardPile: ['grenth-7'],
    });
    const before = beto.hand;
    await ana.tap('Grave Rat');
    expect(labelsOf(beto.hand)).not.toEqual(labelsOf(before));
    expect(beto.hand.attachments[0].id).toBe(before.attachments[0].id);
  });
});

describe('a score', () => {
  it('is shown in the hand beforehand, and added up card by card at the round’s end', async () => {
    const club = await openClub();
    const [ana, beto] = await seatPlayers(club, 3);
    const hands = [['grenth-3'], ['balthazar-9', 'lyssa-2', 'bronze-grenth'], ['gold-dwayna', 'dwayna-1']];
    await arrange(club, { hands, discardPile: ['grenth-7'] });
    expect(textOf(beto.hand)).toMatch(/Magma Elemental · 9\W+18/);
    await ana.tap('Unchained Thrall');
    const scores = textOf(club.player('Dora').sees('went out'));
    expect(scores).toMatch(/Beto\** \+30[^]*Priory Scholar: −2[^]*2 → 14[^]*9 × 2 = 18/);
    expect(scores).toMatch(/Cruz\** \+0[^]*−7, and a hand never scores below 0/);
  });
});
