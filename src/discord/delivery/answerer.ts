import { RESTJSONErrorCodes as Code, InteractionResponseType as Response, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { type Clock, SECOND_MS, sleep } from '../../clock.js';
import type { Message } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import type { Answer } from '../answer.js';
import { type Api, isRefusal } from '../api.js';
import type { Reply } from '../wire.js';
import type { Gallery } from './gallery.js';
import type { Outbox } from './outbox.js';
import { makePayload, markerOf, type Payload } from './payload.js';
import type { Drawing, Outcome, Sender } from './sender.js';

export interface AnswererParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly api: Api;
  readonly gallery: Gallery;
  readonly outbox: Outbox;
  readonly unanswered: Set<string>;
  readonly draw: (message: Message) => Drawing | null;
}

/** An interaction that waits for its answer. */
export interface Question {
  readonly id: string;
  readonly token: string;
  readonly receivedAtMs: number;
  readonly pictures: boolean;
}

const ANSWER_WITHIN_MS = 3 * SECOND_MS;
const MAX_TRIES = 3;
const RETRY_MS = 200;

const OPENED = z.object({ resource: z.object({ message: z.object({ id: z.string() }) }) });

/** Answers interactions. None is ever deferred as a new message, since what follows a public deferral is public. */
export class Answerer {
  constructor(private readonly parts: AnswererParts) {}

  /** Call it straight after the commit, before anything else can start on the tapped message. */
  async answer(question: Question, answer: Answer): Promise<void> {
    const { gallery, outbox, unanswered } = this.parts;
    if ('screen' in answer) {
      const kind = answer.kind === 'reply' ? 'private' : 'edit';
      const frame = { kind, marker: null, pictures: question.pictures, attached: null } as const;
      const type = answer.kind === 'reply' ? Response.ChannelMessageWithSource : Response.UpdateMessage;
      await this.#respond(question, type, await makePayload(gallery, answer.screen, frame));
      return;
    }
    unanswered.add(question.token);
    const carried = await new Promise<boolean>((resolve) => {
      const carry = (message: Message, sender: Sender): Promise<Outcome> =>
        this.#carry(question, answer.kind === 'open', message, sender).finally(() => {
          unanswered.delete(question.token);
          resolve(true);
        });
      if (!outbox.carry(answer.messageId, carry)) resolve(false);
    });
    if (!carried) {
      // An edit is in flight, which this answer might overtake. The new screen follows that edit instead.
      await this.#respond(question, Response.DeferredMessageUpdate, null);
      unanswered.delete(question.token);
      outbox.wake(answer.messageId);
    }
    outbox.flush();
    outbox.nudge(answer.subject, answer.messageId);
  }

  async #carry(question: Question, opens: boolean, message: Message, sender: Sender): Promise<Outcome> {
    const { store, clock, gallery, draw } = this.parts;
    const drawing = draw(message);
    if (!drawing) {
      await this.#respond(question, Response.DeferredMessageUpdate, null);
      return { kind: 'again' };
    }
    const kind = !opens ? 'edit' : message.private ? 'private' : 'public';
    const frame = {
      kind,
      marker: markerOf(message.id),
      pictures: drawing.pictures,
      attached: sender.attached,
    } as const;
    const payload = await makePayload(gallery, drawing.screen, frame);
    const reply = await this.#respond(
      question,
      opens ? Response.ChannelMessageWithSource : Response.UpdateMessage,
      payload,
    );
    if (reply.kind === 'done') {
      const outcome = sender.sent(drawing, payload);
      const id = OPENED.safeParse(reply.body).data?.resource.message.id;
      if (opens && id) return { ...outcome, save: () => store.messages.setDiscordId(message.id, id) };
      if (!opens) return message.retired ? { kind: 'again' } : outcome;
    } else if (isRefusal(reply, Code.InvalidFormBodyOrContentType) && sender.attached !== null) {
      // Perhaps the picture that we cited is no longer there.
      sender.forget();
      return this.#carry(question, opens, message, sender);
    }
    // An edit through the new token will tell whether the answer landed.
    sender.maybePosted ||= opens;
    if (reply.kind === 'unknown') sender.lostTrack(clock.now());
    else sender.forget();
    return { kind: 'again' };
  }

  async #respond({ id, token, receivedAtMs }: Question, type: Response, payload: Payload | null): Promise<Reply> {
    const { api, clock } = this.parts;
    const request = {
      method: 'POST',
      route: Routes.interactionCallback(id, token),
      asBot: false,
      query: { with_response: String(type === Response.ChannelMessageWithSource) },
      body: { type, ...(payload && { data: payload.body }) },
      files: payload?.files ?? [],
    } as const;
    for (let tries = 1; ; tries++) {
      const reply = await api.send(request, ANSWER_WITHIN_MS);
      if (reply.kind === 'done' || reply.kind === 'refused') return reply;
      const waitMs = reply.kind === 'limited' ? reply.retryAfterMs : RETRY_MS;
      if (tries === MAX_TRIES || clock.now() + waitMs >= receivedAtMs + ANSWER_WITHIN_MS) return reply;
      await sleep(clock, waitMs);
    }
  }
}
