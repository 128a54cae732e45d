import type { MoveReason } from '../../../../play/onepath/move-reasons.js';

export const playCommand = {
  hand: 'Bring up your hand',
  board: 'Bring the board or lobby to the bottom of the channel',
};

export const moveRefusals: Record<MoveReason, string> = {
  'not-your-turn': 'It is not your turn yet.',
};
