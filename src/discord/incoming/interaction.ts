import {
  type APIChatInputApplicationCommandInteraction,
  type APIInteractionGuildMember,
  type APIMessage,
  type APIMessageComponentInteraction,
  type APIUser,
  type APIUserApplicationCommandInteraction,
  MessageFlags,
  type PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Context, User } from '../../play/context.js';
import { Refusal } from '../../play/refusal.js';
import type { NewMessage } from '../../store/messages.js';
import { type Text, textOf } from '../../text.js';
import type { Screen } from '../../views/screen.js';
import { holds, type Located, type Place } from './place.js';

/** An answer that waits for work outside the transaction. */
export interface LaterAnswer {
  readonly kind: 'later';
  readonly finish: Promise<(interaction: Interaction) => Answer>;
  readonly progress: Screen | null;
}

/** How a tap or a command is to be answered. It is only a description, which the router stores and sends. */
export type Answer =
  | { readonly kind: 'reply' | 'replace'; readonly screen: Screen }
  | { readonly kind: 'share'; readonly draw: (text: Text) => Screen }
  | {
      readonly kind: 'open' | 'refresh';
      readonly message: NewMessage;
      /** Runs once the message is live, in the same transaction, for play that asks whose hands are. */
      readonly afterwards: (() => void) | undefined;
      /** A private message to open as well, in a chat, where one tap must serve both the board and a hand. */
      readonly followUp?: NewMessage;
    }
  | LaterAnswer;

/**
 * Waits for a worker, and then runs `finish` in a transaction of its own, where the game may have moved on.
 * A `progress` screen is shown at once, in private, and the screen that `finish` returns takes its place. Without one,
 * a tap that waits long is acknowledged, after which `finish` can only refresh or replace the tapped message, and a
 * refusal goes unsaid. It can never open a message that is kept up to date.
 */
export function later<Value>(
  work: Promise<Value>,
  finish: (interaction: Interaction, value: Value) => Answer,
  progress: Screen | null = null,
): Answer {
  const done = (value: Value) => (interaction: Interaction) => finish(interaction, value);
  const failed = (error: unknown) => () => {
    throw error;
  };
  return { kind: 'later', finish: work.then(done, failed), progress };
}

export function reply(screen: Screen): Answer {
  return { kind: 'reply', screen };
}

export function replace(screen: Screen): Answer {
  return { kind: 'replace', screen };
}

type Account = Pick<APIUser, 'id' | 'username' | 'global_name'>;
type Tapped = Pick<APIMessage, 'id' | 'flags' | 'components'>;
type Run = Pick<APIChatInputApplicationCommandInteraction | APIUserApplicationCommandInteraction, 'type' | 'data'>;
type Tap = Pick<APIMessageComponentInteraction, 'type' | 'data'> & { readonly message: Tapped };

/** The parts of Discord's interaction that the bot reads, whether it is a command or a tap. */
export interface Origin extends Located, Pick<APIMessageComponentInteraction, 'id' | 'application_id' | 'token'> {
  readonly user?: Account;
  readonly member?: Pick<APIInteractionGuildMember, 'nick' | 'permissions'> & { readonly user: Account };
  readonly message?: Tapped;
}

export type RawInteraction = Origin & (Run | Tap);

export type Person = Pick<User, 'userId' | 'name'> & { readonly isBot?: boolean };

export function userOf({ member, user, locale }: RawInteraction, place: Place): User {
  const account = member?.user ?? user;
  if (!account) throw new Error('An interaction names no user');
  return {
    userId: account.id,
    name: (place.inServer ? member?.nick : null) ?? account.global_name ?? account.username,
    scope: place.scope,
    channelId: place.id,
    locale,
    moderator: member !== undefined && holds(member.permissions, 'ManageMessages'),
  };
}

/** One tap or command, inside its transaction: who it is from, and the ways to answer with a message that lives on. */
export class Interaction {
  readonly user: User;
  readonly text: Text;
  #counted = false;

  constructor(
    readonly context: Context,
    readonly raw: RawInteraction,
    readonly place: Place,
    private readonly mayOpen: () => boolean,
    private readonly mayBeEdited: (messageId: number) => boolean,
  ) {
    this.user = userOf(raw, place);
    this.text = textOf(raw.locale);
  }

  /** Whether the tap was on a message that only this player can see. */
  get tappedInPrivate(): boolean {
    return ((this.raw.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  /** All that was picked from a menu. */
  get picked(): readonly string[] {
    const { data } = this.raw;
    return 'values' in data ? data.values : [];
  }

  /** Whether the user holds a permission in this channel. In a DM nobody does. */
  userHolds(permission: keyof typeof PermissionFlagsBits): boolean {
    const { member } = this.raw;
    return member !== undefined && holds(member.permissions, permission);
  }

  /** Whose figures to show. Games played in DMs are nobody else's business. */
  lookUp(person: Person | null): Person {
    return person && this.place.inServer ? person : this.user;
  }

  /** Refuses a player who has opened too much in this minute. An answer that is a public message counts by itself. */
  countOpening(): void {
    if (!this.#counted && !this.mayOpen()) throw new Refusal('too-many-openings');
    this.#counted = true;
  }

  /** Stops following the tapped message, so that it can show something else. False if an edit could yet land on that. */
  releaseTapped(gameKey: string): boolean {
    const { messages } = this.context.store;
    const rows = messages.of(gameKey).filter(({ discordId }) => discordId === this.raw.message?.id);
    if (rows.some(({ id }) => this.mayBeEdited(id))) return false;
    for (const { id } of rows) messages.drop(id);
    return true;
  }

  /** Answers with a public copy of a screen, in the language of shared messages. It never changes, so it is posted once. */
  share(draw: (text: Text) => Screen): Answer {
    return { kind: 'share', draw };
  }

  /** Answers with a new message that is kept up to date, and takes the place of any in its role. */
  open(message: NewMessage, afterwards?: () => void): Answer {
    return { kind: 'open', message, afterwards };
  }

  /** Answers by bringing the tapped message up to date, and keeping it so, as `message`. */
  refresh(message: NewMessage, afterwards?: () => void): Answer {
    return { kind: 'refresh', message, afterwards };
  }
}
