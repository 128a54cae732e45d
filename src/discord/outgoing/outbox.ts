import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS } from '../../clock.js';
import type { Transact } from '../../play/context.js';
import { isStorageFault, type Store } from '../../store/store.js';
import type { FollowedAnswer } from '../incoming/answer.js';
import type { Answers, Question } from './answers.js';
import { Bookkeeping } from './bookkeeping.js';
import type { Budget } from './budget.js';
import {
  type Delivery,
  FAILURES_REMEMBERED,
  MAX_FAILURES,
  mayForget,
  newDelivery,
  retryDelayMs,
  type Status,
} from './delivery.js';
import type { Exchanges, Wanted } from './exchanges.js';
import { MAYBE_POSTED, NOTHING_KNOWN } from './known.js';
import { changeFor, heed, type NewsParts } from './news.js';
import { isSend, nextStep, type Step, usesChannel } from './next-step.js';
import { leavesUnanswered, type Verdict } from './read-reply.js';
import { isRefused, type Result } from './requests.js';
import { turnAmong, wantedOf } from './situation.js';

export interface OutboxParts extends NewsParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly change: Transact;
  readonly budget: Budget;
  readonly answers: Answers;
  readonly exchanges: Exchanges;
}

/** After this long, what is known of a message at rest is let go. */
const IDLE_MS = 15 * MINUTE_MS;
const CURES = ['no-pictures', 'picture-not-kept', 'emoji-gone'];

/**
 * Keeps each message up to date, with one request in flight at most. Each request draws the newest state, so changes
 * that come meanwhile are merged, and an older screen never follows a newer one.
 */
export class Outbox {
  readonly #parts: OutboxParts;
  /** By the message's row, least recently used first. */
  readonly #deliveries = new Map<number, Delivery>();
  /** The tokens of interactions that have yet to be answered. */
  readonly #unanswered = new Set<string>();
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #bookkeeping: Bookkeeping;
  readonly #lastIdBeforeStart: number;
  #stopped = false;

  constructor(parts: OutboxParts) {
    this.#parts = parts;
    this.#bookkeeping = new Bookkeeping(parts.store, parts.clock);
    this.#bookkeeping.plan();
    this.#lastIdBeforeStart = parts.store.messages.lastId();
  }

