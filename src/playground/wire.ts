import { z } from 'zod';
import type { Layout } from './stand-in/components.js';

const id = z.string().max(20);

/** What a tab posts to `/action`, or puts in the query if the body is a file. The answer is 204, or an error in plain text. */
export const actionSchema = z.discriminatedUnion('kind', [
  /** A command if it starts with a slash, and otherwise chat. */
  z.object({ kind: z.literal('line'), channelId: id, line: z.string().trim().min(1) }),
  /** Has scripted players join the channel's game night. */
  z.object({ kind: z.literal('fill'), channelId: id, count: z.number() }),
  /** Runs a command from a person's menu. */
  z.object({ kind: z.literal('menu'), channelId: id, name: z.string(), targetId: id }),
  /** Moves the clock on. */
  z.object({ kind: z.literal('wait'), hours: z.literal([1, 24, 168]) }),
  z.object({ kind: z.literal('tap'), messageId: id, customId: z.string(), values: z.array(z.string()).optional() }),
  z.object({ kind: z.literal('dismiss'), messageId: id }),
  z.object({ kind: z.literal('profile'), name: z.string(), locale: z.string() }),
]);

export type Action = z.infer<typeof actionSchema>;

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  readonly isScripted: boolean;
}

export interface ShownChannel {
  readonly id: string;
  readonly name: string;
  /** Set for a thread, whose id is that of the message on which it hangs. */
  readonly parentId: string | null;
  /** Discord's number for its kind. */
  readonly type: number;
  /** Discord's number for where it is: 0 in the server, 1 for the bot's DM, and 2 for the group chat. */
  readonly context: number;
}

export interface Described {
  readonly name: string;
  readonly description: string;
}

/** A command that can be run, under its full name, such as `onepath join`. */
export interface CommandHint extends Described {
  readonly context: number;
  /** It is on a person's menu, and is not typed. */
  readonly isOnMenu: boolean;
  readonly options: readonly (Described & { readonly isFile: boolean; readonly values: readonly Described[] })[];
}

export const PAGE_WORDS = [
  'players',
  'you',
  'moderator',
  'name',
  'language',
  'channels',
  'back',
  'mentioned',
  'scripted',
  'sign-up',
  'how-many',
  'done',
  'unknown-channel',
  'add-player',
  'welcome',
  'intro',
  'messages',
  'command',
  'command-prompt',
  'completions',
  'send',
  'attach',
  'clock',
  'apps',
  'used',
  'only-you',
  'dismiss',
  'choose',
  'close',
  'unknown-user',
  'offline',
] as const;
export type PageWord = (typeof PAGE_WORDS)[number];

export interface Wording {
  readonly locale: string;
  readonly words: Partial<Record<PageWord, string>>;
  /** What follows the number of messages in a thread, by that number's plural form. */
  readonly replies: Partial<Record<Intl.LDMLPluralRule, string>>;
  /** Those that a player can pick. */
  readonly languages: readonly { readonly locale: string; readonly name: string }[];
}

export interface Room {
  readonly wording: Wording;
  readonly me: Player;
  /** The first is the moderator. */
  readonly players: readonly Player[];
  readonly channels: readonly ShownChannel[];
  readonly commands: readonly CommandHint[];
  readonly roles: readonly { readonly id: string; readonly name: string }[];
  readonly suggestions: readonly string[];
  /** How far the clock has been moved on. */
  readonly aheadMs: number;
  readonly isBotAway: boolean;
}

export interface ShownFile {
  readonly id: string;
  readonly url: string;
  readonly name: string;
  readonly bytes: number;
}

export interface ShownMessage {
  readonly id: string;
  readonly channelId: string;
  /** Null for the bot. */
  readonly authorId: string | null;
  readonly createdMs: number;
  readonly isPrivate: boolean;
  readonly mentionsMe: boolean;
  /** Whether scripted players could join a game night by it. */
  readonly isSignUp: boolean;
  readonly used: { readonly userId: string; readonly command: string } | null;
  readonly content: string;
  readonly components: Layout;
  readonly files: readonly ShownFile[];
}

/** What the server sends down a tab's socket. `room` comes first, or else `full` and nothing more. */
export type Update =
  | { readonly kind: 'full'; readonly text: string; readonly players: readonly Player[] }
  | { readonly kind: 'room'; readonly room: Room }
  | { readonly kind: 'history'; readonly messages: readonly ShownMessage[] }
  | { readonly kind: 'message'; readonly message: ShownMessage }
  | { readonly kind: 'gone'; readonly id: string }
  | { readonly kind: 'error'; readonly text: string };
