import { isChatInputApplicationCommandInteraction } from 'discord-api-types/utils/v10';
import {
  type APIInteraction,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  InteractionType,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, SECOND_MS } from '../clock.js';
import { Changes } from '../play/changes.js';
import type { Transact } from '../play/context.js';
import { Timekeeper } from '../play/timekeeper.js';
import { startUpkeep } from '../play/upkeep.js';
import { Problems } from '../problems.js';
import type { Message } from '../store/messages.js';
import type { Store } from '../store/store.js';
import { type Handler, type HostedGame } from './hosted.js';
import { type AnswerSummary, AnswerTimes } from './incoming/answer-times.js';
import type { Command } from './incoming/command.js';
import { Guards } from './incoming/guards.js';
import { type RawInteraction, takesPictures } from './incoming/interaction.js';
import { Router } from './incoming/router.js';
import { Watcher } from './incoming/watcher.js';
import { Answerer } from './outgoing/answerer.js';
import { Api } from './outgoing/api.js';
import { Bars } from './outgoing/bars.js';
import { Ids } from './outgoing/components.js';
import { Courier } from './outgoing/courier.js';
import { drawMessage } from './outgoing/drawing.js';
import type { Wire } from './outgoing/http.js';
import { Outbox } from './outgoing/outbox.js';
import { type Paint, PictureCache } from './outgoing/picture-cache.js';
import type { Drawing } from './outgoing/sender.js';

export interface BotParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly wire: Wire;
  readonly commands: readonly Command[];
  readonly beatMs: number;
  readonly newSeed: () => string;
  readonly paint: Paint;
  readonly buttons: Readonly<Record<string, Handler>>;
  readonly games: readonly HostedGame[];
}

export interface Health {
  readonly connected: boolean;
  readonly answerMs: AnswerSummary;
  readonly tables: number;
  readonly runs: number;
  /** Messages that wait to be brought up to date. */
  readonly behind: number;
  readonly discordErrors: Readonly<Record<string, number>>;
}

const STOP_WITHIN_MS = 4 * SECOND_MS;
const HEAD_START_MS = 15;

/** The whole bot but its connection: gateway events go in, and requests come out on the wire. */
export class Bot {
  readonly ids = new Ids();
  readonly problems: Problems;
  readonly guards: Guards;
  readonly #changes: Changes;
  readonly #parts: BotParts;
  readonly #api: Api;
  readonly #outbox: Outbox;
  readonly #answerer: Answerer;
  readonly #router: Router;
  readonly #timekeeper: Timekeeper;
  readonly #watcher: Watcher;
  readonly #answerTimes = new AnswerTimes();
  readonly #answering = new Set<Promise<void>>();
  #identity = { applicationId: '', userId: '' };
  #stopUpkeep: (() => void) | null = null;
  #connected = false;
  #stopped = false;

