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
import type { Person } from '../../discord/incoming/interaction.js';

const LONG_AGO = new Date(0).toISOString();
const EVERY_PERMISSION = String(PermissionFlagsBits.Administrator);

/** Where made-up interactions come from. */
export interface Place {
  readonly guildId: string;
  readonly channelId: string;
  readonly locale: Locale;
}

/** The message that holds a control. */
export interface Holder {
  readonly discordId: string;
  readonly private: boolean;
}

type Common = Omit<APIChatInputApplicationCommandInteraction, 'type' | 'data' | 'message'>;

function accountOf({ userId, name }: Person): APIUser {
  return { id: userId, username: name, global_name: name, discriminator: '0', avatar: null };
}

function common({ guildId, channelId, locale }: Place, person: Person): Common {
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
export function commandFrom(place: Place, person: Person, line: string): APIChatInputApplicationCommandInteraction {
  const [name = '', subcommand = '', ...given] = line.slice(1).split(' ');
  const options = given.map((option): APIApplicationCommandInteractionDataBasicOption => {
    const [key = '', value = ''] = option.split(':');
    if (!/^\d{1,4}$/.test(value)) return { type: ApplicationCommandOptionType.String, name: key, value };
    return { type: ApplicationCommandOptionType.Integer, name: key, value: Number(value) };
  });
  return {
    ...common(place, person),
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
export function tapFrom(
  place: Place,
  person: Person,
  holder: Holder,
  { id: custom_id, value }: { readonly id: string; readonly value?: string },
): APIMessageComponentInteraction {
  return {
    ...common(place, person),
    type: InteractionType.MessageComponent,
    data:
      value === undefined
        ? { component_type: ComponentType.Button, custom_id }
        : { component_type: ComponentType.StringSelect, custom_id, values: [value] },
    message: {
      id: holder.discordId,
      type: MessageType.Default,
      channel_id: place.channelId,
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
