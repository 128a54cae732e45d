import { HOUR_MS, SECOND_MS } from '../../../../clock.js';
import type { Tally } from '../../../../play/onepath/careers.js';
import { count } from '../../count.js';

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

export const seats = {
  levels: { easy: 'easy', normal: 'normal', hard: 'hard' },
  presences: { away: 'away', left: 'left', removed: 'removed' },
  formerPlayer: 'A former player',
  lock: 'Lock table',
  unlock: 'Unlock table',
  leftLobby: 'You have given up your seat.',
  leftGame: 'You have left the game, which counts as last place.',
  removed: (name: string): string => `${name} has been removed from the table.`,
  removalCost: 'So that nobody profits by a removal, this game can no longer bring you a win or any rating.',
  endQuestion: (names: string): string => `**End this table for everyone?**\nIts players are ${names}.`,
  endCountsAsLeaving: 'For you it counts as leaving: you rank below all who stay, and gain no win or rating.',
  endTable: 'End table',
  ended: 'The table has ended.',
};

export const careers = {
  rating: (rating: number, change: string): string => `rating ${rating} (${change})`,
  noGain:
    'A rating rises only for staying to the end and beating another human, without removing anyone. One walkover a day counts.',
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
