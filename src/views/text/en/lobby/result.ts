import { MOST_MOVES } from '../../../../games/onepath/rules.js';
import { count } from '../../count.js';

const AND = new Intl.ListFormat('en-GB');

export const result = {
  won: (names: readonly string[]): string => `${AND.format(names)} ${names.length === 1 ? 'wins' : 'share the win'}`,
  standIn: (name: string): string => `🤖 ${name}’s stand-in`,
  handsDecide: 'Time was called, so the points in hand decide',
  noScore: 'No round was scored, so nobody wins',
  noWinner: 'Nobody saw the game through, so nobody wins',
  humansOut: 'Only computers were still in, so the totals so far decide.',
  endedEarly: {
    deserted: 'Every player had gone, so the game stopped early.',
    stopped: 'The game was ended early.',
    idle: 'The game closed after a week without a move.',
    'channel-gone': 'The game closed with its channel.',
    endless: `A round passed ${MOST_MOVES.toLocaleString('en')} moves and might never have ended, so the game stopped early.`,
    'time-called': 'Time was called, so the totals so far decide.',
  },
  points: (points: number): string => count(points, 'pt'),
  outAfter: (round: number): string => `out after round ${round}`,
  reasons: {
    left: 'left, so below all who stayed',
    away: 'away, so below all who stayed',
    removed: 'removed: a computer played on',
  },
};
