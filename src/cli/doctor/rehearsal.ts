import Database from 'better-sqlite3';
import {
  type APIApplicationCommandInteractionDataBasicOption,
  type APIChatInputApplicationCommandInteractionData,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  ComponentType,
  GuildFeature,
  InteractionType,
  type Locale,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { COMMANDS } from '../../../commands/index.js';
import { type Clock, SECOND_MS } from '../../clock.js';
import { makeCsv } from '../../decks/formats.js';
import { linesOf } from '../../decks/rows.js';
import type { Origin, Person, RawInteraction } from '../../discord/incoming/interaction.js';
import { Guards } from '../../discord/incoming/limits.js';
import { placeOf } from '../../discord/incoming/place.js';
import { Router } from '../../discord/incoming/router.js';
import type { ReadyAnswer } from '../../discord/incoming/store-answer.js';
import { drawMessage } from '../../discord/outgoing/next-step.js';
import { OUR_DECK } from '../../games/onepath/deck.js';
import { reviewRun } from '../../games/sendero/review.js';
import { BUTTONS, HOSTED } from '../../handlers/index.js';
import type { Transact } from '../../play/context.js';
import { parseGameKey } from '../../play/hosting.js';
import { type Jobs, NO_JOBS } from '../../play/jobs.js';
import type { Message } from '../../store/messages.js';
import { Store } from '../../store/store.js';
import { type Block, parseButtonId, type Screen } from '../../views/screen.js';
import { readUpload } from '../../workers/reader.js';

/** Of one menu. The pages of a longer list are all alike. */
const MOST_CHOICES = 6;

export interface Control {
  readonly id: string;
  readonly action: string;
  /** What is picked, if it is a menu. */
  readonly value?: string;
  readonly disabled?: boolean;
}

/** A screen's buttons, and the first choices of its menus. `memberId` is picked from a menu of members. */
export function controlsOf({ head, body = [], rows = [] }: Screen, { channelId }: Venue, memberId: string): Control[] {
  const inBlock = (block: Block): Omit<Control, 'action'>[] => {
    if (typeof block === 'string') return [];
    if ('beside' in block) return 'label' in block.beside ? [block.beside] : [];
    if (!('placeholder' in block)) return [...block];
    if ('options' in block) return block.options.slice(0, MOST_CHOICES).map(({ value }) => ({ id: block.id, value }));
    return [{ id: block.id, value: block.of === 'members' ? memberId : channelId }];
  };
  const controls = [head, ...body, ...rows].flatMap(inBlock);
  return controls.map((control) => ({ ...control, action: parseButtonId(control.id)?.action ?? '' }));
}

const EVERY_PERMISSION = String(PermissionFlagsBits.Administrator);

/** Where made-up interactions come from. */
export interface Venue {
  readonly guildId: string;
  readonly channelId: string;
  readonly locale: Locale;
}

function originOf({ guildId, channelId, locale }: Venue, { userId, name }: Person): Origin {
  return {
    id: '0',
    application_id: '0',
    token: 'none',
    guild_id: guildId,
    guild: { id: guildId, features: [GuildFeature.Community], locale },
    guild_locale: locale,
    locale,
    channel: { id: channelId, type: ChannelType.GuildText },
    member: { user: { id: userId, username: name, global_name: name }, permissions: EVERY_PERMISSION },
    app_permissions: EVERY_PERMISSION,
    authorizing_integration_owners: {},
  };
}

/** What can be given to a command, as in `/onepath deck file:Ours.csv`. */
const FILES: Readonly<Record<string, string>> = {
  'Ours.csv': makeCsv(linesOf(OUR_DECK)),
  'Faulty.csv': 'name,kind,suit\nImp,monster,kormir',
};
const attachments = Object.fromEntries(
  Object.keys(FILES).map((name) => [name, { id: name, filename: name, url: name, proxy_url: name, size: 0 }]),
);

/** A command as Discord would deliver it, from a line such as `/onepath join rounds:1`. */
function commandFrom(origin: Origin, line: string): RawInteraction {
  const [name = '', subcommand = '', ...given] = line.slice(1).split(' ');
  const options = given.map((option): APIApplicationCommandInteractionDataBasicOption => {
    const [key = '', value = ''] = option.split(':');
    if (value === 'true') return { type: ApplicationCommandOptionType.Boolean, name: key, value: true };
    if (!/^\d{1,4}$/.test(value)) return { type: ApplicationCommandOptionType.String, name: key, value };
    return { type: ApplicationCommandOptionType.Integer, name: key, value: Number(value) };
  });
  const data: APIChatInputApplicationCommandInteractionData = {
    id: '0',
    type: ApplicationCommandType.ChatInput,
    name,
    options: [{ type: ApplicationCommandOptionType.Subcommand, name: subcommand, options }],
    resolved: { attachments },
  };
  return { ...origin, type: InteractionType.ApplicationCommand, data };
}

/** A tap on a button or, with a value, a pick from a menu. */
function tapFrom(origin: Origin, shown: Shown, { id: custom_id, value }: Control): RawInteraction {
  return {
    ...origin,
    type: InteractionType.MessageComponent,
    data:
      value === undefined
        ? { component_type: ComponentType.Button, custom_id }
        : { component_type: ComponentType.StringSelect, custom_id, values: [value] },
    message: { id: shown.discordId, ...(shown.private && { flags: MessageFlags.Ephemeral }) },
  };
}

/** These are quick enough to be done in place, so that their screens are drawn too. */
const JOBS: Jobs = {
  ...NO_JOBS,
  reviewRun: async (run) => reviewRun(run),
  readUpload: async (url, fileName, language) => readUpload([Buffer.from(FILES[url] ?? ''), fileName, language]),
};

export interface Shown {
  readonly discordId: string;
  readonly private: boolean;
  /** A followed message's kind and role, such as `table board`, or else the command or action that it answers. */
  readonly name: string;
  readonly screen: Screen;
  /** Whether it is kept up to date. */
  readonly followed: boolean;
  /** Null if anyone can tap it. */
  readonly ownerId: string | null;
}

/** The real handlers on a database in memory, with no Discord, and a time that moves only when told to. */
export class Rehearsal {
  readonly #db: Database.Database;
  readonly #store: Store;
  readonly #router: Router;
  #seeds = 0;

  constructor(
    image: Buffer,
    private readonly venue: Venue,
    private readonly logger: Logger,
    private nowMs: number,
  ) {
    this.#db = new Database(image);
    this.#store = new Store(this.#db);
    const clock: Clock = { now: () => this.nowMs, elapsed: () => this.nowMs, after: () => () => {} };
    const parts = { clock, logger, guards: new Guards(clock, 0), change: this.#change };
    this.#router = new Router({ ...parts, commands: COMMANDS, buttons: BUTTONS, mayBeEdited: () => false });
  }

  /** Runs `work` on a copy, so that what it does changes nothing here. */
  async aside(work: (copy: Rehearsal) => Promise<void>): Promise<void> {
    const copy = new Rehearsal(this.#db.serialize(), this.venue, this.logger, this.nowMs);
    await work(copy).finally(() => copy.close());
  }

  close(): void {
    this.#db.close();
  }

  /** This and the next two return every screen that has changed. */
  run(person: Person, line: string): Promise<Shown[]> {
    return this.#route(commandFrom(originOf(this.venue, person), line), person, line.split(' ', 2).join(' '));
  }

  tap(person: Person, shown: Shown, control: Control): Promise<Shown[]> {
    return this.#route(tapFrom(originOf(this.venue, person), shown, control), person, control.action);
  }

  /** Skips to the next thing that happens by itself. Null if nothing will. */
  async wait(): Promise<Shown[] | null> {
    const dues = HOSTED.flatMap(({ schedule }) => {
      const due = schedule?.next(this.#store, []);
      return schedule && due ? { ...due, schedule } : [];
    });
    const [soonest] = dues.sort((one, other) => one.dueAtMs - other.dueAtMs);
    if (!soonest) return null;
    this.nowMs = Math.max(this.nowMs, soonest.dueAtMs);
    const next = await this.#change((context) => soonest.schedule.attend(context, soonest.id));
    if (next) this.#change(next);
    return this.#redraw();
  }

  readonly #change: Transact = (work) => {
    const { nowMs } = this;
    const newSeed = (): string => `rehearsal-${this.#seeds++}`;
    const context = {
      store: this.#store,
      nowMs,
      beatMs: SECOND_MS,
      newSeed,
      hosted: HOSTED,
      jobs: JOBS,
      log: () => {},
    };
    return this.#store.transaction(() => work(context));
  };

  async #route(raw: RawInteraction, { userId }: Person, name: string): Promise<Shown[]> {
    const answers: ReadyAnswer[] = [];
    this.nowMs += 2 * SECOND_MS;
    await this.#router.route(raw, placeOf(raw, new Set()), async (answer) => void answers.push(answer));
    const answer = answers.at(-1);
    if (!answer || answer.kind === 'acknowledge') return this.#redraw();
    if ('messageId' in answer) {
      this.#store.messages.touch(this.#store.messages.get(answer.messageId)?.gameKey ?? '');
      return this.#redraw();
    }
    const message = { followed: false, discordId: '0', private: answer.kind !== 'share', ownerId: userId };
    return [...this.#redraw(), { name, screen: answer.screen, ...message }];
  }

  #redraw(): Shown[] {
    const { messages } = this.#store;
    const changed = messages.takeChanged().flatMap((gameKey) => messages.of(gameKey));
    return changed.flatMap((message) => this.#draw(message) ?? []);
  }

  /** Does to the store what delivering the message would. */
  #draw(message: Message): Shown | null {
    const { id, gameKey, role, ownerId } = message;
    const { messages } = this.#store;
    const drawing = message.retired ? null : drawMessage(this.#store, HOSTED, message);
    const discordId = message.discordId ?? String(id);
    if (!drawing || drawing.final) messages.drop(id);
    else messages.setDiscordId(id, discordId);
    const name = `${parseGameKey(gameKey).kind} ${role.split(':', 1).join()}`;
    return drawing && { name, screen: drawing.screen, followed: true, discordId, private: message.private, ownerId };
  }
}
