import { z } from 'zod';

export const TABLE_KIND = z.discriminatedUnion('name', [
  /** Anyone may join. `rematchOf` is the table whose Rematch button opened it. */
  z.object({ name: z.literal('open'), rematchOf: z.int().nullable() }),
  /** One player against computers. */
  z.object({ name: z.literal('solo') }),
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
  /** Whether it has a board, reminders and a finale in its channel. Otherwise the player's hand is its one message. */
  readonly public: boolean;
}

const TRAITS: Readonly<Record<TableKind['name'], Traits>> = {
  open: { clock: 'with-others', hosted: true, joinable: true, rated: true, hints: true, pauses: true, public: true },
  solo: { clock: 'never', hosted: true, joinable: false, rated: false, hints: true, pauses: true, public: false },
  // Other tables wait for this one, and no rival may end it or remove a player.
  night: { clock: 'always', hosted: false, joinable: false, rated: true, hints: false, pauses: false, public: true },
};

export function traitsOf({ kind }: { readonly kind: TableKind }): Traits {
  return TRAITS[kind.name];
}
