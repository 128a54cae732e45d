export type MoveReason = 'not-your-turn' | 'no-hints' | 'only-watching';
