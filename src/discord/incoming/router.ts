import { InteractionType } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Clock, sleep, within } from '../../clock.js';
import { MAX_COMMANDS_PER_MINUTE, MAX_OPENINGS_PER_MINUTE, type Transact } from '../../play/context.js';
import { setAside, Unreadable } from '../../play/hosting.js';
import { Refusal } from '../../play/refusal.js';
import { isBusy, isStorageFault } from '../../store/store.js';
import { textOf } from '../../text.js';
import { notice, refusalText } from '../../views/notice.js';
import { parseButtonId, type Screen } from '../../views/screen.js';
import { inviteLink } from '../connection/account.js';
import type { Handler } from '../hosted.js';
import { type Command, findSubcommand, Options } from './command.js';
import { type Answer, Interaction, type LaterAnswer, type RawInteraction, userOf } from './interaction.js';
import { type Guards, Quota } from './limits.js';
import type { Place } from './place.js';
import { type ReadyAnswer, storeAnswer } from './store-answer.js';

export interface RouterParts {
  readonly clock: Clock;
  readonly logger: Logger;
  readonly commands: readonly Command[];
  readonly buttons: Readonly<Record<string, Handler>>;
  readonly guards: Guards;
  readonly change: Transact;
  readonly mayBeEdited: (messageId: number) => boolean;
}

/** A locked database is waited for between turns of the event loop, for a second in all. */
const BUSY = { tries: 20, waitMs: 50 } as const;

/** A tap that waits this long for a worker is acknowledged first. It leaves time for a picture and a retry. */
const PATIENCE_MS = 1200;

/** Sends an answer. `earlier` is what the interaction has been answered with already, if it had to wait. */
export type Respond = (answer: ReadyAnswer, earlier?: ReadyAnswer) => Promise<void>;

type Handle = (interaction: Interaction) => Answer;

/** An interaction on its way through the router. */
interface Visit {
  readonly raw: RawInteraction;
  readonly place: Place;
  readonly respond: Respond;
  readonly earlier?: ReadyAnswer;
}

const privately = (screen: Screen): Answer & ReadyAnswer => ({ kind: 'reply', screen });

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
    const { guards } = this.parts;
    const { userId } = userOf(raw, place);
    const handle: Handle = (interaction) => this.#handle(interaction);
    if (raw.type === InteractionType.ApplicationCommand) {
      if (this.#commands.take(userId)) return this.#run({ raw, place, respond }, handle);
      return respond(privately(notice(textOf(raw.locale)('common-too-fast', { limit: MAX_COMMANDS_PER_MINUTE }))));
    }
    if (guards.leftMs(raw.message.id, userId) > 0) return respond({ kind: 'acknowledge' });
    const shown = guards.raise({ userId, tappedId: raw.message.id, tapId: raw.id });
    return this.#run({ raw, place, respond: (...answer) => respond(...answer).finally(shown) }, handle).finally(shown);
  }

  async #run(visit: Visit, handle: Handle): Promise<void> {
    const { clock, change, mayBeEdited } = this.parts;
    const { raw, place, respond, earlier } = visit;
    const mayOpen = (): boolean => this.#openings.take(userOf(raw, place).userId);
    for (let tries = 1; ; tries++) {
      try {
        const answer = change((context) => {
          const interaction = new Interaction(context, raw, place, mayOpen, mayBeEdited);
          return storeAnswer(interaction, handle(interaction));
        });
        return answer.kind === 'later' ? this.#await(visit, answer) : respond(answer, earlier);
      } catch (error) {
        if (!isBusy(error) || tries === BUSY.tries) return respond(this.#explain(visit, error), earlier);
        await sleep(clock, BUSY.waitMs);
      }
    }
  }

  /** Runs the second half of a handler once its worker is done, and answers in the meantime if that takes long. */
  async #await(visit: Visit, { finish, progress }: LaterAnswer): Promise<void> {
    if (!visit.earlier && (progress || !(await within(this.parts.clock, PATIENCE_MS, finish)))) {
      const earlier: ReadyAnswer = progress ? privately(progress) : { kind: 'acknowledge' };
      await visit.respond(earlier);
      return this.#await({ ...visit, earlier }, { kind: 'later', finish, progress });
    }
    const handle = await finish;
    return this.#run(visit, (interaction) => {
      const answer = handle(interaction);
      // The token may by now belong to another message, which could be a public one.
      if (answer.kind === 'open' || (answer.kind === 'refresh' && visit.earlier?.kind === 'reply'))
        throw new Error(`An answer that has waited cannot ${answer.kind} a message`);
      return answer;
    });
  }

  #handle(interaction: Interaction): Answer {
    const { raw, text, picked } = interaction;
    if (raw.type === InteractionType.ApplicationCommand) {
      const options = new Options(raw.data);
      const subcommand = findSubcommand(this.parts.commands, raw.data.name, options);
      return subcommand?.run(interaction, options) ?? privately(notice(text('common-unknown')));
    }
    const button = parseButtonId(raw.data.custom_id);
    const handle = button && this.#buttons.get(button.action);
    if (!handle) return privately(notice(text('common-unknown')));
    return handle(interaction, { ...button, detail: 'values' in raw.data ? (picked[0] ?? '') : button.detail });
  }

  #explain(visit: Visit, error: unknown): ReadyAnswer {
    const { raw, place } = visit;
    const { logger, change } = this.parts;
    const text = textOf(raw.locale);
    if (error instanceof Refusal && error.reason === 'servers-only' && place.kind === 'chat')
      return privately(notice(text('chat-needs-bot', { link: inviteLink(raw.application_id, raw.guild_id) })));
    if (error instanceof Refusal) return privately(notice(refusalText(error.reason, text)));
    if (isStorageFault(error)) return privately(notice(text('common-not-saved')));
    logger.error({ err: error }, 'An interaction failed, and nothing was changed');
    if (!(error instanceof Unreadable)) return privately(notice(text('common-sorry')));
    try {
      change((context) => setAside(context, error.game));
      return privately(notice(text('common-set-aside')));
    } catch (cause) {
      return this.#explain(visit, cause);
    }
  }
}
