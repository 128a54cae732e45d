import { ChannelType, MessageFlags, MessageType, OverwriteType, PermissionFlagsBits } from 'discord-api-types/v10';
import { flatten, mediaOf } from './components.js';
import {
  type Attachment,
  type Channel,
  type Guild,
  LONG_AGO_MS,
  type Message,
  type Registration,
  type Role,
  type State,
  type User,
} from './state.js';

export type Permission = keyof typeof PermissionFlagsBits;

export const BOT_PERMISSIONS: readonly Permission[] = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'SendMessagesInThreads',
  'CreatePublicThreads',
];

export function bitsOf(permissions: readonly Permission[]): string {
  return String(permissions.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n));
}

export function allows(bits: string, permission: Permission): boolean {
  return (BigInt(bits) & (PermissionFlagsBits[permission] | PermissionFlagsBits.Administrator)) !== 0n;
}

/** The id of both the application and its bot user. */
export const APPLICATION_ID = '900000000000000001';
const LONG_AGO = new Date(LONG_AGO_MS).toISOString();

export const BOT_USER = { id: APPLICATION_ID, username: 'Viajero', discriminator: '0', avatar: null, bot: true };

export function userPayload({ id, name }: User): object {
  return { id, username: `user${id.slice(-8)}`, global_name: name, discriminator: '0', avatar: null };
}

export function memberPayload({ nick, permissions }: Pick<User, 'nick' | 'permissions'>): object {
  return { nick, permissions, roles: [], joined_at: LONG_AGO, flags: 0 };
}

const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  voice: ChannelType.GuildVoice,
  group: ChannelType.GroupDM,
  pair: ChannelType.DM,
} as const;

export function channelType({ kind, recipientId, thread }: Channel): ChannelType {
  if (thread) return thread.isPrivate ? ChannelType.PrivateThread : ChannelType.PublicThread;
  return recipientId ? ChannelType.DM : CHANNEL_TYPES[kind];
}

export function channelPayload(channel: Channel): object {
  const { id, name, guildId, recipientId, thread, botPermissions } = channel;
  const base = { id, type: channelType(channel), last_message_id: channel.lastMessageId };
  if (recipientId) return { ...base, recipients: [{ id: recipientId }] };
  if (guildId === null) return { ...base, ...(channel.kind === 'group' && { name }) };
  const common = { ...base, name, guild_id: guildId, parent_id: thread?.parentId ?? null, flags: 0 };
  if (thread) {
    const { archived, locked, archiveMinutes, memberIds } = thread;
    const thread_metadata = {
      archived,
      locked,
      auto_archive_duration: archiveMinutes ?? 1440,
      archive_timestamp: LONG_AGO,
    };
    const member = { id, user_id: APPLICATION_ID, join_timestamp: LONG_AGO, flags: 0 };
    return { ...common, thread_metadata, ...(memberIds.includes(APPLICATION_ID) && { member }) };
  }
  const overwrite = { id: APPLICATION_ID, type: OverwriteType.Member, allow: botPermissions, deny: '0' };
  return { ...common, position: 0, permission_overwrites: [overwrite] };
}

/** The part of a guild that comes with an interaction. */
export function partialGuild({ id, community, locale }: Guild): { id: string; locale: string; features: string[] } {
  return { id, locale: community ? locale : 'en-US', features: community ? ['COMMUNITY'] : [] };
}

export function isClosedToBot({ thread }: Channel): boolean {
  return thread !== null && thread.isPrivate && !thread.memberIds.includes(APPLICATION_ID);
}

export function hasBot({ status }: Guild): boolean {
  return status === 'joined' || status === 'outage';
}

export function rolesOf({ id, roles }: Guild): Role[] {
  return [{ id, name: '@everyone', mentionable: false }, ...roles];
}

export function rolePayload(role: Role, position: number): Role & { position: number } {
  const looks = { color: 0, hoist: false, managed: false, permissions: '0', flags: 0 };
  return { ...role, ...looks, position };
}

