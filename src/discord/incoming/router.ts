import { InteractionType } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, sleep, within } from '../../clock.js';
import { MAX_COMMANDS_PER_MINUTE, MAX_OPENINGS_PER_MINUTE, type Transact } from '../../play/context.js';
import { setAside, Unreadable } from '../../play/hosting.js';
import { Refusal } from '../../play/refusal.js';
import { isBusy, isStorageFault } from '../../store/store.js';
import { textOf } from '../../text.js';
import { notice, refusalText } from '../../views/notice.js';
import { parseButtonId, type Screen } from '../../views/screen.js';
import type { Handler } from '../hosted.js';
import { type Command, Options } from './command.js';
import {
  type Answer,
  Interaction,
  type LaterAnswer,
  type RawInteraction,
  type ReadyAnswer,
  userOf,
} from './interaction.js';
import type { Place } from './place.js';

/** How often each user may do something in a minute. */
export class Quota {
  readonly #counts = new Map<string, number>();
  #sinceMs = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly perMinute: number,
  ) {}

  /** Counts one more, and says whether that is within the limit. */
  take(userId: string): boolean {
    const nowMs = this.clock.elapsed();
    if (nowMs >= this.#sinceMs + MINUTE_MS) {
      this.#counts.clear();
      this.#sinceMs = nowMs;
    }
    const count = (this.#counts.get(userId) ?? 0) + 1;
    this.#counts.set(userId, count);
    return count <= this.perMinute;
  }
}

/** Long enough for a double tap, and too short for anyone to have read a new screen. */
const GUARD_MS = 500;

/** The messages whose buttons have just changed under their player's finger. Forgetting them in a restart is harmless. */
export class Guards {
  /** By Discord's id for the message, oldest first. */
  readonly #untilMs = new Map<string, number>();
  readonly #lengthMs: number;

  constructor(
    private readonly clock: Clock,
    beatMs: number,
  ) {
    this.#lengthMs = Math.min(GUARD_MS, beatMs);
  }

