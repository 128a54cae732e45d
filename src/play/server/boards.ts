import { MINUTE_MS } from '../../clock.js';
import type { People, Person } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { HeldTitle, Title, TitleKind } from '../../store/titles.js';
import type { Context, Schedule, User } from '../context.js';
import { makeGameKey, sharedMessage } from '../hosting.js';
import { type Leaderboard, type Page, pageOf } from '../leaderboard.js';
import { finalRatings, strike } from '../onepath/ratings.js';
import { closingOf, DAILY_TABS, type DailyBoard, dailyBoard } from '../sendero/daily.js';
import { type Best, type BoardChoice, PERIODS, serverBoard } from '../sendero/standings.js';
import { changeDailyPost } from './daily-post.js';
import { Calendar, dayOf } from './day.js';
import { dateNumber } from './zones.js';

export type { HeldTitle, People, Person, TitleKind };

/** The first page of each of a server's Sendero boards. */
export interface TopTens {
  readonly rulebook: readonly (BoardChoice & { readonly board: Leaderboard<Best> })[];
  readonly daily: readonly DailyBoard[];
}

export function topTens(context: Context, scope: string): TopTens {
  const nobody = { scope, userId: null };
  const choices = PERIODS.flatMap((period) => [false, true].map((survivors) => ({ period, survivors })));
  return {
    rulebook: choices.map((choice) => ({ ...choice, board: serverBoard(context, nobody, choice) })),
    daily: DAILY_TABS.map((tab) => dailyBoard(context, nobody, tab)),
  };
}

/** A table marks those who reign, so it is drawn again when one of its players may begin or cease to. */
function redrawMarks({ tables, messages }: Store, scope: string, people: readonly Pick<Person, 'userId'>[]): void {
  for (const { userId } of people)
    for (const { id } of tables.seatedIn(scope, userId)) messages.touch(makeGameKey('table', id));
}

/** Takes a player off a server's boards and its hall of fame, until they finish another game. Their stats stay. */
export function strikeFromBoards(context: Context, scope: string, userId: string): void {
  const { bests, dailies, titles, names } = context.store;
  bests.forget(scope, userId);
  dailies.forget(scope, userId);
  changeDailyPost(context, scope, { hasNews: 1 });
  titles.forget(scope, userId);
  redrawMarks(context.store, scope, [{ userId }]);
  strike(context, scope, userId);
  names.unrank(scope, userId);
}

function crownLeaders(context: Context, scope: string): void {
  const { store, nowMs } = context;
  const nobody = { scope, userId: null };
  const season = { scope, event: String(store.servers.season(scope) + 1), date: dayOf(store, scope, nowMs).date };
  const lead = (kind: TitleKind, { entries }: Leaderboard<Person>): void => {
    const leaders = entries.filter(({ place }) => place === 1);
    crown(context, { ...season, kind }, leaders);
  };
  lead('streak', dailyBoard(context, nobody, 'streaks').board);
  lead('relics', serverBoard(context, nobody, { period: 'all', survivors: false }));
  lead('rating', finalRatings(store, scope));
}

/** The posts are stored in the change that empties the boards, so a crash or a failed request cannot lose them. */
export function endSeason(context: Context, { scope, channelId }: User, posts: readonly string[]): void {
  const { store } = context;
  const gameKey = makeGameKey('season', store.servers.addSeason(scope, posts));
  for (const index of posts.keys()) store.messages.add(sharedMessage(gameKey, String(index), channelId));
  crownLeaders(context, scope);
  store.servers.beginSeason(scope);
  store.titles.rankHolders(scope);
  context.log('A server began a new season', { server: scope });
}

export interface Hall {
  readonly titles: Page<HeldTitle>;
  readonly reigning: readonly HeldTitle[];
}

export function hallOf({ titles }: Store, scope: string, page: number): Hall {
  return {
    titles: pageOf(titles.count(scope), page, (offset, limit) => titles.page(scope, offset, limit)),
    reigning: titles.reigning(scope),
  };
}

/** Gives a title once, even if the clock is set back over its day. Those who tie share it. */
export function crown({ store, nowMs }: Context, title: Title, winners: readonly Person[]): void {
  const { scope, kind, event } = title;
  if (winners.length === 0 || !store.spent.add(`title ${scope} ${kind} ${event}`, nowMs)) return;
  for (const { userId, name } of winners) store.names.set(scope, userId, store.names.get(scope, userId) ?? name);
  redrawMarks(store, scope, [...store.titles.reigning(scope), ...winners]);
  store.titles.add(title, winners);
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
    if (!week) return;
    const { scope, monday } = week;
    const dueAtMs = undecidedUntil(context, scope, monday);
    if (dueAtMs === null) crown(context, { scope, kind: 'trail', event: monday, date: monday }, dailies.leaders(week));
    else titles.openWeek(scope, monday, dueAtMs);
  },
  afterNewZone: ({ store }, scope) => store.titles.wakeWeeks(scope),
};
