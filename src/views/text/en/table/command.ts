import type { MoveReason } from '../../../../play/refusal.js';

export const playCommand = {
  hand: 'Bring up your hand',
  board: 'Bring the board or lobby to the bottom of the channel',
  solo: 'Play at once against computers, where only you can see',
  opponents: 'How many computers to play against (2 by default)',
  level: 'How well they play (normal by default)',
};

export const moveRefusals: Record<MoveReason, string> = {
  'not-your-turn': 'It is not your turn yet.',
  'only-watching': 'You have no seat at this table of the game night, but you can watch its board.',
  'no-hints': 'Hints are for games that only one person has joined.',
};
