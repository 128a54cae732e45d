/** Buttons already posted must keep working, so an action is never renamed or removed. */
const ACTIONS = [
  'trail',
  'again',
  'abandon',
  'run-record',
  'bests',
  'bests-choice',
  'bests-page',
  'sendero-rules',
  'sendero-page',
  'join',
  'leave',
  'start',
  'add-computer',
  'remove-computer',
  'lock',
  'unlock',
  'hand',
  'resume',
  'move',
  'end',
  'rematch',
  'table-record',
  'ratings-page',
  'onepath-rules',
  'onepath-page',
  'forget',
  'cancel',
] as const;

export type Action = (typeof ACTIONS)[number];

/** What a button asks for. Who asks comes from the interaction, never from here. */
export interface ButtonId {
  readonly action: Action;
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
  const [, name, id, revision, detail = ''] = SHAPE.exec(customId) ?? [];
  const action = ACTIONS.find((known) => known === name);
  return action ? { action, id: Number(id), revision: Number(revision), detail } : null;
}
