import type { z } from 'zod';
import type { Context } from './context.js';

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
export function setAside({ store, games }: Context, { kind, id }: StoredGame): void {
  games.find((game) => game.kind === kind)?.setAside(store, id);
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
