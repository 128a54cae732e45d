import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInContainer,
  type APIComponentInMessageActionRow,
  type APIContainerComponent,
  type APIMessageComponentEmoji,
  type APITextDisplayComponent,
  ButtonStyle,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
} from 'discord-api-types/v10';
import { type Block, type Button, MAX_ALT, type Row, type Screen } from '../../views/screen.js';

/** What Discord calls the bot's own things. Each is filled in once it is known, and screens do without until then. */
export class Ids {
  applicationId = '';
  userId = '';
  /** By the name that `ownEmoji` was given. */
  readonly emojis = new Map<string, string>();
  /** By the command's first word. */
  readonly commands = new Map<string, string>();
}

type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;
const { GuildText, GuildAnnouncement, GuildForum, GuildVoice } = ChannelType;
const OWN_EMOJI = /<:(\w+):([^<>:]*)>/g;
const COMMAND = /`\/((\w+) \w+)`/g;

function resolved(ids: Ids, text: string): string {
  return text
    .replace(OWN_EMOJI, (_mark, name: string, unicode: string) =>
      ids.emojis.has(name) ? `<:${name}:${ids.emojis.get(name)}>` : unicode,
    )
    .replace(COMMAND, (code, command: string, name: string) =>
      ids.commands.has(name) ? `</${command}:${ids.commands.get(name)}>` : code,
    );
}

function emojiOf(ids: Ids, emoji: string | undefined): { emoji?: APIMessageComponentEmoji } {
  if (!emoji) return {};
  const [, name = '', unicode = emoji] = emoji.matchAll(OWN_EMOJI).next().value ?? [];
  const id = ids.emojis.get(name);
  return id ? { emoji: { id, name } } : unicode ? { emoji: { name: unicode } } : {};
}

function buttonOf(ids: Ids, { id, label, emoji, style = 'plain', disabled }: Button): APIButtonComponentWithCustomId {
  const extras = { ...emojiOf(ids, emoji), ...(disabled && { disabled }) };
  return { type: ComponentType.Button, custom_id: id, label, style: STYLES[style], ...extras };
}

function controlsOf(ids: Ids, row: Row): APIComponentInMessageActionRow[] {
  if (!('placeholder' in row)) return row.map((button) => buttonOf(ids, button));
  const { id, placeholder, picks } = row;
  const menu = { custom_id: id, placeholder, ...(picks && { min_values: picks.least, max_values: picks.most }) };
  if ('options' in row) {
    const options = row.options.map(({ emoji, ...option }) => ({ ...option, ...emojiOf(ids, emoji) }));
    return [{ type: ComponentType.StringSelect, ...menu, options }];
  }
  if (row.of === 'members') {
    const picked = row.picked.map((user) => ({ id: user, type: SelectMenuDefaultValueType.User }) as const);
    return [{ type: ComponentType.UserSelect, ...menu, default_values: picked }];
  }
  const picked = row.picked.map((channel) => ({ id: channel, type: SelectMenuDefaultValueType.Channel }) as const);
  const kinds = [GuildText, GuildAnnouncement, GuildForum, GuildVoice];
  return [{ type: ComponentType.ChannelSelect, ...menu, channel_types: kinds, default_values: picked }];
}

function rowsOf(ids: Ids, row: Row): ActionRow[] {
  const components = controlsOf(ids, row);
  return components.length > 0 ? [{ type: ComponentType.ActionRow, components }] : [];
}

function textOf(ids: Ids, text: string): APITextDisplayComponent[] {
  return text ? [{ type: ComponentType.TextDisplay, content: resolved(ids, text) }] : [];
}

function blockOf(ids: Ids, block: Block): APIComponentInContainer[] {
  if (typeof block === 'string') return textOf(ids, block);
  if (!('beside' in block)) return rowsOf(ids, block);
  const { beside } = block;
  const components = textOf(ids, block.text);
  if ('label' in beside) return [{ type: ComponentType.Section, components, accessory: buttonOf(ids, beside) }];
  const id = ids.emojis.get(beside.emojiName);
  if (!id) return components;
  const thumbnail = {
    media: { url: `https://cdn.discordapp.com/emojis/${id}.png` },
    description: beside.alt.slice(0, MAX_ALT),
  };
  return [{ type: ComponentType.Section, components, accessory: { type: ComponentType.Thumbnail, ...thumbnail } }];
}

function pictureOf(ids: Ids, { picture }: Screen, fileName: string | null): APIComponentInContainer[] {
  if (!picture || !fileName) return textOf(ids, picture?.fallback ?? '');
  const item = { media: { url: `attachment://${fileName}` }, description: picture.alt.slice(0, MAX_ALT) };
  return [{ type: ComponentType.MediaGallery, items: [item] }];
}

/** `fileName` names the picture that the message holds, if any. */
export function containerOf(ids: Ids, screen: Screen, fileName: string | null): APIContainerComponent {
  const { colour, head, body = [], file, rows = [] } = screen;
  const components = [
    ...blockOf(ids, head),
    ...pictureOf(ids, screen, fileName),
    ...body.flatMap((block) => blockOf(ids, block)),
    ...(file ? [{ type: ComponentType.File, file: { url: `attachment://${file.name}` } } as const] : []),
    ...rows.flatMap((row) => rowsOf(ids, row)),
  ];
  return { type: ComponentType.Container, accent_color: colour, components };
}

/** A screen's paragraphs as the text of an ordinary message, with its rows below. */
export function plainOf(ids: Ids, { head, body = [], rows = [] }: Screen): { content: string; rows: ActionRow[] } {
  const paragraphs = [head, ...body].filter((block) => typeof block === 'string').filter(Boolean);
  return { content: resolved(ids, paragraphs.join('\n')), rows: rows.flatMap((row) => rowsOf(ids, row)) };
}
