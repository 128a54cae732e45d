import {
  ActionRowBuilder,
  ButtonBuilder,
  ContainerBuilder,
  disableValidators,
  FileBuilder,
  MediaGalleryBuilder,
  type MessageActionRowComponentBuilder,
  StringSelectMenuBuilder,
  TextDisplayBuilder,
} from '@discordjs/builders';
import { type APIContainerComponent, ButtonStyle } from 'discord-api-types/v10';
import type { Picture } from './pictures/picture.js';

// They cost a third of building a message, and the tests hold every screen to more of Discord's rules than they know.
disableValidators();

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly emoji?: string;
  readonly style?: keyof typeof STYLES;
  readonly disabled?: boolean;
}

export interface Menu {
  readonly id: string;
  readonly placeholder: string;
  readonly options: readonly { readonly label: string; readonly value: string; readonly default?: boolean }[];
}

export type Row = readonly Button[] | Menu;

/** One message, as plain data. Its controls come last, so they stay put at the bottom of a channel. */
export interface Screen {
  readonly colour: number;
  readonly head: string;
  /** `next` holds the pictures that a tap may lead to, so that they can be painted while the player thinks. */
  readonly picture?: { readonly picture: Picture; readonly alt: string; readonly next?: readonly Picture[] };
  /** Paragraphs. Empty ones are left out, as are empty rows. */
  readonly body?: readonly string[];
  readonly file?: { readonly name: string; readonly text: string };
  readonly rows?: readonly Row[];
  /** The one user whom the message may notify. */
  readonly ping?: string;
}

export const COLOURS = {
  quiet: 0x6d7380,
  sendero: 0x2fa8a0,
  danger: 0xc8402f,
  gold: 0xe0b040,
  onePath: 0x7a5cc8,
} as const;

export const BUTTONS_PER_ROW = 5;
/** Discord's limit on all the text in one message. */
export const MAX_TEXT = 4000;
const MAX_ALT = 1024;

function controlsOf(row: Row): MessageActionRowComponentBuilder[] {
  if ('options' in row) {
    const { id, placeholder, options } = row;
    return [new StringSelectMenuBuilder({ custom_id: id, placeholder, options: [...options] })];
  }
  return row.map(
    ({ id, label, emoji, style = 'plain', disabled }) =>
      new ButtonBuilder({
        custom_id: id,
        label,
        style: STYLES[style],
        ...(emoji && { emoji: { name: emoji } }),
        ...(disabled && { disabled }),
      }),
  );
}

/** `attached` names the picture that the message holds, if any. `marker` becomes the container's id. */
export function containerOf(screen: Screen, attached: string | null, marker: number | null): APIContainerComponent {
  const { colour, head, picture, body = [], file, rows = [] } = screen;
  const container = new ContainerBuilder({ accent_color: colour, ...(marker !== null && { id: marker }) });
  container.components.push(new TextDisplayBuilder({ content: head }));
  if (picture && attached) {
    const item = { media: { url: `attachment://${attached}` }, description: picture.alt.slice(0, MAX_ALT) };
    container.components.push(new MediaGalleryBuilder({ items: [item] }));
  }
  for (const content of body) if (content) container.components.push(new TextDisplayBuilder({ content }));
  if (file) container.components.push(new FileBuilder({ file: { url: `attachment://${file.name}` } }));
  for (const controls of rows.map(controlsOf).filter(({ length }) => length > 0)) {
    container.components.push(new ActionRowBuilder<MessageActionRowComponentBuilder>().addComponents(controls));
  }
  return container.toJSON();
}
