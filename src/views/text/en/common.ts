import { MAX_SEATS, MIN_SEATS } from '../../../games/onepath/game.js';
import { MAX_TABLES_PER_CHANNEL, MAX_TABLES_PER_PLAYER } from '../../../play/onepath/settings.js';
import type { Reason } from '../../../play/refusal.js';
import { KEPT_DAYS } from '../../../play/upkeep.js';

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

export const refusals: Record<Reason, string> = {
  'game-gone': `That game is gone: finished games are kept for ${KEPT_DAYS} days. Start another with \`/sendero start\` or \`/onepath join\`.`,
  'not-your-run': 'This run is someone else’s. `/sendero start` begins your own.',
  'no-run': 'You have no run in progress here. `/sendero start` begins one.',
  'too-little-fuerza': 'You have too little Fuerza to attack. You can still flee.',
  'record-unfinished': 'A record shows every card, so only a finished game has one.',
  'rounds-and-limit': 'A game ends after some `rounds` or at a `limit` of points. Give one of them, not both.',
  'not-seated': 'You have no seat at this table. Press **Join**, or use `/onepath join`.',
  'not-your-turn': 'It is not your turn yet.',
  'illegal-move': 'That move is not open to you now, so nothing was changed.',
  'no-table-here': 'You are not at a table in this channel. `/onepath join` takes a seat.',
  'table-over': 'This table has closed. `/onepath join` opens another.',
  'table-full': `All ${MAX_SEATS} seats at this table are taken. There is room for another in a thread or a DM with me.`,
  'table-locked': 'The host has locked this table. `/onepath join` opens another.',
  'last-round': 'This is the last round, so there is no deal left to join. `/onepath join` opens another table.',
  'had-a-seat': 'You have already had a seat in this game. `/onepath join` opens another table.',
  'was-removed':
    'You were removed from this table, and cannot come back to it. You can play in a thread or a DM with me.',
  'seated-elsewhere': 'You already sit at another table in this channel. Finish there, or use `/onepath leave`.',
  'too-many-seats': `You already sit at ${MAX_TABLES_PER_PLAYER} tables, which is the limit. Finish or leave one first.`,
  'too-many-tables': `This channel has ${MAX_TABLES_PER_CHANNEL} tables, which is the limit. Try a thread or another channel.`,
  'already-started':
    'This game has already started. `/onepath hand` shows your cards, and `/onepath leave` gives up a seat.',
  'too-few-players': `A game needs ${MIN_SEATS} players. Wait for a friend, or press **Add computer**.`,
  'host-starts': 'The host starts the game. Once the lobby is two minutes old, any seated player can.',
  'host-only': 'Only the host can do that.',
  'host-or-moderator': 'Only the host, or someone with Manage Messages, can do that.',
  'no-computer': 'There is no computer in this lobby to remove.',
  'player-not-seated': 'That player is not at a table in this channel.',
  'name-a-player':
    'You are not at a table in this channel. To end someone else’s, give one of its players as `player`.',
};
