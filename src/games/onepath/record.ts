import { z } from 'zod';
import { deckField, mustBe, wordField } from '../record-fields.js';
import { LEVELS } from './baseline.js';
import { type CardId } from './cards.js';
import { type End } from './game.js';
import type { Seat } from './round.js';
import { MAX_SEATS, MIN_SEATS, RULEBOOK } from './rules.js';

export interface RoundRecord {
  /** Top card first. */
  readonly deck: readonly CardId[];
  /** As `makeMoveText` writes them. */
  readonly moves: readonly string[];
  /** How many latecomers were dealt in at this round. */
  readonly joined?: number;
}

export interface OnePathRecord {
  readonly game: 'onepath';
  /** At the first deal. */
  readonly players: number;
  readonly end: End;
  readonly rounds: readonly RoundRecord[];
  /** `human` or a computer's level, for each seat, latecomers included. */
  readonly seats?: readonly string[];
  /** The seats that gave up, as `places` takes them. */
  readonly forfeits?: readonly (readonly Seat[])[];
  /** The game was stopped before its end. A round that was under way is not scored. */
  readonly endedEarly?: true;
}

function wholeNumber(least: number, most?: number): z.ZodNumber {
  const wanted = mustBe(`a whole number ${most === undefined ? `of ${least} or more` : `from ${least} to ${most}`}`);
  return z
    .int(wanted)
    .min(least, wanted)
    .max(most ?? Number.MAX_SAFE_INTEGER, wanted);
}

const END = z
  .object(
    { rounds: wholeNumber(1).optional(), limit: wholeNumber(1).optional() },
    mustBe('{"rounds": n} or {"limit": n}'),
  )
  .transform(({ rounds, limit }, context): End => {
    if (rounds !== undefined && limit === undefined) return { rounds };
    if (limit !== undefined && rounds === undefined) return { limit };
    context.addIssue({ code: 'custom', message: 'must hold exactly one of "rounds" and "limit"' });
    return z.NEVER;
  });

const ROUND = z.object(
  {
    deck: deckField(RULEBOOK.deck.ids),
    moves: z.array(z.string(mustBe('a move in quotes')), mustBe('a list')),
    joined: wholeNumber(0, MAX_SEATS).optional(),
  },
  mustBe('an object with "deck" and "moves"'),
);

/** The shape of a record. Whether it keeps the rules is for `replayOnePath` to find. */
export const RECORD: z.ZodType<OnePathRecord> = z.object(
  {
    game: wordField(['onepath'], '"onepath"'),
    players: wholeNumber(MIN_SEATS, MAX_SEATS),
    end: END,
    rounds: z.array(ROUND, mustBe('a list')),
    seats: z
      .array(wordField(['human', ...LEVELS], `"human" or a level (${LEVELS.join(', ')})`), mustBe('a list'))
      .optional(),
    forfeits: z.array(z.array(wholeNumber(0), mustBe('a list of seats')), mustBe('a list of lists')).optional(),
    endedEarly: z
      .boolean(mustBe('true or false'))
      .transform((ended) => ended || undefined)
      .optional(),
  },
  mustBe('an object'),
);
