import type { RunReason } from '../../../../play/sendero/run-reasons.js';

export const senderoCommand = {
  title: 'El Sendero del Norte: a solo trail through New Mexico folklore',
  start: 'Begin a run, or bring back the one in progress',
  abandon: 'Give up your run in progress',
  leaderboard: 'See who has gathered the most Relics',
  stats: 'See a player’s runs in figures',
  rules: 'Learn the game and browse its cards',
  options: {
    private: 'Show the run to you alone',
  },
};

export const runRefusals: Record<RunReason, string> = {
  'not-your-run': 'This run is someone else’s. `/sendero start` begins your own.',
  'no-run': 'You have no run in progress here. `/sendero start` begins one.',
  'too-little-fuerza': 'You have too little Fuerza to attack. You can still flee.',
};
