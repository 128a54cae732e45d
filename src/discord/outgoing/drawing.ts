import { parseGameKey, Unreadable } from '../../play/game-key.js';
import { Refusal } from '../../play/refusal.js';
import type { Message } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import { notice } from '../../views/notice.js';
import { textOf } from '../../views/text/text.js';
import { type Drawing, final, type HostedGame } from '../hosted.js';

/** What a message should show now. Null if it should not exist. */
export function drawMessage(store: Store, games: readonly HostedGame[], message: Message): Drawing | null {
  const { kind, id } = parseGameKey(message.gameKey);
  try {
    return games.find((game) => game.kind === kind)?.draw(store, id, message) ?? null;
  } catch (error) {
    const text = textOf(message.locale ?? store.channels.get(message.channelId)?.locale ?? '');
    if (error instanceof Unreadable) return final(notice(text.common.setAside));
    if (error instanceof Refusal) return final(notice(text.refusals[error.reason]));
    throw error;
  }
}
