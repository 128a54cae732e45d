import {
  ChannelType,
  GuildFeature,
  PermissionFlagsBits,
  type APIMessageComponentInteraction as Tap,
} from 'discord-api-types/v10';
import { type Channel, chatId, DM_SCOPE } from '../../store/channels.js';
import type { Permission } from '../../views/notice.js';

/** Where a game is played, and what the bot can do there beyond answering. It is worked out once for each interaction. */
export interface Place extends Channel {
  /** A `chat` is reached through someone's own install: a group, their DM with a friend, or a server without the bot. */
  readonly kind: 'channel' | 'thread' | 'dm' | 'chat';
  /** Whether games here belong to a server, with its settings, rankings and nights. Otherwise they are the player's own. */
  readonly inServer: boolean;
  /** What the bot lacks to post here by itself, and so to ping, and to edit a message whose tokens have expired. */
  readonly missing: readonly Permission[];
  /** The link that adds the bot, in a server that has only its commands. */
  readonly invite: string | null;
  /** A private thread that the bot has not joined, where it can only answer. A mention there lets it in. */
  readonly botIsOutside: boolean;
  /** Whether it can start a thread here, lacks the permission, or is in a kind of channel that has none. */
  readonly threads: 'allowed' | 'refused' | 'none';
}

export type Located = Pick<
  Tap,
  'channel' | 'context' | 'locale' | 'app_permissions' | 'authorizing_integration_owners'
> &
  Pick<Tap, 'guild' | 'guild_id' | 'guild_locale'>;

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const VOICES = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];
const HOLD_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

export function holds(permissions: string, wanted: keyof typeof PermissionFlagsBits): boolean {
  return (BigInt(permissions) & (PermissionFlagsBits[wanted] | PermissionFlagsBits.Administrator)) !== 0n;
}

/** `joinedThreads` holds the private threads that the bot is in. One that it is not in claims its parent's permissions. */
export function placeOf(raw: Located, joinedThreads: Pick<ReadonlySet<string>, 'has'>): Place {
  const { channel, guild, guild_id, guild_locale = '' } = raw;
  const inServer = guild_id !== undefined;
  const inThread = THREADS.includes(channel.type);
  const may = (permission: keyof typeof PermissionFlagsBits): boolean =>
    !inServer || holds(raw.app_permissions, permission);
  const needed: Permission[] = ['ViewChannel', inThread ? 'SendMessagesInThreads' : 'SendMessages'];
  if (VOICES.includes(channel.type)) needed.push('Connect');
  const missing = needed.filter((permission) => !may(permission));
  const botIsOutside =
    channel.type === ChannelType.PrivateThread && !joinedThreads.has(channel.id) && !may('ManageThreads');
  const threads = may('CreatePublicThreads') && may('SendMessagesInThreads') ? 'allowed' : 'refused';
  // Only a Community server can choose its language. Any other reports English, whatever its members speak.
  const serverLocale = guild?.features.includes(GuildFeature.Community) ? guild_locale : '';
  return {
    id: channel.id,
    scope: guild_id ?? DM_SCOPE,
    parentId: inThread && 'parent_id' in channel ? (channel.parent_id ?? null) : null,
    locale: inServer ? serverLocale : raw.locale,
    pictures: may('AttachFiles'),
    kind: inThread ? 'thread' : inServer ? 'channel' : 'dm',
    inServer,
    missing,
    invite: null,
    botIsOutside,
    threads: HOLD_THREADS.includes(channel.type) ? threads : 'none',
  };
}

/** Games in a chat are their players' own. What is shared there takes the language of whoever began it. */
export function chatOf(raw: Located): Place {
  const pictures = raw.guild_id === undefined || holds(raw.app_permissions, 'AttachFiles');
  const channel = { id: chatId(raw.channel.id), scope: DM_SCOPE, parentId: null, locale: '', pictures };
  return { ...channel, kind: 'chat', inServer: false, missing: [], invite: null, botIsOutside: false, threads: 'none' };
}
