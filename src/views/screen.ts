import type { Action } from './actions.js';
import type { Picture } from './pictures/picture.js';

/**
 * One of the bot's own emojis, for any text but a label. The Unicode one serves until it has been uploaded.
 * Players' text cannot pass for this, since `plainName` escapes its brackets and colons.
 */
export function ownEmoji(name: string, unicode: string): string {
  return `<:${name}:${unicode}>`;
}

/** Finds what `ownEmoji` writes. */
export const OWN_EMOJI = /<:(\w+):([^<>:]*)>/g;

export interface Button {
  readonly id: string;
  readonly label: string;
  /** A Unicode emoji, or one from `ownEmoji`. */
  readonly emoji?: string;
  readonly style?: 'plain' | 'main' | 'good' | 'danger';
  readonly disabled?: boolean;
}

export interface Option {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
  readonly emoji?: string;
  readonly default?: boolean;
}

interface AnyMenu {
  readonly id: string;
  readonly placeholder: string;
  /** How many may be picked, if not exactly one. */
  readonly picks?: { readonly least: number; readonly most: number };
}

export interface Menu extends AnyMenu {
  readonly options: readonly Option[];
}

/** A menu of the server's channels, members or roles, which Discord fills. `picked` holds ids. */
export interface ServerMenu extends AnyMenu {
  readonly of: 'channels' | 'members' | 'roles';
  readonly picked: readonly string[];
}

export type Row = readonly Button[] | Menu | ServerMenu;

/** A paragraph with a button or a small picture beside it. The picture is one of our emojis, and so needs no upload. */
export interface Aside {
  readonly text: string;
  readonly beside: Button | { readonly emojiName: string; readonly alt: string };
}

/** A command in backticks, such as `/sendero start`, is shown as one that can be tapped. */
export type Block = string | Aside | Row;

export interface ScreenPicture {
  readonly picture: Picture;
  readonly alt: string;
  /** Text that takes the picture's place where it cannot be shown. */
  readonly fallback?: string;
}

/** One message, as plain data. Its controls come last, so they stay put at the bottom of a channel. */
export interface Screen {
  readonly colour: number;
  readonly head: string | Aside;
  readonly picture?: ScreenPicture;
  /** Empty paragraphs and rows are left out. */
  readonly body?: readonly Block[];
  readonly file?: { readonly name: string; readonly data: string | Uint8Array };
  readonly rows?: readonly Row[];
  /**
   * The users whom the message may notify. It is then sent as plain text with its rows, because only that gives a
   * phone's notification words. A message pings from its first screen to its last, or never.
   */
  readonly ping?: readonly string[];
  /** A role that it may notify too. That is reliable only in a post through the channel, never in an answer. */
  readonly pingRole?: string;
}

export const COLOURS = {
  quiet: 0x6d7380,
  sendero: 0x2fa8a0,
  danger: 0xc8402f,
  gold: 0xe0b040,
  onePath: 0x7a5cc8,
} as const;

const BUTTONS_PER_ROW = 5;
/** Discord's limit on the options in a menu, and on how many can be picked. */
export const MENU_SIZE = 25;
/** Discord's limit on alt text. */
export const MAX_ALT = 1024;
/** Discord's limit on all the text in one message. An emoji of ours counts as up to 56 characters. */
export const MAX_TEXT = 4000;

/** What a button asks for. Who asks comes from the interaction, never from here. */
export interface ButtonId {
  readonly action: string;
  /** A run, a table or a page. */
  readonly id: number;
  /** How many moves came before this one. Only a move carries it, so other buttons never go stale. */
  readonly revision: number;
  /** In a menu, the value picked takes its place. */
  readonly detail: string;
}

const SHAPE = /^([a-z-]+):(\d{0,15}):(\d{0,15}):(.*)$/;

type Target = Partial<Omit<ButtonId, 'action'>>;
type Look = Omit<Button, 'id' | 'label'>;

export function makeButtonId(action: Action, { id, revision, detail }: Target = {}): string {
  return [action, id, revision, detail].join(':');
}

export function parseButtonId(customId: string): ButtonId | null {
  const [, action, id, revision, detail = ''] = SHAPE.exec(customId) ?? [];
  return action ? { action, id: Number(id), revision: Number(revision), detail } : null;
}

export function button(label: string, action: Action, { id, revision, detail, ...look }: Target & Look = {}): Button {
  return { id: makeButtonId(action, { id, revision, detail }), label, ...look };
}

/** A button that stands out while its page is open. */
export function tab(label: string, action: Action, target: Target, isOpen: boolean): Button {
  return button(label, action, { ...target, style: isOpen ? 'main' : 'plain' });
}

/** The buttons that are there. */
export function row(...buttons: readonly (Button | false | null)[]): Button[] {
  return buttons.filter((each) => each !== false && each !== null);
}

export function inRows(buttons: readonly Button[]): Button[][] {
  return chunks(buttons, BUTTONS_PER_ROW);
}

export function menu(placeholder: string, action: Action, options: readonly Option[], target?: Target): Menu {
  return { id: makeButtonId(action, target), placeholder, options };
}

/** Shows which of the options holds now. */
export function marked(options: readonly Option[], chosen: string | null): Option[] {
  return options.map((option) => ({ ...option, default: option.value === chosen }));
}

/** The items in order, in lists of `size`. The last may be shorter. */
export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
