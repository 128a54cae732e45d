import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import type { Transact } from '../../play/context.js';
import { isStorageFault, type Store } from '../../store/store.js';
import type { Answer, FollowedAnswer } from '../incoming/answer.js';
import type { Guards } from '../incoming/guards.js';
import type { Answers, Question } from './answers.js';
import type { Outbox } from './outbox.js';
import { leavesUnanswered } from './read-reply.js';
import { isRefused } from './requests.js';

export interface ResponderParts {
  readonly store: Store;
  readonly change: Transact;
  readonly answers: Answers;
  readonly outbox: Outbox;
  readonly guards: Guards;
}

/** Sees that a handler's answer reaches Discord, in another way if its message cannot carry it. */
export class Responder {
  constructor(private readonly parts: ResponderParts) {}

  async respond(question: Question, answer: Answer, tappedId: string | undefined): Promise<void> {
    const { answers, guards } = this.parts;
    if (answer.kind === 'acknowledge') return answers.acknowledge(question);
    if ('screen' in answer) return answers.show(question, answer);
    const guardedId = answer.guarded ? tappedId : undefined;
    if (guardedId) guards.raise(guardedId);
    await this.#withMessage(question, answer.kind, answer.messageId).finally(() => {
      if (guardedId) guards.shown(guardedId);
    });
  }

  async #withMessage(question: Question, kind: FollowedAnswer['kind'], id: number): Promise<void> {
    const { answers, outbox } = this.parts;
    const result = await outbox.answer(id, question, kind === 'open');
    if (result && !leavesUnanswered(result)) return;
    const unreachable = result && isRefused(result, Code.UnknownMessage, Code.InvalidActionOnArchivedThread);
    const successor = unreachable && kind === 'refresh' ? this.#replacePrivate(id, question) : null;
    if (successor !== null) return this.#withMessage(question, 'open', successor);
    if (kind === 'refresh') await answers.acknowledge(question);
    outbox.answeredApart(id, question);
  }

  /** A private message that takes no more edits is answered anew, since nothing but an answer can post one. */
  #replacePrivate(id: number, { token }: Question): number | null {
    const { store, change } = this.parts;
    const message = store.messages.get(id);
    if (!message?.private) return null;
    try {
      return change(() => {
        const successor = store.messages.replace(message);
        store.tokens.add(successor, { token, expiresAtMs: message.liveUntilMs });
        store.tokens.revoke(id, token);
        return successor;
      });
    } catch (error) {
      if (!isStorageFault(error)) throw error;
      return null;
    }
  }
}
