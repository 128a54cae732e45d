import type { z } from 'zod';
import type { Store } from '../store/store.js';

/** One stored game. Messages and tokens are filed under its `gameKey`. */
export interface StoredGame {
  readonly kind: 'run' | 'table';
  readonly id: number;
}

export function makeGameKey(kind: StoredGame['kind'], id: number): string {
  return `${kind}:${id}`;
}

export function parseGameKey(gameKey: string): StoredGame {
  const [kind, id] = gameKey.split(':');
  return { kind: kind === 'run' ? 'run' : 'table', id: Number(id) };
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
export function setAside(store: Store, { kind, id }: StoredGame): void {
  (kind === 'run' ? store.runs : store.tables).setAside(id);
  store.messages.touch(makeGameKey(kind, id));
}