  /** From the tap until Discord has shown its answer. */
  raise(discordId: string): void {
    if (this.#lengthMs > 0) this.#untilMs.set(discordId, Infinity);
  }

  /** Discord has shown the answer, so the guard has only a moment left. */
  shown(discordId: string): void {
    const nowMs = this.clock.elapsed();
    this.#untilMs.delete(discordId);
    this.#untilMs.set(discordId, nowMs + this.#lengthMs);
    for (const [id, untilMs] of this.#untilMs) if (untilMs <= nowMs) this.#untilMs.delete(id);
  }

  leftMs(discordId: string): number {
    return Math.max(0, (this.#untilMs.get(discordId) ?? 0) - this.clock.elapsed());
  }
}

export interface RouterParts {
  readonly clock: Clock;
  readonly logger: Logger;
  readonly commands: readonly Command[];
  readonly buttons: Readonly<Record<string, Handler>>;
  readonly guards: Guards;
  readonly change: Transact;
}

/** A locked database is waited for between turns of the event loop, for a second in all. */
const BUSY = { tries: 20, waitMs: 50 } as const;

/** A tap that waits this long for a worker is acknowledged first. It leaves time for a picture and a retry. */
const PATIENCE_MS = 1200;

/** Sends an answer. `earlier` is what the interaction has been answered with already, if it had to wait. */
export type Respond = (answer: ReadyAnswer, earlier?: ReadyAnswer) => Promise<void>;

type Half = (interaction: Interaction) => Answer;

const privately = (screen: Screen): ReadyAnswer => ({ kind: 'reply', screen });

/** Finds an interaction's handler, runs it, and turns whatever goes wrong into a private answer. */
export class Router {
  readonly #buttons: ReadonlyMap<string, Handler>;
  readonly #commands: Quota;
  readonly #openings: Quota;

  constructor(private readonly parts: RouterParts) {
    this.#buttons = new Map(Object.entries(parts.buttons));
    this.#commands = new Quota(parts.clock, MAX_COMMANDS_PER_MINUTE);
    this.#openings = new Quota(parts.clock, MAX_OPENINGS_PER_MINUTE);
  }

  /** `respond` is called in the same turn of the event loop as the commit. */
  async route(raw: RawInteraction, place: Place, respond: Respond): Promise<void> {
    const { userId } = userOf(raw);
    if (raw.type === InteractionType.ApplicationCommand && !this.#commands.take(userId)) {
      return respond(privately(notice(textOf(raw.locale)('common-too-fast', { limit: MAX_COMMANDS_PER_MINUTE }))));
    }
    const tooSoon = this.parts.guards.leftMs(raw.message?.id ?? '') > 0;
    return this.#run(raw, place, tooSoon, (interaction) => this.#handle(interaction), respond);
  }

  async #run(
    raw: RawInteraction,
    place: Place,
    tooSoon: boolean,
    handle: Half,
    respond: Respond,
    earlier?: ReadyAnswer,
  ): Promise<void> {
    const { clock, change } = this.parts;
    const background = {
      place,
      tooSoon,
      mayOpen: () => this.#openings.take(userOf(raw).userId),
    };
    for (let tries = 1; ; tries++) {
      try {
        const answer = change((context) => handle(new Interaction(context, raw, background)));
        return answer.kind === 'later' ? this.#await(raw, place, answer, respond, earlier) : respond(answer, earlier);
      } catch (error) {
        if (!isBusy(error) || tries === BUSY.tries) return respond(this.#explain(raw, error), earlier);
        await sleep(clock, BUSY.waitMs);
      }
    }
  }

  /** Runs the second half of a handler once its worker is done, and answers in the meantime if that takes long. */
  async #await(
    raw: RawInteraction,
    place: Place,
    { finish, progress }: LaterAnswer,
    respond: Respond,
    earlier?: ReadyAnswer,
  ): Promise<void> {
    let first = earlier;
    if (!first && (progress || !(await within(this.parts.clock, PATIENCE_MS, finish)))) {
      first = progress ? privately(progress) : { kind: 'acknowledge' };
      await respond(first);
    }
    const handle = await finish;
    const checked: Half = (interaction) => {
      const answer = handle(interaction);
      // The token may by now belong to another message, which could be a public one.
      if (answer.kind === 'open' || (answer.kind === 'refresh' && progress))
        throw new Error(`An answer that has waited cannot ${answer.kind} a message`);
      return answer;
    };
    return this.#run(raw, place, false, checked, respond, first);
  }

  #handle(interaction: Interaction): Answer {
    const { raw, text, picked } = interaction;
    if (raw.type === InteractionType.ApplicationCommand) {
      const options = new Options(raw.data);
      const command = this.parts.commands.find(({ definition }) => definition.name === raw.data.name);
      return (
        command?.subcommands[options.subcommand]?.run(interaction, options) ?? privately(notice(text('common-unknown')))
      );
    }
    const button = parseButtonId(raw.data.custom_id);
    const handle = button && this.#buttons.get(button.action);
    if (!handle) return privately(notice(text('common-unknown')));
    return handle(interaction, { ...button, detail: 'values' in raw.data ? (picked[0] ?? '') : button.detail });
  }

  #explain(raw: RawInteraction, error: unknown): ReadyAnswer {
    const { logger, change } = this.parts;
    const text = textOf(raw.locale);
    if (error instanceof Refusal) return privately(notice(refusalText(error.reason, text)));
    if (isStorageFault(error)) return privately(notice(text('common-not-saved')));
    logger.error({ err: error }, 'An interaction failed, and nothing was changed');
    if (!(error instanceof Unreadable)) return privately(notice(text('common-sorry')));
    try {
      change((context) => setAside(context, error.game));
      return privately(notice(text('common-set-aside')));
    } catch (cause) {
      return this.#explain(raw, cause);
    }
  }
}
