import { RESTJSONErrorCodes as Code, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Clock } from '../../clock.js';
import type { Transact } from '../../play/context.js';
import { findGame } from '../../play/hosting.js';
import { isStorageFault, type Store } from '../../store/store.js';
import { notice } from '../../views/notice.js';
import type { Hosted } from '../hosted.js';
import type { FixedAnswer, FollowedAnswer, ReadyAnswer } from '../incoming/store-answer.js';
import { isRefused, type Reply } from '../rest/http.js';
import { drawMessage } from './next-step.js';
import type { Outbox } from './outbox.js';
import { leavesUnanswered, type Question, type Sender } from './sender.js';

export interface AnswersParts {
  readonly hosted: readonly Hosted[];
  readonly store: Store;
  readonly clock: Clock;
  readonly change: Transact;
  readonly sender: Sender;
  readonly outbox: Outbox;
}

/** How long answers take, from an interaction's arrival until Discord has accepted its answer. */
export interface AnswerSummary {
  /** Over the latest answers, and null before the first. */
  readonly p50: number | null;
  readonly p99: number | null;
  /** Since the start. */
  readonly count: number;
  /** Interactions whose answer Discord never confirmed. */
  readonly failed: number;
}

const TIMES_KEPT = 1000;
const TARGETS = { reply: 'private', share: 'public', replace: 'edit' } as const;

const ANSWERED = z.object({ resource: z.object({ message: z.object({ flags: z.number() }) }) });
const FOLLOWED_UP = z.object({ id: z.string() });

/** Sees that a handler's answer reaches Discord, in another way if its message cannot carry it. */
export class Answers {
  readonly #latestMs: number[] = [];
  /** Interactions whose every answer Discord refused, so that there is none to edit. */
  readonly #refused = new WeakSet<Question>();
  #count = 0;
  #failed = 0;

  constructor(private readonly parts: AnswersParts) {}

  async give(question: Question, answer: ReadyAnswer): Promise<void> {
    const { sender, clock } = this.parts;
    const reply = await (answer.kind === 'acknowledge'
      ? sender.acknowledge(question)
      : 'screen' in answer
        ? this.#withScreen(question, answer)
        : this.#withMessage(question, answer.kind, answer.messageId));
    if (reply?.kind === 'done') this.#latestMs[this.#count++ % TIMES_KEPT] = clock.elapsed() - question.receivedAtMs;
    else this.#failed += 1;
    // The token of a tap on a followed message is still wanted for editing that message.
    const isSpare = answer.kind !== 'acknowledge' && answer.kind !== 'refresh';
    const last = isSpare && reply && leavesUnanswered(reply) ? (await sender.apologise(question)).reply : reply;
    if (last?.kind === 'refused' && !isRefused(last, Code.InteractionHasAlreadyBeenAcknowledged))
      this.#refused.add(question);
    if (reply?.kind !== 'done') return;
    if (answer.kind === 'share' || answer.kind === 'open') await this.#tellIfHidden(question, answer, reply.body);
    if ('followUp' in answer && answer.followUp) await this.#followUp(question, answer.followUp);
  }

  /** For an interaction that had to wait, and was meanwhile given the `earlier` answer. */
  async giveLate(question: Question, answer: ReadyAnswer, earlier: ReadyAnswer): Promise<void> {
    const { sender, outbox } = this.parts;
    if ('messageId' in answer) return outbox.wake(answer.messageId);
    if (this.#refused.has(question)) return;
    if ('screen' in answer && ('screen' in earlier || answer.kind === 'replace'))
      await sender.editAnswer(question, answer.screen);
  }

  summary(): AnswerSummary {
    const sorted = this.#latestMs.toSorted((a, b) => a - b);
    const percentile = (share: number): number | null => sorted[Math.ceil(sorted.length * share) - 1] ?? null;
    return { p50: percentile(0.5), p99: percentile(0.99), count: this.#count, failed: this.#failed };
  }

  /** Where the bot is only a guest, Discord may make private an answer that was meant for everyone. */
  async #tellIfHidden(question: Question, answer: ReadyAnswer, body: unknown): Promise<void> {
    const { store, hosted, change, sender } = this.parts;
    const message = 'messageId' in answer ? store.messages.get(answer.messageId) : null;
    // The hand of a player who has just been erased has no owner either.
    const isShared = answer.kind === 'share' || (message?.ownerId === null && !message.private);
    if (!isShared) return;
    if (!((ANSWERED.safeParse(body).data?.resource.message.flags ?? 0) & MessageFlags.Ephemeral)) return;
    const { game, id } = findGame(hosted, message?.gameKey ?? '');
    change((context) => game?.unseen?.(context, id));
    await sender.followUp(question, notice(question.text('chat-unseen')));
  }

  /** The token's own message is a public one, so the follow-up is given the token only together with its own id. */
  async #followUp(
    question: Question,
    { message, expiresAtMs }: NonNullable<FollowedAnswer['followUp']>,
  ): Promise<void> {
    const { store, hosted, change, sender } = this.parts;
    const unsent = { ...message, id: 0, discordId: null, retired: false, liveUntilMs: expiresAtMs };
    const drawing = drawMessage(store, hosted, unsent);
    const reply = drawing && (await sender.followUp(question, drawing.screen));
    const discordId = reply?.kind === 'done' && FOLLOWED_UP.safeParse(reply.body).data?.id;
    if (!discordId) return;
    try {
      change(() => {
        const id = store.messages.replace(message);
        store.messages.setDiscordId(id, discordId);
        store.tokens.add(id, { token: question.token, expiresAtMs, followUpId: discordId });
      });
    } catch (error) {
      // It is followed from its first tap instead.
      if (!isStorageFault(error)) throw error;
    }
  }

  async #withScreen(question: Question, { kind, screen }: FixedAnswer): Promise<Reply> {
    const target = { kind: TARGETS[kind], marker: null, pictures: question.pictures, attached: null };
    const { reply } = await this.parts.sender.answer(question, screen, target);
    return kind === 'replace' && leavesUnanswered(reply)
      ? this.#withScreen(question, { kind: 'reply', screen })
      : reply;
  }

  async #withMessage(question: Question, kind: FollowedAnswer['kind'], id: number): Promise<Reply | null> {
    const { sender, outbox } = this.parts;
    const reply = await outbox.answer(id, question, kind === 'open');
    if (reply && !leavesUnanswered(reply)) return reply;
    const unreachable = reply && isRefused(reply, Code.UnknownMessage, Code.InvalidActionOnArchivedThread);
    const successor = unreachable && kind === 'refresh' ? this.#replacePrivate(id, question) : null;
    if (successor !== null) return this.#withMessage(question, 'open', successor);
    const last = kind === 'refresh' ? await sender.acknowledge(question) : reply;
    outbox.editAfterAnswer(id, question);
    return last;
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
