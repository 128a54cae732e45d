import type { TitleKind } from '../../store/titles.js';
import type { Context, User } from '../context.js';
import { makeGameKey, sharedMessage } from '../hosting.js';
import type { Leaderboard } from '../leaderboard.js';
import { finalRatings, strike } from '../onepath/careers.js';
import { DAILY_TABS, type DailyBoard, dailyBoard } from '../sendero/daily-standings.js';
import { type Best, type BoardChoice, PERIODS, serverBoard } from '../sendero/standings.js';
import { crown } from './champions.js';
import { changeDailyPost } from './daily-post.js';
import { dayOf } from './day.js';

export type { People } from '../../store/servers.js';
export type Ranked = Pick<User, 'userId' | 'name'>;

/** The first page of each of a server's Sendero boards. */
export interface TopTens {
  readonly rulebook: readonly (BoardChoice & { readonly board: Leaderboard<Best> })[];
  readonly daily: readonly DailyBoard[];
}

export function topTens(context: Context, scope: string): TopTens {
  const nobody = { scope, userId: '' };
  const choices = PERIODS.flatMap((period) => [false, true].map((survivors) => ({ period, survivors })));
  return {
    rulebook: choices.map((choice) => ({ ...choice, board: serverBoard(context, nobody, choice, 0) })),
    daily: DAILY_TABS.map((tab) => dailyBoard(context, nobody, tab, 0)),
  };
}

/** Takes a player off a server's boards and its hall of fame, until they finish another game. Their stats stay. */
export function strikeFromBoards(context: Context, scope: string, userId: string): void {
  const { bests, dailies, titles, names } = context.store;
  bests.forget(scope, userId);
  dailies.forget(scope, userId);
  changeDailyPost(context, scope, { hasNews: 1 });
  titles.forget(scope, userId);
  strike(context, scope, userId);
  names.unrank(scope, userId);
}

function crownLeaders(context: Context, scope: string): void {
  const { store, nowMs } = context;
  const nobody = { scope, userId: '' };
  const season = { scope, event: String(store.servers.season(scope) + 1), date: dayOf(store, scope, nowMs).date };
  const lead = (kind: TitleKind, { entries }: Leaderboard<Ranked>): void =>
    crown(
      context,
      { ...season, kind },
      entries.filter(({ place }) => place === 1),
    );
  lead('streak', dailyBoard(context, nobody, 'streaks', 0).board);
  lead('relics', serverBoard(context, nobody, { period: 'all', survivors: false }, 0));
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
