import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import type { Leaderboard } from '../leaderboard.js';
import { type DailyBoard, dailyBoard } from './daily-standings.js';
import { type Best, serverBoard } from './standings.js';

/** The first page of each of a server's boards. */
export interface TopTens {
  readonly relics: Leaderboard<Best>;
  readonly survivors: Leaderboard<Best>;
  readonly daily: readonly DailyBoard[];
}

export function topTens(context: Context, scope: string): TopTens {
  const nobody = { scope, userId: '' };
  return {
    relics: serverBoard(context, nobody, { period: 'all', survivors: false }, 0),
    survivors: serverBoard(context, nobody, { period: 'all', survivors: true }, 0),
    daily: (['today', 'week', 'streaks'] as const).map((tab) => dailyBoard(context, nobody, tab, 0)),
  };
}

/** Everyone who is on one of a server's boards, by name. */
export function playersOnBoards(store: Store, scope: string): Pick<User, 'userId' | 'name'>[] {
  return store.bests.players(scope);
}

/** Empties a server's boards. Runs stay, and with them stats, streaks and who has had today's try. */
export function newSeason({ store }: Context, scope: string): void {
  store.bests.clear(scope);
  store.dailies.clear(scope);
}

/** Takes a player off a server's boards, until they finish another run. Their stats stay. */
export function strike({ store }: Context, scope: string, userId: string): void {
  store.bests.forget(scope, userId);
  store.dailies.forget(scope, userId);
}
