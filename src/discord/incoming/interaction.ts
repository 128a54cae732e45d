import {
  type APIChatInputApplicationCommandInteraction,
  type APIMessageComponentInteraction,
  ChannelType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { MINUTE_MS, SECOND_MS } from '../../clock.js';
import type { Context, User } from '../../play/context.js';
import { DM_SCOPE } from '../../store/channels.js';
import type { Message, NewMessage } from '../../store/messages.js';
import type { Permission } from '../../views/text/en/common.js';
import { type Text, textOf } from '../../views/text/text.js';
import { markerOf } from '../outgoing/payload.js';
import { holds, missingToPost } from '../permissions.js';
import type { Answer } from './answer.js';

export type RawInteraction = APIChatInputApplicationCommandInteraction | APIMessageComponentInteraction;

export type Person = Pick<User, 'userId' | 'name'>;

/** Discord's 15 minutes, less a margin for a request on its way. */
const TOKEN_LIFE_MS = 15 * MINUTE_MS - 15 * SECOND_MS;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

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

/** One tap or command, inside its transaction: who it is from, and the ways to answer with a message that lives on. */
export class Interaction {
  readonly user: User;
  readonly text: Text;

  constructor(
    readonly context: Context,
    readonly raw: RawInteraction,
  ) {
    this.user = userOf(raw);
    this.text = textOf(raw.locale);
  }

  /** Whether the tap was on a message that only this player can see. */
  get tappedInPrivate(): boolean {
    return ((this.raw.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  /** Whose figures to show. Games played in DMs are nobody else's business. */
  lookUp(person: Person | null): Person {
    return person && this.user.scope !== DM_SCOPE ? person : this.user;
  }

  /** Answers with a new message, which takes the place of any in its role. */
  open(message: NewMessage): Answer {
    return this.openAdded(this.context.store.messages.replace(message));
  }

  /** Answers with a message that has been added to the store and not yet posted. */
  openAdded(messageId: number): Answer {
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
    const { token, guild_locale } = this.raw;
    const { userId, scope, channelId, locale } = this.user;
    const message = store.messages.get(messageId);
    if (!message) throw new Error(`Message ${messageId} is not in the store`);
    store.channels.record({
      id: channelId,
      scope,
      locale: guild_locale ?? locale,
      pictures: takesPictures(this.raw),
    });
    store.tokens.add(message, { token, userId, original: true, expiresAtMs: nowMs + TOKEN_LIFE_MS });
    return { kind, messageId, gameKey: message.gameKey };
  }
}
