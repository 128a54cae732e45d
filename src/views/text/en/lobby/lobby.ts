import { HOUR_MS, SECOND_MS } from '../../../../clock.js';
import type { Tally } from '../../../../play/onepath/careers.js';
import { count } from '../../count.js';

export const lobby = {
  pitch: 'Match the suit or the number, and empty your hand. Cards left over cost points, and the lowest total wins.',
  rounds: (rounds: number): string => count(rounds, 'round'),
  limit: (limit: number): string => `Out at ${limit} points`,
  paces: {
    quick: (turnMs: number): string => `quick: ${turnMs / SECOND_MS} s a turn`,
    normal: (turnMs: number): string => `normal: ${turnMs / SECOND_MS} s a turn`,
    slow: (turnMs: number): string => `slow: ${turnMs / HOUR_MS} h a turn`,
  },
  takesMinutes: (minutes: number, rounds: number | null): string =>
    `About ${count(minutes, 'minute')}${rounds ? `, for some ${rounds} rounds` : ''}`,
  takesDays: (rounds: number): string => `Some days for ${rounds === 1 ? 'the round' : `each of ${rounds} rounds`}`,
  seats: (taken: number, seats: number): string => `Seats: ${taken} of ${seats}`,
  host: 'host',
  needsPlayers: 'Friends press Join, or you can add a computer.',
  needsComputer: 'Add a computer to play against.',
  hostStarts: (time: string): string => `The host presses Start. From ${time}, any seated player can.`,
  youStart: 'Ready to start. With one human, there is no clock.',
  join: 'Join',
  leave: 'Leave',
  start: 'Start',
  add: { normal: 'Add computer', easy: 'Add easy', hard: 'Add hard' },
  removeComputer: 'Remove computer',
  settings: 'Settings',
  settingsHelp: 'Each pick shows in the lobby at once.',
  length: 'Length',
  pace: 'Pace',
  tooFewCards: (most: number, seated: number): string =>
    `That would leave cards for only ${most} players, and ${seated} are seated. Deal fewer cards, or free a seat.`,
  closed: 'This One Path Ends lobby has closed. `/onepath join` opens another.',
};

export const waiting = {
  start: '**You have a seat.** Your cards will appear here when the game starts.',
  nextRound: '**You have a seat.** You will be dealt in at the next round, on the highest total still in.',
  needsRival: 'Wait for a friend, or press **Add computer** in the lobby.',
  paused: 'The game is paused until one of its players comes back.',
  overridden: 'The lobby was already open, so its settings stand in place of your options.',
  refresh: 'Refresh',
};

export const seats = {
  levels: { easy: 'easy', normal: 'normal', hard: 'hard' },
  presences: { away: 'away', left: 'left', removed: 'removed' },
  formerPlayer: 'A former player',
  lock: 'Lock table',
  unlock: 'Unlock table',
  leftLobby: 'You have given up your seat.',
  leaveQuestion: '**Leave this game?**',
  leaveCost: 'A computer takes your seat, you place below all who stay, and you cannot come back.',
  leaveEndsGame: 'It ends here, and counts as a loss.',
  leaveGame: 'Leave game',
  removeQuestion: (name: string): string => `**Remove ${name}?**\nThey cannot come back to this table.`,
  removePlayer: 'Remove player',
  leftGame: 'You have left the game.',
  removed: (name: string): string => `${name} has been removed from the table.`,
  removalCost: 'So that nobody profits by a removal, this game could then bring you no win and no higher rating.',
  endQuestion: (names: string): string => `**End this table for everyone?**\nIts players are ${names}.`,
  endCountsAsLeaving: 'For you it counts as leaving: you rank below all who stay, and gain no win or rating.',
  endTable: 'End table',
  ended: 'The table has ended.',
};

export const careers = {
  rating: (rating: number, change: string): string => `rating ${rating} (${change})`,
  noGain:
    'A rating rises only for placing above another human, staying to the end and removing nobody. One walkover a day counts.',
  tally: ({ games, wins }: Tally): string => `${count(games, 'game')}, ${count(wins, 'win')}`,
  games: (games: number): string => count(games, 'game'),
  nobodyRated: 'Nobody is rated here yet. `/onepath join` opens a table.',
  notInDms: 'Ratings are kept in servers. `/onepath stats` shows your games here.',
  whatIsRated: 'Games in a server with two or more humans are rated, by the places among the humans.',
  noGames: 'No finished games here yet. `/onepath join` opens a table.',
  meanPoints: (mean: number): string => `Mean points a round: **${mean.toFixed(1)}**`,
  rated: (rating: number, place: number): string => `Rating: **${rating}** (place ${place})`,
  unrated: 'No rating: that takes a game against another human.',
  bestHuman: ({ games, wins }: Tally): string => `First among the humans in ${wins} of ${count(games, 'rated game')}`,
  aheadOf: (level: string, { games, wins }: Tally): string =>
    `Beat the ${level} computers in ${wins} of ${count(games, 'game')}`,
};
