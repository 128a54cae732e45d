import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { z } from 'zod';
import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Closure } from './budget.js';
import { type Known, MAYBE_POSTED } from './delivery.js';
import type { Send, Step } from './next-step.js';
import { attachedAfter, type Payload } from './payload.js';
import { isRefused, type Result } from './requests.js';

/** A message's screen can also leave as the answer to an interaction. */
export type Sent = Send | { readonly kind: 'answer'; readonly opens: boolean; readonly token: string };

/** Something that a reply has shown, beyond what its own message holds. */
export type News =
  | { readonly kind: 'posted'; readonly discordId: string }
  | { readonly kind: 'void-token'; readonly token: string }
  | { readonly kind: 'thread'; readonly made: boolean }
  | { readonly kind: 'closed'; readonly closure: Closure }
  | { readonly kind: 'not-there' | 'needs-new-post' | 'deleted-by-others' | 'channel-gone' }
  | { readonly kind: 'no-pictures' | 'picture-not-kept' | 'emoji-gone' };

export interface Verdict {
  readonly known: Known;
  /** `rest` if the message now shows what was sent, `again` to look at it afresh, and `block` if trying is no use. */
  readonly next: 'rest' | 'again' | 'retry' | 'block';
  readonly retryAfterMs?: number;
  readonly news?: News;
}

