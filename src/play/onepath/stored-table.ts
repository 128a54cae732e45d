import { z } from 'zod';
import { LEVELS } from '../../games/onepath/baseline.js';
import { PLAY } from './play.js';
import { SETTINGS } from './settings.js';
import { END_REASONS, PRESENCES, type Table } from './table.js';

const human = z.object({
  kind: z.literal('human'),
  userId: z.string().nullable(),
  name: z.string(),
  namesake: z.int().default(1),
  presence: z.enum(PRESENCES),
  misses: z.int(),
  extraTime: z.boolean(),
  removedSomeone: z.boolean(),
  hasPlayed: z.boolean().default(true),
  missedRounds: z.array(z.int()).default(() => []),
  latecomer: z.boolean(),
  overridden: z.boolean(),
});

const computer = z.object({ kind: z.literal('computer'), level: z.enum(LEVELS), name: z.string() });

const ending = z.object({
  reason: z.enum(END_REASONS),
  atMs: z.number(),
  ratings: z.array(z.object({ seat: z.int(), before: z.number(), after: z.number() })),
});

/** A field added since the first release needs a default or a migration, so that older tables open. */
export const TABLE: z.ZodType<Omit<Table, 'id' | 'scope' | 'channelId' | 'rules'>> = z.object({
  name: z.string(),
  locale: z.string().nullable().default(null),
  solo: z.boolean().default(false),
  nightId: z.int().nullable().default(null),
  rematchOf: z.int().nullable().default(null),
  home: z.string(),
  threadWantedUntilMs: z.number().nullable().default(null),
  lot: z.number().default(0),
  settings: SETTINGS,
  openedAtMs: z.number(),
  closesAtMs: z.number(),
  hostId: z.string().nullable(),
  players: z.array(z.discriminatedUnion('kind', [human, computer])),
  latecomers: z.array(human),
  barred: z.array(z.string()),
  locked: z.boolean(),
  held: z.boolean(),
  heldAtMs: z.number().nullable().default(null),
  revision: z.int(),
  play: PLAY.nullable(),
  ending: ending.nullable(),
});