  constructor(parts: BotParts) {
    const { store, clock, logger, commands, beatMs, newSeed, games, buttons } = parts;
    this.problems = new Problems(clock, logger);
    this.guards = new Guards(clock, beatMs);
    this.#changes = new Changes({ store, clock, logger, beatMs, newSeed, games, problems: this.problems });
    const change = this.#changes.run;
    const changed = (): void => this.#changed();
    const draw = (message: Message): Drawing | null => {
      const drawing = drawMessage(store, games, message);
      return drawing && { ...drawing, pictures: store.channels.get(message.channelId)?.pictures ?? false };
    };
    const api = new Api(parts.wire, clock, logger);
    const gallery = new PictureCache(parts.paint, clock, newSeed());
    const bars = new Bars();
    const unanswered = new Set<string>();
    const courier: Courier = new Courier({
      store,
      clock,
      api,
      gallery,
      bars,
      unanswered,
      draw,
      identity: () => this.#identity,
      isStuck: (id) => outbox.isStuck(id),
      channelGone: (id) => this.#watcher.channelGone(id),
      channelLocked: (id) => this.#watcher.setLocked(id, true),
    });
    const outbox = new Outbox({
      store,
      clock,
      logger,
      api,
      attempt: (message, sender) => courier.attempt(message, sender),
    });
    const failed = (err: unknown, game: object | null): void =>
      logger.error({ err, game }, 'A table could not move on');
    this.#parts = parts;
    this.#api = api;
    this.#outbox = outbox;
    this.#answerer = new Answerer({ store, clock, api, gallery, outbox, unanswered, draw });
    this.#timekeeper = new Timekeeper({
      store,
      clock,
      games,
      gaps: this.#changes.gaps,
      change,
      changed: () => outbox.flush(),
      failed,
    });
    this.#router = new Router({ clock, logger, commands, buttons, guards: this.guards, change });
    this.#watcher = new Watcher({ store, clock, logger, api, bars, outbox, change, changed });
  }

  /** Takes every dispatch of every shard. The first READY sets the bot going. */
  receive(packet: GatewayDispatchPayload): void {
    if (this.#stopped) return;
    try {
      if (packet.t === GatewayDispatchEvents.Ready) this.#ready(packet.d.application.id, packet.d.user.id);
      if (packet.t === GatewayDispatchEvents.InteractionCreate) this.#interact(packet.d);
      else this.#watcher.receive(packet);
    } catch (error) {
      this.#parts.logger.error({ err: error, event: packet.t }, 'An event could not be handled');
    }
  }

  /** While the gateway is lost nobody can tap, so nobody's time runs out. */
  setConnected(connected: boolean): void {
    if (this.#stopped) return;
    if (connected && !this.#connected && this.#stopUpkeep) this.#outbox.catchUp();
    this.#connected = connected;
    this.#changes.setConnected(connected);
    this.#timekeeper.setRunning(connected);
  }

  /** Makes a change that no player asked for, and shows it. */
  readonly change: Transact = (work) => {
    const result = this.#changes.run(work);
    this.#changed();
    return result;
  };

  health(): Health {
    const { tables, runs } = this.#parts.store;
    return {
      connected: this.#connected,
      answerMs: this.#answerTimes.summary(),
      tables: tables.countOpen(),
      runs: runs.countInProgress(),
      behind: this.#outbox.behind,
      discordErrors: { ...this.#api.errors },
    };
  }

  /** Resolves when no answer or edit is under way. */
  async idle(): Promise<void> {
    while (!this.#stopped && this.#answering.size + this.#outbox.running.length > 0) {
      await Promise.all([...this.#answering, ...this.#outbox.running]);
    }
  }

  /** Finishes what is under way, within a few seconds. What is left is in the store for the next start. */
  async stop(): Promise<void> {
    this.#timekeeper.setRunning(false);
    this.#stopUpkeep?.();
    await new Promise<void>((resolve) => {
      const cancel = this.#parts.clock.after(STOP_WITHIN_MS, resolve);
      void this.idle().then(resolve).then(cancel);
    });
    this.#stopped = true;
    this.#watcher.stop();
    this.#api.stop();
    this.#outbox.stop();
  }

  #ready(applicationId: string, userId: string): void {
    const { clock, logger } = this.#parts;
    this.#identity = { applicationId, userId };
    if (this.#stopUpkeep) return;
    this.#stopUpkeep = startUpkeep(this.#changes.run, clock, (err) =>
      logger.warn({ err }, 'Old games could not be pruned'),
    );
    this.#outbox.catchUp();
  }

  #interact(interaction: APIInteraction): void {
    const isCommand =
      interaction.type === InteractionType.ApplicationCommand && isChatInputApplicationCommandInteraction(interaction);
    if (!isCommand && interaction.type !== InteractionType.MessageComponent) return;
    const answering: Promise<void> = this.#answer(interaction)
      .catch((error: unknown) => this.#parts.logger.error({ err: error }, 'An interaction could not be answered'))
      .finally(() => this.#answering.delete(answering));
    this.#answering.add(answering);
  }

  async #answer(interaction: RawInteraction): Promise<void> {
    const { clock } = this.#parts;
    const { id, token } = interaction;
    const question = { id, token, receivedAtMs: clock.now(), pictures: takesPictures(interaction) };
    this.#watcher.observe(interaction);
    await this.#router.route(interaction, async (answer) => {
      const guardedId = 'guarded' in answer && answer.guarded ? interaction.message?.id : undefined;
      if (guardedId) this.guards.raise(guardedId);
      const answered = this.#answerer.answer(question, answer);
      this.#timekeeper.plan();
      // The other messages let the answer leave first, but do not wait for its reply.
      const cancel = clock.after(HEAD_START_MS, () => this.#changed());
      await answered.finally(() => guardedId && this.guards.shown(guardedId));
      cancel();
    });
    this.#answerTimes.add(clock.now() - question.receivedAtMs);
    this.#changed();
  }

  #changed(): void {
    if (this.#stopped) return;
    this.#outbox.flush();
    this.#timekeeper.plan();
  }
}
