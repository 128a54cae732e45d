import {
  type APIChatInputApplicationCommandInteraction,
  type APIMessageComponentInteraction,
  ChannelType,
  GuildFeature,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Context, User } from '../../play/context.js';
import { Refusal } from '../../play/refusal.js';
import { sharedLocale } from '../../play/server/settings.js';
import { type Channel, DM_SCOPE } from '../../store/channels.js';
import type { Message, NewMessage } from '../../store/messages.js';
import type { Screen } from '../../views/screen.js';
import type { Permission } from '../../views/text/en/common.js';
import { type Text, textOf } from '../../views/text/text.js';
import { markerOf } from '../outgoing/payload.js';
import { holds, missingToPost } from '../permissions.js';

/** A screen that never changes by itself: a new private message, a new public one, or in place of the tapped one. */
export interface FixedAnswer {
  readonly kind: 'reply' | 'share' | 'replace';
  readonly screen: Screen;
}

/** A message that is kept up to date: a new one, or the one that was tapped. */
export interface FollowedAnswer {
  readonly kind: 'open' | 'refresh';
  readonly messageId: number;
  /** Whether a second tap, hard on this one, would land on a choice that the player has not seen. */
  readonly guarded: boolean;
}

/** Each of these is one request, which carries the new screen. */
export type ReadyAnswer = FixedAnswer | FollowedAnswer | { readonly kind: 'acknowledge' };

/** An answer that waits for work outside the transaction. */
export interface LaterAnswer {
  readonly kind: 'later';
  readonly finish: Promise<(interaction: Interaction) => Answer>;
  readonly progress: Screen | null;
}

/** How a tap or a command is answered. */
export type Answer = ReadyAnswer | LaterAnswer;

/**
 * Waits for a worker, and then runs `finish` in a transaction of its own, where the game may have moved on.
 * A `progress` screen is shown at once, in private, and the screen that `finish` returns takes its place. Without one,
 * which suits only a tap, `finish` may also refresh the tapped message. It can never open one that is kept up to date.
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

/** Answers a tap and changes nothing on screen. */
export function acknowledge(): Answer {
  return { kind: 'acknowledge' };
}

/** Makes `Interaction.tooSoon` true for taps on this message, until a moment after Discord has shown it. */
export function guarded(answer: Answer): Answer {
  return 'messageId' in answer ? { ...answer, guarded: true } : answer;
}

export type RawInteraction = APIChatInputApplicationCommandInteraction | APIMessageComponentInteraction;

export type Person = Pick<User, 'userId' | 'name'>;

/** Discord's 15 minutes, less a margin for a request on its way. */
const TOKEN_LIFE_MS = 15 * MINUTE_MS - 15 * SECOND_MS;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const HOLD_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

export function userOf({ member, user, guild_id, channel, locale }: RawInteraction): User {
  const account = member?.user ?? user;
  if (!account) throw new Error('An interaction names no user');
  return {
    userId: account.id,
    name: member?.nick ?? account.global_name ?? account.username,
    scope: guild_id ?? DM_SCOPE,
    channelId: channel.id,
    locale,
    moderator: member !== undefined && holds(member.permissions, PermissionFlagsBits.ManageMessages),
  };
}

export function takesPictures({ guild_id, app_permissions }: RawInteraction): boolean {
  return guild_id === undefined || holds(app_permissions, PermissionFlagsBits.AttachFiles);
}

export function missingPermissions({ guild_id, app_permissions, channel }: RawInteraction): Permission[] {
  return guild_id === undefined ? [] : missingToPost(app_permissions, THREADS.includes(channel.type));
}

/** The channel as this interaction shows it. */
export function channelOf(raw: RawInteraction): Channel {
  const { channel, guild, guild_id, guild_locale = '', locale } = raw;
  // Only a Community server can choose its language. Any other reports English, whatever its members speak.
  const serverLocale = guild?.features.includes(GuildFeature.Community) ? guild_locale : '';
  return {
    id: channel.id,
    scope: guild_id ?? DM_SCOPE,
    parentId: THREADS.includes(channel.type) && 'parent_id' in channel ? (channel.parent_id ?? null) : null,
    locale: guild_id === undefined ? locale : serverLocale,
    pictures: takesPictures(raw),
  };
}

/** What the router knows that the interaction does not say. */
export interface Background {
  readonly botIsOutsideThread: boolean;
  readonly tooSoon: boolean;
  readonly mayOpen: () => boolean;
}

