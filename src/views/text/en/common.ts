import { MAX_OPENINGS_PER_MINUTE } from '../../../play/context.js';
import { KEPT_DAYS } from '../../../play/hosting.js';
import type { SharedReason } from '../../../play/refusal.js';

const PERMISSIONS = {
  ViewChannel: 'View Channel',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  AttachFiles: 'Attach Files',
};

export type Permission = keyof typeof PERMISSIONS;

export const common = {
  rules: 'Rules',
  leaderboard: 'Leaderboard',
  record: 'Record',
  share: 'Share',
  whoseStats: 'Whose figures to show (yours by default)',
  cancel: 'Cancel',
  cancelled: 'Nothing was changed.',
  previous: 'Previous',
  next: 'Next',
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  yourPlace: (place: number): string => `Your place: **${place}**`,
  notPlaced: 'You are not on this board yet.',
  recordHelp: (file: string): string => `Here is the game, card by card. \`viajero replay ${file}\` tells it again.`,
  missing: (permissions: readonly Permission[]): string =>
    `For that I need ${permissions.map((name) => `**${PERMISSIONS[name]}**`).join(' and ')} in this channel. Ask a moderator, or play in another channel or a DM with me.`,
  tooFast: (limit: number): string => `That is more than ${limit} commands in a minute. Try again in a minute.`,
  unknown: 'I do not know that button or command. `/viajero help` lists the ones I do.',
  notSaved: 'Sorry, I could not save that, so it did not count. Your game is safe: try again in a moment.',
  sorry: 'Sorry, something went wrong on my side. Nothing was changed: try again.',
  setAside:
    'Sorry, I can no longer read this game. It has been kept for the bot’s operator, and you can start another.',
};

export const rules = {
  tabs: { summary: 'In short', details: 'Details', cards: 'Cards' },
  pickSuit: 'Pick a suit',
  pickCard: 'Pick a card',
};

export const sharedRefusals: Record<SharedReason, string> = {
  'game-gone': `That game is gone: finished games are kept for ${KEPT_DAYS} days. Start another with \`/sendero start\` or \`/onepath join\`.`,
  'record-unfinished': 'A record shows every card, so only a finished game has one.',
  'illegal-move': 'That move is not open to you now, so nothing was changed.',
  'too-many-openings': `You have opened ${MAX_OPENINGS_PER_MINUTE} games or messages in a minute, which is the limit. Try again in a minute.`,
};
