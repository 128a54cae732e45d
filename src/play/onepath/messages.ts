import { SECOND_MS } from '../../clock.js';
import type { Message, NewMessage } from '../../store/messages.js';
import type { Context } from '../context.js';
import { makeGameKey, sharedMessage } from '../hosting.js';
import { hasMoved, type Table, traitsOf } from './table.js';

/**
 * The messages of a table. `board` is its one message in the channel where it was opened: the lobby, then the board,
 * then the finale. If the table moves to a thread, that message only points there, and `thread-board` does its work.
 * `arrival` calls the players to a game that has begun. A reminder names its turn.
 */
export type Role = 'board' | 'thread-board' | 'hand' | 'arrival' | 'paused' | `reminder:${number}`;

/** A hand whose token is about to expire is of no use for the turn ahead. */
const LIVE_FOR_MS = 10 * SECOND_MS;

export function publicMessage({ id, channelId }: Table, role: Role): NewMessage {
  return sharedMessage(makeGameKey('table', id), role, channelId);
}

export function boardMessage(table: Table): NewMessage {
  return publicMessage(table, hasMoved(table) ? 'thread-board' : 'board');
}

/** A table that has moved to a thread has a board there, and another in the channel where it opened. */
export function boardIn(table: Table, channelId: string): NewMessage {
  return channelId === table.home ? { ...publicMessage(table, 'board'), channelId } : boardMessage(table);
}

export function handMessage(table: Table, ownerId: string, locale: string | null): NewMessage {
  return { ...publicMessage(table, 'hand'), ownerId, private: true, locale };
}

function current({ store }: Context, { gameKey, role }: NewMessage): Message[] {
  return store.messages.of(gameKey).filter((message) => message.role === role && !message.retired);
}

/** A player's hands, oldest first. */
export function handsOf(context: Context, table: Table, userId: string | null): Message[] {
  return current(context, publicMessage(table, 'hand')).filter(({ ownerId }) => ownerId === userId);
}

/** Whether the player has a hand that can still be updated. */
export function hasLiveHand(context: Context, table: Table, userId: string | null): boolean {
  return handsOf(context, table, userId).some(({ liveUntilMs }) => liveUntilMs > context.nowMs + LIVE_FOR_MS);
}

/** Posts the board at the bottom of the channel, and returns its id. */
export function postBoard(context: Context, table: Table): number {
  return context.store.messages.replace(boardMessage(table));
}

/** The board has become the finale, which is posted afresh so that it is seen. */
export function postFinale(context: Context, table: Table): void {
  if (traitsOf(table).posts) postBoard(context, table);
}

/** Mentions, in one message, those who were given extra time to reach the table. */
export function callToTable(context: Context, table: Table): void {
  if (traitsOf(table).posts) postOnce(context, publicMessage(table, 'arrival'));
}

export function isCalling(context: Context, table: Table): boolean {
  return current(context, publicMessage(table, 'arrival')).length > 0;
}

/** Posts a message unless the table already has one in that role. */
export function postOnce(context: Context, message: NewMessage): void {
  if (current(context, message).length === 0) context.store.messages.add(message);
}
