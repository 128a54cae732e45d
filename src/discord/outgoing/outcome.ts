import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { z } from 'zod';
import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import { isRefused } from '../rest/http.js';
import { attachedAfter, flawIn } from '../rest/payload.js';
import type { Closure } from './access.js';
import { MAYBE_POSTED, type Remote } from './delivery.js';
import type { Send, Step } from './next-step.js';
import { type Exchange, leavesUnanswered } from './sender.js';

/** A message's screen can also leave as the answer to an interaction. */
export type Sent = Send | { readonly kind: 'answer'; readonly opens: boolean; readonly token: string };

/** Something that a reply has shown, beyond what its own message holds. */
export type Discovery =
  | { readonly kind: 'posted'; readonly discordId: string }
  | { readonly kind: 'void-token'; readonly token: string }
  | { readonly kind: 'thread'; readonly made: boolean }
  | { readonly kind: 'closed'; readonly closure: Closure }
  | { readonly kind: 'not-there' | 'needs-new-post' | 'deleted-by-others' | 'channel-gone' }
  | { readonly kind: 'no-pictures' };

/** What a step has come to, and what its message needs next. */
export interface Outcome {
  readonly remote: Remote;
  /** `rest` if the message now shows what was sent, `again` to look at it afresh, and `block` if trying is no use. */
  readonly next: 'rest' | 'again' | 'retry' | 'block';
  readonly retryAfterMs?: number;
  readonly discovery?: Discovery;
}

/** A request about a message, with all that its reply must be read against. */
interface Attempt extends Exchange {
  readonly sent: Sent;
  /** Of the screen that it carried. */
  readonly fingerprint: string;
  /** Access to the channel has changed since the request left. */
  readonly overtaken: boolean;
  /** Whether Discord's id for the message was known. */
  readonly identified: boolean;
  /** How to know the message among others. */
  readonly mark: { readonly marker: number; readonly authorId: string };
  readonly nowMs: number;
}

/** How long a request that got no reply may still be on its way. */
const STRAGGLER_MS = 30 * SECOND_MS;
/** Discord keeps a nonce for "a few minutes". */
const NONCE_MS = MINUTE_MS;

/** Discord has asked for minutes, and a table would sooner play in its channel. */
const THREAD_PATIENCE_MS = 10 * SECOND_MS;

const WITH_ID = z.object({ id: z.string() });
const ANSWERED = z.object({ resource: z.object({ message: z.unknown() }) });
const HISTORY = z.array(
  z.object({
    id: z.string(),
    author: WITH_ID,
    components: z.array(z.object({ id: z.number().optional() })).optional(),
  }),
);

export function outcomeOf(remote: Remote, attempt: Attempt): Outcome {
  const { sent, reply } = attempt;
  if (reply.kind === 'done') return done(remote, attempt, reply.body);
  if (sent.kind === 'answer') return unanswered(remote, sent, attempt);
  if (sent.kind === 'thread' && reply.kind === 'limited' && !reply.foreseen && reply.retryAfterMs > THREAD_PATIENCE_MS)
    return outcomeWithout({ kind: 'give-up-thread' }, remote);
  if ('retryAfterMs' in reply) return { remote, next: 'retry', retryAfterMs: reply.retryAfterMs };
  return reply.kind === 'refused'
    ? refused(remote, sent, attempt)
    : { remote: unheard(remote, attempt), next: 'retry' };
}

/** What follows from a step that needs no request. */
export function outcomeWithout(step: Step, remote: Remote): Outcome {
  if (step.kind === 'later') return { remote, next: 'retry', retryAfterMs: step.waitMs };
  if (step.kind === 'drop') return { remote, next: 'again', discovery: { kind: 'not-there' } };
  if (step.kind === 'post-anew') return { remote, next: 'again', discovery: { kind: 'needs-new-post' } };
  if (step.kind === 'give-up-thread') return { remote, next: 'again', discovery: { kind: 'thread', made: false } };
  return { remote, next: step.kind === 'rest' ? 'rest' : 'block' };
}

