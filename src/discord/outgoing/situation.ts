import { DM_SCOPE } from '../../store/channels.js';
import type { Message } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import type { HostedGame } from '../hosted.js';
import { drawMessage } from './drawing.js';
import type { Wanted } from './exchanges.js';
import { fingerprintOf } from './known.js';
import type { Situation } from './next-step.js';

export function wantedOf(store: Store, games: readonly HostedGame[], message: Message): Wanted {
  const unrecorded = { id: message.channelId, scope: DM_SCOPE, parentId: null, locale: '', pictures: false };
  const channel = store.channels.get(message.channelId) ?? unrecorded;
  const drawing = drawMessage(store, games, message);
  return { message, channel, drawing, fingerprint: drawing ? fingerprintOf(drawing.screen, channel.pictures) : '' };
}

/** Posts keep their order, and an old message stays until its successor is there. Nobody waits for one that is stuck. */
export function turnAmong(
  store: Store,
  message: Message,
  isStuck: (id: number) => boolean,
): Pick<Situation, 'awaitsEarlier' | 'awaitsSuccessor'> {
  if (message.discordId !== null && !message.retired) return { awaitsEarlier: false, awaitsSuccessor: false };
  const unposted = store.messages.of(message.gameKey).filter(({ discordId }) => discordId === null);
  return {
    awaitsEarlier: unposted.some(
      (other) => other.id < message.id && other.channelId === message.channelId && !other.private && !isStuck(other.id),
    ),
    awaitsSuccessor: unposted.some(
      ({ role, ownerId, retired }) => role === message.role && ownerId === message.ownerId && !retired,
    ),
  };
}
