import type { z } from 'zod';
import type { NewMessage } from '../store/messages.js';
import type { Store } from '../store/store.js';
import type { Context, HostedKind } from './context.js';

/** One stored game. Messages and tokens are filed under its `gameKey`. */
export interface StoredGame {
  readonly kind: string;
  readonly id: number;
}

export function makeGameKey(kind: string, id: number): string {
  return `${kind}:${id}`;
}

export function parseGameKey(gameKey: string): StoredGame {
  const [kind = '', id] = gameKey.split(':');
  return { kind, id: Number(id) };
}

/** The id in a game's key, and the entry of `hosted` for its kind. */
export function findGame<Game extends HostedKind>(
  hosted: readonly Game[],
  gameKey: string,
): { game?: Game; id: number } {
  const { kind, id } = parseGameKey(gameKey);
  return { game: hosted.find((game) => game.kind === kind), id };
}

/** A message that a whole channel reads, in the channel's language. */
export function sharedMessage(gameKey: string, role: string, channelId: string): NewMessage {
  return { gameKey, role, channelId, ownerId: null, private: false, locale: null };
}

/** A stored game that makes no sense. */
export class Unreadable extends Error {
  constructor(
    readonly game: StoredGame,
    cause?: unknown,
  ) {
    super(`${makeGameKey(game.kind, game.id)} cannot be read`, { cause });
  }
}

export function readSnapshot<Shape>(game: StoredGame, shape: z.ZodType<Shape>, snapshot: string): Shape {
  try {
    return shape.parse(JSON.parse(snapshot));
  } catch (error) {
    throw new Unreadable(game, error);
  }
}

/** Takes a game out of play, as it is, so that its players can start another and the operator can look at it. */
export function setAside({ store, hosted }: Context, { kind, id }: StoredGame): void {
  hosted.find((game) => game.kind === kind)?.setAside(store, id);
  store.messages.touch(makeGameKey(kind, id));
}

/** For work that an unreadable game must not stop. That game is set aside, and the result is null. */
export function ifReadable<Result>(context: Context, work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    setAside(context, error.game);
    return null;
  }
}

/** Ends the games of a channel that has been deleted, or whose server the bot has left, and stops their messages. */
export function closeChannel(context: Context, channelId: string): void {
  for (const game of context.hosted) game.channels?.close(context, channelId);
  context.store.messages.dropAllIn(channelId);
  context.store.channels.forget(channelId);
}

/** Stops a channel's games while nobody can tap there, or lets them go on. */
export function holdChannel(context: Context, channelId: string, held: boolean): void {
  for (const game of context.hosted) game.channels?.hold?.(context, channelId, held);
}

const outageKey = (guildId: string): string => `outage:${guildId}`;

export function isInOutage(store: Store, guildId: string): boolean {
  return store.meta.get(outageKey(guildId)) !== null;
}

/** Holds a server's games while Discord has it as unavailable. That is stored, since the bot may restart meanwhile. */
export function setOutage(context: Context, guildId: string, out: boolean): void {
  const { store, nowMs } = context;
  if (out === isInOutage(store, guildId)) return;
  const fromMs = Number(store.meta.get(outageKey(guildId)));
  if (fromMs > 0) store.servers.addDowntime(guildId, { fromMs, toMs: nowMs });
  if (out) store.meta.set(outageKey(guildId), String(nowMs));
  else store.meta.delete(outageKey(guildId));
  for (const channelId of store.channels.idsIn(guildId)) holdChannel(context, channelId, out);
}
