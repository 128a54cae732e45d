import type { Deck } from '../games/onepath/cards.js';
import type { SeatView } from '../games/onepath/game.js';
import type { OnePathRecord } from '../games/onepath/record.js';
import type { Mark } from '../games/onepath/review.js';
import type { RoundEvent, Seat } from '../games/onepath/round.js';
import type { Move, Rules } from '../games/onepath/rules.js';
import type { RunReview, Walked } from '../games/sendero/review.js';
import type { Language } from '../text.js';
import type { Upload } from './onepath/decks.js';

/** A PDF of a deck or, without one, of Sendero's page. */
export interface Printing {
  readonly deck?: Deck;
  readonly paper: 'a4' | 'letter';
  readonly lowInk: boolean;
  readonly language: Language;
}

/** Work that is too slow for a transaction. Each gives null if its worker is too busy or has failed. */
export interface Jobs {
  /** Asks a hard computer for its move. */
  readonly think: (rules: Rules, view: SeatView, history: readonly RoundEvent[], seed: string) => Promise<Move | null>;
  readonly reviewRun: (run: Walked) => Promise<RunReview | null>;
  readonly reviewGame: (game: { record: OnePathRecord; seat: Seat }) => Promise<Mark[] | null>;
  /** Fetches an attachment, reads it as a deck, and tries that out. */
  readonly readUpload: (url: string, fileName: string, language: Language) => Promise<Upload | null>;
  readonly template: (wanted: { deck: Deck; language: Language }) => Promise<Uint8Array | null>;
  readonly print: (wanted: Printing) => Promise<Uint8Array | null>;
}

const nobody = async (): Promise<null> => null;

/** For a command that starts no workers. A hard computer then plays as a normal one. */
export const NO_JOBS: Jobs = {
  think: nobody,
  reviewRun: nobody,
  reviewGame: nobody,
  readUpload: nobody,
  template: nobody,
  print: nobody,
};
