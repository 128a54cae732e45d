import { findGame, Unreadable } from '../../play/hosting.js';
import { Refusal } from '../../play/refusal.js';
import { messageText } from '../../play/server/settings.js';
import { type Channel, DM_SCOPE } from '../../store/channels.js';
import type { Message, Token } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import { notice, refusalText } from '../../views/notice.js';
import { type Drawing, final, type Hosted } from '../hosted.js';
import type { Closure } from './access.js';
import { fingerprintOf, type Remote } from './delivery.js';

/** A message, and what it should show now. */
export interface Draft {
  readonly message: Message;
  readonly channel: Channel;
  /** Null if it should not exist. */
  readonly drawing: Drawing | null;
  readonly fingerprint: string;
}

/** A request about one message. With a null `token`, or none, it goes through the channel. */
export type Send =
  | { readonly kind: 'post' | 'find' }
  | { readonly kind: 'edit' | 'delete'; readonly token: Token | null }
  | { readonly kind: 'thread'; readonly name: string };

export type Step =
  | Send
  /** It shows what it should. */
  | { readonly kind: 'rest' }
  /** Another message of its game, or an answer, must go first. */
  | { readonly kind: 'wait' }
  /** A request that may still be on its way could undo the next step. */
  | { readonly kind: 'later'; readonly waitMs: number }
  /** Its channel would refuse it. */
  | { readonly kind: 'block' }
  /** It is not in Discord and is not to be, or is beyond reach. */
  | { readonly kind: 'drop' }
  /** An archived thread takes no edits, but a new post reopens it. */
  | { readonly kind: 'post-anew' }
  | { readonly kind: 'give-up-thread' };

/** All that decides what a message needs next. */
export interface Situation {
  readonly message: Pick<Message, 'private' | 'retired' | 'discordId'>;
  /** Null for a message that should not exist. */
  readonly drawing: Pick<Drawing, 'screen' | 'thread' | 'unhurried'> | null;
  /** Whether Discord is known to show that drawing. */
  readonly shown: boolean;
  readonly remote: Pick<Remote, 'nonceHoldsUntilMs' | 'mayLandUntilMs' | 'doubtUntilMs'>;
  /** The freshest token that can edit it. */
  readonly token: Token | null;
  /** It has a token, which is of no use until its interaction has been answered. */
  readonly awaitsAnswer: boolean;
  /** An older public message of its game has yet to be posted in its channel. */
  readonly awaitsEarlier: boolean;
  /** The message that replaces it has yet to be posted. */
  readonly awaitsSuccessor: boolean;
  /** Only tokens reach its channel. */
  readonly inChat: boolean;
  readonly closure: Closure | null;
  readonly nowMs: number;
}

export function nextStep(situation: Situation): Step {
  const { closure, message, drawing, inChat, token, awaitsAnswer } = situation;
  // Every step without a token goes through the channel. In a chat, the message stays as it is until it is tapped.
  if (inChat && token === null && !awaitsAnswer)
    return drawing && !message.retired && !message.private ? { kind: 'rest' } : beyondReach(situation);
  const step = wantedStep(situation);
  if (!isSend(step) || closure === null) return step;
  if (step.kind === 'thread') return { kind: 'give-up-thread' };
  // It must not wait unseen behind an old refusal, and a new one stops it.
  if (step.kind === 'post' && drawing?.unhurried) return step;
  // A message that pings would ping again.
  const mayRepost = !inChat && !message.private && !message.retired && !drawing?.screen.ping;
  if (closure === 'archived' && step.kind === 'edit' && mayRepost) return { kind: 'post-anew' };
  const refused = { locked: true, archived: step.kind === 'edit', 'no-permission': usesChannel(step) };
  return refused[closure] ? { kind: 'block' } : step;
}

export function isSend(step: Step): step is Send {
  return ['post', 'find', 'edit', 'delete', 'thread'].includes(step.kind);
}

export function usesChannel(send: Send): boolean {
  return !('token' in send) || send.token === null;
}

function wantedStep(situation: Situation): Step {
  const { message, drawing, token, awaitsAnswer } = situation;
  if (message.discordId === null && token === null) return awaitsAnswer ? { kind: 'wait' } : unpostedStep(situation);
  const wanted = drawing !== null && (!message.retired || situation.awaitsSuccessor);
  if (drawing?.thread && !message.retired && message.discordId !== null) return { kind: 'thread', ...drawing.thread };
  if (wanted && situation.shown) return { kind: message.retired ? 'wait' : 'rest' };
  // A private message's successor is an answer, which is there in a moment or never.
  if (wanted && message.retired && message.private) return { kind: 'wait' };
  if (token === null && awaitsAnswer) return { kind: 'wait' };
  if (token === null && message.private) return beyondReach(situation);
  if (wanted) return { kind: 'edit', token };
  const waitMs = situation.remote.mayLandUntilMs - situation.nowMs;
  return waitMs > 0 ? { kind: 'later', waitMs } : { kind: 'delete', token };
}

/** A tap may bring it back within reach, so an edit that could yet land on it is not forgotten until it cannot. */
function beyondReach({ remote: { doubtUntilMs }, nowMs }: Situation): Step {
  const waitMs = (doubtUntilMs ?? nowMs) - nowMs;
  return waitMs > 0 ? { kind: 'later', waitMs } : { kind: 'drop' };
}

/** A private message is posted only as an answer, so one that is not there by now never will be. */
function unpostedStep({ message, drawing, remote, awaitsEarlier, nowMs }: Situation): Step {
  if (message.private) return { kind: 'drop' };
  const wanted = drawing !== null && !message.retired;
  if (remote.nonceHoldsUntilMs !== null && !(wanted && nowMs < remote.nonceHoldsUntilMs)) return { kind: 'find' };
  if (!wanted) return { kind: 'drop' };
  return { kind: awaitsEarlier ? 'wait' : 'post' };
}

export function draftOf(store: Store, hosted: readonly Hosted[], message: Message): Draft {
  const unrecorded = { id: message.channelId, scope: DM_SCOPE, parentId: null, locale: '', pictures: false };
  const channel = store.channels.get(message.channelId) ?? unrecorded;
  const drawing = drawMessage(store, hosted, message);
  return { message, channel, drawing, fingerprint: drawing ? fingerprintOf(drawing.screen, channel.pictures) : '' };
}

/** Posts keep their order, and an old message stays until its successor is there. Nobody waits for one that is stuck. */
export function waitsForOthers(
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

/** What a message should show now. Null if it should not exist. */
export function drawMessage(store: Store, hosted: readonly Hosted[], message: Message): Drawing | null {
  const { game, id } = findGame(hosted, message.gameKey);
  try {
    return game?.draw(store, id, message) ?? null;
  } catch (error) {
    if (!(error instanceof Unreadable || error instanceof Refusal)) throw error;
    // A post that was held up until its game had been deleted would tell nobody anything.
    const pointless = error instanceof Refusal && message.discordId === null && message.liveUntilMs === 0;
    if (pointless || game?.pings?.(message.role)) return null;
    const text = messageText(store, message);
    return final(notice(error instanceof Refusal ? refusalText(error.reason, text) : text('common-set-aside')));
  }
}
