import {
  ActionRowBuilder,
  ButtonBuilder,
  ChannelSelectMenuBuilder,
  ContainerBuilder,
  disableValidators,
  enableValidators,
  FileBuilder,
  MediaGalleryBuilder,
  type MessageActionRowComponentBuilder,
  RoleSelectMenuBuilder,
  SectionBuilder,
  StringSelectMenuBuilder,
  TextDisplayBuilder,
  ThumbnailBuilder,
  UserSelectMenuBuilder,
} from '@discordjs/builders';
import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIContainerComponent,
  type APIMediaGalleryItem,
  type APIMessageComponentEmoji,
  ButtonStyle,
  ChannelType,
} from 'discord-api-types/v10';
import { type Block, type Button, MAX_ALT, OWN_EMOJI, type Row, type Screen } from '../../views/screen.js';

/** What Discord calls the bot's own things. Each is filled in once it is known, and screens do without until then. */
export class Ids {
  applicationId = '';
  userId = '';
  /** Whether an emoji's picture may be shown large, by its address. */
  thumbnails = true;
  /** By the name that `ownEmoji` was given. */
  readonly emojis = new Map<string, string>();
  /** By the command's first word. */
  readonly commands = new Map<string, string>();
}

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;
const { GuildText, GuildAnnouncement, GuildForum, GuildVoice } = ChannelType;
const SERVER_MENUS = {
  members: () => new UserSelectMenuBuilder(),
  roles: () => new RoleSelectMenuBuilder(),
  channels: () => new ChannelSelectMenuBuilder().setChannelTypes(GuildText, GuildAnnouncement, GuildForum, GuildVoice),
} as const;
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

function buttonOf(ids: Ids, { id, label, emoji, style = 'plain', disabled }: Button): ButtonBuilder {
  const button = new ButtonBuilder(emojiOf(ids, emoji)).setCustomId(id).setLabel(label).setStyle(STYLES[style]);
  return disabled ? button.setDisabled() : button;
}

function controlsOf(ids: Ids, row: Row): MessageActionRowComponentBuilder[] {
  if (!('placeholder' in row)) return row.map((button) => buttonOf(ids, button));
  const menu =
    'options' in row
      ? new StringSelectMenuBuilder().setOptions(
          row.options.map(({ emoji, ...option }) => ({ ...option, ...emojiOf(ids, emoji) })),
        )
      : SERVER_MENUS[row.of]();
  menu.setCustomId(row.id).setPlaceholder(row.placeholder);
  const picked = 'picked' in row ? row.picked : [];
  // Discord documents neither an empty list of defaults, nor a required menu that takes no picks.
  if (picked.length > 0 && menu instanceof UserSelectMenuBuilder) menu.setDefaultUsers(...picked);
  if (picked.length > 0 && menu instanceof ChannelSelectMenuBuilder) menu.setDefaultChannels(...picked);
  if (picked.length > 0 && menu instanceof RoleSelectMenuBuilder) menu.setDefaultRoles(...picked);
  if (row.picks) menu.setMinValues(row.picks.least).setMaxValues(row.picks.most);
  if (row.picks?.least === 0) menu.setRequired(false);
  return [menu];
}

function rowsOf(ids: Ids, rows: readonly Row[]): ActionRowBuilder<MessageActionRowComponentBuilder>[] {
  return rows
    .map((row) => new ActionRowBuilder<MessageActionRowComponentBuilder>().setComponents(controlsOf(ids, row)))
    .filter(({ components }) => components.length > 0);
}

/** As data, since the builders' setters for a picture run their slow checks even when those are turned off. */
function media(url: string, { alt }: { readonly alt: string }): APIMediaGalleryItem {
  return { media: { url }, description: alt.slice(0, MAX_ALT) };
}

function addBlock(container: ContainerBuilder, ids: Ids, block: Block): unknown {
  if (typeof block !== 'string' && !('beside' in block)) return container.addActionRowComponents(rowsOf(ids, [block]));
  const { text, beside } = typeof block === 'string' ? { text: block, beside: null } : block;
  const words = text ? [new TextDisplayBuilder().setContent(resolved(ids, text))] : [];
  const section = (): SectionBuilder => new SectionBuilder().addTextDisplayComponents(words);
  if (beside && 'label' in beside)
    return container.addSectionComponents(section().setButtonAccessory(buttonOf(ids, beside)));
  const id = beside && ids.thumbnails && ids.emojis.get(beside.emojiName);
  if (!id) return container.addTextDisplayComponents(words);
  const thumbnail = new ThumbnailBuilder(media(`https://cdn.discordapp.com/emojis/${id}.png`, beside));
  return container.addSectionComponents(section().setThumbnailAccessory(thumbnail));
}

/** `fileName` names the picture that the message holds, if any. */
export function containerOf(ids: Ids, screen: Screen, fileName: string | null): APIContainerComponent {
  const { colour, head, picture, body = [], file, rows = [] } = screen;
  return unchecked(() => {
    const container = new ContainerBuilder({ accent_color: colour });
    addBlock(container, ids, head);
    if (picture && fileName) {
      container.addMediaGalleryComponents(
        new MediaGalleryBuilder({ items: [media(`attachment://${fileName}`, picture)] }),
      );
    } else addBlock(container, ids, picture?.fallback ?? '');
    for (const block of body) addBlock(container, ids, block);
    if (file) container.addFileComponents(new FileBuilder().setURL(`attachment://${file.name}`));
    return container.addActionRowComponents(rowsOf(ids, rows)).toJSON();
  });
}

/** A screen's paragraphs as the text of an ordinary message, with its rows below. */
export function plainOf(
  ids: Ids,
  { head, body = [], rows = [] }: Screen,
): { content: string; rows: APIActionRowComponent<APIComponentInMessageActionRow>[] } {
  const paragraphs = [head, ...body].filter((block) => typeof block === 'string').filter(Boolean);
  return { content: resolved(ids, paragraphs.join('\n')), rows: rowsOf(ids, rows).map((row) => row.toJSON()) };
}

/** The builders' checks take most of their time, and Discord checks every screen anyway. */
function unchecked<Built>(build: () => Built): Built {
  const { stackTraceLimit } = Error;
  disableValidators();
  // Some checks cannot be turned off, and make an error for each form that a value does not have.
  Error.stackTraceLimit = 0;
  try {
    return build();
  } finally {
    enableValidators();
    Error.stackTraceLimit = stackTraceLimit;
  }
}
