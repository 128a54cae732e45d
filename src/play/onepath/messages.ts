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
/** How long before its last token expires a board is posted anew. */
const RENEW_WITHIN_MS = 150 * SECOND_MS;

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

/** The hands whose owners have tapped lately enough for a new one to be posted. */
function renewableHands(context: Context, table: Table): Message[] {
  const role = publicMessage(table, 'hand');
  const tokens = context.store.tokens.of(role, context.nowMs + LIVE_FOR_MS);
  return current(context, role).filter((hand) => tokens.some(({ userId }) => userId === hand.ownerId));
}

/** Whether the player has a hand that can still be updated, or one that is about to be posted. */
export function hasLiveHand(context: Context, table: Table, userId: string | null): boolean {
  const { store, nowMs } = context;
  return renewableHands(context, table).some(
    (hand) =>
      hand.ownerId === userId && (!hand.discordId || store.tokens.reaching(hand, nowMs + LIVE_FOR_MS).length > 0),
  );
}

/** Posts the board at the bottom of the channel with the live hands below it, and returns the board's id. */
export function postBoard(context: Context, table: Table): number {
  const { messages } = context.store;
  const hands = new Map(renewableHands(context, table).map((hand) => [hand.ownerId, hand]));
  const id = messages.replace(boardMessage(table));
  for (const hand of hands.values()) messages.replace(hand);
  return id;
}

/** A board that a token reaches is edited for free, so it moves to a fresh tap's token before its own expires. */
export function renewBoard(context: Context, table: Table): void {
  const { store, nowMs } = context;
  if (table.settings.pace === 'slow' || table.ending || table.play?.game.round.phase.kind === 'over') return;
  const [board] = current(context, boardMessage(table));
  if (board?.discordId && store.tokens.reaching(board, nowMs + RENEW_WITHIN_MS).length === 0) postBoard(context, table);
}

/** Posts a message unless the table already has one in that role. */
export function postOnce(context: Context, message: NewMessage): void {
  if (current(context, message).length === 0) context.store.messages.add(message);
}
