import { HOUR_MS, MINUTE_MS } from '../../clock.js';
import type { DailyPost } from '../../store/daily-posts.js';
import type { Ranking } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Context, Schedule, User } from '../context.js';
import { makeGameKey, sharedMessage } from '../hosting.js';
import { type Leaderboard, leaderboardOf } from '../leaderboard.js';
import { Refusal } from '../refusal.js';
import { closingOf, type ScoreEntry } from '../sendero/daily.js';
import { Calendar, type Day } from './day.js';
import { serverSettings } from './settings.js';
import { dateNumber, dateText, momentOf, mondayOf } from './zones.js';

export type { DailyPost };

const USUAL_HOUR = 9;
/** After this many days in which nobody has walked, nothing is posted until someone does. */
const QUIET_DAYS = 7;
/** Between any two servers' posts, so that a thousand in one minute leave over half of Discord's budget to games. */
const PACE_MS = 50;

const keyOf = ({ id }: DailyPost): string => makeGameKey('daily-post', id);

/** The server's hour, but never before yesterday's trail has closed, nor too late in a day that a new zone cut short. */
function postingTime(context: Context, { scope, hour }: DailyPost, day: Day): number {
  const atMs = momentOf(serverSettings(context.store, scope).timeZone, dateNumber(day.date), hour * 60);
  return Math.max(Math.min(atMs, day.endMs - HOUR_MS), closingOf(context, scope, day.number - 1) ?? 0);
}

export function isSilent({ wantedDay }: DailyPost, today: number): boolean {
  return today - wantedDay > QUIET_DAYS;
}

/** Stops following the last post. One that Discord has not had yet is out of date, and is withdrawn. */
function letGo({ messages }: Store, post: DailyPost): void {
  for (const { id, discordId, retired } of messages.of(keyOf(post))) {
    if (discordId === null) messages.retire(id);
    else if (!retired) messages.drop(id);
  }
}

/** Posts or redraws what is due by now, and stores when to look again. Every change to a post ends here. */
function keepUp(context: Context, post: DailyPost, atOnce = false): void {
  const { store, nowMs } = context;
  const today = new Calendar(store, post.scope).dayAt(nowMs);
  const owed = !post.stopped && (post.postedDay ?? -Infinity) < today.number && !isSilent(post, today.number);
  const postAtMs = owed ? postingTime(context, post, today) : Infinity;
  const redrawAtMs = post.hasNews && !post.stopped ? post.shownAtMs + MINUTE_MS : Infinity;
  const posts = owed && (atOnce || postAtMs <= nowMs);
  if (posts) {
    letGo(store, post);
    // A message cannot begin or cease to ping, so it keeps the role that it was posted with.
    const role = `${today.number}:${post.roleId ?? ''}`;
    store.messages.add(sharedMessage(keyOf(post), role, post.channelId));
    post.postedDay = today.number;
  }
  if (posts || redrawAtMs <= nowMs) {
    store.messages.touch(keyOf(post));
    return keepUp(context, { ...post, shownAtMs: Math.floor(nowMs), hasNews: 0 });
  }
  store.dailyPosts.save({ ...post, dueAtMs: post.stopped ? null : Math.min(postAtMs, redrawAtMs, today.endMs) });
}

/** Starts the post, or moves it. Today's comes at once, unless that channel has had it. */
export function startDailyPost(context: Context, { scope, locale }: User, channelId: string): void {
  const { store, nowMs } = context;
  const { channelIds } = serverSettings(store, scope);
  if (channelIds.length > 0 && !channelIds.includes(channelId)) throw new Refusal('post-needs-game-channel');
  const fresh = { id: null, scope, channelId, hour: USUAL_HOUR, roleId: null, postedDay: null, shownAtMs: 0 };
  const known = store.dailyPosts.of(scope) ?? fresh;
  const wantedDay = new Calendar(store, scope).dayAt(nowMs).number;
  const started = { ...known, channelId, locale, stopped: null, wantedDay, hasNews: 1, dueAtMs: null } as const;
  const post: DailyPost = { ...started, id: store.dailyPosts.save(started) };
  if (known.channelId !== channelId && known.postedDay === wantedDay) {
    for (const { id } of store.messages.of(keyOf(post))) store.messages.retire(id);
    post.postedDay = null;
  }
  keepUp(context, post, true);
}

export function changeDailyPost(context: Context, scope: string, change: Partial<DailyPost>): void {
  const post = context.store.dailyPosts.of(scope);
  if (post)
    context.store.dailyPosts.save({ ...post, ...change, dueAtMs: post.stopped ? null : Math.ceil(context.nowMs) });
}

/** A day's post that never arrived is still owed if an admin starts it again. */
export function stopDailyPost(store: Store, post: DailyPost | null, stopped: DailyPost['stopped']): void {
  if (!post || post.stopped) return;
  const unposted = store.messages.of(keyOf(post)).filter(({ discordId }) => discordId === null);
  for (const { id } of unposted) store.messages.retire(id);
  store.dailyPosts.save({ ...post, stopped, postedDay: unposted.length > 0 ? null : post.postedDay, dueAtMs: null });
}

export const POST_SCHEDULE: Schedule = {
  next: (store) => store.dailyPosts.nextDue(PACE_MS),
  attend(context, id) {
    const post = context.store.dailyPosts.get(id);
    if (post) keepUp(context, post);
  },
  afterGap: ({ store, nowMs }) => store.dailyPosts.noLaterThan(nowMs),
  afterNewZone: (context, scope) => changeDailyPost(context, scope, {}),
};

/** What a day's post tells. Nothing in it gives away a card. */
export interface PostView {
  readonly day: Day;
  /** Empty if it pings nobody. */
  readonly roleId: string;
  readonly today: Leaderboard<ScoreEntry>;
  readonly walkers: number;
  readonly yesterday: Leaderboard<ScoreEntry>;
  /** The days in a row on which anyone has walked. */
  readonly streak: number;
  /** Empty except on a Monday. */
  readonly weekWinners: readonly string[];
}

export function postView(store: Store, { scope }: DailyPost, messageRole: string): PostView {
  const [dayText, roleId = ''] = messageRole.split(':');
  const number = Number(dayText);
  const calendar = new Calendar(store, scope);
  const day = calendar.day(number);
  const scoresOn = (day: number): Ranking<ScoreEntry> => store.dailies.scores({ scope, day });
  let streak = 0;
  for (let back = number; ; back--) {
    if (scoresOn(back).page(0, 1).length > 0) streak += 1;
    else if (back < number && !calendar.isExcused(back)) break;
  }
  const lastMonday = mondayOf(dateText(dateNumber(day.date) - 1));
  const week = mondayOf(day.date) === day.date ? store.dailies.leaders({ scope, monday: lastMonday }) : [];
  return {
    day,
    roleId,
    today: leaderboardOf(scoresOn(number), null),
    walkers: scoresOn(number).size(),
    yesterday: leaderboardOf(scoresOn(number - 1), null),
    streak,
    weekWinners: week.map(({ name }) => name),
  };
}
