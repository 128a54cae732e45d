import { z } from 'zod';
import { SUITS } from '../../games/onepath/cards.js';
import type { Mark } from '../../games/onepath/review.js';
import type { Store } from '../../store/store.js';
import type { Change, Context } from '../context.js';
import { readSnapshot } from '../hosting.js';
import { Refusal } from '../refusal.js';
import { recordOfTable } from './rounds.js';
import { isHuman, type Table } from './table.js';

const MARKS_KEPT = 3;

const MOVE = z.union([
  z.object({ kind: z.literal('play'), card: z.string(), suit: z.enum(SUITS).optional() }),
  z.object({ kind: z.literal('take'), card: z.string() }),
  z.object({ kind: z.enum(['draw', 'stop']) }),
]);
const MARKS: z.ZodType<Mark[]> = z.array(
  z.object({
    round: z.int(),
    move: z.int(),
    seat: z.int(),
    hand: z.array(z.string()),
    rivalHands: z.array(z.int()),
    call: z.string().nullable(),
    suit: z.enum(SUITS).nullable(),
    played: MOVE,
    better: MOVE,
    points: z.number(),
  }),
);

/** A player's costliest choices at a table, or null if their review has not been made. */
export function keptReview(store: Store, id: number, userId: string): Mark[] | null {
  const marks = store.reviews.ofTable(id, userId);
  return marks === null ? null : readSnapshot({ kind: 'table', id }, MARKS, marks);
}

/** Has a worker review a player's game. The change that follows keeps the review, if the worker made one. */
export function startTableReview({ store, jobs }: Context, table: Table, userId: string): Promise<Change> {
  const seat = table.players.findIndex((player) => isHuman(player) && player.userId === userId);
  if (seat < 0) throw new Refusal('nothing-to-review');
  return jobs.reviewGame({ record: recordOfTable(store, table), seat }).then((marks) => () => {
    // Meanwhile the player may have asked to be forgotten.
    if (marks && store.tables.naming(userId).includes(table.id))
      store.reviews.keepForTable(table.id, userId, JSON.stringify(marks.slice(0, MARKS_KEPT)));
  });
}
