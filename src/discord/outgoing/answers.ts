import { RESTJSONErrorCodes as Code, InteractionResponseType as Response, Routes } from 'discord-api-types/v10';
import { type Clock, MINUTE_MS, SECOND_MS, sleep } from '../../clock.js';
import type { Transact } from '../../play/context.js';
import type { Problems } from '../../problems.js';
import { isStorageFault, type Store } from '../../store/store.js';
import type { Screen } from '../../views/screen.js';
import type { FixedAnswer, FollowedAnswer, ReadyAnswer } from '../incoming/interaction.js';
import type { Guards } from '../incoming/router.js';
import type { Outbox } from './outbox.js';
import type { Payload, Payloads } from './payload.js';
import { cureFor, leavesUnanswered } from './read-reply.js';
import { isRefused, type Requests, type Result } from './requests.js';

/** An interaction that waits for its answer. */
export interface Question {
  readonly id: string;
  readonly token: string;
  readonly applicationId: string;
  /** On the clock that never jumps. */
  readonly receivedAtMs: number;
  readonly pictures: boolean;
}

const ANSWER_WITHIN_MS = 3 * SECOND_MS;
const MAX_TRIES = 3;
const RETRY_MS = 200;
/** This many answers in a row must fail before the bot counts as broken, and it then does for this long. */
const FAILING = { inARow: 5, forMs: 5 * MINUTE_MS } as const;
const TARGETS = { reply: 'private', share: 'public', replace: 'edit' } as const;

/** Answers interactions. None is ever deferred as a new message, since what follows a public deferral is public. */
export class Answers {
  #failuresInARow = 0;
  #cancelClearing: (() => void) | null = null;

  constructor(
    private readonly requests: Requests,
    private readonly payloads: Payloads,
    private readonly clock: Clock,
    private readonly problems: Problems,
  ) {}

  /** With a screen that is not kept up to date. */
  async show(question: Question, { kind, screen }: FixedAnswer): Promise<void> {
    const target = { kind: TARGETS[kind], marker: null, pictures: question.pictures, attached: null };
    const payload = await this.payloads.make(screen, target);
    const result = await this.send(question, kind !== 'replace', payload);
    if (cureFor(result, payload)?.kind === 'emoji-gone' && this.payloads.dropEmojis())
      await this.show(question, { kind, screen });
    else if (kind === 'replace' && leavesUnanswered(result)) await this.show(question, { kind: 'reply', screen });
  }

  /** Puts a screen in place of an earlier answer's. */
  async showLate({ applicationId, token, pictures }: Question, screen: Screen): Promise<void> {
    const route = Routes.webhookMessage(applicationId, token);
    for (let tries = 1; ; tries++) {
      const { body, files, complete } = await this.payloads.make(screen, {
        kind: 'edit',
        marker: null,
        pictures,
        attached: null,
      });
      if (!complete && tries < MAX_TRIES) continue;
      const result = await this.requests.send({ method: 'PATCH', route, asBot: false, body, files }, MINUTE_MS);
      if (result.kind === 'done' || result.kind === 'refused' || tries > MAX_TRIES) return;
      await sleep(this.clock, result.kind === 'limited' ? result.retryAfterMs : SECOND_MS);
    }
  }

  /** Tells Discord that a tap was heard, and changes nothing. */
  async acknowledge(question: Question): Promise<void> {
    await this.send(question, false, null);
  }

  /** With a new message if `opens`, and otherwise in place of the one that was tapped. */
  async send({ id, token, receivedAtMs }: Question, opens: boolean, payload: Payload | null): Promise<Result> {
    const update = payload ? Response.UpdateMessage : Response.DeferredMessageUpdate;
    const request = {
      method: 'POST',
      route: Routes.interactionCallback(id, token),
      asBot: false,
      // Only Discord's copy of the message gives its id, and its picture's.
      query: { with_response: String(opens || Boolean(payload?.uploaded)) },
      body: { type: opens ? Response.ChannelMessageWithSource : update, ...(payload && { data: payload.body }) },
      files: payload?.files ?? [],
    } as const;
    for (let tries = 1; ; tries++) {
      const result = await this.requests.send(request, ANSWER_WITHIN_MS);
      const waitMs = result.kind === 'limited' ? result.retryAfterMs : RETRY_MS;
      const inTime = this.clock.elapsed() + waitMs < receivedAtMs + ANSWER_WITHIN_MS;
      if (result.kind === 'done' || result.kind === 'refused' || tries === MAX_TRIES || !inTime)
        return this.#noted(result);
      await sleep(this.clock, waitMs);
    }
  }

  stop(): void {
    this.#cancelClearing?.();
  }

  #noted(result: Result): Result {
    this.#failuresInARow = result.kind === 'done' ? 0 : this.#failuresInARow + 1;
    this.#cancelClearing?.();
    if (result.kind === 'done') this.problems.clear('answers', 'Taps are being answered again.');
    if (this.#failuresInARow < FAILING.inARow) return result;
    const cause = result.kind === 'refused' ? `Discord says "${result.why}"` : 'Discord does not take them in time';
    this.problems.raise('answers', {
      words: `Answers to taps keep failing: ${cause}. Check this machine's connection and load, and that no second bot uses this token.`,
      stopsPlay: true,
    });
    this.#cancelClearing = this.clock.after(FAILING.forMs, () =>
      this.problems.clear('answers', 'No answer has failed for five minutes.'),
    );
    return result;
  }
}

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

  async respond(
    question: Question,
    answer: ReadyAnswer,
    tappedId: string | undefined,
    earlier?: ReadyAnswer,
  ): Promise<void> {
    const { answers, guards, outbox } = this.parts;
    if (earlier) {
      if ('messageId' in answer) outbox.wake(answer.messageId);
      else if ('screen' in answer && ('screen' in earlier || answer.kind === 'replace'))
        await answers.showLate(question, answer.screen);
      return;
    }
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

const WINDOW = 1000;

export interface AnswerSummary {
  /** Over the latest answers, and null before the first. */
  readonly p50: number | null;
  readonly p99: number | null;
  /** Since the start. */
  readonly count: number;
}

/** How long answers take, from an interaction's arrival until Discord has accepted its answer. */
export class AnswerTimes {
  readonly #latestMs: number[] = [];
  #count = 0;

  add(elapsedMs: number): void {
    this.#latestMs[this.#count % WINDOW] = elapsedMs;
    this.#count += 1;
  }

  summary(): AnswerSummary {
    const sorted = this.#latestMs.toSorted((a, b) => a - b);
    const percentile = (share: number): number | null => sorted[Math.ceil(sorted.length * share) - 1] ?? null;
    return { p50: percentile(0.5), p99: percentile(0.99), count: this.#count };
  }
}
