import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import { Refusal } from '../../play/refusal.js';
import { sharedText } from '../../play/server/settings.js';
import type { Message, NewMessage } from '../../store/messages.js';
import type { Screen } from '../../views/screen.js';
import { markerOf } from '../rest/payload.js';
import type { Answer, Interaction, LaterAnswer } from './interaction.js';

/** A screen that never changes by itself: a new private message, a new public one, or in place of the tapped one. */
export interface FixedAnswer {
  readonly kind: 'reply' | 'share' | 'replace';
  readonly screen: Screen;
}

/** A message that is kept up to date: a new one, or the one that was tapped. */
export interface FollowedAnswer {
  readonly kind: 'open' | 'refresh';
  readonly messageId: number;
  readonly followUp?: { readonly message: NewMessage; readonly expiresAtMs: number };
}

/** An answer that can be sent. Each is one request, which carries the new screen. */
export type ReadyAnswer = FixedAnswer | FollowedAnswer | { readonly kind: 'acknowledge' };

/** Discord's 15 minutes, less a margin for a request on its way. */
export const TOKEN_LIFE_MS = 15 * MINUTE_MS - 15 * SECOND_MS;

/** Writes all that a handler's answer needs in the store, in the handler's transaction. */
export function storeAnswer(interaction: Interaction, answer: Answer): ReadyAnswer | LaterAnswer {
  const { context, place, user, raw } = interaction;
  const { store, nowMs } = context;
  if (answer.kind === 'later' || 'screen' in answer) return answer;
  if (answer.kind === 'share' || (answer.kind === 'open' && !answer.message.private)) interaction.countOpening();
  store.channels.record(place);
  if (answer.kind === 'share') {
    const screen = answer.draw(sharedText(store, user));
    if (!store.spent.add(JSON.stringify([raw.message?.id ?? raw.id, screen]), nowMs))
      throw new Refusal('already-shared');
    return { kind: 'share', screen };
  }
  const { kind, message, afterwards, followUp } = answer;
  const expiresAtMs = nowMs + TOKEN_LIFE_MS;
  const messageId = kind === 'open' ? store.messages.replace(message) : followTapped(interaction, message);
  store.tokens.add(messageId, { token: raw.token, expiresAtMs });
  afterwards?.();
  return { kind, messageId, followUp: followUp && { message: followUp, expiresAtMs } };
}

/**
 * Gives the tapped message's row. If the store has lost sight of it, it is followed again as `message`; but a public one
 * whose role has since been filled is a stray, and is deleted.
 */
function followTapped({ context, raw: { message: tapped } }: Interaction, message: NewMessage): number {
  const { messages } = context.store;
  const discordId = tapped?.id ?? null;
  const isTapped = (row: Message): boolean =>
    row.discordId === null ? tapped?.components?.[0]?.id === markerOf(row.id) : row.discordId === discordId;
  const siblings = messages.of(message.gameKey).filter(({ channelId }) => channelId === message.channelId);
  const known = siblings.find((sibling) => isTapped(sibling) && sibling.ownerId === message.ownerId);
  const id = known?.id ?? messages.add(message, discordId);
  if (known && known.discordId === null && discordId !== null) messages.setDiscordId(id, discordId);
  if (known && message.locale !== null && known.locale !== message.locale) messages.setLocale(id, message.locale);
  const filled = siblings.some(({ role, retired }) => role === message.role && !retired);
  if (!known && !message.private && filled) messages.retire(id);
  return id;
}
