import { z } from 'zod';
import { SUITS } from '../../games/onepath/cards.js';
import type { End, Game } from '../../games/onepath/game.js';
import { DRAW_CAUSES, PHASES, type RoundEvent } from '../../games/onepath/round.js';

const card = z.string();
const cards = z.array(card);
const suit = z.enum(SUITS);
const seat = z.int();

const round = z.object({
  hands: z.array(cards),
  seats: z.array(seat),
  drawPile: cards,
  discardPile: cards,
  suit: suit.nullable(),
  clockwise: z.boolean(),
  phase: z.object({ kind: z.enum(PHASES), seat }),
});

export const END: z.ZodType<End> = z.union([z.object({ rounds: z.int() }), z.object({ limit: z.int() })]);

/** The rules keep plain types, so that the thinker's thread need not load zod. */
export const GAME: z.ZodType<Game> = z.object({
  end: END,
  dealer: seat,
  roundNumber: z.int(),
  round,
  totals: z.array(z.int()),
  outAfter: z.array(z.int().nullable()),
});

export const EVENT: z.ZodType<RoundEvent> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('played'), seat, card, suit }),
  z.object({ kind: z.literal('took'), seat, card }),
  z.object({ kind: z.literal('drew'), seat, card: card.nullable(), cause: z.enum(DRAW_CAUSES) }),
  z.object({ kind: z.enum(['passed', 'stopped', 'skipped', 'reversed', 'refilled', 'went-out']), seat }),
]);
