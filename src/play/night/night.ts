import { z } from 'zod';
import { MINUTE_MS } from '../../clock.js';
import type { NewMessage } from '../../store/messages.js';
import type { Entrant, NightRow } from '../../store/nights.js';
import type { Store } from '../../store/store.js';
import type { Text } from '../../text.js';
import type { Context } from '../context.js';
import { makeGameKey, readSnapshot, sharedMessage, Unreadable } from '../hosting.js';
import { SETTINGS } from '../onepath/table.js';
import { Refusal } from '../refusal.js';

export type { Entrant };

const ENDINGS = ['played', 'cancelled', 'too-few', 'never-started', 'missed', 'channel-busy'] as const;
export type NightEnding = (typeof ENDINGS)[number];

/** A heat or the final, as the night last saw it. `threadId` is null until it has a thread, and if it plays without. */
const NIGHT_TABLE = z.object({ tableId: z.int(), threadId: z.string().nullable(), over: z.boolean() });
export type NightTable = z.infer<typeof NIGHT_TABLE>;

const SNAPSHOT = z.object({
  /** The organiser's language. */
  locale: z.string(),
  settings: SETTINGS,
  /** Null if it waits for Start. */
  startsAtMs: z.number().nullable(),
  checkIn: z.enum(['none', 'planned', 'open']),
  /** The role that is told of its sign-up. */
  roleId: z.string().nullable(),
  /** The weekly night that opened it. */
  weeklyId: z.int().nullable(),
  /** When a sign-up that nobody starts is closed, or time is called on the tables in play. */
  deadlineMs: z.number(),
  /** Since when its server has been out of reach. */
  heldAtMs: z.number().nullable(),
  heats: z.array(NIGHT_TABLE),
  /** A night of one table has a final and no heats. */
  final: NIGHT_TABLE.nullable(),
  ending: z.enum(ENDINGS).nullable(),
});

/** Each transaction loads its own copy and may change it. */
export interface Night extends z.infer<typeof SNAPSHOT>, Omit<NightRow, 'snapshot' | 'setAside'> {
  entrants: Entrant[];
}

export type Stage = 'sign-up' | 'heats' | 'final' | 'over';

/** A table wakes its night when it ends, but one that is set aside or deleted does not. */
const LOOK_EVERY_MS = 5 * MINUTE_MS;

/** How long before the start its entrants are asked whether they are there. */
export const CHECK_IN_MS = 10 * MINUTE_MS;

export function stageOf({ ending, final, heats }: Night): Stage {
  if (ending) return 'over';
  return final ? 'final' : heats.length > 0 ? 'heats' : 'sign-up';
}

export function tablesInPlay({ heats, final }: Night): NightTable[] {
  return (final ? [final] : heats).filter(({ over }) => !over);
}

export function withStanding({ entrants }: Night, ...standings: Entrant['standing'][]): Entrant[] {
  return entrants.filter(({ standing }) => standings.includes(standing));
}

/** Names a heat, from 0, or with null the final. */
export function tableName({ heats }: Night, heat: number | null, text: Text): string {
  if (heat !== null) return text('night-heat', { number: heat + 1 });
  return heats.length > 0 ? text('night-final') : text('night-only-table');
}

/** Besides its own message, a night may have one that pings its role, and one that pings its entrants. */
export function nightMessage({ id, channelId }: Night, role: 'night' | 'call' | 'check-in' = 'night'): NewMessage {
  return sharedMessage(makeGameKey('night', id), role, channelId);
}

export function loadNight(store: Store, id: number): Night {
  const row = store.nights.get(id);
  if (!row) throw new Refusal('night-over');
  const { snapshot, setAside, ...place } = row;
  if (setAside) throw new Unreadable({ kind: 'night', id });
  return {
    ...place,
    ...readSnapshot({ kind: 'night', id }, SNAPSHOT, snapshot),
    entrants: store.nights.entrantsOf(id),
  };
}

function dueAtMs(night: Night, nowMs: number): number | null {
  if (night.ending) return null;
  const plannedMs =
    stageOf(night) === 'sign-up'
      ? (night.startsAtMs ?? night.deadlineMs) - (night.checkIn === 'planned' ? CHECK_IN_MS : 0)
      : Math.min(night.deadlineMs, nowMs + LOOK_EVERY_MS);
  return Math.ceil(plannedMs);
}

/** Stores a night with the time at which it is next looked at, and has its message drawn again if it has changed. */
export function saveNight({ store, nowMs }: Context, night: Night): void {
  const { id, entrants } = night;
  const snapshot = JSON.stringify(SNAPSHOT.parse(night));
  const sameEntrants = JSON.stringify(entrants) === JSON.stringify(store.nights.entrantsOf(id));
  if (!sameEntrants) store.nights.setEntrants(id, entrants);
  if (!sameEntrants || snapshot !== store.nights.get(id)?.snapshot) store.messages.touch(makeGameKey('night', id));
  // A weekly night's message shows which night comes next.
  if (night.weeklyId !== null) store.messages.touch(makeGameKey('weekly', night.weeklyId));
  store.nights.save({ id, snapshot, dueAtMs: dueAtMs(night, nowMs), endedAtMs: night.ending && nowMs });
}
