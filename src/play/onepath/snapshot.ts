import { z } from 'zod';
import { LEVELS } from '../../games/onepath/baseline.js';
import { CARD_IDS, SUITS } from '../../games/onepath/cards.js';
import type { Game } from '../../games/onepath/game.js';
import type { Store } from '../../store/store.js';
import type { TableRow } from '../../store/tables.js';
import { readSnapshot, Unreadable } from '../game-key.js';
import { Refusal } from '../refusal.js';
import { PACES } from './settings.js';
import { END_REASONS, MOVERS, PRESENCES, REMINDERS, type Table } from './table.js';

const card = z.enum(CARD_IDS);
const cards = z.array(card);
const suit = z.enum(SUITS);
const seat = z.int();
const end = z.union([z.object({ rounds: z.int() }), z.object({ limit: z.int() })]);

const round = z
  .object({
    hands: z.array(cards),
    seats: z.array(seat),
    drawPile: cards,
    discardPile: cards,
    suit: suit.nullable(),
    clockwise: z.boolean(),
    phase: z.object({ kind: z.enum(['playing', 'resurrecting', 'second-card', 'over']), seat }),
  })
  .refine(({ hands, drawPile, discardPile }) => {
    const all = drawPile.concat(discardPile, ...hands);
    return all.length === CARD_IDS.length && new Set(all).size === all.length;
  }, 'Each card must be in exactly one place');

const game: z.ZodType<Game> = z.object({
  end,
  dealer: seat,
  roundNumber: z.int(),
  round,
  totals: z.array(z.int()),
  outAfter: z.array(z.int().nullable()),
});

const event = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('played'), seat, card, suit }),
  z.object({ kind: z.literal('took'), seat, card }),
  z.object({ kind: z.literal('drew'), seat, card: card.nullable(), cause: z.enum(['no-match', 'dirge']) }),
  z.object({ kind: z.enum(['passed', 'stopped', 'skipped', 'reversed', 'refilled', 'went-out']), seat }),
]);

const human = z.object({
  kind: z.literal('human'),
  userId: z.string().nullable(),
  name: z.string(),
  presence: z.enum(PRESENCES),
  misses: z.int(),
  extraTime: z.boolean(),
  removedSomeone: z.boolean(),
  latecomer: z.boolean(),
  overridden: z.boolean(),
});

const computer = z.object({ kind: z.literal('computer'), level: z.enum(LEVELS), name: z.string() });

const play = z.object({
  game,
  turn: z.object({
    number: z.int(),
    again: z.boolean(),
    clock: z.object({ startedAtMs: z.number(), deadlineMs: z.number() }).nullable(),
    reminder: z.enum(REMINDERS),
    remindAtMs: z.number(),
    naming: card.nullable(),
  }),
  log: z.array(z.object({ event, by: z.enum(MOVERS) })),
  autoAtMs: z.number(),
  forfeits: z.array(z.array(seat)),
});

const ending = z.object({
  reason: z.enum(END_REASONS),
  atMs: z.number(),
  ratings: z.array(z.object({ seat, before: z.number(), after: z.number() })),
});

const SNAPSHOT: z.ZodType<Omit<Table, 'id' | 'scope' | 'channelId'>> = z.object({
  settings: z.object({ end, pace: z.enum(PACES) }),
  openedAtMs: z.number(),
  closesAtMs: z.number(),
  hostId: z.string().nullable(),
  players: z.array(z.discriminatedUnion('kind', [human, computer])),
  latecomers: z.array(human),
  barred: z.array(z.string()),
  locked: z.boolean(),
  held: z.boolean(),
  revision: z.int(),
  play: play.nullable(),
  ending: ending.nullable(),
});

export function makeSnapshot({ id: _id, scope: _scope, channelId: _channelId, ...snapshot }: Table): string {
  return JSON.stringify(snapshot);
}

function rowOf(store: Store, id: number): TableRow {
  const row = store.tables.get(id);
  if (!row) throw new Refusal('game-gone');
  if (row.status === 'set-aside') throw new Unreadable({ kind: 'table', id });
  return row;
}

function tableOf({ id, scope, channelId, snapshot }: TableRow): Table {
  return { id, scope, channelId, ...readSnapshot({ kind: 'table', id }, SNAPSHOT, snapshot) };
}

export function loadTable(store: Store, id: number): Table {
  return tableOf(rowOf(store, id));
}

const lastRead = new WeakMap<Store, { readonly snapshot: string; readonly table: Table }>();

/** For drawing, and not to be changed: a table's messages are drawn one after another, and share one copy. */
export function readTable(store: Store, id: number): Readonly<Table> {
  const row = rowOf(store, id);
  const last = lastRead.get(store);
  if (last?.table.id === id && last.snapshot === row.snapshot) return last.table;
  const table = tableOf(row);
  lastRead.set(store, { snapshot: row.snapshot, table });
  return table;
}

/** The game as an earlier round left it, or null if that round has not been scored. */
export function loadRoundResult(store: Store, id: number, roundNumber: number): Game | null {
  const result = store.rounds.get(id, roundNumber)?.result;
  return result ? readSnapshot({ kind: 'table', id }, game, result) : null;
}
