import { TABLE } from '../../table-figures.js';

export const onePathRules = {
  summary: [
    `Be the first to play all your cards. ${TABLE.minSeats} to ${TABLE.maxSeats} players get **${TABLE.handSize} cards** each.`,
    '**On your turn,** cover the Call Card, which is the top discard, with a card of its **suit** or its **number**, or with a wild **Abaddon**. If you can play, you must. If you cannot, a card is drawn for you.',
    '**When someone goes out,** the cards that you still hold cost you points, so shed the costly ones first. The **lowest total** wins the game.',
    'Each suit’s **Dirge** has an effect, which your hand tells you when you can play it.',
    '-# A game by cocodragon.7916. This deck is a reconstruction.',
  ],
  dirges: '**Dirges** have no number and cost nothing.',
  details: [
    `**What a card costs**\nA creature costs its number, but Balthazar’s cost double, and Lyssa’s cost the small number at the foot of the card, which your hand shows in brackets. An Abaddon costs ${TABLE.abaddon}. An ally’s medal takes points off: bronze ${TABLE.bronze}, silver ${TABLE.silver}, gold ${TABLE.gold}. A hand never scores below 0.`,
    '**Matching**\nDirges and allies match by suit alone. A drawn card waits for your next turn. When the Draw Pile runs out, the discards are turned over to make a new one.',
    `**The clock**\nA turn lasts ${TABLE.quickSeconds} seconds, ${TABLE.normalSeconds} seconds or ${TABLE.slowHours} hours, by the table’s pace. Then the computer moves for you. After ${TABLE.misses} misses it keeps your seat until you press **I’m back**. Alone against computers, you have no clock.`,
  ],
};
