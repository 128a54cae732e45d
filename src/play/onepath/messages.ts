import { SECOND_MS } from '../../clock.js';
import type { Message, NewMessage } from '../../store/messages.js';
import type { Context } from '../context.js';
import { makeGameKey } from '../game-key.js';
import type { Table } from './table.js';

/**
 * The messages of a table. The lobby becomes the first board, and each board becomes its round's scores.
 * `number` is a board's round, or a reminder's turn.
 */
export interface Role {
  readonly kind: (typeof ROLE_KINDS)[number];
  readonly number: number;
}

const ROLE_KINDS = ['board', 'hand', 'reminder', 'paused', 'standings'] as const;

/** A hand whose token is about to expire is of no use for the turn ahead. */
const LIVE_FOR_MS = 10 * SECOND_MS;

export function parseRole(role: string): Role {
  const [name, number = 0] = role.split(':');
  return { kind: ROLE_KINDS.find((kind) => kind === name) ?? 'board', number: Number(number) };
}

export function publicMessage({ id, channelId }: Table, kind: Role['kind'], number = 0): NewMessage {
  const role = `${kind}:${number}`;
  return { gameKey: makeGameKey('table', id), role, channelId, ownerId: null, private: false, locale: null };
}

export function boardMessage(table: Table): NewMessage {
  return publicMessage(table, 'board', table.play?.game.roundNumber ?? 1);
}

export function handMessage(table: Table, ownerId: string, locale: string | null): NewMessage {
  return { ...publicMessage(table, 'hand'), ownerId, private: true, locale };
}

function current({ store }: Context, { gameKey, role }: NewMessage): Message[] {
  return store.messages.of(gameKey).filter((message) => message.role === role && !message.retired);
}

/** Whether the player has a hand that can still be updated. */
export function hasLiveHand(context: Context, table: Table, userId: string | null): boolean {
  return current(context, publicMessage(table, 'hand')).some(
    (hand) => hand.ownerId === userId && hand.liveUntilMs > context.nowMs + LIVE_FOR_MS,
  );
}

/** Posts the board at the bottom of the channel, and returns its id. */
export function postBoard(context: Context, table: Table): number {
  return context.store.messages.replace(boardMessage(table));
}

/** Tells the channel how a game ended. */
export function postFinale(context: Context, table: Table): void {
  context.store.messages.add(publicMessage(table, 'standings'));
}

/** Posts a message unless the table already has one in that role. */
export function postOnce(context: Context, message: NewMessage): void {
  if (current(context, message).length === 0) context.store.messages.add(message);
}
