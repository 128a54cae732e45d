import { InteractionType } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, sleep } from '../../clock.js';
import { MAX_COMMANDS_PER_MINUTE, MAX_OPENINGS_PER_MINUTE, type Transact } from '../../play/context.js';
import { setAside, Unreadable } from '../../play/hosting.js';
import { Refusal } from '../../play/refusal.js';
import { isBusy, isStorageFault } from '../../store/store.js';
import { notice } from '../../views/notice.js';
import { parseButtonId } from '../../views/screen.js';
import { textOf } from '../../views/text/text.js';
import type { Handler } from '../hosted.js';
import { type Command, Options } from './command.js';
import { type Answer, Interaction, type RawInteraction, reply, userOf } from './interaction.js';
import type { PrivateThreads } from './watcher.js';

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
  readonly privateThreads: PrivateThreads;
  readonly change: Transact;
}

/** A locked database is waited for between turns of the event loop, for a second in all. */
const BUSY = { tries: 20, waitMs: 50 } as const;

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

  /** `answer` is called in the same turn of the event loop as the commit. */
  async route(raw: RawInteraction, answer: (answer: Answer) => Promise<void>): Promise<void> {
    const { clock, change, guards, privateThreads } = this.parts;
    const { userId } = userOf(raw);
    if (raw.type === InteractionType.ApplicationCommand && !this.#commands.take(userId)) {
      return answer(reply(notice(textOf(raw.locale).common.tooFast(MAX_COMMANDS_PER_MINUTE))));
    }
    const background = {
      botIsOutsideThread: privateThreads.excludesBot(raw),
      tooSoon: guards.leftMs(raw.message?.id ?? '') > 0,
      mayOpen: () => this.#openings.take(userId),
    };
    for (let tries = 1; ; tries++) {
      try {
        return answer(change((context) => this.#handle(new Interaction(context, raw, background))));
      } catch (error) {
        if (!isBusy(error) || tries === BUSY.tries) return answer(this.#explain(raw, error));
        await sleep(clock, BUSY.waitMs);
      }
    }
  }

  #handle(interaction: Interaction): Answer {
    const { raw, text, picked } = interaction;
    if (raw.type === InteractionType.ApplicationCommand) {
      const options = new Options(raw.data);
      const command = this.parts.commands.find(({ definition }) => definition.name === raw.data.name);
      return command?.subcommands[options.subcommand]?.run(interaction, options) ?? reply(notice(text.common.unknown));
    }
    const button = parseButtonId(raw.data.custom_id);
    const handle = button && this.#buttons.get(button.action);
    if (!handle) return reply(notice(text.common.unknown));
    return handle(interaction, { ...button, detail: 'values' in raw.data ? (picked[0] ?? '') : button.detail });
  }

  #explain(raw: RawInteraction, error: unknown): Answer {
    const { logger, change } = this.parts;
    const { common, refusals } = textOf(raw.locale);
    if (error instanceof Refusal) return reply(notice(refusals[error.reason]));
    if (isStorageFault(error)) return reply(notice(common.notSaved));
    logger.error({ err: error }, 'An interaction failed, and nothing was changed');
    if (!(error instanceof Unreadable)) return reply(notice(common.sorry));
    try {
      change((context) => setAside(context, error.game));
      return reply(notice(common.setAside));
    } catch (cause) {
      return this.#explain(raw, cause);
    }
  }
}
