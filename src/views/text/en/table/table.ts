import { figure } from '../../../format.js';
import { count } from '../../count.js';

const AND = new Intl.ListFormat('en-GB');

export const onePath = {
  roundOf: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,
  roundTo: (round: number, limit: number): string => `Round ${round}, out at ${limit} points`,
  turnOf: (name: string): string => `${name} to play`,
  paused: '⏸️ Paused',
  deadline: (time: string): string => `The turn ends ${time}`,
  choosing: { resurrecting: 'Taking a card from the Discard Pile…', 'second-card': 'Choosing a second card…' },
  anyCardOpens: 'No Call Card yet: any card may open.',
  callCard: (card: string): string => `Call Card: **${card}**`,
  follow: (suit: string, number: number | null): string =>
    `Follow with **${suit}**${number === null ? '' : `, any **${number}**`} or an Abaddon.`,
  callAlt: (card: string, suit: string): string => `The Call Card is ${card}, and the suit to follow is ${suit}`,
  cards: (cards: number): string => count(cards, 'card'),
  points: (points: number): string => figure(count(points, 'pt')),
  lastCard: 'last card!',
  out: 'out',
  clockwise: '⬇️ Play goes down the list',
  anticlockwise: '⬆️ Play goes up the list',
  drawPile: (cards: number): string => `Draw Pile: ${cards}`,
  nextRoundJoins: (names: string): string => `Joining at the next round: ${names}`,
  dirges: {
    resurrection: 'You must take back a card from the Discard Pile.',
    'good-fortune': 'You may play a second card, matching or not.',
    quickness: 'The next player is skipped.',
    confusion: 'Play changes direction, with three or more players.',
    destruction: 'Everyone else draws a card.',
  },
  abaddon: 'Goes on any card, and you name the suit to follow.',
  ally: (medal: number): string => `An ally. Held at the round’s end, it takes ${medal} points off your hand.`,
  myHand: 'My hand',
  imBack: 'I’m back',
  resume: 'Resume',
  reminder: (mention: string): string => `${mention}, it is your turn in One Path Ends.`,
  pausedNotice: '⏸️ Everyone is away, so this game of One Path Ends is paused. Any of its players can resume it.',
  noTable: 'There is no table in this channel. `/onepath join` opens one.',
};

export const scores = {
  wentOut: (name: string): string => `${name} went out`,
  lastCard: (card: string): string => `Last card: ${card}. Everyone else adds up what they hold.`,
  total: (total: number): string => `total **${total}**`,
  floor: (sum: string): string => `That makes ${sum}, and a hand never scores below 0.`,
  why: {
    balthazar: '× Balthazar’s creatures cost twice their number.',
    lyssa: '→ Lyssa’s creatures cost the small number at the foot of the card.',
  },
  unfinished: 'This round was not finished, and is not scored.',
  standings: 'Final standings',
  won: (names: readonly string[]): string => `${AND.format(names)} ${names.length === 1 ? 'wins' : 'share the win'}`,
  endedEarly: {
    deserted: 'The game ended with no human left in it',
    stopped: 'The game was ended early',
    idle: 'The game closed after a week without a move',
    'channel-gone': 'The game closed with its channel',
  },
  standIn: (name: string): string => `🤖 ${name}’s stand-in`,
  rematch: 'Rematch',
};
