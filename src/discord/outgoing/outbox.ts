import type { Logger } from 'pino';
import type { Clock } from '../../clock.js';
import type { Transact } from '../../play/context.js';
import { findGame } from '../../play/hosting.js';
import { isChat } from '../../store/channels.js';
import { isStorageFault, type Store } from '../../store/store.js';
import type { Budget } from '../rest/budget.js';
import type { Ids } from '../rest/components.js';
import type { Reply } from '../rest/http.js';
import { markerOf, type Target } from '../rest/payload.js';
import { Bookkeeping } from './bookkeeping.js';
import { Deliveries, type Delivery, FAILURES_REMEMBERED, MAX_FAILURES, retryDelayMs, UNSENT } from './delivery.js';
import { actOn, type DiscoveryParts } from './discoveries.js';
import { LateTurns } from './late-turns.js';
import {
  type Draft,
  draftOf,
  isSend,
  nextStep,
  type Send,
  type Step,
  usesChannel,
  waitsForOthers,
} from './next-step.js';
import { type Outcome, outcomeOf, outcomeWithout, type Sent } from './outcome.js';
import { type Exchange, leavesUnanswered, type Question, type Sender } from './sender.js';

export interface OutboxParts extends DiscoveryParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly giveWay: () => Promise<void>;
  readonly logger: Logger;
  readonly change: Transact;
  readonly budget: Budget;
  readonly ids: Ids;
  readonly sender: Sender;
}

/** A game's other messages let an answer leave first, but do not wait long for its reply. */
const HEAD_START_MS = 15;

const limitOf = (step: Step): string => `${step.kind} ${'token' in step ? step.token?.token : ''}`;

function targetOf({ message, channel }: Draft, { remote }: Delivery, kind: Target['kind']): Target {
  return { kind, marker: markerOf(message.id), pictures: channel.pictures, attached: remote.attached };
}

/**
 * Keeps each message up to date, with one request in flight at most. Each request draws the newest state, so changes
 * that come meanwhile are merged, and an older screen never follows a newer one.
 */
export class Outbox {
  readonly #parts: OutboxParts;
  readonly #deliveries: Deliveries;
  readonly #bookkeeping: Bookkeeping;
  readonly #lateTurns: LateTurns;
  /** The tokens of interactions that have yet to be answered. */
  readonly #unanswered = new Set<string>();
  readonly #changedGames = new Set<string>();
  readonly #inFlight = new Set<Promise<unknown>>();
  /** Settles when the last message in line has taken its step. */
  #line: Promise<unknown> = Promise.resolve();
  #stopped = false;

