import { z } from 'zod';
import type { Layout } from './stand-in/components.js';

const id = z.string().max(20);

/** What a tab posts to `/action`. The answer is 204, or an error in plain text. */
export const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), line: z.string() }),
  z.object({ kind: z.literal('tap'), messageId: id, customId: z.string(), values: z.array(z.string()).optional() }),
  z.object({ kind: z.literal('dismiss'), messageId: id }),
  z.object({
    kind: z.literal('profile'),
    name: z.string().trim().min(1, 'A name cannot be empty.').max(32, 'A name has 32 characters at most.'),
    locale: z.enum(['en-US', 'es-ES']),
  }),
]);

export type Action = z.infer<typeof actionSchema>;

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
}

interface Described {
  readonly name: string;
  readonly description: string;
}

/** A command that can be run, under its full name, such as `onepath join`. */
export interface CommandHint extends Described {
  readonly options: readonly (Described & { readonly values: readonly Described[] })[];
}

export interface Room {
  readonly me: Player;
  /** The first is the moderator. */
  readonly players: readonly Player[];
  readonly commands: readonly CommandHint[];
  readonly suggestions: readonly string[];
}

export interface ShownFile {
  readonly id: string;
  readonly url: string;
  readonly name: string;
  readonly bytes: number;
}

export interface ShownMessage {
  readonly id: string;
  readonly createdMs: number;
  readonly isPrivate: boolean;
  readonly isLoading: boolean;
  readonly mentionsMe: boolean;
  readonly used: { readonly userId: string; readonly command: string } | null;
  readonly content: string;
  readonly components: Layout;
  readonly files: readonly ShownFile[];
}

/** What the server sends down a tab's socket. `room` comes first. */
export type Update =
  | { readonly kind: 'room'; readonly room: Room }
  | { readonly kind: 'history'; readonly messages: readonly ShownMessage[] }
  | { readonly kind: 'message'; readonly message: ShownMessage }
  | { readonly kind: 'gone'; readonly id: string }
  | { readonly kind: 'error'; readonly text: string };
