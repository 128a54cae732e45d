import { describe, expect, it } from 'vitest';
import { SUITS } from '../../src/games/onepath/cards.js';
import { BEAT_MS, openClub } from '../support/club.js';
import { fileOf, labelsOf, textOf } from '../support/player.js';
import { arrange, CARD_IDS, ourCard, playUntil, seatPlayers, tableOf } from '../support/tables.js';

const roundOf = (club) => tableOf(club).play.game.round;
const allBut = (cards) => CARD_IDS.filter((id) => !cards.includes(id));
const altOf = (hand) => hand.components[0].components.find(({ items }) => items).items[0].description;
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
    expect(textOf(cruz.with('My hand'))).toMatch(/Match \*\*\S+ Grenth/);
    expect(offered(cruz)).toEqual(['grenth-4']);
  });
});

describe('going out on a special card', () => {
  it.each(['abaddon-1', ...SUITS.map((suit) => `dirge-${suit}`)])(
    '%s scores once, and leaves no prompt',
    async (card) => {
      const club = await openClub();
      const players = await seatPlayers(club, 3, { options: 'rounds:1' });
      const suit = ourCard(card).suit ?? 'grenth';
      const position = { hands: [[card], ['grenth-3'], ['grenth-4']], drawPile: ['dwayna-3', 'dwayna-4'] };
      await arrange(club, { ...position, discardPile: [`${suit}-1`, `${suit}-2`] });
      await players[0].use(players[0].moves[0]);
      await club.wait(20 * BEAT_MS);
      expect(tableOf(club).play.game.totals).toEqual(card === 'dirge-balthazar' ? [0, 6, 8] : [0, 3, 4]);
      expect(players.flatMap(({ moves }) => moves)).toEqual([]);
      expect(players[1].messages.filter((message) => textOf(message).includes('Ana emptied their hand'))).toHaveLength(
        1,
      );
    },
  );
});

describe('too many choices', () => {
  it.each([8, 9, 21, 26, 40])('offers every card of a hand of %i', async (size) => {
    const club = await openClub();
    const [ana] = await seatPlayers(club, 2);
    const hand = CARD_IDS.slice(-size - 3, -3);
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
    const distinct = discardPile.filter((card) => !/abaddon-[234]/.test(card));
    expect(discardPile).toHaveLength(68);
    expect(offered(ana).toSorted()).toEqual(distinct.map((card) => `take:${card}`).toSorted());
    expect(ana.moves.at(-1).options.at(-1).label).toBe('Abaddon ×4 (20 pts)');
    await ana.use(ana.moves.at(-1), ana.hand, 'take:abaddon-1');
    expect(roundOf(club).hands[0]).toEqual(['lyssa-1', 'abaddon-1']);
  });
});

describe('a hand on a phone', () => {
  it('plays a whole game from the lowest private screen, with no DM and no need of the board', async () => {
    const club = await openClub();
    const players = await seatPlayers(club, 2, { options: 'rounds:2', computers: ['Add computer'] });
    await playUntil(club, players, () => {
      for (const player of players.filter(({ moves }) => moves.length > 0)) {
        expect(player.messages.at(-1)).toBe(player.hand);
        expect(textOf(player.hand)).toMatch(/Cinder[^]*(Match|Any card|\?|total)/);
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
    expect(fileOf(ana.hand).cards.map(({ id }) => id)).toEqual(hand);
    expect(altOf(ana.hand)).toMatch(/Dwayna: .*Melandru: .*Grenth: .*Lyssa: .*Balthazar: .*Abaddon \(20 pts\)/);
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
    const [ana, beto, cruz] = await seatPlayers(club, 3);
    const hands = [['grenth-3'], ['balthazar-9', 'lyssa-2', 'bronze-grenth'], ['gold-dwayna', 'dwayna-1']];
    await arrange(club, { hands, discardPile: ['grenth-7'] });
    expect(altOf(beto.hand)).toContain('Magma Elemental · 9 (18 pts)');
    expect(textOf(beto.hand)).toContain('Holding 30 pts');
    await ana.tap('Unchained Thrall');
    expect(textOf(beto.hand)).toContain('Your cards: −2 + 14 + 18');
    expect(textOf(cruz.hand)).toMatch(/Your cards: 1 − 8\n.*−7, and a hand never scores below 0/);
    const scores = textOf(await club.player('Dora').tap('Scores'));
    expect(scores).toMatch(/Beto\W+\+30[^]*Priory Scholar: −2[^]*2 → 14[^]*9 × 2 = 18/);
    expect(scores).toMatch(/Cruz\W+\+0[^]*−7, and a hand never scores below 0/);
  });
});
