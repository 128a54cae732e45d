import Database from 'better-sqlite3';
import {
  type APIApplicationCommandInteractionDataBasicOption,
  type APIChatInputApplicationCommandInteraction,
  type APIMessageComponentInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  ComponentType,
  GuildFeature,
  GuildMemberFlags,
  InteractionType,
  type Locale,
  MessageFlags,
  MessageType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { COMMANDS } from '../../../commands/index.js';
import { type Clock, SECOND_MS } from '../../clock.js';
import type { Person, RawInteraction } from '../../discord/incoming/interaction.js';
import { Guards } from '../../discord/incoming/limits.js';
import { placeOf } from '../../discord/incoming/place.js';
import { Router } from '../../discord/incoming/router.js';
import type { ReadyAnswer } from '../../discord/incoming/store-answer.js';
import { drawMessage } from '../../discord/outgoing/next-step.js';
import { reviewRun } from '../../games/sendero/review.js';
import { BUTTONS, HOSTED } from '../../handlers/index.js';
import type { Transact } from '../../play/context.js';
import { parseGameKey } from '../../play/hosting.js';
import { type Jobs, NO_JOBS } from '../../play/jobs.js';
import type { Message } from '../../store/messages.js';
import { Store } from '../../store/store.js';
import { type Block, parseButtonId, type Screen } from '../../views/screen.js';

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

const LONG_AGO = new Date(0).toISOString();
const EVERY_PERMISSION = String(PermissionFlagsBits.Administrator);

/** Where made-up interactions come from. */
export interface Venue {
  readonly guildId: string;
  readonly channelId: string;
  readonly locale: Locale;
}

/** The message that holds a control. */
interface Holder {
  readonly discordId: string;
  readonly private: boolean;
}

type Common = Omit<APIChatInputApplicationCommandInteraction, 'type' | 'data' | 'message'>;

function accountOf({ userId, name }: Person): APIUser {
  return { id: userId, username: name, global_name: name, discriminator: '0', avatar: null };
}

function common({ guildId, channelId, locale }: Venue, person: Person): Common {
  const standing = { roles: [], joined_at: LONG_AGO, deaf: false, mute: false, flags: GuildMemberFlags.DidRejoin };
  return {
    id: '0',
    application_id: '0',
    token: 'none',
    version: 1,
    guild_id: guildId,
    guild: { id: guildId, features: [GuildFeature.Community], locale },
    guild_locale: locale,
    locale,
    channel_id: channelId,
    channel: { id: channelId, type: ChannelType.GuildText },
    member: { ...standing, user: accountOf(person), permissions: EVERY_PERMISSION },
    app_permissions: EVERY_PERMISSION,
    entitlements: [],
    authorizing_integration_owners: {},
    attachment_size_limit: 0,
  };
}

/** A command as Discord would deliver it, from a line such as `/onepath join rounds:1`. */
function commandFrom(venue: Venue, person: Person, line: string): APIChatInputApplicationCommandInteraction {
  const [name = '', subcommand = '', ...given] = line.slice(1).split(' ');
  const options = given.map((option): APIApplicationCommandInteractionDataBasicOption => {
    const [key = '', value = ''] = option.split(':');
    if (value === 'true') return { type: ApplicationCommandOptionType.Boolean, name: key, value: true };
    if (!/^\d{1,4}$/.test(value)) return { type: ApplicationCommandOptionType.String, name: key, value };
    return { type: ApplicationCommandOptionType.Integer, name: key, value: Number(value) };
  });
  return {
    ...common(venue, person),
    type: InteractionType.ApplicationCommand,
    data: {
      id: '0',
      type: ApplicationCommandType.ChatInput,
      name,
      options: [{ type: ApplicationCommandOptionType.Subcommand, name: subcommand, options }],
    },
  };
}

/** A tap on a button or, with a value, a pick from a menu. */
function tapFrom(
  venue: Venue,
  person: Person,
  holder: Holder,
  { id: custom_id, value }: { readonly id: string; readonly value?: string },
): APIMessageComponentInteraction {
  return {
    ...common(venue, person),
    type: InteractionType.MessageComponent,
    data:
      value === undefined
        ? { component_type: ComponentType.Button, custom_id }
        : { component_type: ComponentType.StringSelect, custom_id, values: [value] },
    message: {
      id: holder.discordId,
      type: MessageType.Default,
      channel_id: venue.channelId,
      author: accountOf(person),
      ...(holder.private && { flags: MessageFlags.Ephemeral }),
      content: '',
      timestamp: LONG_AGO,
      edited_timestamp: null,
      tts: false,
      pinned: false,
      mention_everyone: false,
      mentions: [],
      mention_roles: [],
      attachments: [],
      embeds: [],
    },
  };
}

/** A run's review is quick enough to be made in place, so that its screens are drawn too. */
const JOBS: Jobs = { ...NO_JOBS, reviewRun: async (run) => reviewRun(run) };

export interface Shown extends Holder {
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
    this.#router = new Router({ ...parts, commands: COMMANDS, buttons: BUTTONS });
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
    return this.#route(commandFrom(this.venue, person, line), person, line.split(' ', 2).join(' '));
  }

  tap(person: Person, shown: Shown, control: { readonly id: string; readonly value?: string }): Promise<Shown[]> {
    return this.#route(tapFrom(this.venue, person, shown, control), person, control.id.split(':', 1).join());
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
    const fixed = {
      name,
      screen: answer.screen,
      followed: false,
      discordId: '0',
      private: answer.kind !== 'share',
      ownerId: userId,
    };
    return [...this.#redraw(), fixed];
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
