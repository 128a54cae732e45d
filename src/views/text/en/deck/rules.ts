import type { HouseRules } from '../../../../games/onepath/rules.js';
import { TABLE } from '../../table-figures.js';

export const onePathRules = {
  aim: (maxSeats: number, handSize: number): string =>
    `Be the first to play all your cards. ${TABLE.minSeats} to ${maxSeats} players get **${handSize} cards** each.`,
  turn: ({ mayDraw }: HouseRules): string =>
    `**On your turn,** cover the Call Card, which is the top discard, with a card of its **suit** or its **number**, or with a wild **Abaddon**. ${mayDraw ? 'Or draw a card.' : 'If you can play, you must. If you cannot, a card is drawn for you.'} A **Dirge** has an effect, which your hand tells you.`,
  scoring:
    '**When someone goes out,** the cards that you still hold cost you points, so shed the costly ones first. The **lowest total** wins the game.',
  notTheAuthors: 'These are Viajero’s own, and not the author’s.',
  credit: 'A game by cocodragon.7916.',
  ourDeck: 'This deck is a reconstruction.',
  otherDeck: (name: string, cards: number): string =>
    `This table’s deck is ${name}, with ${cards} cards, from the bot’s operator.`,
  setting:
    '**Siren’s Landing**\nOn this shore of Orr, in Guild Wars 2, five gods each have a Reliquary. Every suit is one of them, with the creatures that haunt it.',
  dirges: '**Dirges**\nYou are a Siren, and the Chancel of Echoes answers your song.',
  reversesOrSkips: 'Play changes direction. With two players, the other is skipped.',
  ourCosts: `**What a card costs**\nA creature costs its number, but Balthazar’s cost double, and Lyssa’s cost the small number at the foot of the card, which your hand shows in brackets. A Dirge costs nothing, and an Abaddon ${TABLE.abaddon}. An ally’s medal takes points off: bronze ${TABLE.bronze}, silver ${TABLE.silver}, gold ${TABLE.gold}. A hand never scores below 0.`,
  otherCosts:
    '**What a card costs**\nThis deck sets its own Penalty Points, which your hand and **Cards** show. Those below 0 take points off, but a hand never scores below 0.',
  matching: ({ kindsMatch, playDrawn }: HouseRules): string =>
    [
      '**Matching**\nDirges and allies have no number, and match by suit',
      kindsMatch ? ' or, by a house rule, by kind. ' : ' alone. ',
      playDrawn
        ? 'By a house rule, a match that you had to draw is played at once.'
        : 'A drawn card waits for your next turn.',
      ' When the Draw Pile runs out, the discards are turned over to make a new one.',
    ].join(''),
  clock: `**The clock**\nA turn lasts ${TABLE.quickSeconds} seconds, ${TABLE.normalSeconds} seconds or ${TABLE.slowHours} hours, by the table’s pace. Then the computer moves for you. After ${TABLE.misses} misses it keeps your seat until you press **I’m back**. Alone against computers, you have no clock.`,
  copies: (copies: number): string => `${copies} in the deck`,
};
