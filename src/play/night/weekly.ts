import { z } from 'zod';
import { DAY_MS, MINUTE_MS } from '../../clock.js';
import type { NewMessage } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import type { Context, HostedKind } from '../context.js';
import { ifReadable, isInOutage, makeGameKey, readSnapshot, sharedMessage } from '../hosting.js';
import { SETTINGS } from '../onepath/table.js';
import { Refusal } from '../refusal.js';
import { serverSettings } from '../server/settings.js';
import { momentOf } from '../server/zones.js';
import { loadNight, type Night, nightMessage, saveNight, stageOf } from './night.js';
import { callRole, newNight, type Plan } from './sign-up.js';
import { endNight } from './stages.js';
import type { LocalTime } from './when.js';

/** In one server. Its settings list them all. */
export const MAX_WEEKLIES = 5;
export const MOST_THIN_NIGHTS = 3;
const WEEK = 7;

const SNAPSHOT = z.object({
  locale: z.string(),
  settings: SETTINGS,
  roleId: z.string().nullable(),
  /** Of the first night whose sign-up has yet to open. It only ever rises, so no change of clock or zone repeats one. */
  date: z.int(),
  minutes: z.int(),
  /** How many nights in a row have had too few players. */
  thin: z.int(),
  ending: z.enum(['ended', 'thin']).nullable(),
});

/** A night that comes round each week, at one time on the server's clocks. */
export type Weekly = Omit<Plan, keyof z.infer<typeof SNAPSHOT>> &
  z.infer<typeof SNAPSHOT> & { readonly id: number; readonly zone: string };

export function weeklyMessage({ id, channelId }: Weekly): NewMessage {
  return sharedMessage(makeGameKey('weekly', id), 'weekly', channelId);
}

export function loadWeekly(store: Store, id: number): Weekly {
  const row = store.weeklies.get(id);
  if (!row) throw new Refusal('weekly-over');
  const { snapshot, ...place } = row;
  const zone = serverSettings(store, row.scope).timeZone;
  return { ...place, zone, ...readSnapshot({ kind: 'weekly', id }, SNAPSHOT, snapshot) };
}

function startOf({ zone, date, minutes }: Weekly): number {
  return momentOf(zone, date, minutes);
}

export function opensAt(weekly: Weekly): number {
  return startOf(weekly) - DAY_MS;
}

function saveWeekly(store: Store, weekly: Weekly): void {
  store.weeklies.save(weekly.id, JSON.stringify(SNAPSHOT.parse(weekly)));
  store.weeklies.setDue(weekly.id, weekly.ending ? null : opensAt(weekly));
  store.messages.touch(makeGameKey('weekly', weekly.id));
}

export function beginWeekly(store: Store, plan: Plan, organiserId: string, first: LocalTime): Weekly {
  const { scope, channelId } = plan;
  if (store.weeklies.of(scope).length >= MAX_WEEKLIES) throw new Refusal('too-many-weeklies');
  const id = store.weeklies.add(scope, channelId, organiserId);
  const weekly = { ...plan, ...first, id, zone: serverSettings(store, scope).timeZone, thin: 0, ending: null };
  saveWeekly(store, weekly);
  return weekly;
}

/** This week's night, while its sign-up is open. */
function signUpOf(store: Store, { id, channelId }: Weekly): Night | null {
  const nightId = store.nights.openIn(channelId);
  const night = nightId === null ? null : loadNight(store, nightId);
  return night?.weeklyId === id && stageOf(night) === 'sign-up' ? night : null;
}

export function nextStart(store: Store, weekly: Weekly): number {
  return signUpOf(store, weekly)?.startsAtMs ?? startOf(weekly);
}

/** Calls off the next night, whether or not its sign-up has opened. */
export function skipWeek(context: Context, weekly: Weekly): void {
  const night = signUpOf(context.store, weekly);
  if (night) {
    endNight(context, night, 'cancelled');
    saveNight(context, night);
  } else weekly.date += WEEK;
  saveWeekly(context.store, weekly);
}

export function endWeekly(context: Context, weekly: Weekly): void {
  weekly.ending = 'ended';
  skipWeek(context, weekly);
}

/** For a night that has just left its sign-up. One that was missed says nothing of who would have come. */
export function noteTurnout(context: Context, { weeklyId, ending }: Night): void {
  const { store } = context;
  if (weeklyId === null || ending === 'missed' || !store.weeklies.get(weeklyId)) return;
  ifReadable(context, () => {
    const weekly = loadWeekly(store, weeklyId);
    weekly.thin = ending === 'too-few' ? weekly.thin + 1 : 0;
    if (weekly.thin >= MOST_THIN_NIGHTS) {
      weekly.ending = 'thin';
      // Its message is weeks old, where nobody would see that it had stopped.
      store.messages.replace(weeklyMessage(weekly));
    }
    saveWeekly(store, weekly);
  });
}

/** Opens this week's sign-up. If its time has gone, it is posted as called off, and of several such weeks only the last. */
function attend(context: Context, weekly: Weekly): void {
  const { store, nowMs } = context;
  while (opensAt({ ...weekly, date: weekly.date + WEEK }) <= nowMs) weekly.date += WEEK;
  const isLate = startOf(weekly) <= nowMs;
  const isBusy = store.nights.openIn(weekly.channelId) !== null;
  if (isInOutage(store, weekly.scope) || (isBusy && !isLate))
    return store.weeklies.setDue(weekly.id, nowMs + MINUTE_MS);
  const night = newNight(context, weekly, startOf(weekly), weekly.id);
  store.messages.add(nightMessage(night));
  if (isLate) endNight(context, night, isBusy ? 'channel-busy' : 'missed');
  else callRole(store, night);
  saveNight(context, night);
  weekly.date += WEEK;
  saveWeekly(store, weekly);
}

export const WEEKLIES: HostedKind = {
  kind: 'weekly',
  setAside: (store, id) => store.weeklies.setDue(id, null),
  prune: (store) => store.weeklies.prune(),
  forget: ({ store }, userId) => store.weeklies.forgetOrganiser(userId),
  schedule: {
    next: (store) => store.weeklies.nextDue(),
    attend: (context, id) => attend(context, loadWeekly(context.store, id)),
    // A sign-up that is open keeps the moment that it announced.
    afterNewZone(context, scope) {
      const { store } = context;
      for (const id of store.weeklies.of(scope)) ifReadable(context, () => saveWeekly(store, loadWeekly(store, id)));
    },
  },
  channels: {
    hasOpen: (store, channelId) => store.weeklies.openIn(channelId) !== null,
    close({ store }, channelId) {
      const id = store.weeklies.openIn(channelId);
      if (id !== null) store.weeklies.setDue(id, null);
    },
  },
};
