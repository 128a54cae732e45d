import { z } from 'zod';
import { type CardId } from '../../games/onepath/cards.js';
import type { Game } from '../../games/onepath/game.js';
import type { RoundEvent, Seat } from '../../games/onepath/round.js';
import { EVENT, GAME } from './stored-game.js';

export const REMINDERS = ['unplanned', 'planned', 'shown', 'spent'] as const;

/** One seat's go, which covers the choice after a Dirge and the naming of a suit. */
export interface Turn {
  /** The revision at which the turn began. */
  readonly number: number;
  /** Whether the same seat had the turn before. */
  readonly again: boolean;
  clock: { readonly startedAtMs: number; readonly deadlineMs: number } | null;
  reminder: (typeof REMINDERS)[number];
  remindAtMs: number;
  /** The Abaddon whose suit the player is being asked for. */
  naming: CardId | null;
  /** The move that a hint has named, as records write it. */
  hint: string | null;
}

/** An event of the round, and whether a player chose it, a computer did, or time ran out. */
export interface Happening {
  readonly event: RoundEvent;
  readonly by: (typeof MOVERS)[number];
}

export const MOVERS = ['player', 'rule', 'computer', 'timeout'] as const;

export interface Play {
  game: Game;
  turn: Turn;
  /** The events of this round that screens still tell, oldest first. */
  log: Happening[];
  /** The earliest time for a move or a deal that no player makes. */
  autoAtMs: number;
  /** The seats that gave up, as `places` takes them. */
  readonly forfeits: Seat[][];
  /** The seats whose hands show the latest round's scores, until their players tap to go on. */
  reading: Seat[];
  /** The seats of those who are in their first game and have yet to play a card. */
  learning: Seat[];
}

export const LOG: z.ZodType<Happening[]> = z.array(z.object({ event: EVENT, by: z.enum(MOVERS) }));

export const PLAY: z.ZodType<Play> = z.object({
  game: GAME,
  turn: z.object({
    number: z.int(),
    again: z.boolean(),
    clock: z.object({ startedAtMs: z.number(), deadlineMs: z.number() }).nullable(),
    reminder: z.enum(REMINDERS),
    remindAtMs: z.number(),
    naming: z.string().nullable(),
    hint: z.string().nullable().default(null),
  }),
  log: LOG,
  autoAtMs: z.number(),
  forfeits: z.array(z.array(z.int())),
  reading: z.array(z.int()).default(() => []),
  learning: z.array(z.int()).default(() => []),
});
