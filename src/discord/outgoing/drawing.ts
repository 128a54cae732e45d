import { parseGameKey, Unreadable } from '../../play/game-key.js';
import { Refusal } from '../../play/refusal.js';
import { sharedLocale } from '../../play/server/language.js';
import type { Message } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import { notice } from '../../views/notice.js';
import { textOf } from '../../views/text/text.js';
import { type Drawing, final, type HostedGame } from '../hosted.js';

/** What a message should show now. Null if it should not exist. */
export function drawMessage(store: Store, games: readonly HostedGame[], message: Message): Drawing | null {
  const { kind, id } = parseGameKey(message.gameKey);
  const game = games.find((hosted) => hosted.kind === kind);
  try {
    return game?.draw(store, id, message) ?? null;
  } catch (error) {
    if (!(error instanceof Unreadable || error instanceof Refusal)) throw error;
    // A post that was held up until its game had been deleted would tell nobody anything.
    const pointless = error instanceof Refusal && message.discordId === null && message.liveUntilMs === 0;
    if (pointless || game?.pings?.(message.role)) return null;
    const text = textOf(message.locale ?? sharedLocale(store, message.channelId, null));
    return final(notice(error instanceof Refusal ? text.refusals[error.reason] : text.common.setAside));
  }
}