export function guildPayload(state: State, guild: Guild): object {
  const { id, locale, features } = partialGuild(guild);
  const channels = [...state.channels.values()].filter((channel) => channel.guildId === id && !isClosedToBot(channel));
  return {
    id,
    name: guild.name,
    features,
    preferred_locale: locale,
    unavailable: false,
    joined_at: new Date(guild.joinedMs).toISOString(),
    system_channel_id: guild.systemChannelId,
    roles: rolesOf(guild).map(rolePayload),
    members: [{ user: BOT_USER, roles: [], joined_at: LONG_AGO }],
    channels: channels.filter(({ thread }) => !thread).map(channelPayload),
    threads: channels.filter(({ thread }) => thread && !thread.archived).map(channelPayload),
  };
}

/** On a reserved domain, so that nothing can fetch it by accident. */
export function attachmentUrl({ id, filename }: Attachment): string {
  return `https://cdn.invalid/attachments/${id}/${encodeURIComponent(filename)}`;
}

export function attachmentPayload({ id, filename, contentType, width, height, data }: Attachment, url: string): object {
  return { id, filename, content_type: contentType, width, height, size: data.length, url, proxy_url: url };
}

export function messagePayload(state: State, message: Message): object {
  const { id, channelId, flags, content, components, nonce, origin, editedMs } = message;
  const cited = flatten(components).map((component) => mediaOf(component)?.url);
  const originUser = origin && state.users.get(origin.userId);
  const author = state.users.get(message.authorId ?? '');
  const thread = state.channels.get(id);
  return {
    id,
    channel_id: channelId,
    type: origin?.command ? MessageType.ChatInputCommand : MessageType.Default,
    author: author ? userPayload(author) : BOT_USER,
    flags: flags | (thread ? MessageFlags.HasThread : 0),
    ...(thread && { thread: channelPayload(thread) }),
    // Reading what people write takes an intent that the stand-in never grants.
    content: author ? '' : content,
    embeds: [],
    components,
    nonce,
    attachments: message.attachments
      .filter((file) => !cited.includes(attachmentUrl(file)))
      .map((file) => attachmentPayload(file, attachmentUrl(file))),
    mentions: message.mentions.flatMap((target) => state.users.get(target) ?? []).map(userPayload),
    mention_roles: message.mentions.filter((target) => target.startsWith('&')).map((target) => target.slice(1)),
    mention_everyone: message.mentions.includes('everyone'),
    timestamp: new Date(message.createdMs).toISOString(),
    edited_timestamp: editedMs === null ? null : new Date(editedMs).toISOString(),
    ...(originUser && {
      webhook_id: APPLICATION_ID,
      application_id: APPLICATION_ID,
      interaction_metadata: {
        id: origin.id,
        type: origin.type,
        user: userPayload(originUser),
        authorizing_integration_owners: origin.owners ?? {},
      },
    }),
  };
}

/** Discord adds its defaults, and drops empty and false options and needless translations. The rest must be asked for. */
export function commandPayload({ id, guildId, command }: Registration, withTranslations: boolean): unknown {
  const { contexts = null, integration_types = [0], ...common } = command;
  const scope = guildId === null ? { contexts, integration_types, dm_permission: true } : { guild_id: guildId };
  const defaults = { default_member_permissions: null, name_localizations: null, description_localizations: null };
  const full = { id, application_id: APPLICATION_ID, version: id, nsfw: false, ...defaults, ...common, ...scope };
  const json = JSON.stringify(full, function (this: Record<string, unknown>, key, value: unknown) {
    const isDefault = (key === 'required' && !value) || (key === 'options' && Array.isArray(value) && !value.length);
    if (!key.endsWith('_localizations')) return isDefault ? undefined : value;
    const kept = Object.entries(value ?? {}).filter(([, text]) => text !== this[key.replace('_localizations', '')]);
    if (!withTranslations) return undefined;
    return kept.length > 0 ? Object.fromEntries(kept) : null;
  });
  return JSON.parse(json);
}
