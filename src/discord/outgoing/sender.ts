import {
  RESTJSONErrorCodes as Code,
  InteractionResponseType,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord-api-types/v10';
import { type Clock, MINUTE_MS, SECOND_MS, sleep } from '../../clock.js';
import type { Problems } from '../../problems.js';
import type { Message } from '../../store/messages.js';
import type { Text } from '../../text.js';
import { notice } from '../../views/notice.js';
import type { Screen } from '../../views/screen.js';
import type { Ids } from '../rest/components.js';
import { isRefused, type Reply, type Request } from '../rest/http.js';
import { type Flaw, flawIn, type Payload, type Payloads, type Target } from '../rest/payload.js';
import { FailureRate, type Requests } from '../rest/requests.js';
import { type Send, usesChannel } from './next-step.js';

/** An interaction that waits for its answer. */
export interface Question {
  readonly id: string;
  readonly token: string;
  /** On the clock that never jumps. */
  readonly receivedAtMs: number;
  readonly pictures: boolean;
  readonly text: Text;
}

/** A request's payload, if it had one, and Discord's reply. */
export interface Exchange {
  readonly payload: Payload | null;
  readonly reply: Reply;
}

export interface SenderParts {
  readonly clock: Clock;
  readonly ids: Ids;
  readonly requests: Requests;
  readonly payloads: Payloads;
  readonly problems: Problems;
}

const ANSWER_WITHIN_MS = 3 * SECOND_MS;
const MAX_TRIES = 3;
const RETRY_MS = 200;
const MAX_THREAD_NAME = 100;

/** Whether Discord turned down this answer, and would still take another. */
export function leavesUnanswered(reply: Reply): boolean {
  return (
    reply.kind === 'refused' && !isRefused(reply, Code.UnknownInteraction, Code.InteractionHasAlreadyBeenAcknowledged)
  );
}

/** The one way in which a screen goes to Discord: as an answer, a post or an edit. It stores nothing. */
export class Sender {
  readonly #answers: FailureRate;

  constructor(private readonly parts: SenderParts) {
    this.#answers = new FailureRate(parts.clock, parts.problems, {
      failing: 'Answers to taps keep failing',
      advice: "Check this machine's connection and load, and that no second bot uses this token.",
      over: 'Taps are being answered again.',
    });
  }

  /** One try, since the outbox draws each afresh. Null, with nothing sent, if `needsPicture` and the picture is late. */
  async send(
    message: Message,
    send: Send,
    content: { screen: Screen; target: Target } | null,
    needsPicture: boolean,
  ): Promise<Exchange | null> {
    const { payloads, requests, problems } = this.parts;
    const payload = content && (await payloads.make(content.screen, content.target));
    if (needsPicture && payload?.complete === false) return null;
    const reply = await requests.send({ asBot: usesChannel(send), ...this.#requestFor(message, send, payload) });
    const flaw = flawIn(payload, reply);
    if (flaw) payloads.avoid(flaw, problems);
    return { payload, reply };
  }

  /** With a new message, or in place of the tapped one. None is deferred, since what follows a public deferral is public. */
  answer(question: Question, screen: Screen, target: Target): Promise<Exchange> {
    const { ChannelMessageWithSource, UpdateMessage } = InteractionResponseType;
    const type = target.kind === 'edit' ? UpdateMessage : ChannelMessageWithSource;
    return this.#untilFlawless(question.text, screen, target, (payload) => this.#callBack(question, type, payload));
  }

  /** The plainest answer that there is, for when Discord has refused the real one. */
  apologise(question: Question): Promise<Exchange> {
    const screen = { ...notice(question.text('common-answer-refused')), ping: [] };
    return this.answer(question, screen, { kind: 'private', marker: null, pictures: false, attached: null });
  }

  /** Tells Discord that a tap was heard, and changes nothing. */
  acknowledge(question: Question): Promise<Reply> {
    return this.#callBack(question, InteractionResponseType.DeferredMessageUpdate, null);
  }

  /** A private message after the answer. It is not repeated if no reply comes, since it may be there. */
  async followUp({ token, pictures, text }: Question, screen: Screen): Promise<Reply> {
    const { ids, requests } = this.parts;
    const route = Routes.webhook(ids.applicationId, token);
    const target = { kind: 'private', marker: null, pictures, attached: null } as const;
    const { reply } = await this.#untilFlawless(text, screen, target, ({ body, files }) =>
      requests.send({ method: 'POST', route, asBot: false, body, files }),
    );
    return reply;
  }

  /** Puts a screen in place of an answer's. There is time now for its picture, and for a large file. */
  async editAnswer({ token, pictures, text }: Question, screen: Screen): Promise<void> {
    const { ids, payloads, clock } = this.parts;
    const target = { kind: 'edit', marker: null, pictures, attached: null } as const;
    const route = Routes.webhookMessage(ids.applicationId, token);
    for (let tries = 1; tries < MAX_TRIES; tries++) if ((await payloads.make(screen, target)).complete) break;
    await this.#untilFlawless(text, screen, target, ({ body, files }) =>
      this.#retry(
        { method: 'PATCH', route, asBot: false, body, files, ignoresReply: true },
        clock.elapsed(),
        MINUTE_MS,
      ),
    );
  }

  stop(): void {
    this.#answers.stop();
  }

  /** Nothing would send an answer's screen again later, so each flaw is mended at once. */
  async #untilFlawless(
    text: Text,
    screen: Screen,
    target: Target,
    send: (payload: Payload) => Promise<Reply>,
  ): Promise<Exchange> {
    const { payloads, problems } = this.parts;
    const met = new Set<Flaw>();
    for (;;) {
      const uploads = !met.has('no-pictures');
      const shown = screen.file && !uploads ? notice(text('common-file-refused')) : screen;
      const payload = await payloads.make(shown, { ...target, pictures: target.pictures && uploads });
      const reply = await send(payload);
      const flaw = flawIn(payload, reply);
      if (!flaw || met.has(flaw)) return { payload, reply };
      met.add(flaw);
      payloads.avoid(flaw, problems);
    }
  }

  async #callBack(
    { id, token, receivedAtMs }: Question,
    type: InteractionResponseType,
    payload: Payload | null,
  ): Promise<Reply> {
    const opens = type === InteractionResponseType.ChannelMessageWithSource;
    const request = {
      method: 'POST',
      route: Routes.interactionCallback(id, token),
      asBot: false,
      // Only Discord's copy of the message gives its id, and its picture's.
      query: { with_response: String(opens || Boolean(payload?.uploaded)) },
      body: { type, ...(payload && { data: payload.body }) },
      files: payload?.files ?? [],
    } as const;
    const reply = await this.#retry(request, receivedAtMs, ANSWER_WITHIN_MS);
    this.#answers.note(reply, reply.kind !== 'done');
    return reply;
  }

  async #retry(request: Request, sinceMs: number, withinMs: number): Promise<Reply> {
    const { requests, clock } = this.parts;
    for (let tries = 1; ; tries++) {
      const reply = await requests.send(request, withinMs);
      const waitMs = 'retryAfterMs' in reply ? reply.retryAfterMs : RETRY_MS;
      const inTime = clock.elapsed() + waitMs < sinceMs + withinMs;
      if (reply.kind === 'done' || reply.kind === 'refused' || tries === MAX_TRIES || !inTime) return reply;
      await sleep(clock, waitMs);
    }
  }

  #requestFor({ id, channelId, discordId }: Message, send: Send, payload: Payload | null): Omit<Request, 'asBot'> {
    const content = { body: payload?.body ?? {}, files: payload?.files ?? [] };
    switch (send.kind) {
      case 'post': {
        const body = { nonce: `viajero-${id}`, enforce_nonce: true, ...content.body };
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
        const { token, followUpId } = send.token ?? {};
        const route = token
          ? Routes.webhookMessage(this.parts.ids.applicationId, token, followUpId)
          : Routes.channelMessage(channelId, discordId ?? '');
        const ignoresReply = discordId !== null && !payload?.uploaded;
        return send.kind === 'edit'
          ? { method: 'PATCH', route, ...content, ignoresReply }
          : { method: 'DELETE', route };
      }
    }
  }
}