export interface Exchange {
  readonly sent: Sent;
  /** With the fingerprint of its screen. Null for a request that carries no screen. */
  readonly payload: (Payload & { readonly fingerprint: string }) | null;
  readonly result: Result;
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

const WITH_ID = z.object({ id: z.string() });
const ANSWERED = z.object({ resource: z.object({ message: z.unknown() }) });
const HISTORY = z.array(
  z.object({
    id: z.string(),
    author: WITH_ID,
    components: z.array(z.object({ id: z.number().optional() })).optional(),
  }),
);

/** Whether Discord turned down this answer, and would still take another. */
export function leavesUnanswered(result: Result): boolean {
  return (
    result.kind === 'refused' && !isRefused(result, Code.UnknownInteraction, Code.InteractionHasAlreadyBeenAcknowledged)
  );
}

/** What to send differently, if a refusal lies with the way in which a screen was sent. */
export function cureFor(result: Result, payload: Payload | null): News | null {
  if (result.kind !== 'refused' || !payload) return null;
  if (isRefused(result, Code.MissingPermissions) && payload.uploaded) return { kind: 'no-pictures' };
  if (!isRefused(result, Code.InvalidFormBodyOrContentType, Code.UnknownEmoji)) return null;
  if (/emoji/i.test(result.why) && /"emoji":\{"id"|<:\w+:\d+>|\/emojis\//.test(JSON.stringify(payload.body)))
    return { kind: 'emoji-gone' };
  return payload.kept ? { kind: 'picture-not-kept' } : null;
}

export function isCure(news: News | undefined): boolean {
  return news?.kind === 'no-pictures' || news?.kind === 'picture-not-kept' || news?.kind === 'emoji-gone';
}

export function readReply(known: Known, exchange: Exchange): Verdict {
  const { sent, result } = exchange;
  if (result.kind === 'done') return done(known, exchange, result.body);
  if (sent.kind === 'answer') return unanswered(known, sent, exchange);
  if (result.kind === 'limited') return { known, next: 'retry', retryAfterMs: result.retryAfterMs };
  return result.kind === 'refused'
    ? refused(known, sent, exchange)
    : { known: unheard(known, exchange), next: 'retry' };
}

/** What follows from a step that needs no request. */
export function verdictWithout(step: Step, known: Known): Verdict {
  if (step.kind === 'later') return { known, next: 'retry', retryAfterMs: step.waitMs };
  if (step.kind === 'drop') return { known, next: 'again', news: { kind: 'not-there' } };
  if (step.kind === 'post-anew') return { known, next: 'again', news: { kind: 'needs-new-post' } };
  if (step.kind === 'give-up-thread') return { known, next: 'again', news: { kind: 'thread', made: false } };
  return { known, next: step.kind === 'rest' ? 'rest' : 'block' };
}

function done(known: Known, exchange: Exchange, body: unknown): Verdict {
  const { sent, payload, identified } = exchange;
  if (sent.kind === 'find') return found(known, exchange, body);
  if (sent.kind === 'thread') return { known, next: 'again', news: { kind: 'thread', made: true } };
  if (!payload) return { known, next: 'again', news: { kind: 'not-there' } };
  const message = sent.kind === 'answer' ? ANSWERED.safeParse(body).data?.resource.message : body;
  const discordId = identified ? undefined : WITH_ID.safeParse(message).data?.id;
  const news = discordId === undefined ? {} : { news: { kind: 'posted', discordId } as const };
  // A repeated post may be answered with the first, and that shows an older screen.
  if (sent.kind === 'post' && known.nonceHoldsUntilMs !== null)
    return { known: { ...known, nonceHoldsUntilMs: null }, next: 'again', ...news };
  // A straggler may yet swap the picture, so until then each edit brings its own.
  const attached = known.doubtUntilMs === null ? attachedAfter(payload, message) : null;
  const showing = {
    ...known,
    shown: payload.fingerprint,
    pictureLate: !payload.complete,
    attached,
    nonceHoldsUntilMs: null,
  };
  return { known: showing, next: payload.complete ? 'rest' : 'retry', ...news };
}

function found(known: Known, { mark, nowMs }: Exchange, history: unknown): Verdict {
  const message = HISTORY.safeParse(history).data?.find(
    ({ author, components }) => author.id === mark.authorId && components?.[0]?.id === mark.marker,
  );
  if (!message && nowMs < known.mayLandUntilMs) return { known, next: 'retry' };
  const news = message && { news: { kind: 'posted', discordId: message.id } as const };
  return { known: { ...known, nonceHoldsUntilMs: null }, next: 'again', ...news };
}

function unheard(known: Known, { sent, result, nowMs }: Exchange): Known {
  if (sent.kind === 'edit') return { ...known, shown: null, attached: null, doubtUntilMs: nowMs + STRAGGLER_MS };
  if (sent.kind !== 'post') return known;
  const nonceHoldsUntilMs = known.nonceHoldsUntilMs ?? nowMs + NONCE_MS;
  const mayLandUntilMs = result.kind === 'timed-out' ? nowMs + STRAGGLER_MS : known.mayLandUntilMs;
  return { ...known, nonceHoldsUntilMs, mayLandUntilMs };
}

/** An edit through the answer's token will tell whether it landed. */
function unanswered(known: Known, { opens, token }: Extract<Sent, { kind: 'answer' }>, exchange: Exchange): Verdict {
  const { result, payload } = exchange;
  const cure = cureFor(result, payload);
  if (cure) return { known, next: 'again', news: cure };
  if (!opens) return { known: { ...known, shown: null, attached: null }, next: 'again' };
  if (leavesUnanswered(result)) return { known, next: 'again', news: { kind: 'void-token', token } };
  return { known: MAYBE_POSTED, next: 'again' };
}

function refused(known: Known, sent: Send, { result, payload, overtaken }: Exchange): Verdict {
  const token = 'token' in sent ? sent.token : null;
  const learn = (news: News): Verdict => ({ known, next: 'again', news });
  if (token && isRefused(result, Code.UnknownWebhook, Code.InvalidWebhookToken, Code.UnknownInteraction)) {
    return learn({ kind: 'void-token', token });
  }
  if (isRefused(result, Code.UnknownChannel, Code.UnknownGuild)) return learn({ kind: 'channel-gone' });
  // A thread outlives its message, and an earlier try may have made one, so a deleted message's successor gets none.
  if (sent.kind === 'thread')
    return learn({ kind: 'thread', made: isRefused(result, Code.ThreadAlreadyCreatedForMessage) });
  if (isRefused(result, Code.UnknownMessage)) return learn({ kind: 'deleted-by-others' });
  if (overtaken) return { known, next: 'retry' };
  if (isRefused(result, Code.InvalidActionOnArchivedThread) && sent.kind === 'edit')
    return learn({ kind: 'closed', closure: 'archived' });
  if (isRefused(result, Code.ThreadLocked)) return learn({ kind: 'closed', closure: 'locked' });
  // Without Read Message History the search is given up.
  if (sent.kind === 'find' && !isRefused(result, Code.MissingAccess))
    return { known: { ...known, nonceHoldsUntilMs: null }, next: 'again' };
  const cure = cureFor(result, payload);
  if (cure) return learn(cure);
  if (!token && isRefused(result, Code.MissingAccess, Code.MissingPermissions))
    return learn({ kind: 'closed', closure: 'no-permission' });
  return { known, next: 'block' };
}
