import type { Logger } from 'pino';
import type { Clock } from '../../clock.js';
import type { Transact } from '../../play/context.js';
import { isStorageFault, type Store } from '../../store/store.js';
import type { Question } from './answers.js';
import { Bookkeeping } from './bookkeeping.js';
import type { Budget } from './budget.js';
import {
  Deliveries,
  type Delivery,
  FAILURES_REMEMBERED,
  MAX_FAILURES,
  NOTHING_KNOWN,
  retryDelayMs,
} from './delivery.js';
import type { Exchanges, Wanted } from './exchanges.js';
import { changeFor, heed, type NewsParts } from './news.js';
import { isSend, nextStep, type Step, turnAmong, usesChannel, wantedOf } from './next-step.js';
import { isCure, leavesUnanswered, type Verdict, verdictWithout } from './read-reply.js';
import type { Result } from './requests.js';

export interface OutboxParts extends NewsParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly change: Transact;
  readonly budget: Budget;
  readonly exchanges: Exchanges;
}

/** A game's other messages let an answer leave first, but do not wait long for its reply. */
const HEAD_START_MS = 15;

/**
 * Keeps each message up to date, with one request in flight at most. Each request draws the newest state, so changes
 * that come meanwhile are merged, and an older screen never follows a newer one.
 */
export class Outbox {
  readonly #parts: OutboxParts;
  readonly #deliveries: Deliveries;
  readonly #bookkeeping: Bookkeeping;
  /** The tokens of interactions that have yet to be answered. */
  readonly #unanswered = new Set<string>();
  readonly #inFlight = new Set<Promise<unknown>>();
  #stopped = false;

  constructor(parts: OutboxParts) {
    this.#parts = parts;
    this.#deliveries = new Deliveries(parts.clock, parts.store.messages.lastId());
    this.#bookkeeping = new Bookkeeping(parts.store, parts.clock);
    this.#bookkeeping.plan();
  }

