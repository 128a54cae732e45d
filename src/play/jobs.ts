import type { SeatView } from '../games/onepath/game.js';
import type { OnePathRecord } from '../games/onepath/record.js';
import type { Mark } from '../games/onepath/review.js';
import type { RoundEvent, Seat } from '../games/onepath/round.js';
import type { Move, Rules } from '../games/onepath/rules.js';
import type { RunReview, Walked } from '../games/sendero/review.js';

/** Work that is too slow for a transaction. Each gives null if its worker is too busy or has failed. */
export interface Jobs {
  /** Asks a hard computer for its move. */
  readonly think: (rules: Rules, view: SeatView, history: readonly RoundEvent[], seed: string) => Promise<Move | null>;
  readonly reviewRun: (run: Walked) => Promise<RunReview | null>;
  readonly reviewGame: (game: { record: OnePathRecord; seat: Seat }) => Promise<Mark[] | null>;
}

const nobody = async (): Promise<null> => null;

/** For a command that starts no workers. A hard computer then plays as a normal one. */
export const NO_JOBS: Jobs = { think: nobody, reviewRun: nobody, reviewGame: nobody };
