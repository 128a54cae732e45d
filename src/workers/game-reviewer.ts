import type { OnePathRecord } from '../games/onepath/record.js';
import { replayOnePath } from '../games/onepath/replay.js';
import { type Mark, markChoices } from '../games/onepath/review.js';
import type { Seat } from '../games/onepath/round.js';

export function reviewGame({ record, seat }: { record: OnePathRecord; seat: Seat }): Mark[] {
  const replay = replayOnePath(record);
  if (!replay.ok) throw new Error(`A game's own record does not replay: ${replay.error}`);
  return markChoices(replay, seat);
}
