import { RESTJSONErrorCodes as Code, InteractionResponseType as Response, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { type Clock, SECOND_MS, sleep } from '../../clock.js';
import type { Message } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import type { Screen } from '../../views/screen.js';
import type { Answer } from '../incoming/answer.js';
import { type Api, isRefusal, type Result } from './api.js';
import type { Outbox } from './outbox.js';
import { makePayload, markerOf, type Payload } from './payload.js';
import type { PictureCache } from './picture-cache.js';
import type { Drawing, Outcome, Sender } from './sender.js';

export interface AnswererParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly api: Api;
  readonly gallery: PictureCache;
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

/** Whether Discord turned down this answer, and would still take another. */
function leavesUnanswered(reply: Result): boolean {
  return (
    reply.kind === 'refused' && !isRefusal(reply, Code.UnknownInteraction, Code.InteractionHasAlreadyBeenAcknowledged)
  );
}

/** Answers interactions. None is ever deferred as a new message, since what follows a public deferral is public. */
export class Answerer {
  constructor(private readonly parts: AnswererParts) {}

  /** Call it straight after the commit, before anything else can start on the tapped message. */
  async answer(question: Question, answer: Answer): Promise<void> {
    if (answer.kind === 'acknowledge')
      return this.#respond(question, Response.DeferredMessageUpdate, null).then(() => {});
    if ('screen' in answer) return this.#show(question, answer.kind, answer.screen);
    const { outbox, unanswered } = this.parts;
    const { messageId } = answer;
    const gameKey = this.parts.store.messages.get(messageId)?.gameKey ?? '';
    const opens = answer.kind === 'open';
    unanswered.add(question.token);
    await outbox.carry(messageId, (message, sender) => this.#carry(question, opens, message, sender));
    if (unanswered.has(question.token)) {
      // An edit is in flight that this answer might overtake, or the message could not be drawn. The screen follows.
      if (!opens) await this.#respond(question, Response.DeferredMessageUpdate, null);
      unanswered.delete(question.token);
      outbox.wake(messageId);
    }
    outbox.flush();
    outbox.nudge(gameKey, messageId);
  }

  async #show(question: Question, kind: 'reply' | 'share' | 'replace', screen: Screen): Promise<void> {
    const { pictures } = question;
    const frame = {
      kind: kind === 'reply' ? 'private' : kind === 'share' ? 'public' : 'edit',
      marker: null,
      pictures,
      attached: null,
    } as const;
    const type = kind !== 'replace' ? Response.ChannelMessageWithSource : Response.UpdateMessage;
    const reply = await this.#respond(question, type, await makePayload(this.parts.gallery, screen, frame));
    if (kind === 'replace' && leavesUnanswered(reply)) await this.#show(question, 'reply', screen);
  }

  async #carry(question: Question, opens: boolean, message: Message, sender: Sender): Promise<Outcome> {
    const { store, gallery, unanswered, draw } = this.parts;
    const drawing = draw(message);
    if (!drawing) return { kind: 'again' };
    const kind = !opens ? 'edit' : message.private ? 'private' : 'public';
    const { pictures, screen } = drawing;
    const frame = { kind, marker: markerOf(message.id), pictures, attached: sender.attached } as const;
    const payload = await makePayload(gallery, screen, frame);
    const type = opens ? Response.ChannelMessageWithSource : Response.UpdateMessage;
    const reply = await this.#respond(question, type, payload);
    // The tapped message may be deleted, or its thread archived. The tap is acknowledged, and an edit finds out which.
    if (opens || !leavesUnanswered(reply)) unanswered.delete(question.token);
    if (reply.kind === 'done') {
      sender.proven = { gameKey: message.gameKey, token: question.token };
      const outcome = sender.sent(drawing, payload);
      const id = OPENED.safeParse(reply.body).data?.resource.message.id;
      if (opens && id) return { ...outcome, save: () => store.messages.setDiscordId(message.id, id) };
      if (!opens) return message.retired ? { kind: 'again' } : outcome;
    }
    sender.forget();
    if (opens && leavesUnanswered(reply)) {
      return { kind: 'again', save: () => store.tokens.revoke(message.gameKey, question.token) };
    }
    // An edit through the new token will tell whether the answer landed.
    sender.maybePosted ||= opens;
    return { kind: 'again' };
  }

  async #respond({ id, token, receivedAtMs }: Question, type: Response, payload: Payload | null): Promise<Result> {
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
