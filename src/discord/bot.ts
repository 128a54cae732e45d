import {
  type APIInteraction,
  ApplicationCommandType,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  InteractionType,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, SECOND_MS, within } from '../clock.js';
import { Changes } from '../play/changes.js';
import type { Transact } from '../play/context.js';
import type { Jobs } from '../play/jobs.js';
import { Timekeeper } from '../play/timekeeper.js';
import { startUpkeep } from '../play/upkeep.js';
import { Problems } from '../problems.js';
import type { Store } from '../store/store.js';
import { textOf } from '../text.js';
import type { Handler, Hosted } from './hosted.js';
import type { Command } from './incoming/command.js';
import { Greeter } from './incoming/greeter.js';
import type { RawInteraction } from './incoming/interaction.js';
import { Guards } from './incoming/limits.js';
import { Probes } from './incoming/probes.js';
import { Router } from './incoming/router.js';
import { Backlog, Watcher } from './incoming/watcher.js';
import { Access } from './outgoing/access.js';
import { type AnswerSummary, Answers } from './outgoing/answers.js';
import { CatchUp } from './outgoing/bookkeeping.js';
import { Outbox } from './outgoing/outbox.js';
import { Sender } from './outgoing/sender.js';
import { Budget } from './rest/budget.js';
import { Ids } from './rest/components.js';
import type { Http } from './rest/http.js';
import { type Paint, Payloads, PictureCache } from './rest/payload.js';
import { Requests } from './rest/requests.js';

/** What the bot is given. */
export interface BotParts {
  readonly store: Store;
  readonly clock: Clock;
  /** Resolves once whatever has come in meanwhile has been handled. */
  readonly giveWay: () => Promise<void>;
  readonly logger: Logger;
  readonly http: Http;
  readonly commands: readonly Command[];
  readonly buttons: Readonly<Record<string, Handler>>;
  readonly hosted: readonly Hosted[];
  readonly jobs: Jobs;
  readonly beatMs: number;
  readonly newSeed: () => string;
  readonly paint: Paint;
}

/** What it makes from that. */
export interface Assembly {
  readonly ids: Ids;
  readonly problems: Problems;
  readonly changes: Changes;
  readonly timekeeper: Timekeeper;
  readonly requests: Requests;
  readonly budget: Budget;
  readonly sender: Sender;
  readonly answers: Answers;
  readonly outbox: Outbox;
  readonly catchUp: CatchUp;
  readonly guards: Guards;
  readonly router: Router;
  readonly backlog: Backlog;
  readonly probes: Probes;
  readonly watcher: Watcher;
  readonly greeter: Greeter;
}

/** Each part knows only those made before it. */
function assemble(given: BotParts): Assembly {
  const { store, clock, logger, hosted } = given;
  const ids = new Ids();
  const problems = new Problems(clock, logger);
  const changes = new Changes({ ...given, problems });
  const change = changes.run;
  const timekeeper = new Timekeeper({ store, clock, logger, hosted, gaps: changes.gaps, change });

  const requests = new Requests(given.http, clock, logger, problems);
  const budget = new Budget(clock);
  const access = new Access();
  const payloads = new Payloads(ids, new PictureCache(given.paint, clock, given.newSeed()));
  const sender = new Sender({ clock, ids, requests, payloads, problems });
  const outbox = new Outbox({ ...given, problems, change, budget, access, ids, sender });
  const catchUp = new CatchUp(store, clock, budget, (id) => outbox.wake(id));
  const answers = new Answers({ hosted, store, clock, change, sender, outbox });

  const guards = new Guards(clock, given.beatMs);
  const router = new Router({ ...given, guards, change, mayBeEdited: (id) => outbox.mayBeEdited(id) });
  const backlog = new Backlog(change, clock, logger);
  const probes = new Probes(requests, budget, access, clock);
  const watcher = new Watcher({ store, clock, hosted, access, outbox, backlog, probes });
  return {
    ids,
    problems,
    changes,
    timekeeper,
    requests,
    budget,
    sender,
    answers,
    outbox,
    catchUp,
    guards,
    router,
    backlog,
    probes,
    watcher,
    greeter: new Greeter(backlog),
  };
}

export interface Health {
  readonly connected: boolean;
  readonly answerMs: AnswerSummary;
  /** How many games of each kind are open. */
  readonly open: Readonly<Record<string, number>>;
  /** Messages that wait to be brought up to date. */
  readonly behind: number;
  readonly discordErrors: Readonly<Record<string, number>>;
}

const STOP_WITHIN_MS = 4 * SECOND_MS;

function isOurs(raw: APIInteraction): raw is APIInteraction & RawInteraction {
  if (raw.type !== InteractionType.ApplicationCommand) return raw.type === InteractionType.MessageComponent;
  return raw.data.type === ApplicationCommandType.ChatInput || raw.data.type === ApplicationCommandType.User;
}

/** The whole bot but its connection: gateway events go in, and requests come out. */
export class Bot {
  readonly ids: Ids;
  readonly problems: Problems;
  readonly guards: Guards;
  /** Makes a change that no player asked for. */
  readonly change: Transact;
  /** Resolves if Discord goes on refusing the bot's token. */
  readonly tokenRefused: Promise<void>;
  readonly #parts: BotParts & Assembly;
  readonly #answering = new Set<Promise<void>>();
  #stopUpkeep: (() => void) | null = null;
  #connected = false;
  #addressBlocked = false;
  #followUpDue = false;
  #stopped = false;

