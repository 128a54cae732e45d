import type { LobbyAction } from './onepath/lobby-actions.js';
import type { TableAction } from './onepath/table-actions.js';
import type { SenderoAction } from './sendero/actions.js';
import type { ServerAction } from './server/actions.js';

/** Buttons already posted must keep working, so an action is never renamed or removed. */
export type Action = SenderoAction | LobbyAction | TableAction | ServerAction | 'cancel';

/** What a button asks for. Who asks comes from the interaction, never from here. */
export interface ButtonId {
  readonly action: string;
  /** A run, a table or a page. */
  readonly id: number;
  /** How many moves came before this one. Only a move carries it, so other buttons never go stale. */
  readonly revision: number;
  /** In a menu, the value picked takes its place. */
  readonly detail: string;
}

const SHAPE = /^([a-z-]+):(\d{0,15}):(\d{0,15}):(.*)$/;

export function makeButtonId(action: Action, { id, revision, detail }: Partial<Omit<ButtonId, 'action'>> = {}): string {
  return [action, id, revision, detail].join(':');
}

export function parseButtonId(customId: string): ButtonId | null {
  const [, action, id, revision, detail = ''] = SHAPE.exec(customId) ?? [];
  return action ? { action, id: Number(id), revision: Number(revision), detail } : null;
}
