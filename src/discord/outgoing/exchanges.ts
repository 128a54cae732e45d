import { Routes, ThreadAutoArchiveDuration } from 'discord-api-types/v10';
import type { Clock } from '../../clock.js';
import type { Channel } from '../../store/channels.js';
import type { Message } from '../../store/messages.js';
import type { Drawing } from '../hosted.js';
import type { Answers, Question } from './answers.js';
import type { Access } from './budget.js';
import type { Ids } from './components.js';
import type { Known } from './delivery.js';
import type { Request } from './http.js';
import { type Send, usesChannel } from './next-step.js';
import { markerOf, type Payload, type Payloads, type Target } from './payload.js';
import { type Exchange, readReply, type Sent, type Verdict } from './read-reply.js';
import type { Requests, Result } from './requests.js';

/** A message, and what it should show now. */
export interface Wanted {
  readonly message: Message;
  readonly channel: Channel;
  /** Null if it should not exist. */
  readonly drawing: Drawing | null;
  readonly fingerprint: string;
}

export interface ExchangesParts {
  readonly clock: Clock;
  readonly ids: Ids;
  readonly requests: Requests;
  readonly answers: Answers;
  readonly payloads: Payloads;
  readonly access: Access;
}

const MAX_THREAD_NAME = 100;

function requestFor(
  ids: Ids,
  { id, channelId, discordId }: Message,
  send: Send,
  payload: Payload | null,
): Omit<Request, 'asBot'> {
  const content = { body: payload?.body ?? {}, files: payload?.files ?? [] };
  switch (send.kind) {
    case 'post': {
      const body = { ...content.body, nonce: `viajero-${id}`, enforce_nonce: true };
      return { method: 'POST', route: Routes.channelMessages(channelId), ...content, body };
    }
    case 'find':
      return { method: 'GET', route: Routes.channelMessages(channelId), query: { limit: '100' } };
    case 'thread': {
      const body = {
        name: send.name.slice(0, MAX_THREAD_NAME),
        auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
      };
      return { method: 'POST', route: Routes.threads(channelId, discordId ?? ''), body };
    }
    default: {
      const route = send.token
        ? Routes.webhookMessage(ids.applicationId, send.token)
        : Routes.channelMessage(channelId, discordId ?? '');
      return send.kind === 'edit' ? { method: 'PATCH', route, ...content } : { method: 'DELETE', route };
    }
  }
}

/** Sends one request about a message, and says what came of it. It keeps nothing, and stores nothing. */
export class Exchanges {
  constructor(private readonly parts: ExchangesParts) {}

  async send(wanted: Wanted, known: Known, send: Send): Promise<Verdict> {
    const { ids, requests, access } = this.parts;
    const { message, channel } = wanted;
    const kind = send.kind === 'post' ? 'public' : send.kind === 'edit' ? 'edit' : null;
    const payload = kind && (await this.#payload(wanted, known, kind));
    // Sending the same words again would only add to the load that made the picture late.
    if (payload?.complete === false && known.shown === wanted.fingerprint) return { known, next: 'retry' };
    const ignoresReply = send.kind === 'edit' && message.discordId !== null && !payload?.uploaded;
    const request = { ...requestFor(ids, message, send, payload), asBot: usesChannel(send), ignoresReply };
    return this.#read(wanted, known, send, { payload, ...(await access.watching(channel, requests.send(request))) });
  }

  async answer(
    wanted: Wanted,
    known: Known,
    question: Question,
    opens: boolean,
  ): Promise<Verdict & { result: Result }> {
    const kind = !opens ? 'edit' : wanted.message.private ? 'private' : 'public';
    const payload = await this.#payload(wanted, known, kind);
    const result = await this.parts.answers.send(question, opens, payload);
    const sent = { kind: 'answer', opens, token: question.token } as const;
    return { ...this.#read(wanted, known, sent, { payload, result, overtaken: false }), result };
  }

  async #payload(wanted: Wanted, { attached }: Known, kind: Target['kind']): Promise<Exchange['payload']> {
    const { message, channel, drawing, fingerprint } = wanted;
    const target = { kind, marker: markerOf(message.id), pictures: channel.pictures, attached };
    return drawing && { ...(await this.parts.payloads.make(drawing.screen, target)), fingerprint };
  }

  #read(
    { message }: Wanted,
    known: Known,
    sent: Sent,
    heard: Pick<Exchange, 'payload' | 'result' | 'overtaken'>,
  ): Verdict {
    const { ids, clock } = this.parts;
    const mark = { marker: markerOf(message.id), authorId: ids.userId };
    return readReply(known, { ...heard, sent, identified: message.discordId !== null, mark, nowMs: clock.elapsed() });
  }
}
