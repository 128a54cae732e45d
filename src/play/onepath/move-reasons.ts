export type MoveReason = 'not-your-turn';