/** One tap or command, inside its transaction: who it is from, and the ways to answer with a message that lives on. */
export class Interaction {
  readonly user: User;
  readonly text: Text;
  readonly channel: Channel;
  readonly #background: Background;
  #counted = false;

  constructor(
    readonly context: Context,
    readonly raw: RawInteraction,
    background: Background,
  ) {
    this.user = userOf(raw);
    this.text = textOf(raw.locale);
    this.channel = channelOf(raw);
    this.#background = background;
  }

  /** Whether the tap was on a message that only this player can see. */
  get tappedInPrivate(): boolean {
    return ((this.raw.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  /** Whether the tap came hard on a `guarded` answer, before its player could have seen what they were pressing. */
  get tooSoon(): boolean {
    return this.#background.tooSoon;
  }

  /** Whether this is a private thread in which the bot can answer, but not post. A mention there lets it in. */
  get botIsOutsideThread(): boolean {
    return this.#background.botIsOutsideThread;
  }

  /** All that was picked from a menu. */
  get picked(): readonly string[] {
    const { data } = this.raw;
    return 'values' in data ? data.values : [];
  }

  /** Whether this kind of channel can have threads. */
  get holdsThreads(): boolean {
    return HOLD_THREADS.includes(this.raw.channel.type);
  }

  /** Whether the bot can start a public thread on a message here. */
  get canMakeThreads(): boolean {
    const { app_permissions } = this.raw;
    const needed = [PermissionFlagsBits.CreatePublicThreads, PermissionFlagsBits.SendMessagesInThreads];
    return this.holdsThreads && needed.every((permission) => holds(app_permissions, permission));
  }

  /** Whether the user holds a permission in this channel. In a DM nobody does. */
  userHolds(permission: keyof typeof PermissionFlagsBits): boolean {
    const { member } = this.raw;
    return member !== undefined && holds(member.permissions, PermissionFlagsBits[permission]);
  }

  /** Whose figures to show. Games played in DMs are nobody else's business. */
  lookUp(person: Person | null): Person {
    return person && this.user.scope !== DM_SCOPE ? person : this.user;
  }

  /** Refuses a player who has opened too much in this minute. An answer that is a public message counts by itself. */
  countOpening(): void {
    if (!this.#counted && !this.#background.mayOpen()) throw new Refusal('too-many-openings');
    this.#counted = true;
  }

  /** Answers with a public copy of a screen, in the language of shared messages. It pings nobody and never changes. */
  share(draw: (text: Text) => Screen): Answer {
    const { store } = this.context;
    this.countOpening();
    store.channels.record(this.channel);
    return { kind: 'share', screen: draw(textOf(sharedLocale(store, this.channel.id, this.user.locale))) };
  }

  /** Answers with a new message, which takes the place of any in its role. */
  open(message: NewMessage): Answer {
    return this.openAdded(this.context.store.messages.replace(message));
  }

  /** Answers with a message that has been added to the store and not yet posted. */
  openAdded(messageId: number): Answer {
    if (!this.context.store.messages.get(messageId)?.private) this.countOpening();
    return this.#answerWith('open', messageId);
  }

  /**
   * Answers by bringing the tapped message up to date. If the store has lost sight of it, it is followed again as
   * `message`; but a public one whose role has since been filled is a stray, and is deleted.
   */
  refresh(message: NewMessage): Answer {
    const { messages } = this.context.store;
    const discordId = this.raw.message?.id ?? null;
    const siblings = messages.of(message.gameKey).filter(({ channelId }) => channelId === message.channelId);
    const known = siblings.find((sibling) => this.#isTapped(sibling) && sibling.ownerId === message.ownerId);
    const id = known?.id ?? messages.add(message, discordId);
    if (known && known.discordId === null && discordId !== null) messages.setDiscordId(id, discordId);
    if (known && message.locale !== null && known.locale !== message.locale) messages.setLocale(id, message.locale);
    const filled = siblings.some(({ role, retired }) => role === message.role && !retired);
    if (!known && !message.private && filled) messages.retire(id);
    return this.#answerWith('refresh', id);
  }

  #isTapped({ id, discordId }: Message): boolean {
    const tapped = this.raw.message;
    return discordId === null ? tapped?.components?.[0]?.id === markerOf(id) : tapped?.id === discordId;
  }

  #answerWith(kind: 'open' | 'refresh', messageId: number): Answer {
    const { store, nowMs } = this.context;
    store.channels.record(this.channel);
    store.tokens.add(messageId, { token: this.raw.token, expiresAtMs: nowMs + TOKEN_LIFE_MS });
    return { kind, messageId, guarded: false };
  }
}
