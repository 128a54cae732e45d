import { MIN_SEATS } from '../../../../games/onepath/rules.js';
import { LIMIT, MAX_TABLES_PER_CHANNEL, MAX_TABLES_PER_PLAYER, ROUNDS } from '../../../../play/onepath/table.js';
import type { SeatReason } from '../../../../play/refusal.js';

export const onePathCommand = {
  title: 'One Path Ends: be the first to shed your cards',
  join: 'Take a seat in this channel’s lobby, or open one',
  leave: 'Leave your table. In a game, that counts as last place',
  remove: 'Remove a player from a table (host or moderator)',
  end: 'End a table (host or moderator)',
  leaderboard: 'See this server’s ratings',
  stats: 'See a player’s games in figures',
  rules: 'Learn the game and browse its cards',
  options: {
    rounds: `How many rounds to play (${ROUNDS.least} to ${ROUNDS.most})`,
    limit: `Play until all but one reach this many points (${LIMIT.least} to ${LIMIT.most}; 100 is about 12 rounds)`,
    pace: 'How long a turn may take',
    rules: 'The rulebook, or our house rules for shorter rounds',
    whomToRemove: 'The player to remove',
    whoseTable: 'A player at the table to end (your own table by default)',
  },
};

export const seatRefusals: Record<SeatReason, string> = {
  'rounds-and-limit': 'A game ends after some `rounds` or at a `limit` of points. Give one of them, not both.',
  'not-seated': 'You have no seat at this table. `/onepath join` finds you one.',
  'no-table-here': 'You are not at a table in this channel. `/onepath join` takes a seat.',
  'table-over': 'This table has closed. `/onepath join` opens another.',
  'table-full': 'Every seat at this table is taken. `/onepath join` opens another.',
  'table-locked': 'This table is locked against latecomers. `/onepath join` opens another.',
  'last-round': 'This is the last round, so there is no deal left to join. `/onepath join` opens another table.',
  'had-a-seat': 'You have already had a seat in this game. `/onepath join` opens another table.',
  'was-removed': 'You were removed from this table, and cannot come back to it. `/onepath join` finds another.',
  'seated-elsewhere': 'You already sit at another table in this channel. Finish there, or use `/onepath leave`.',
  'too-many-seats': `You already sit at ${MAX_TABLES_PER_PLAYER} tables, which is the limit. Finish or leave one first.`,
  'too-many-tables': `This channel has ${MAX_TABLES_PER_CHANNEL} tables, which is the limit. Try a thread or another channel.`,
  'already-started':
    'This game has already started. `/onepath hand` shows your cards, and `/onepath leave` gives up a seat.',
  'too-few-players': `A game needs ${MIN_SEATS} players. Wait for a friend, or press **Add computer**.`,
  'host-starts':
    'The host (👑) or a moderator starts the game. Once the lobby is two minutes old, any seated player can.',
  'host-only': 'Only the host, marked 👑, can do that.',
  'host-or-moderator': 'Only the host (👑), or someone with Manage Messages, can do that.',
  'slow-in-private-thread':
    'A slow table needs my reminders, and I cannot post in this private thread. @mention me here to let me in, then try again.',
  'no-computer': 'There is no computer in this lobby to remove.',
  'player-not-seated': 'That player is not at a table in this channel.',
  'name-a-player':
    'You are not at a table in this channel. To end someone else’s, give one of its players as `player`.',
};
