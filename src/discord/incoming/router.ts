import { ComponentType, InteractionType } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, sleep } from '../../clock.js';
import { ACTIONS } from '../../handlers/index.js';
import type { Context } from '../../play/context.js';
import { setAside, Unreadable } from '../../play/game-key.js';
import { Refusal } from '../../play/refusal.js';
import { isBusy, isStorageFault } from '../../store/store.js';
import { parseButtonId } from '../../views/button-id.js';
import { notice } from '../../views/notice.js';
import { textOf } from '../../views/text/text.js';
import { type Answer, reply } from './answer.js';
import { type Command, Options } from './command.js';
import { Interaction, type RawInteraction, userOf } from './interaction.js';

export interface RouterParts {
  readonly clock: Clock;
  readonly logger: Logger;
  readonly commands: readonly Command[];
  readonly change: <Result>(work: (context: Context) => Result) => Result;
  /** A player's move could not be saved. */
  readonly storageFailed: () => void;
}

export const MAX_COMMANDS_PER_MINUTE = 60;
/** A locked database is waited for between turns of the event loop, for a second in all. */
const BUSY = { tries: 20, waitMs: 50 } as const;

/** Finds an interaction's handler, runs it, and turns whatever goes wrong into a private answer. */
export class Router {
  readonly #commandCounts = new Map<string, number>();
  #countingSinceMs = 0;

  constructor(private readonly parts: RouterParts) {}

  /** `answer` is called in the same turn of the event loop as the commit. */
  async route(interaction: RawInteraction, answer: (answer: Answer) => Promise<void>): Promise<void> {
    const { clock, change } = this.parts;
    if (this.#isTooFast(interaction)) {
      return answer(reply(notice(textOf(interaction.locale).common.tooFast(MAX_COMMANDS_PER_MINUTE))));
    }
    for (let tries = 1; ; tries++) {
      try {
        return answer(change((context) => this.#handle(new Interaction(context, interaction))));
      } catch (error) {
        if (!isBusy(error) || tries === BUSY.tries) return answer(this.#explain(interaction, error));
        await sleep(clock, BUSY.waitMs);
      }
    }
  }

  #isTooFast(interaction: RawInteraction): boolean {
    if (interaction.type !== InteractionType.ApplicationCommand) return false;
    const nowMs = this.parts.clock.now();
    if (nowMs >= this.#countingSinceMs + MINUTE_MS) {
      this.#commandCounts.clear();
      this.#countingSinceMs = nowMs;
    }
    const { userId } = userOf(interaction);
    const count = (this.#commandCounts.get(userId) ?? 0) + 1;
    this.#commandCounts.set(userId, count);
    return count > MAX_COMMANDS_PER_MINUTE;
  }

  #handle(interaction: Interaction): Answer {
    const { raw, text } = interaction;
    if (raw.type === InteractionType.ApplicationCommand) {
      const options = new Options(raw.data);
      const command = this.parts.commands.find(({ definition }) => definition.name === raw.data.name);
      return command?.subcommands[options.subcommand]?.run(interaction, options) ?? reply(notice(text.common.unknown));
    }
    const { data } = raw;
    const button = parseButtonId(data.custom_id);
    if (!button) return reply(notice(text.common.unknown));
    const detail = data.component_type === ComponentType.StringSelect ? (data.values[0] ?? '') : button.detail;
    return ACTIONS[button.action](interaction, { ...button, detail });
  }

  #explain(interaction: RawInteraction, error: unknown): Answer {
    const { logger, change, storageFailed } = this.parts;
    const { common, refusals } = textOf(interaction.locale);
    if (error instanceof Refusal) return reply(notice(refusals[error.reason]));
    logger.error({ err: error }, 'An interaction failed, and nothing was changed');
    if (isStorageFault(error)) {
      storageFailed();
      return reply(notice(common.notSaved));
    }
    if (!(error instanceof Unreadable)) return reply(notice(common.sorry));
    try {
      change(({ store }) => setAside(store, error.game));
      return reply(notice(common.setAside));
    } catch (cause) {
      return this.#explain(interaction, cause);
    }
  }
}
