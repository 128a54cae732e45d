import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import type { Leaderboard } from '../leaderboard.js';
import { type Rated, ratingBoard } from './careers.js';

export function finalRatings(store: Store, scope: string): Leaderboard<Rated> {
  return ratingBoard(store, scope, null, 0);
}

/** Everyone who has a rating in a server, by name. */
export function playersOnBoards(store: Store, scope: string): Pick<User, 'userId' | 'name'>[] {
  return store.careers.ratedPlayers(scope);
}

/** Starts a server's ratings afresh. Lifetime figures stay. */
export function newSeason({ store }: Context, scope: string): void {
  store.careers.clearRatings(scope);
}

/** Takes a player's rating away, so that their next rated game starts a new one. Lifetime figures stay. */
export function strike({ store }: Context, scope: string, userId: string): void {
  const row = store.careers.get(scope, userId);
  if (row) store.careers.save(scope, userId, null, row.career);
}