  constructor(parts: OutboxParts) {
    this.#parts = parts;
    this.#deliveries = new Deliveries(parts.clock, parts.store.messages.lastId());
    this.#bookkeeping = new Bookkeeping(parts.store, parts.clock, this.#changedGames);
    this.#bookkeeping.plan();
    this.#lateTurns = new LateTurns(
      parts.clock,
      (delivery) => this.#quietly(() => this.#draft(delivery)),
      ({ message }, turn) => {
        const { game, id } = findGame(parts.hosted, message.gameKey);
        this.#quietly(() => parts.change((context) => game?.restartClock?.(context, id, turn)));
      },
    );
  }

  get inFlight(): readonly Promise<unknown>[] {
    return [...this.#inFlight];
  }

  /** How many messages wait to be brought up to date. */
  get behind(): number {
    return this.#deliveries.all.filter(({ isBehind }) => isBehind).length;
  }

  /** Whether a request is on its way to the message, or was given up on and may yet land. */
  mayBeEdited(id: number): boolean {
    const delivery = this.#deliveries.find(id);
    return delivery !== undefined && (delivery.status.kind === 'sending' || delivery.remote.doubtUntilMs !== null);
  }

  /** These games have changed. Nothing is sent until `flush`, so that an answer can go first. */
  noteChanged(gameKeys: readonly string[]): void {
    for (const gameKey of gameKeys) this.#changedGames.add(gameKey);
  }

  /** Starts on the messages of every game that has changed. */
  flush(): void {
    const { messages } = this.#parts.store;
    for (const gameKey of this.#changedGames) {
      this.#changedGames.delete(gameKey);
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
   * Call it straight after the commit, and `editAfterAnswer` later if it leaves the interaction unanswered.
   */
  async answer(id: number, question: Question, opens: boolean): Promise<Reply | null> {
    const { messages } = this.#parts.store;
    const gameKey = messages.get(id)?.gameKey ?? '';
    const changed = this.#changedGames.delete(gameKey) ? messages.idsOf(gameKey) : [];
    for (const each of changed) this.#markBehind(each);
    const cancel = this.#parts.clock.after(HEAD_START_MS, () => this.#stepWaiting(changed));
    const delivery = this.#deliveries.use(id);
    this.#unanswered.add(question.token);
    const free = delivery.status.kind !== 'sending' && !delivery.unsaved;
    const reply = free ? await this.#track(delivery, this.#answer(delivery, question, opens)) : null;
    cancel();
    this.#stepWaiting(changed);
    return reply;
  }

  /** The interaction has been dealt with, without the message's screen, which now follows in an edit. */
  editAfterAnswer(id: number, { token }: Question): void {
    this.#unanswered.delete(token);
    this.wake(id);
  }

  stop(): void {
    this.#stopped = true;
    this.#bookkeeping.stop();
    this.#lateTurns.stop();
    for (const delivery of this.#deliveries.all) delivery.status = { kind: 'blocked' };
  }

  /** Leaves it waiting for its next step, unless that will follow by itself. */
  #markBehind(id: number): void {
    const delivery = this.#deliveries.use(id);
    delivery.failures = Math.min(delivery.failures, FAILURES_REMEMBERED);
    this.#bookkeeping.behind(id);
    this.#lateTurns.behind(delivery);
    if (delivery.status.kind === 'sending') delivery.status = { kind: 'sending', changed: true };
    else if (delivery.status.kind !== 'queued') delivery.status = { kind: 'waiting' };
  }

  async #answer(delivery: Delivery, question: Question, opens: boolean): Promise<Reply | null> {
    const draft = this.#draft(delivery);
    if (!draft?.drawing) return null;
    this.#bookkeeping.behind(delivery.id);
    delivery.status = { kind: 'sending', changed: false };
    const target = targetOf(draft, delivery, !opens ? 'edit' : draft.message.private ? 'private' : 'public');
    const exchange = await this.#parts.sender.answer(question, draft.drawing.screen, target);
    const { reply } = exchange;
    if (this.#stopped) return reply;
    if (!leavesUnanswered(reply)) this.#unanswered.delete(question.token);
    if (reply.kind === 'done') delivery.provenToken = question.token;
    this.#heard(delivery, draft, { kind: 'answer', opens, token: question.token }, exchange, false);
    return reply;
  }

  /** Takes the message's next step. `admitted` says that the budget has room for it, and the reply that it was used. */
  #step(delivery: Delivery, admitted = false): boolean {
    const { store, clock, budget } = this.#parts;
    if (this.#stopped) return false;
    delivery.status = { kind: 'current' };
    // A lost edit has landed by now if it ever will, so the screen is sent once more.
    if ((delivery.remote.doubtUntilMs ?? Infinity) <= clock.elapsed())
      delivery.remote = { ...delivery.remote, shown: null, attached: null, doubtUntilMs: null };
    try {
      const savesLate = delivery.unsaved !== null;
      this.#save(delivery);
      const draft = this.#draft(delivery);
      if (!draft) {
        this.#deliveries.forget(delivery.id);
        return false;
      }
      if (savesLate) this.#stepWaiting(store.messages.idsOf(draft.message.gameKey));
      const step = this.#nextStep(draft, delivery);
      const limitedMs = (delivery.notBeforeMs.get(limitOf(step)) ?? 0) - clock.elapsed();
      if (step.kind === 'wait') delivery.status = { kind: 'waiting' };
      else if (!isSend(step)) this.#follow(delivery, draft, outcomeWithout(step, delivery.remote));
      else if (limitedMs > 0) this.#retryIn(delivery, limitedMs);
      else if (usesChannel(step) && !admitted && !budget.take()) {
        // A new message is what players wait for. An edit loses nothing by waiting, since later ones merge with it.
        const lane = draft.drawing?.unhurried ? 'unhurried' : 'token' in step ? 'usual' : 'urgent';
        budget.queue(lane, this.#queue(delivery, true));
      } else {
        delivery.status = { kind: 'sending', changed: false };
        void this.#track(delivery, this.#send(delivery, draft, step));
        return usesChannel(step);
      }
    } catch (error) {
      this.#failed(delivery, error);
    }
    return false;
  }

  async #send(delivery: Delivery, draft: Draft, send: Send): Promise<void> {
    const { sender, access, clock } = this.#parts;
    const { message, channel, drawing, fingerprint } = draft;
    const { remote } = delivery;
    const kind = send.kind === 'post' ? 'public' : send.kind === 'edit' ? 'edit' : null;
    const content = kind && drawing && { screen: drawing.screen, target: targetOf(draft, delivery, kind) };
    // Sending the same words again would only add to the load that made the picture late.
    const sending = sender.send(message, send, content, remote.shown === fingerprint);
    const [exchange, overtaken] = await access.watching(channel, sending);
    if (!exchange) return this.#follow(delivery, draft, { remote, next: 'retry' });
    const { reply } = exchange;
    if (reply.kind === 'limited' && !reply.foreseen)
      delivery.notBeforeMs.set(limitOf(send), clock.elapsed() + reply.retryAfterMs);
    this.#heard(delivery, draft, send, exchange, overtaken);
  }

  #heard(delivery: Delivery, draft: Draft, sent: Sent, exchange: Exchange, overtaken: boolean): void {
    const { message, fingerprint } = draft;
    const mark = { marker: markerOf(message.id), authorId: this.#parts.ids.userId };
    if (exchange.reply.kind === 'done' && exchange.payload && !this.#stopped) this.#lateTurns.shown(delivery, draft);
    const identified = message.discordId !== null;
    const attempt = { sent, fingerprint, overtaken, mark, identified, nowMs: this.#parts.clock.elapsed(), ...exchange };
    this.#follow(delivery, draft, outcomeOf(delivery.remote, attempt));
  }

  #nextStep({ message, channel, drawing, fingerprint }: Draft, { remote }: Delivery): Step {
    const { store, clock, access } = this.#parts;
    const tokens = message.liveUntilMs > clock.now() ? store.tokens.of(message.id, clock.now()) : [];
    const token = tokens.find((each) => !this.#unanswered.has(each.token)) ?? null;
    return nextStep({
      message,
      drawing,
      shown: remote.shown === fingerprint && !remote.pictureLate,
      remote,
      token,
      awaitsAnswer: token === null && tokens.length > 0,
      ...waitsForOthers(store, message, (id) => this.#deliveries.find(id)?.isStuck ?? false),
      inChat: isChat(channel.id),
      closure: access.closureOf(channel.id),
      nowMs: clock.elapsed(),
    });
  }

  /** Moves a delivery on by what has come of a step. */
  #follow(delivery: Delivery, draft: Draft, outcome: Outcome): void {
    if (this.#stopped) return;
    const { message, drawing } = draft;
    const changed = delivery.status.kind === 'sending' && delivery.status.changed;
    const moreToDo = outcome.next === 'again' || (outcome.next === 'rest' && (message.retired || drawing?.thread));
    this.#learn(delivery, draft, outcome);
    if (outcome.next === 'rest') delivery.failures = 0;
    if (outcome.next === 'retry') this.#backOff(delivery, outcome.retryAfterMs);
    else if (changed || moreToDo) this.#step(delivery);
    else if (outcome.next === 'block') delivery.status = { kind: 'blocked' };
    else this.#rest(delivery, drawing?.final ?? false);
    // A post or a deletion, or the failure of one, may be what another message is waiting for.
    if (outcome.discovery || outcome.next !== 'rest')
      this.#stepWaiting(this.#parts.store.messages.idsOf(message.gameKey));
  }

  #learn(delivery: Delivery, draft: Draft, { remote, discovery }: Outcome): void {
    delivery.remote = remote;
    if (!discovery) return;
    delivery.unsaved = actOn(this.#parts, draft, discovery);
    this.#save(delivery);
  }

  #save(delivery: Delivery): void {
    if (delivery.unsaved) this.#parts.change(delivery.unsaved);
    delivery.unsaved = null;
  }

  /** One at a time, each giving way to taps. So no answer waits behind a table's edits, and under load those merge. */
  #stepWaiting(ids: readonly number[]): void {
    for (const id of ids) {
      const delivery = this.#deliveries.find(id);
      if (delivery?.status.kind !== 'waiting') continue;
      const step = this.#queue(delivery, false);
      this.#line = this.#track(delivery, this.#line.then(this.#parts.giveWay).then(step));
    }
  }

  /** Gives the step to take when its turn comes, which does nothing if the message has moved on by then. */
  #queue(delivery: Delivery, admitted: boolean): () => boolean {
    const queued = { kind: 'queued' } as const;
    delivery.status = queued;
    return () => delivery.status === queued && this.#step(delivery, admitted);
  }

  #rest(delivery: Delivery, final: boolean): void {
    const { clock } = this.#parts;
    const { doubtUntilMs } = delivery.remote;
    if (doubtUntilMs === null) {
      delivery.status = { kind: 'current' };
      return this.#bookkeeping.current(delivery.id, final, delivery.provenToken);
    }
    const cancel = clock.after(Math.max(0, doubtUntilMs - clock.elapsed()), () => {
      delivery.remote = UNSENT;
      this.#step(delivery);
    });
    delivery.status = { kind: 'doubted', cancel };
  }

  #backOff(delivery: Delivery, retryAfterMs?: number): void {
    const { problems } = this.#parts;
    delivery.failures += 1;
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

  /** For work that can be done without. A database that takes no changes stops every clock by itself. */
  #quietly<Value>(work: () => Value): Value | null {
    try {
      return work();
    } catch (err) {
      if (!isStorageFault(err)) this.#parts.logger.error({ err }, "A turn's clock could not be made to wait");
      return null;
    }
  }

  #failed(delivery: Delivery, err: unknown): null {
    if (!isStorageFault(err))
      this.#parts.logger.error({ err, messageId: delivery.id }, 'A message could not be brought up to date');
    if (!this.#stopped) this.#backOff(delivery);
    return null;
  }

  #draft({ id }: Delivery): Draft | null {
    const { store, hosted } = this.#parts;
    const message = store.messages.get(id);
    return message && draftOf(store, hosted, message);
  }
}
