import type { RunReason } from '../../../../play/refusal.js';

export const senderoCommand = {
  title: 'El Sendero del Norte: a solo trail through New Mexico folklore',
  start: 'Begin a run, or bring back the one in progress',
  daily: 'Walk today’s trail: one try, on the same deck as everyone here',
  abandon: 'Give up your run in progress',
  leaderboard: 'See who has gathered the most Relics',
  stats: 'See a player’s runs in figures',
  rules: 'Learn the game and browse its cards',
  options: {
    private: 'Show the run to you alone',
    trail: 'Which game to play (the rulebook’s by default)',
  },
  trails: { rulebook: 'Rulebook: Ronald Roybal’s game', crossroads: 'Crossroads: our variant, with two cards face up' },
};

export const runRefusals: Record<RunReason, string> = {
  'not-your-run': 'This run is someone else’s. `/sendero start` begins your own.',
  'no-run': 'You have no run in progress here. `/sendero start` begins one.',
  'too-little-fuerza': 'You have too little Fuerza to attack. You can still flee.',
  'daily-stays':
    'Your only run in progress is the daily trail, which cannot be abandoned. `/sendero daily` brings it back.',
  'trail-open': 'A record shows every card, so the daily trail has none until an hour after its day ends.',
  'no-trail': 'That day’s trail is no longer kept. `/sendero daily` opens today’s.',
};
