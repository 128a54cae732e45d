import { MINUTE_MS } from '../../clock.js';
import type { Person } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { HeldTitle, Title, TitleKind } from '../../store/titles.js';
import type { Context, Schedule } from '../context.js';
import { type Leaderboard, pageOf } from '../leaderboard.js';
import { closingOf } from '../sendero/daily.js';
import { Calendar } from './day.js';
import { dateNumber } from './zones.js';

export type { HeldTitle, TitleKind };

export interface Hall {
  readonly titles: Leaderboard<HeldTitle>;
  readonly reigning: readonly HeldTitle[];
}

export function hallOf({ titles }: Store, scope: string, page: number): Hall {
  return {
    titles: pageOf(titles.count(scope), page, null, (offset, limit) => titles.page(scope, offset, limit)),
    reigning: titles.reigning(scope),
  };
}

/** Gives a title once, even if the clock is set back over its day. Those who tie share it. */
export function crown({ store, nowMs }: Context, title: Title, winners: readonly Person[]): void {
  const { scope, kind, event } = title;
  if (winners.length === 0 || !store.spent.add(`title ${scope} ${kind} ${event}`, nowMs)) return;
  for (const { userId, name } of winners) store.names.set(scope, userId, store.names.get(scope, userId) ?? name);
  store.titles.add(
    title,
    winners.map(({ userId }) => userId),
  );
  store.titles.rankHolders(scope);
}

/** When to look at a week again, or null once Sunday's trail has closed and every share has been added up. */
function undecidedUntil(context: Context, scope: string, monday: string): number | null {
  const { store, nowMs } = context;
  const calendar = new Calendar(store, scope);
  const today = calendar.dayAt(nowMs);
  const sunday = calendar.day(today.number + dateNumber(monday) - dateNumber(today.date) + 6);
  if (nowMs < sunday.endMs) return sunday.endMs;
  const closesAtMs = closingOf(context, scope, sunday.number);
  return closesAtMs ?? (store.reviews.areOwed(scope, sunday.number) ? nowMs + MINUTE_MS : null);
}

/** Crowns the winner of each week in which someone walked the trail. */
export const WEEK_SCHEDULE: Schedule = {
  next: (store) => store.titles.nextWeek(),
  attend(context, id) {
    const { titles, dailies } = context.store;
    const week = titles.takeWeek(id);
    if (!week) return null;
    const { scope, monday } = week;
    const dueAtMs = undecidedUntil(context, scope, monday);
    if (dueAtMs === null) crown(context, { scope, kind: 'trail', event: monday, date: monday }, dailies.leaders(week));
    else titles.openWeek(scope, monday, dueAtMs);
    return null;
  },
  afterNewZone: ({ store }, scope) => store.titles.wakeWeeks(scope),
};
