import type { NewMessage } from '../../store/messages.js';
import type { Store } from '../../store/store.js';
import type { Context, User } from '../context.js';
import { makeGameKey } from '../hosting.js';
import * as onePath from '../onepath/careers.js';
import * as sendero from '../sendero/season.js';

export type Ranked = Pick<User, 'userId' | 'name'>;

const GAMES = [sendero, onePath];

/** Everyone on any of a server's boards, members or not, by name. */
export function everyoneRanked(store: Store, scope: string): Ranked[] {
  const byId = new Map(GAMES.flatMap((game) => game.playersOnBoards(store, scope)).map((one) => [one.userId, one]));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...byId.values()].sort((a, b) => compare(a.name, b.name));
}

export function strikeFromBoards(context: Context, scope: string, userId: string): void {
  for (const game of GAMES) game.strike(context, scope, userId);
}

/** The posts are stored in the change that empties the boards, so a crash or a failed request cannot lose them. */
export function endSeason(context: Context, { scope, channelId }: User, posts: readonly string[]): void {
  const { store } = context;
  const gameKey = makeGameKey('season', store.servers.addSeason(scope, posts));
  const message: Omit<NewMessage, 'role'> = { gameKey, channelId, ownerId: null, private: false, locale: null };
  for (const index of posts.keys()) store.messages.add({ ...message, role: String(index) });
  for (const game of GAMES) game.newSeason(context, scope);
  context.log('A server began a new season', { server: scope });
}
