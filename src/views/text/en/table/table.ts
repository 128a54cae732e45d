import { HOUR_MS, SECOND_MS } from '../../../../clock.js';
import type { Tally } from '../../../../play/onepath/careers.js';
import { figure } from '../../../format.js';
import { count } from '../../count.js';

const AND = new Intl.ListFormat('en-GB');

export const onePath = {
  levels: { easy: 'easy', normal: 'normal', hard: 'hard' },
  presences: { away: 'away', left: 'left', removed: 'removed' },
  formerPlayer: 'A former player',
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
    dwayna: 'You must take back a card from the Discard Pile.',
    melandru: 'You may play a second card, matching or not.',
    grenth: 'The next player is skipped.',
    lyssa: 'Play changes direction, with three or more players.',
    balthazar: 'Everyone else draws a card.',
  },
  abaddon: 'Goes on any card, and you name the suit to follow.',
  ally: (medal: number): string => `An ally. Held at the round’s end, it takes ${medal} points off your hand.`,
  myHand: 'My hand',
  imBack: 'I’m back',
  resume: 'Resume',
  lock: 'Lock table',
  unlock: 'Unlock table',
  reminder: (mention: string): string => `${mention}, it is your turn in One Path Ends.`,
  pausedNotice: '⏸️ Everyone is away, so this game of One Path Ends is paused. Any of its players can resume it.',
  noTable: 'There is no table in this channel. `/onepath join` opens one.',
  leftLobby: 'You have given up your seat.',
  leftGame: 'You have left the game, which counts as last place.',
  removed: (name: string): string => `${name} has been removed from the table.`,
  removalCost: 'So that nobody profits by a removal, this game can no longer bring you a win or any rating.',
  endQuestion: (names: string): string => `**End this table for everyone?**\nIts players are ${names}.`,
  endCountsAsLeaving: 'For you it counts as leaving: you rank below all who stay, and gain no win or rating.',
  endTable: 'End table',
  ended: 'The table has ended.',
};

export const lobby = {
  pitch:
    'Match the suit or the number, and be the first to empty your hand. Cards left over cost points, and the lowest total wins.',
  rounds: (rounds: number): string => `**${count(rounds, 'round')}**`,
  limit: (limit: number): string => `**Out at ${limit} points**`,
  paces: {
    quick: (turnMs: number): string => `quick: ${turnMs / SECOND_MS} s a turn`,
    normal: (turnMs: number): string => `normal: ${turnMs / SECOND_MS} s a turn`,
    slow: (turnMs: number): string => `slow: ${turnMs / HOUR_MS} h a turn`,
  },
  noClock: 'With one human, there is no clock.',
  takesMinutes: (rounds: number, minutes: number): string =>
    `About ${count(minutes, 'minute')} for ${count(rounds, 'round')}`,
  takesDays: (rounds: number): string => `Some days for ${rounds === 1 ? 'the round' : `each of ${rounds} rounds`}`,
  seats: (taken: number, seats: number): string => `Seats: ${taken} of ${seats}`,
  host: 'host',
  needsPlayers: 'Waiting for players. Friends press Join, or you can add a computer.',
  hostStarts: (time: string): string => `The host presses **Start**. From ${time}, any seated player can.`,
  youStart: 'Press Start when you are ready.',
  join: 'Join',
  leave: 'Leave',
  start: 'Start',
  add: { normal: 'Add computer', easy: 'Add easy', hard: 'Add hard' },
  removeComputer: 'Remove computer',
  closed: 'This One Path Ends lobby has closed. `/onepath join` opens another.',
  closedIdle: 'This One Path Ends lobby closed because nobody started it. `/onepath join` opens another.',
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
  rating: (rating: number, change: string): string => `rating ${rating} (${change})`,
  standIn: (name: string): string => `🤖 ${name}’s stand-in`,
  noGain:
    'A rating rises only for staying to the end and beating another human, without removing anyone. One walkover a day counts.',
  rematch: 'Rematch',
  tally: ({ games, wins }: Tally): string => `${count(games, 'game')}, ${count(wins, 'win')}`,
  nobodyRated: 'Nobody is rated here yet. `/onepath join` opens a table.',
  whatIsRated: 'Games in a server with two or more humans are rated, by the places among the humans.',
  noGames: 'No finished games here yet. `/onepath join` opens a table.',
  meanPoints: (mean: number): string => `Mean points a round: **${mean.toFixed(1)}**`,
  rated: (rating: number, place: number): string => `Rating: **${rating}** (place ${place})`,
  unrated: 'No rating yet: that takes a game against another human.',
  againstHumans: 'Against humans',
  against: (level: string): string => `Against ${level}`,
};