function done(remote: Remote, attempt: Attempt, body: unknown): Outcome {
  const { sent, payload, identified } = attempt;
  if (sent.kind === 'find') return found(remote, attempt, body);
  if (sent.kind === 'thread') return { remote, next: 'again', discovery: { kind: 'thread', made: true } };
  if (!payload) return { remote, next: 'again', discovery: { kind: 'not-there' } };
  const message = sent.kind === 'answer' ? ANSWERED.safeParse(body).data?.resource.message : body;
  const discordId = identified ? undefined : WITH_ID.safeParse(message).data?.id;
  const discovery = discordId === undefined ? {} : { discovery: { kind: 'posted', discordId } as const };
  // A repeated post may be answered with the first, and that shows an older screen.
  if (sent.kind === 'post' && remote.nonceHoldsUntilMs !== null)
    return { remote: { ...remote, nonceHoldsUntilMs: null }, next: 'again', ...discovery };
  // A straggler may yet swap the picture, so until then each edit brings its own.
  const attached = remote.doubtUntilMs === null ? attachedAfter(payload, message) : null;
  const showing = {
    ...remote,
    shown: attempt.fingerprint,
    pictureLate: !payload.complete,
    attached,
    nonceHoldsUntilMs: null,
  };
  return { remote: showing, next: payload.complete ? 'rest' : 'retry', ...discovery };
}

function found(remote: Remote, { mark, nowMs }: Attempt, history: unknown): Outcome {
  const message = HISTORY.safeParse(history).data?.find(
    ({ author, components }) => author.id === mark.authorId && components?.[0]?.id === mark.marker,
  );
  if (!message && nowMs < remote.mayLandUntilMs) return { remote, next: 'retry' };
  const discovery = message && { discovery: { kind: 'posted', discordId: message.id } as const };
  return { remote: { ...remote, nonceHoldsUntilMs: null }, next: 'again', ...discovery };
}

function unheard(remote: Remote, { sent, reply, nowMs }: Attempt): Remote {
  if (sent.kind === 'edit') return { ...remote, shown: null, attached: null, doubtUntilMs: nowMs + STRAGGLER_MS };
  if (sent.kind !== 'post') return remote;
  const nonceHoldsUntilMs = remote.nonceHoldsUntilMs ?? nowMs + NONCE_MS;
  const mayLandUntilMs = reply.kind === 'unknown' && reply.timedOut ? nowMs + STRAGGLER_MS : remote.mayLandUntilMs;
  return { ...remote, nonceHoldsUntilMs, mayLandUntilMs };
}

/** An edit through the answer's token will tell whether it landed. */
function unanswered(remote: Remote, { opens, token }: Extract<Sent, { kind: 'answer' }>, { reply }: Attempt): Outcome {
  if (!opens) return { remote: { ...remote, shown: null, attached: null }, next: 'again' };
  if (leavesUnanswered(reply)) return { remote, next: 'again', discovery: { kind: 'void-token', token } };
  return { remote: MAYBE_POSTED, next: 'again' };
}

function refused(remote: Remote, sent: Send, { reply, payload, overtaken }: Attempt): Outcome {
  const token = 'token' in sent ? sent.token?.token : null;
  const learn = (discovery: Discovery): Outcome => ({ remote, next: 'again', discovery });
  if (token && isRefused(reply, Code.UnknownWebhook, Code.InvalidWebhookToken, Code.UnknownInteraction)) {
    return learn({ kind: 'void-token', token });
  }
  if (isRefused(reply, Code.UnknownChannel, Code.UnknownGuild)) return learn({ kind: 'channel-gone' });
  // A thread outlives its message, and an earlier try may have made one, so a deleted message's successor gets none.
  if (sent.kind === 'thread')
    return learn({ kind: 'thread', made: isRefused(reply, Code.ThreadAlreadyCreatedForMessage) });
  if (isRefused(reply, Code.UnknownMessage)) return learn({ kind: 'deleted-by-others' });
  if (overtaken) return { remote, next: 'retry' };
  if (isRefused(reply, Code.InvalidActionOnArchivedThread) && sent.kind === 'edit')
    return learn({ kind: 'closed', closure: 'archived' });
  if (isRefused(reply, Code.ThreadLocked)) return learn({ kind: 'closed', closure: 'locked' });
  // Without Read Message History the search is given up.
  if (sent.kind === 'find' && !isRefused(reply, Code.MissingAccess))
    return { remote: { ...remote, nonceHoldsUntilMs: null }, next: 'again' };
  const flaw = flawIn(payload, reply);
  if (flaw) return flaw === 'no-pictures' ? learn({ kind: flaw }) : { remote, next: 'again' };
  if (!token && isRefused(reply, Code.MissingAccess, Code.MissingPermissions))
    return learn({ kind: 'closed', closure: 'no-permission' });
  return { remote, next: 'block' };
}