  get inFlight(): readonly Promise<unknown>[] {
    return [...this.#inFlight];
  }

  /** How many messages wait to be brought up to date. */
  get behind(): number {
    return this.#deliveries.all.filter(({ isBehind }) => isBehind).length;
  }

  /** Starts on the messages of every game that has changed. */
  flush(): void {
    const { messages } = this.#parts.store;
    for (const gameKey of messages.touched) {
      messages.touched.delete(gameKey);
      for (const id of messages.idsOf(gameKey)) this.wake(id);
    }
  }

  /** Something has changed that bears on the message, which also earns it more tries. */
  wake(id: number): void {
    this.#markBehind(id);
    this.#stepWaiting([id]);
  }

  /**
   * Sends the message's screen as the answer to an interaction, or gives null if that might overtake another request.
   * Call it straight after the commit, and `answeredApart` later if it leaves the interaction unanswered.
   */
  async answer(id: number, question: Question, opens: boolean): Promise<Result | null> {
    const { messages } = this.#parts.store;
    const gameKey = messages.get(id)?.gameKey ?? '';
    const changed = messages.touched.delete(gameKey) ? messages.idsOf(gameKey) : [];
    for (const each of changed) this.#markBehind(each);
    const cancel = this.#parts.clock.after(HEAD_START_MS, () => this.#stepWaiting(changed));
    const delivery = this.#deliveries.use(id);
    this.#unanswered.add(question.token);
    const free = delivery.status.kind !== 'sending' && !delivery.unsaved;
    const result = free ? await this.#track(delivery, this.#answer(delivery, question, opens)) : null;
    cancel();
    this.#stepWaiting(changed);
    return result;
  }

  /** The interaction has been dealt with, without the message's screen, which now follows in an edit. */
  answeredApart(id: number, { token }: Question): void {
    this.#unanswered.delete(token);
    this.wake(id);
  }

  stop(): void {
    this.#stopped = true;
    this.#bookkeeping.stop();
    for (const delivery of this.#deliveries.all) delivery.status = { kind: 'blocked' };
  }

  /** Leaves it waiting for its next step, unless that will follow by itself. */
  #markBehind(id: number): void {
    const delivery = this.#deliveries.use(id);
    delivery.failures = Math.min(delivery.failures, FAILURES_REMEMBERED);
    this.#bookkeeping.behind(id);
    if (delivery.status.kind === 'sending') delivery.status = { kind: 'sending', changed: true };
    else if (delivery.status.kind !== 'queued') delivery.status = { kind: 'waiting' };
  }

  async #answer(delivery: Delivery, question: Question, opens: boolean, cured = false): Promise<Result | null> {
    const wanted = this.#wanted(delivery);
    if (!wanted?.drawing) return null;
    this.#bookkeeping.behind(delivery.id);
    delivery.status = { kind: 'sending', changed: false };
    const { result, ...verdict } = await this.#parts.exchanges.answer(wanted, delivery.known, question, opens);
    if (this.#stopped) return result;
    if (!cured && isCure(verdict.news)) {
      this.#learn(delivery, wanted, verdict);
      return this.#answer(delivery, question, opens, true);
    }
    if (!leavesUnanswered(result)) this.#unanswered.delete(question.token);
    if (result.kind === 'done') delivery.provenToken = question.token;
    this.#follow(delivery, wanted, verdict);
    return result;
  }

  /** Takes the message's next step. `admitted` says that the budget has room for it, and the result that it was used. */
  #step(delivery: Delivery, admitted = false): boolean {
    const { store, clock, budget, exchanges } = this.#parts;
    if (this.#stopped) return false;
    delivery.status = { kind: 'current' };
    try {
      const savesLate = delivery.unsaved !== null;
      this.#save(delivery);
      const wanted = this.#wanted(delivery);
      if (!wanted) {
        this.#deliveries.forget(delivery.id);
        return false;
      }
      if (savesLate) this.#stepWaiting(store.messages.idsOf(wanted.message.gameKey));
      const step = this.#nextStep(wanted, delivery);
      if (step.kind === 'wait') delivery.status = { kind: 'waiting' };
      else if (!isSend(step)) this.#follow(delivery, wanted, verdictWithout(step, delivery.known));
      else if (delivery.notBeforeMs > clock.elapsed()) this.#retryIn(delivery, delivery.notBeforeMs - clock.elapsed());
      else if (usesChannel(step) && !admitted && !budget.take()) {
        const queued = { kind: 'queued' } as const;
        delivery.status = queued;
        // A new message is what players wait for. An edit loses nothing by waiting, since later ones merge with it.
        budget.queue(!('token' in step), () => delivery.status === queued && this.#step(delivery, true));
      } else {
        delivery.status = { kind: 'sending', changed: false };
        const sending = exchanges.send(wanted, delivery.known, step);
        void this.#track(
          delivery,
          sending.then((verdict) => this.#follow(delivery, wanted, verdict)),
        );
        return usesChannel(step);
      }
    } catch (error) {
      this.#failed(delivery, error);
    }
    return false;
  }

  #nextStep({ message, channel, drawing, fingerprint }: Wanted, { known }: Delivery): Step {
    const { store, clock, access } = this.#parts;
    const tokens = message.liveUntilMs > clock.now() ? store.tokens.of(message.id, clock.now()) : [];
    const token = tokens.find((candidate) => !this.#unanswered.has(candidate)) ?? null;
    return nextStep({
      message,
      drawing,
      shown: known.shown === fingerprint && !known.pictureLate,
      known,
      token,
      awaitsAnswer: token === null && tokens.length > 0,
      ...turnAmong(store, message, (id) => this.#deliveries.find(id)?.isStuck ?? false),
      closure: access.closureOf(channel.id),
      nowMs: clock.elapsed(),
    });
  }

  /** Moves a delivery on by what has come of a step. */
  #follow(delivery: Delivery, wanted: Wanted, verdict: Verdict): void {
    if (this.#stopped) return;
    const { message, drawing } = wanted;
    const changed = delivery.status.kind === 'sending' && delivery.status.changed;
    const moreToDo = verdict.next === 'again' || (verdict.next === 'rest' && (message.retired || drawing?.thread));
    this.#learn(delivery, wanted, verdict);
    if (verdict.next === 'rest') delivery.failures = 0;
    if (verdict.next === 'retry') this.#backOff(delivery, verdict.retryAfterMs);
    else if (changed || moreToDo) this.#step(delivery);
    else if (verdict.next === 'block') delivery.status = { kind: 'blocked' };
    else this.#rest(delivery, drawing?.final ?? false);
    // A post or a deletion, or the failure of one, may be what another message is waiting for.
    if (verdict.news || verdict.next !== 'rest') this.#stepWaiting(this.#parts.store.messages.idsOf(message.gameKey));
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

  #stepWaiting(ids: readonly number[]): void {
    for (const id of ids) {
      const other = this.#deliveries.find(id);
      if (other?.status.kind === 'waiting') this.#step(other);
    }
  }

  #rest(delivery: Delivery, final: boolean): void {
    const { clock } = this.#parts;
    const { doubtUntilMs } = delivery.known;
    if (doubtUntilMs === null) {
      delivery.status = { kind: 'current' };
      return this.#bookkeeping.current(delivery.id, final, delivery.provenToken);
    }
    const cancel = clock.after(Math.max(0, doubtUntilMs - clock.elapsed()), () => {
      delivery.known = NOTHING_KNOWN;
      this.#step(delivery);
    });
    delivery.status = { kind: 'doubted', cancel };
  }

  #backOff(delivery: Delivery, retryAfterMs?: number): void {
    const { clock, problems } = this.#parts;
    delivery.failures += 1;
    if (retryAfterMs !== undefined) delivery.notBeforeMs = clock.elapsed() + retryAfterMs;
    if (delivery.failures <= MAX_FAILURES)
      return this.#retryIn(delivery, retryDelayMs(delivery.failures, retryAfterMs));
    const words =
      "A message could not be brought up to date for over an hour, and waits for its game's next move. LOG_LEVEL=debug shows each failed request.";
    problems.raise('left-behind', { words, stopsPlay: false });
    delivery.status = { kind: 'blocked' };
  }

  #retryIn(delivery: Delivery, delayMs: number): void {
    const cancel = this.#parts.clock.after(Math.ceil(delayMs), () => this.#step(delivery));
    delivery.status = { kind: 'backing-off', cancel };
  }

  #track<Value>(delivery: Delivery, work: Promise<Value>): Promise<Value | null> {
    const tracked: Promise<Value | null> = work
      .catch((error: unknown) => this.#failed(delivery, error))
      .finally(() => this.#inFlight.delete(tracked));
    this.#inFlight.add(tracked);
    return tracked;
  }

  #failed(delivery: Delivery, err: unknown): null {
    if (!isStorageFault(err))
      this.#parts.logger.error({ err, messageId: delivery.id }, 'A message could not be brought up to date');
    if (!this.#stopped) this.#backOff(delivery);
    return null;
  }

  #wanted({ id }: Delivery): Wanted | null {
    const { store, games } = this.#parts;
    const message = store.messages.get(id);
    return message && wantedOf(store, games, message);
  }
}