  get inFlight(): readonly Promise<unknown>[] {
    return [...this.#inFlight];
  }

  /** How many messages wait to be brought up to date. */
  get behind(): number {
    return [...this.#deliveries.values()].filter(({ status }) => /queued|waiting|backing-off|blocked/.test(status.kind))
      .length;
  }

  /** Starts on the messages of every game that has changed, but for those whose answer is to leave first. */
  flush(except: ReadonlySet<string>): void {
    const { messages } = this.#parts.store;
    for (const gameKey of messages.touched) {
      if (except.has(gameKey)) continue;
      messages.touched.delete(gameKey);
      for (const id of messages.idsOf(gameKey)) this.wake(id);
    }
  }

  /** Something has changed that bears on the message, which also earns it more tries. */
  wake(id: number): void {
    const delivery = this.#deliveryOf(id);
    delivery.failures = Math.min(delivery.failures, FAILURES_REMEMBERED);
    this.#bookkeeping.behind(id);
    if (delivery.status.kind === 'sending') delivery.status = { kind: 'sending', changed: true };
    else if (delivery.status.kind !== 'queued') this.#step(id, delivery, false);
  }

  /** Lets an answer be its message's next request. Call it straight after the commit, before any other can start. */
  async answer(question: Question, { kind, messageId: id }: Omit<FollowedAnswer, 'guarded'>): Promise<void> {
    const delivery = this.#deliveryOf(id);
    // An answer might overtake an edit that is in flight. The tap is then acknowledged, and its screen follows.
    const free = delivery.status.kind !== 'sending' && !delivery.unsaved;
    this.#unanswered.add(question.token);
    const result = free
      ? await this.#guarded(id, delivery, this.#carry(id, delivery, question, kind === 'open'))
      : null;
    if (result && !leavesUnanswered(result)) return;
    const unreachable = result && isRefused(result, Code.UnknownMessage, Code.InvalidActionOnArchivedThread);
    const successor = unreachable && kind === 'refresh' ? this.#replacePrivate(id, question) : null;
    if (successor !== null) return this.answer(question, { kind: 'open', messageId: successor });
    if (kind === 'refresh') await this.#parts.answers.acknowledge(question);
    this.#unanswered.delete(question.token);
    this.wake(id);
  }

  stop(): void {
    this.#stopped = true;
    this.#bookkeeping.stop();
    for (const delivery of this.#deliveries.values()) this.#set(delivery, { kind: 'blocked' });
  }

  async #carry(
    id: number,
    delivery: Delivery,
    question: Question,
    opens: boolean,
    cured = false,
  ): Promise<Result | null> {
    const wanted = this.#wanted(id);
    if (!wanted?.drawing) return null;
    this.#bookkeeping.behind(id);
    this.#set(delivery, { kind: 'sending', changed: false });
    const { result, ...verdict } = await this.#parts.exchanges.answer(wanted, delivery.known, question, opens);
    if (this.#stopped) return result;
    if (!cured && CURES.includes(verdict.news?.kind ?? '')) {
      this.#learn(delivery, wanted, verdict);
      return this.#carry(id, delivery, question, opens, true);
    }
    if (!leavesUnanswered(result)) this.#unanswered.delete(question.token);
    if (result.kind === 'done') delivery.provenToken = question.token;
    this.#follow(id, delivery, wanted, verdict);
    return result;
  }

  /** A private message that takes no more edits is answered anew, since nothing but an answer can post one. */
  #replacePrivate(id: number, { token }: Question): number | null {
    const { store, change } = this.#parts;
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

  /** Takes the message's next step. `admitted` says that the budget has room for it, and the result that it was used. */
  #step(id: number, delivery: Delivery, admitted: boolean): boolean {
    const { clock, budget, exchanges } = this.#parts;
    if (this.#stopped) return false;
    this.#set(delivery, { kind: 'current' });
    try {
      const savesLate = delivery.unsaved !== null;
      this.#save(delivery);
      const wanted = this.#wanted(id);
      if (savesLate && wanted) this.#stepWaiting(wanted.message.gameKey);
      if (!wanted) {
        this.#deliveries.delete(id);
        return false;
      }
      const step = this.#nextStep(wanted, delivery);
      if (!isSend(step)) this.#follow(id, delivery, wanted, step.kind === 'wait' ? null : verdictOn(step, delivery));
      else if (delivery.notBeforeMs > clock.elapsed())
        this.#retryIn(id, delivery, delivery.notBeforeMs - clock.elapsed());
      else if (usesChannel(step) && !admitted && !budget.take()) {
        const queued = this.#set(delivery, { kind: 'queued' });
        // A new message is what players wait for. An edit loses nothing by waiting, since later ones merge with it.
        budget.queue(!('token' in step), () => delivery.status === queued && this.#step(id, delivery, true));
      } else {
        this.#set(delivery, { kind: 'sending', changed: false });
        const sending = exchanges.send(wanted, delivery.known, step);
        void this.#guarded(
          id,
          delivery,
          sending.then((verdict) => this.#follow(id, delivery, wanted, verdict)),
        );
        return usesChannel(step);
      }
    } catch (error) {
      this.#failed(id, delivery, error);
    }
    return false;
  }

  #nextStep({ message, channel, drawing, fingerprint }: Wanted, { known }: Delivery): Step {
    const { store, clock, access } = this.#parts;
    const tokens = message.liveUntilMs > clock.now() ? store.tokens.of(message.id, clock.now()) : [];
    const token = tokens.find((candidate) => !this.#unanswered.has(candidate)) ?? null;
    const isStuck = (id: number): boolean => /backing-off|blocked/.test(this.#deliveries.get(id)?.status.kind ?? '');
    return nextStep({
      message,
      drawing,
      shown: known.shown === fingerprint && !known.pictureLate,
      known,
      token,
      awaitsAnswer: token === null && tokens.length > 0,
      ...turnAmong(store, message, isStuck),
      closure: access.closureOf(channel.id),
      nowMs: clock.elapsed(),
    });
  }

  /** Moves a delivery on by what has come of a step. With no verdict, it waits. */
  #follow(id: number, delivery: Delivery, wanted: Wanted, verdict: Verdict | null): void {
    if (this.#stopped) return;
    if (!verdict) return void this.#set(delivery, { kind: 'waiting' });
    const { message, drawing } = wanted;
    const changed = delivery.status.kind === 'sending' && delivery.status.changed;
    const moreToDo = verdict.next === 'again' || (verdict.next === 'rest' && (message.retired || drawing?.thread));
    this.#learn(delivery, wanted, verdict);
    if (verdict.next === 'rest') delivery.failures = 0;
    if (verdict.next === 'retry') this.#backOff(id, delivery, verdict.retryAfterMs);
    else if (changed || moreToDo) this.#step(id, delivery, false);
    else if (verdict.next === 'block') this.#set(delivery, { kind: 'blocked' });
    else this.#rest(id, delivery, drawing?.final ?? false);
    // A post or a deletion, or the failure of one, may be what another message is waiting for.
    if (verdict.news || verdict.next !== 'rest') this.#stepWaiting(message.gameKey);
  }

  #learn(delivery: Delivery, wanted: Wanted, { known, news }: Verdict): void {
    delivery.known = known;
    if (!news) return;
    heed(this.#parts, wanted, news);
    delivery.unsaved = changeFor(this.#parts, wanted, news);
    this.#save(delivery);
  }

  #save(delivery: Delivery): void {
    if (delivery.unsaved) this.#parts.change(delivery.unsaved);
    delivery.unsaved = null;
  }

  #stepWaiting(gameKey: string): void {
    for (const id of this.#parts.store.messages.idsOf(gameKey)) {
      const other = this.#deliveries.get(id);
      if (other?.status.kind === 'waiting') this.#step(id, other, false);
    }
  }

  #rest(id: number, delivery: Delivery, final: boolean): void {
    const { clock } = this.#parts;
    const { doubtUntilMs } = delivery.known;
    if (doubtUntilMs === null) {
      this.#set(delivery, { kind: 'current' });
      return this.#bookkeeping.current(id, final, delivery.provenToken);
    }
    const cancel = clock.after(Math.max(0, doubtUntilMs - clock.elapsed()), () => {
      delivery.known = NOTHING_KNOWN;
      this.#step(id, delivery, false);
    });
    this.#set(delivery, { kind: 'doubted', cancel });
  }

  #backOff(id: number, delivery: Delivery, retryAfterMs?: number): void {
    const { clock, problems } = this.#parts;
    delivery.failures += 1;
    if (retryAfterMs !== undefined) delivery.notBeforeMs = clock.elapsed() + retryAfterMs;
    if (delivery.failures <= MAX_FAILURES)
      return this.#retryIn(id, delivery, retryDelayMs(delivery.failures, retryAfterMs));
    const words =
      "A message could not be brought up to date for over an hour, and waits for its game's next move. LOG_LEVEL=debug shows each failed request.";
    problems.raise('left-behind', { words, stopsPlay: false });
    this.#set(delivery, { kind: 'blocked' });
  }

  #retryIn(id: number, delivery: Delivery, delayMs: number): void {
    const cancel = this.#parts.clock.after(Math.ceil(delayMs), () => this.#step(id, delivery, false));
    this.#set(delivery, { kind: 'backing-off', cancel });
  }

  #guarded<Value>(id: number, delivery: Delivery, work: Promise<Value>): Promise<Value | null> {
    const guarded: Promise<Value | null> = work
      .catch((error: unknown) => this.#failed(id, delivery, error))
      .finally(() => this.#inFlight.delete(guarded));
    this.#inFlight.add(guarded);
    return guarded;
  }

  #failed(id: number, delivery: Delivery, err: unknown): null {
    if (!isStorageFault(err))
      this.#parts.logger.error({ err, messageId: id }, 'A message could not be brought up to date');
    if (!this.#stopped) this.#backOff(id, delivery);
    return null;
  }

  #set(delivery: Delivery, status: Status): Status {
    if ('cancel' in delivery.status) delivery.status.cancel();
    delivery.status = status;
    return status;
  }

  #wanted(id: number): Wanted | null {
    const { store, games } = this.#parts;
    const message = store.messages.get(id);
    return message && wantedOf(store, games, message);
  }

  #deliveryOf(id: number): Delivery {
    const nowMs = this.#parts.clock.elapsed();
    const delivery =
      this.#deliveries.get(id) ?? newDelivery(id <= this.#lastIdBeforeStart ? MAYBE_POSTED : NOTHING_KNOWN);
    this.#deliveries.delete(id);
    for (const [oldId, old] of this.#deliveries) {
      if (old.usedAtMs > nowMs - IDLE_MS) break;
      if (mayForget(old)) this.#deliveries.delete(oldId);
    }
    delivery.usedAtMs = nowMs;
    this.#deliveries.set(id, delivery);
    return delivery;
  }
}

/** What follows from a step that needs no request. */
function verdictOn(step: Step, { known }: Delivery): Verdict {
  const { kind } = step;
  if (step.kind === 'later') return { known, next: 'retry', retryAfterMs: step.waitMs };
  if (kind === 'drop') return { known, next: 'again', news: { kind: 'not-there' } };
  if (kind === 'post-anew') return { known, next: 'again', news: { kind: 'needs-new-post' } };
  if (kind === 'give-up-thread') return { known, next: 'again', news: { kind: 'thread', made: false } };
  return { known, next: kind === 'rest' ? 'rest' : 'block' };
}