  constructor(given: BotParts) {
    this.#parts = { ...given, ...assemble(given) };
    const { ids, problems, guards, changes, requests, timekeeper, catchUp, outbox } = this.#parts;
    this.ids = ids;
    this.problems = problems;
    this.guards = guards;
    this.change = changes.run;
    this.tokenRefused = new Promise((resolve) => requests.once('token-refused', resolve));
    changes.on('committed', (gameKeys) => {
      outbox.noteChanged(gameKeys);
      this.#followUp();
    });
    changes.on('gap', () => queueMicrotask(() => this.#stopped || catchUp.start()));
    changes.on('failed', () => timekeeper.rest());
    requests.on('blocked', (blocked) => {
      this.#addressBlocked = blocked;
      this.#setOpen();
    });
  }

  /** Takes every dispatch of every shard. The first READY sets the bot going. */
  receive(packet: GatewayDispatchPayload): void {
    if (this.#stopped) return;
    try {
      if (packet.t === GatewayDispatchEvents.Ready) this.#ready(packet.d.application.id, packet.d.user.id);
      if (packet.t === GatewayDispatchEvents.InteractionCreate) this.#interact(packet.d);
      else for (const part of [this.#parts.watcher, this.#parts.greeter]) part.receive(packet);
    } catch (error) {
      this.#parts.logger.error({ err: error, event: packet.t }, 'An event could not be handled');
    }
  }

  setConnected(connected: boolean): void {
    if (this.#stopped) return;
    const reconnected = connected && !this.#connected;
    this.#connected = connected;
    this.#setOpen();
    if (reconnected) this.#parts.catchUp.start();
  }

  health(): Health {
    const { store, hosted, outbox, requests, answers } = this.#parts;
    const open = Object.fromEntries(
      hosted.flatMap(({ kind, countOpen }) => (countOpen ? [[kind, countOpen(store)]] : [])),
    );
    return {
      connected: this.#connected,
      answerMs: answers.summary(),
      open,
      behind: outbox.behind,
      discordErrors: { ...requests.errors },
    };
  }

  /** Resolves when no answer or edit is under way. */
  async idle(): Promise<void> {
    const underWay = (): Promise<unknown>[] => [...this.#answering, ...this.#parts.outbox.inFlight];
    do await Promise.all(underWay());
    while (!this.#stopped && (this.#followUpDue || underWay().length > 0));
  }

  /** Finishes what is under way, within a few seconds. What is left is in the store for the next start. */
  async stop(): Promise<void> {
    const { clock, changes, timekeeper, watcher, probes, backlog, catchUp, budget, sender, requests, outbox } =
      this.#parts;
    timekeeper.stop();
    this.#stopUpkeep?.();
    await within(clock, STOP_WITHIN_MS, this.idle());
    this.#stopped = true;
    for (const part of [watcher, probes, backlog, catchUp, budget, sender, requests, outbox, changes]) part.stop();
  }

  /** While taps cannot be heard or answered, nobody's time runs. */
  #setOpen(): void {
    const open = this.#connected && !this.#addressBlocked;
    this.#parts.changes.setOpen(open);
    this.#parts.timekeeper.setRunning(open);
  }

  #ready(applicationId: string, userId: string): void {
    const { clock, logger } = this.#parts;
    Object.assign(this.ids, { applicationId, userId });
    this.#parts.backlog.add(({ store, nowMs }) => store.messages.numberFrom(nowMs));
    this.#stopUpkeep ??= startUpkeep(this.change, clock, (err) =>
      logger.warn({ err }, 'Old games could not be pruned'),
    );
  }

  #interact(raw: APIInteraction): void {
    if (!isOurs(raw)) return;
    const answering: Promise<void> = this.#handle(raw)
      .catch((error: unknown) => this.#parts.logger.error({ err: error }, 'An interaction could not be answered'))
      .finally(() => this.#answering.delete(answering));
    this.#answering.add(answering);
  }

  async #handle(raw: RawInteraction): Promise<void> {
    const { clock, watcher, router, answers } = this.#parts;
    const place = watcher.observe(raw);
    const question = {
      text: textOf(raw.locale),
      id: raw.id,
      token: raw.token,
      receivedAtMs: clock.elapsed(),
      pictures: place.pictures,
    };
    await router.route(raw, place, (answer, earlier) =>
      earlier ? answers.giveLate(question, answer, earlier) : answers.give(question, answer),
    );
  }

  /** What follows any change: its messages are drawn, and the timer is set for what is due next. */
  #followUp(): void {
    if (this.#followUpDue) return;
    this.#followUpDue = true;
    queueMicrotask(() => {
      this.#followUpDue = false;
      if (this.#stopped) return;
      try {
        this.#parts.outbox.flush();
      } catch (error) {
        this.#parts.logger.error({ err: error }, 'Changed messages could not be read');
      }
      this.#parts.timekeeper.plan();
    });
  }
}
