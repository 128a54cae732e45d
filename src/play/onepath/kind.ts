import { z } from 'zod';
import { isChat } from '../../store/channels.js';

export const TABLE_KIND = z.discriminatedUnion('name', [
  /** Anyone may join. `rematchOf` is the table whose Rematch button opened it. */
  z.object({ name: z.literal('open'), rematchOf: z.int().nullable() }),
  /** One player against computers. */
  z.object({ name: z.literal('solo') }),
  /** Two players, by an offer. `wins` is their running score by seat, once the game has been counted. */
  z.object({ name: z.literal('challenge'), wins: z.array(z.int()).nullable() }),
  /** A heat or the final of a game night. */
  z.object({ name: z.literal('night'), nightId: z.int() }),
]);

/** What kind of table it is, which is settled when it opens. Ask `traitsOf` what follows from that. */
export type TableKind = z.infer<typeof TABLE_KIND>;

export interface Traits {
  /** When turns are timed. `with-others` is while another human is kept waiting. */
  readonly clock: 'always' | 'with-others' | 'never';
  /** Whether one player hosts, and so may start, lock and end the table, and remove others. */
  readonly hosted: boolean;
  /** Whether people may take a seat after it has opened. */
  readonly joinable: boolean;
  /** Whether its result changes ratings. */
  readonly rated: boolean;
  /** Whether a human who has only ever faced computers there may ask for hints. */
  readonly hints: boolean;
  /** Whether it waits when every human is away. Otherwise it ends. */
  readonly pauses: boolean;
  /** Whether it has a board and a finale in its channel. Otherwise the player's hand is its one message. */
  readonly public: boolean;
  /** Whether it can post by itself, which it cannot in a chat. */
  readonly posts: boolean;
}

const TRAITS: Readonly<Record<TableKind['name'], Omit<Traits, 'posts'>>> = {
  open: { clock: 'with-others', hosted: true, joinable: true, rated: true, hints: true, pauses: true, public: true },
  solo: { clock: 'never', hosted: true, joinable: false, rated: false, hints: true, pauses: true, public: false },
  challenge: {
    clock: 'with-others',
    hosted: false,
    joinable: false,
    rated: true,
    hints: false,
    pauses: true,
    public: true,
  },
  // Other tables wait for this one, and no rival may end it or remove a player.
  night: { clock: 'always', hosted: false, joinable: false, rated: true, hints: false, pauses: false, public: true },
};

export function traitsOf({ kind, channelId }: { readonly kind: TableKind; readonly channelId: string }): Traits {
  const traits = TRAITS[kind.name];
  // In a chat nobody can be called to their turn, and there is no server to be ranked in.
  return isChat(channelId)
    ? { ...traits, clock: 'never', rated: false, posts: false }
    : { ...traits, posts: traits.public };
}
